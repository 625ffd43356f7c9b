"""Prepares the ONNX file that a model's repository publishes. That needs no PyTorch."""

import json
import shutil
from pathlib import Path
from typing import Any

from loadplan.local.hub import fetch, files_of

EIGHT_BITS = ("onnx/model_quint8_avx2.onnx", "onnx/model_quantized.onnx")
FULL_PRECISION = ("onnx/model.onnx", "model.onnx")

_PLAIN_MODULES = ("Transformer", "Pooling", "Normalize")
_POOLINGS = {"pooling_mode_mean_tokens": "mean", "pooling_mode_cls_token": "cls"}
_USUAL_WINDOW = 512


def copy_published(name: str, file: str, folder: Path, is_embedder: bool) -> bool:
    """Fill the folder as the converter would. Return False if the model has steps that we lack."""
    origin = _origin(name) if is_embedder else name
    pooling = _pooling(origin) if is_embedder else ""
    if pooling is None or "tokenizer.json" not in files_of(name):
        return False

    shutil.copyfile(fetch(name, "tokenizer.json"), folder / "tokenizer.json")
    shutil.copyfile(fetch(name, file), folder / "model.onnx")
    if (weights := f"{file}_data") in files_of(name):
        shutil.copyfile(fetch(name, weights), folder / Path(weights).name)

    prompts = _settings(origin, "config_sentence_transformers.json").get("prompts", {})
    written = {"limit": _window(name, origin), "prompts": prompts, "pooling": pooling}
    for key, value in written.items():
        (folder / f"{key}.json").write_text(json.dumps(value))
    return True


def _origin(name: str) -> str:
    """Return the model that has an embedder's settings. A copy in ONNX often only names it."""
    if not files_of(name).isdisjoint(["modules.json", "model.safetensors", "pytorch_model.bin"]):
        return name
    origin = str(_settings(name, "config.json").get("_name_or_path", ""))
    is_repository = origin.count("/") == 1 and origin[0].isalnum() and not origin.endswith("/")
    return origin if is_repository else name


def _pooling(name: str) -> str | None:
    """Return how token vectors become one, or None if that is neither `mean` nor `cls`."""
    modules = _settings(name, "modules.json")
    if not all(each["type"].endswith(_PLAIN_MODULES) for each in modules):
        return None

    paths = [each["path"] for each in modules if each["type"].endswith("Pooling")]
    settings = _settings(name, f"{paths[0]}/config.json") if paths else {"pooling_mode": "mean"}
    flags = (key for key, on in settings.items() if on is True and key.startswith("pooling_mode_"))
    modes = [_POOLINGS.get(key) for key in flags] or [settings.get("pooling_mode")]
    is_plain = modes in (["mean"], ["cls"]) and settings.get("include_prompt", True)
    return modes[0] if is_plain else None


def _window(name: str, origin: str) -> int:
    if stated := _settings(origin, "sentence_bert_config.json").get("max_seq_length"):
        return int(stated)
    tokenizer = _settings(name, "tokenizer_config.json").get("model_max_length", _USUAL_WINDOW)
    positions = _settings(name, "config.json").get("max_position_embeddings", _USUAL_WINDOW)
    return int(min(tokenizer, positions))


def _settings(name: str, file: str) -> Any:
    return json.loads(fetch(name, file).read_bytes()) if file in files_of(name) else {}
