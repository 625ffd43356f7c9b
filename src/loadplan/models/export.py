"""Converts a model, once on a machine, to ONNX.

Made from the publisher's own weights, it runs faster on a CPU and starts without PyTorch.
"""

import json
import logging
import warnings
from pathlib import Path
from typing import Any

import torch
from onnxruntime.quantization import quantize_dynamic


def export(model: Any, output: str, folder: Path, quantise_vocabulary: bool) -> None:
    """Write an encoder in 8 bits, with its tokenizer, limit and prompts. `output` is a feature."""
    example = model.tokenizer("a short example", "and its pair", return_tensors="pt")
    names = list(example)

    class Whole(torch.nn.Module):  # type: ignore[misc]
        def __init__(self) -> None:
            super().__init__()
            self.model = model

        def forward(self, *inputs: Any) -> Any:
            return self.model(dict(zip(names, inputs, strict=True)))[output]

    model.transformers_model.set_attn_implementation("eager")
    _write(Whole(), dict(example), folder, quantise_vocabulary)
    model.tokenizer.backend_tokenizer.save(str(folder / "tokenizer.json"))
    (folder / "limit.json").write_text(json.dumps(model.max_seq_length))
    (folder / "prompts.json").write_text(json.dumps(model.prompts))


def export_extractor(source: str, folder: Path) -> None:
    """Write an extractive model in 8 bits, and its tokenizer."""
    from transformers import AutoModelForQuestionAnswering, AutoTokenizer

    tokenizer = AutoTokenizer.from_pretrained(source)
    model = AutoModelForQuestionAnswering.from_pretrained(source, attn_implementation="eager")

    class Spans(torch.nn.Module):  # type: ignore[misc]
        def __init__(self) -> None:
            super().__init__()
            self.model = model

        def forward(self, input_ids: Any) -> Any:
            output = self.model(input_ids=input_ids)
            return torch.cat([output.start_logits, output.end_logits])

    example = tokenizer("a short example", "and its pair", return_tensors="pt")
    _write(Spans(), {"input_ids": example["input_ids"]}, folder, quantise_vocabulary=False)
    tokenizer.backend_tokenizer.save(str(folder / "tokenizer.json"))


def _write(module: Any, example: dict[str, Any], folder: Path, quantise_vocabulary: bool) -> None:
    exact = folder / "exact.onnx"

    # The quantiser logs advice through the root logger, and would give it a handler.
    silence = logging.NullHandler()
    logging.root.addHandler(silence)
    try:
        with warnings.catch_warnings(action="ignore"):
            torch.onnx.export(
                module.float().eval(),
                tuple(example.values()),
                str(exact),
                input_names=list(example),
                dynamic_axes={name: {1: "tokens"} for name in example},
                dynamo=False,
            )
            # Without VNNI, an x86 processor overflows on weights that use all eight bits.
            quantize_dynamic(
                exact,
                folder / "model.onnx",
                op_types_to_quantize=["MatMul", "Gather"] if quantise_vocabulary else ["MatMul"],
                per_channel=True,
                reduce_range=True,
            )
    finally:
        logging.root.removeHandler(silence)
    exact.unlink()
