"""Runs a sentence-transformers model: as 8-bit ONNX on a CPU, or as published on a GPU."""

import json
import logging
import os
import shutil
import subprocess
import sys
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import cache, partial
from importlib.metadata import distributions
from importlib.util import find_spec
from pathlib import Path
from tempfile import TemporaryDirectory
from threading import Lock
from typing import Any, Literal, Protocol

import numpy as np
from filelock import FileLock
from numpy.typing import NDArray
from tokenizers import Tokenizer

from loadplan.core.errors import ModelSetupError, how_to_add
from loadplan.core.record import digest
from loadplan.local.hub import (
    EIGHT_BITS,
    FULL_PRECISION,
    REVISIONS,
    copy_published,
    fetch,
    files_of,
    loading,
)

Kind = Literal["SentenceTransformer", "CrossEncoder", "Judge"]

_FORMATS = {"SentenceTransformer": 2, "CrossEncoder": 2, "Extractor": 4}
"""Raise one when its folder would be filled differently."""
_COPIES_IN_ONNX = {"sentence-transformers/all-MiniLM-L6-v2": "Xenova/all-MiniLM-L6-v2"}
ANSWER_MODELS = {"Judge": "CrossEncoder"}

ERROR_FILE = "error.txt"
SETUP_FAILED = 3
"""The converter's exit code when its error file holds a message for the user."""


class Runtime(Protocol):
    """Safe to share between threads."""

    prompts: dict[str, str]
    """What an embedder's publisher puts before a text, by the kind of text."""

    @property
    def limit(self) -> int:
        """The most tokens of text that the model reads."""

    def token_starts(self, text: str) -> list[int]: ...

    def run(self, inputs: Sequence[Any]) -> NDArray[np.float32]:
        """Return a row for each text, or for each pair of texts."""


def open_runtime(kind: Kind, name: str) -> Runtime:
    precision = os.environ.get("LOADPLAN_ENCODERS") or ("full" if _has_gpu() else "int8")
    if precision == "full":
        return _Published(kind, name)
    if precision == "int8":
        return _Quantised(prepared(kind, name))
    raise ModelSetupError(f'LOADPLAN_ENCODERS is "{precision}". Set it to int8 or full.')


class _Tokens:
    def __init__(self, saved: str, window: int) -> None:
        self._whole = Tokenizer.from_str(saved)
        self._whole.no_padding()
        self._whole.no_truncation()
        self.limit: int = window - self._whole.num_special_tokens_to_add(False)

    def token_starts(self, text: str) -> list[int]:
        return [start for start, _ in self._whole.encode(text, add_special_tokens=False).offsets]


class _Quantised(_Tokens):
    """Runs one input at a time on each core.

    Nothing is padded, and since 8-bit scales are shared by a batch, only so does a text get the
    same result whatever it came with.
    """

    def __init__(self, folder: Path) -> None:
        saved = (folder / "tokenizer.json").read_text(encoding="utf-8")
        window = json.loads((folder / "limit.json").read_bytes())
        super().__init__(saved, window)
        prompts, pooling = folder / "prompts.json", folder / "pooling.json"
        self.prompts = json.loads(prompts.read_bytes()) if prompts.exists() else {}
        self._pooling = json.loads(pooling.read_bytes()) if pooling.exists() else ""
        self._clipped = Tokenizer.from_str(saved)
        self._clipped.no_padding()
        self._clipped.enable_truncation(window)

        self._session = open_session(folder / "model.onnx", threads=1)
        self._names = [each.name for each in self._session.get_inputs()]

    def run(self, inputs: Sequence[Any]) -> NDArray[np.float32]:
        if len(inputs) == 1:
            return self._run_one(*inputs)

        # The longest go first, so that the cores finish together.
        with ThreadPoolExecutor(cores()) as pool:
            longest_first = sorted(inputs, key=lambda each: -len("".join(each)))
            rows = dict(zip(longest_first, pool.map(self._run_one, longest_first), strict=True))
        return np.concatenate([rows[each] for each in inputs])

    def _run_one(self, given: str | tuple[str, str]) -> NDArray[np.float32]:
        tokens = self._clipped.encode_batch_fast([given])[0]
        known = {
            "input_ids": tokens.ids,
            "attention_mask": tokens.attention_mask,
            "token_type_ids": tokens.type_ids,
        }
        feed = {name: np.array([known[name]], dtype=np.int64) for name in self._names}
        output: NDArray[np.float32] = self._session.run(None, feed)[0]
        if self._pooling and output.ndim == 3:
            output = output[:, 0] if self._pooling == "cls" else output.mean(axis=1)
        return output.reshape(1, -1)


