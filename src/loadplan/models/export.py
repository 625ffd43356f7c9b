"""Converts a sentence-transformers model, once on a machine, to 8-bit ONNX.

Made from the publisher's own weights, it runs faster on a CPU and starts without PyTorch.
"""

import json
import logging
import warnings
from pathlib import Path
from typing import Any

import torch
from onnxruntime.quantization import quantize_dynamic


def export(model: Any, output: str, folder: Path) -> None:
    """Write the model, its tokenizer and its length limit. `output` names the feature to give."""
    example = model.tokenizer("a short example", "and its pair", return_tensors="pt")
    names = list(example)

    class Whole(torch.nn.Module):  # type: ignore[misc]
        def __init__(self) -> None:
            super().__init__()
            self.model = model

        def forward(self, *inputs: Any) -> Any:
            return self.model(dict(zip(names, inputs, strict=True)))[output]

    model.transformers_model.set_attn_implementation("eager")
    exact = folder / "exact.onnx"

    # The quantiser logs advice through the root logger, and would give it a handler.
    silence = logging.NullHandler()
    logging.root.addHandler(silence)
    try:
        with warnings.catch_warnings(action="ignore"):
            torch.onnx.export(
                Whole().float().eval(),
                tuple(example.values()),
                str(exact),
                input_names=names,
                dynamic_axes={name: {1: "tokens"} for name in names},
                dynamo=False,
            )
            # Without VNNI, an x86 processor overflows on weights that use all eight bits.
            quantize_dynamic(
                exact,
                folder / "model.onnx",
                op_types_to_quantize=["MatMul"],
                per_channel=True,
                reduce_range=True,
            )
    finally:
        logging.root.removeHandler(silence)
    exact.unlink()

    model.tokenizer.backend_tokenizer.save(str(folder / "tokenizer.json"))
    (folder / "limit.json").write_text(json.dumps(model.max_seq_length))
