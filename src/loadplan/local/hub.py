"""Fetches Hugging Face models, or the ONNX files that they publish, and loads them quietly."""

import json
import logging
import shutil
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import cache
from pathlib import Path
from threading import RLock
from typing import Any

from loadplan.core.errors import ModelSetupError, needing

REVISIONS = {
    "MoritzLaurer/mDeBERTa-v3-base-mnli-xnli": "8adb042d524ecd5c26d3e3ba0e3fbcf7e2d0864c",
    "Xenova/all-MiniLM-L6-v2": "751bff37182d3f1213fa05d7196b954e230abad9",
    "cross-encoder/mmarco-mMiniLMv2-L12-H384-v1": "1427fd652930e4ba29e8149678df786c240d8825",
    "cross-encoder/ms-marco-MiniLM-L6-v2": "233902d25c440f23af6f7d6e94d2946bac0bee0a",
    "cross-encoder/nli-deberta-v3-xsmall": "a150876415327c80daeff35ca6f68f5ed8cf5c24",
    "deepset/roberta-base-squad2": "adc3b06f79f797d1c575d5479d6f5efe54a9e3b4",
    "sentence-transformers/all-MiniLM-L6-v2": "1110a243fdf4706b3f48f1d95db1a4f5529b4d41",
    "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2": (
        "e8f8c211226b894fcb81acc59f3b34ba3efd5f42"
    ),
}
"""The commits of the default models. Stored vectors and the checks' thresholds depend on them."""

_WEIGHTS = ("model.safetensors", "model.safetensors.index.json")
_SETTINGS = ("config.json", "tokenizer_config.json")
_MODULES = "modules.json"
_SECONDS = 30
_EMBEDDER_SETTINGS = (_MODULES, "sentence_bert_config.json", "config_sentence_transformers.json")

# Loading changes process-wide logging, and transformers' lazy imports are not thread-safe.
_one_at_a_time = RLock()

EIGHT_BITS = ("onnx/model_quint8_avx2.onnx", "onnx/model_quantized.onnx")
FULL_PRECISION = ("onnx/model.onnx", "model.onnx")

_PLAIN_MODULES = ("Transformer", "Pooling", "Normalize")
_POOLINGS = {"pooling_mode_mean_tokens": "mean", "pooling_mode_cls_token": "cls"}
_USUAL_WINDOW = 512


@cache
def files_of(name: str) -> frozenset[str]:
    """Return the files of a repository, or of a folder."""
    from huggingface_hub import model_info

    if (folder := Path(name)).is_dir():
        return frozenset(each.relative_to(folder).as_posix() for each in folder.rglob("*"))
    with _explained(name):
        files = model_info(name, revision=REVISIONS.get(name), timeout=_SECONDS).siblings
    return frozenset(each.rfilename for each in files or ())


def fetch(name: str, file: str) -> Path:
    """Return the path of one file of a repository, or of a folder."""
    from huggingface_hub import hf_hub_download

    if Path(name).is_dir():
        return Path(name, file)
    with _explained(name):
        return Path(hf_hub_download(name, file, revision=REVISIONS.get(name)))


@contextmanager
def loading(name: str, *, is_embedder: bool = False) -> Iterator[str]:
    """Yield what to pass to `from_pretrained`, and turn a failure into one clear error.

    For a cached model that is its folder, so that loading makes no network round trip.
    """
    with _one_at_a_time, _explained(name), needing("torch", f'"{name}"', ModelSetupError), _quiet():
        folder = _cached_folder(name)
        if folder and is_embedder and not _has_embedder_settings(name, Path(folder)):
            folder = None
        yield folder or name


@contextmanager
def _explained(name: str) -> Iterator[None]:
    try:
        yield
    except ModelSetupError:
        raise
    except Exception as error:
        cause = next(iter(str(error).strip().splitlines()), type(error).__name__)
        raise ModelSetupError(
            f'Model "{name}" could not be fetched or loaded: {cause.rstrip(".")}. '
            "Check its name and your connection to huggingface.co."
        ) from error


def _cached_folder(name: str) -> str | None:
    from huggingface_hub import try_to_load_from_cache

    def cached(file: str) -> Path | None:
        try:
            found = try_to_load_from_cache(name, file, revision=REVISIONS.get(name))
        except ValueError:  # A local path, not a repository's name.
            return None
        return Path(found) if isinstance(found, str) else None

    weights = next(filter(None, map(cached, _WEIGHTS)), None)
    if weights is None or not all(map(cached, _SETTINGS)):
        return None

    # An interrupted download of a sharded model leaves its index and only some shards.
    shards = list(weights.parent.glob("model-*-of-*.safetensors"))
    if weights.suffix == ".json":
        expected = int(shards[0].stem.rpartition("-")[2]) if shards else None
        if len(shards) != expected:
            return None
    return str(weights.parent)


def _has_embedder_settings(name: str, folder: Path) -> bool:
    """Say whether a cached embedder has its pooling, length and prompts, or is known to have none.

    Plain `transformers` caches none of them, and sentence-transformers would then use its defaults
    without an error. It would do so offline too, so the list of modules is asked for here.
    """
    from huggingface_hub import hf_hub_download, try_to_load_from_cache
    from huggingface_hub.errors import RemoteEntryNotFoundError

    revision = REVISIONS.get(name)
    unknown = [
        file
        for file in _EMBEDDER_SETTINGS
        if try_to_load_from_cache(name, file, revision=revision) is None
    ]
    if _MODULES in unknown:
        with suppress(RemoteEntryNotFoundError):
            hf_hub_download(name, _MODULES, revision=revision)
    if unknown:
        return False

    modules = json.loads((folder / _MODULES).read_bytes()) if (folder / _MODULES).exists() else []
    with_settings = (each for each in modules if not each["type"].endswith("Normalize"))
    return all((folder / each["path"] / "config.json").exists() for each in with_settings)


@contextmanager
def _quiet() -> Iterator[None]:
    """Hide load reports and the "Loading weights" bar. A download keeps its own bar."""
    from huggingface_hub.utils.tqdm import are_progress_bars_disabled, enable_progress_bars
    from transformers.utils import logging as transformers_logging

    names = ("transformers", "sentence_transformers", "huggingface_hub")
    levels = {logger: logger.level for logger in map(logging.getLogger, names)}
    had_bars = transformers_logging.is_progress_bar_enabled()
    had_download_bars = not are_progress_bars_disabled()

    for logger in levels:
        logger.setLevel(logging.ERROR)
    if had_bars and had_download_bars:
        transformers_logging.disable_progress_bar()
        enable_progress_bars()

    try:
        yield
    finally:
        for logger, level in levels.items():
            logger.setLevel(level)
        if had_bars and had_download_bars:
            transformers_logging.enable_progress_bar()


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