class _Published(_Tokens):
    def __init__(self, kind: Kind, name: str) -> None:
        self._kind = ANSWER_MODELS.get(kind, kind)
        self._model = load_published(kind, name)
        super().__init__(
            self._model.tokenizer.backend_tokenizer.to_str(), self._model.max_seq_length
        )
        self.prompts = dict(self._model.prompts)
        # The model's own tokenizer keeps its truncation as shared state, which every call sets.
        self._in_use = Lock()

    def run(self, inputs: Sequence[Any]) -> NDArray[np.float32]:
        with self._in_use:
            if self._kind == "CrossEncoder":
                rows = self._model.predict(
                    list(inputs), activation_fn=lambda logit: logit, show_progress_bar=False
                )
            else:
                rows = self._model.encode(list(inputs), prompt="", show_progress_bar=False)
        return np.asarray(rows, dtype=np.float32).reshape(len(inputs), -1)


def load_published(kind: str, name: str, device: str | None = None) -> Any:
    loader = ANSWER_MODELS.get(kind, kind)
    with loading(name, is_embedder=loader == "SentenceTransformer") as place:
        import sentence_transformers

        load = getattr(sentence_transformers, loader)
        return load(place, device=device, revision=REVISIONS.get(name))


@cache
def can_convert() -> bool:
    """Say whether the converter's packages are installed, without importing them."""
    return all(map(find_spec, ("transformers", "onnx"))) and any(distributions(name="torch"))


@cache
def is_available(kind: Kind, name: str) -> bool:
    """Say whether a default model can be run. The slim install goes on without one that cannot."""
    try:
        return can_convert() or bool(prepared(kind, name))
    except ModelSetupError as error:
        role = "judge" if kind == "Judge" else "reranker"
        logging.getLogger("loadplan").warning(f"Going on with no {role}. {error}")
        return False


def prepared(kind: str, name: str) -> Path:
    """Return the folder of a model's ONNX form, which is fetched or made on first use."""
    return _cached_folder(kind, name, partial(_fill, kind, name))


def labels_of(name: str) -> list[str]:
    """Return a classifier's labels, in the order of its outputs."""

    def fill(folder: Path) -> None:
        named = json.loads(fetch(name, "config.json").read_bytes()).get("id2label", {})
        labels = [named[number].lower() for number in sorted(named, key=int)]
        (folder / "labels.json").write_text(json.dumps(labels))

    return list(json.loads((_cached_folder("Labels", name, fill) / "labels.json").read_bytes()))


