"""Each provider's real chat model, set to reason and pointed at a loopback server."""

from tests.support.loopback.api import KEY

PROVIDERS = (
    *("openai-chat", "openai-responses", "anthropic", "gemini", "bedrock", "mistral", "ollama"),
    *("deepseek", "compatible"),
)

_THINKING = {"type": "enabled", "budget_tokens": 2000}


def chat_model(provider, url, **settings):
    """Return the model. `settings` are added to its arguments, or replace them."""
    make, defaults = _recipe(provider, url)
    return make(**defaults | settings)


def _recipe(provider, url):
    def at(path, model):
        return {"model": model, "api_key": KEY, "base_url": url + path}

    match provider:
        case "openai-chat" | "openai-responses" | "compatible":
            from langchain_openai import ChatOpenAI

            path = "/compatible/v1" if provider == "compatible" else "/v1"
            responses = provider == "openai-responses"
            return ChatOpenAI, at(path, "scripted") | {"use_responses_api": responses}
        case "deepseek":
            from langchain_deepseek import ChatDeepSeek

            return ChatDeepSeek, at("/deepseek/v1", "scripted")
        case "anthropic":
            from langchain_anthropic import ChatAnthropic

            limits = {"max_tokens": 16000, "thinking": _THINKING}
            return ChatAnthropic, at("", "claude-sonnet-4-5") | limits
        case "gemini":
            from langchain_google_genai import ChatGoogleGenerativeAI

            # LangChain cannot tell from this name that the model needs signatures.
            return ChatGoogleGenerativeAI, at("", "gemini-flash-latest")
        case "bedrock":
            from langchain_aws import ChatBedrockConverse

            return ChatBedrockConverse, {
                "model": "us.anthropic.claude-sonnet-4-5-20250929-v1:0",
                "base_url": url,
                "region_name": "us-east-1",
                "aws_access_key_id": KEY,
                "aws_secret_access_key": KEY,
                "max_tokens": 16000,
                "additional_model_request_fields": {"thinking": _THINKING},
            }
        case "ollama":
            from langchain_ollama import ChatOllama

            return ChatOllama, {"model": "scripted", "base_url": url, "reasoning": True}
        case "mistral":
            from loadplan.models.mistral import MistralChat

            own = {"server_url": f"{url}/mistral", "timeout": 60}
            return MistralChat, {"model": "scripted", "api_key": KEY, **own}
    raise ValueError(f"Unknown provider {provider}")