def _cached_folder(kind: str, name: str, fill: Callable[[Path], None]) -> Path:
    """Return a folder of files made from a model, which `fill` writes once on a machine."""
    from huggingface_hub.constants import HF_ASSETS_CACHE

    # A model in a folder of the user's may be trained again under the same name.
    weights = (*sorted(Path(name).glob("*.safetensors")), *sorted(Path(name).glob("**/*.onnx")))
    saved = [file.stat().st_mtime_ns for file in weights]
    cache = Path(HF_ASSETS_CACHE, "loadplan")
    version = digest([kind, name, saved, _FORMATS.get(kind, 1)], length=12)
    folder = cache / f"{Path(name).name}-{version}"
    if folder.exists():
        return folder

    try:
        cache.mkdir(parents=True, exist_ok=True)
        with FileLock(cache / "export.lock"), TemporaryDirectory(dir=cache) as scratch:
            if not folder.exists():
                made = Path(scratch, "model")
                made.mkdir()
                fill(made)
                made.rename(folder)
    except ModelSetupError:
        raise
    except Exception as error:
        cause = next(iter(str(error).splitlines()), type(error).__name__)
        raise ModelSetupError(
            f'Model "{name}" could not be converted to ONNX in {cache}: {cause.rstrip(".")}. '
            "Set HF_ASSETS_CACHE to another folder, or LOADPLAN_ENCODERS=full to run encoders "
            "with PyTorch."
        ) from error
    return folder


def _fill(kind: str, name: str, folder: Path) -> None:
    """Take a published file in 8 bits, or else convert, or else take one in full precision."""
    source = _COPIES_IN_ONNX.get(name, name)
    wanted = EIGHT_BITS if can_convert() else (*EIGHT_BITS, *FULL_PRECISION)
    # Stored vectors and fitted thresholds come from our own conversion of the default models.
    should_convert = name in REVISIONS and name not in _COPIES_IN_ONNX.values() and can_convert()

    try:
        if kind != "Extractor" and not should_convert:
            file = next((each for each in wanted if each in files_of(source)), None)
            if file and copy_published(source, file, folder, kind == "SentenceTransformer"):
                return
    except ModelSetupError:
        if not can_convert():  # Otherwise the weights may be on disk already.
            raise

    if not can_convert():
        instead = "Name a chat model" if kind == "Extractor" else "Name another model"
        raise ModelSetupError(
            f'Model "{name}" has no ONNX file that Loadplan can run, and the slim install cannot '
            f"make one. {instead}, or add PyTorch. {how_to_add('torch')}"
        )
    _convert(kind, name, folder)


def _convert(kind: str, name: str, folder: Path) -> None:
    """Convert in a child process, because PyTorch and FAISS crash when they share one on macOS."""
    child = subprocess.run(
        [sys.executable, "-P", "-m", "loadplan.local.export", kind, name, folder],
        env={**os.environ, "PYTHONPATH": os.pathsep.join(map(str, sys.path))},
        stdin=subprocess.DEVNULL,
        stdout=subprocess.DEVNULL,
    )
    if child.returncode == 0:
        return

    report = folder / ERROR_FILE
    cause = report.read_text(encoding="utf-8") if report.exists() else ""
    if child.returncode == SETUP_FAILED:
        raise ModelSetupError(cause)
    raise RuntimeError(cause or f"the converter ended with code {child.returncode}")


def open_session(model: Path, threads: int, *, optimised: bool = False) -> Any:
    """Open an ONNX file. One that was saved `optimised` is mapped into memory as it stands."""
    import onnxruntime

    onnxruntime.disable_telemetry_events()
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = threads
    # Spinning threads starve each other where the cores are shared.
    options.add_session_config_entry("session.intra_op.allow_spinning", "0")
    if optimised:
        options.graph_optimization_level = onnxruntime.GraphOptimizationLevel.ORT_DISABLE_ALL
        options.add_session_config_entry("session.disable_prepacking", "1")
    # On a CPU, this fused operator is slower than its two parts.
    return onnxruntime.InferenceSession(
        model, options, ["CPUExecutionProvider"], disabled_optimizers=["SkipLayerNormFusion"]
    )


def _has_gpu() -> bool:
    # Importing PyTorch takes seconds, so it is asked only where a driver is installed.
    if not (any(map(shutil.which, ("nvidia-smi", "rocm-smi"))) and can_convert()):
        return False

    import torch

    return bool(torch.cuda.is_available())


def cores() -> int:
    asked = os.environ.get("OMP_NUM_THREADS", "")
    if asked.isdecimal() and int(asked):
        return int(asked)
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
