"""Converts a model, once on a machine, to ONNX.

Made from the publisher's own weights, it runs faster on a CPU and starts without PyTorch.
`runtimes.prepared` runs this file as a program, with the arguments KIND NAME FOLDER.
"""

import json
import logging
import sys
import warnings
from pathlib import Path
from typing import Any

import onnxruntime
import torch
from onnxruntime.quantization import quantize_dynamic

from loadplan.core.errors import ModelSetupError
from loadplan.local.hub import REVISIONS, loading
from loadplan.local.runtimes import ANSWER_MODELS, ERROR_FILE, SETUP_FAILED, load_published

_OUTPUTS = {"SentenceTransformer": "sentence_embedding", "CrossEncoder": "scores"}
_READ_THE_FIRST_TOKEN = ("bert", "xlm-roberta")


def main(kind: str, name: str, folder: Path) -> int:
    try:
        if kind == "Extractor":
            _export_extractor(name, folder)
        else:
            _export_encoder(kind, name, folder)
    except Exception as error:
        (folder / ERROR_FILE).write_text(str(error) or type(error).__name__, encoding="utf-8")
        return SETUP_FAILED if isinstance(error, ModelSetupError) else 1
    return 0


def _export_encoder(kind: str, name: str, folder: Path) -> None:
    """Write an encoder in 8 bits, with its tokenizer, limit and prompts."""
    model = load_published(kind, name, device="cpu")
    output = _OUTPUTS[ANSWER_MODELS.get(kind, kind)]
    example = model.tokenizer("a short example", "and its pair", return_tensors="pt")
    names = list(example)
    if kind == "CrossEncoder":
        _finish_only_the_first_token(model.transformers_model)

    class Whole(torch.nn.Module):  # type: ignore[misc]
        def __init__(self) -> None:
            super().__init__()
            self.model = model

        def forward(self, *inputs: Any) -> Any:
            return self.model(dict(zip(names, inputs, strict=True)))[output]

    model.transformers_model.set_attn_implementation("eager")
    # The answer models' vocabularies are most of their size.
    _write(Whole(), dict(example), folder, quantise_vocabulary=kind in ANSWER_MODELS)
    (folder / "exact.onnx").unlink()
    model.tokenizer.backend_tokenizer.save(str(folder / "tokenizer.json"))
    (folder / "limit.json").write_text(json.dumps(model.max_seq_length))
    (folder / "prompts.json").write_text(json.dumps(model.prompts))


def _finish_only_the_first_token(network: Any) -> None:
    """Drop the other tokens after the last attention, if the network's head reads only the first.

    That saves an eighth of the work of six layers.
    """
    if network.config.model_type in _READ_THE_FIRST_TOKEN:
        after_attention = network.base_model.encoder.layer[-1].attention.output
        after_attention.register_forward_pre_hook(lambda _, states: tuple(s[:, :1] for s in states))


def _export_extractor(name: str, folder: Path) -> None:
    """Write an extractive model, exact and in 8 bits, and its tokenizer."""
    from transformers import AutoModelForQuestionAnswering, AutoTokenizer

    with loading(name) as source:
        tokenizer = AutoTokenizer.from_pretrained(source, revision=REVISIONS[name])
        model = AutoModelForQuestionAnswering.from_pretrained(
            source, revision=REVISIONS[name], attn_implementation="eager"
        )

    class Spans(torch.nn.Module):  # type: ignore[misc]
        def __init__(self) -> None:
            super().__init__()
            self.model = model

        def forward(self, input_ids: Any) -> Any:
            output = self.model(input_ids=input_ids)
            return torch.cat([output.start_logits, output.end_logits])

    example = tokenizer("a short example", "and its pair", return_tensors="pt")
    _write(Spans(), {"input_ids": example["input_ids"]}, folder, quantise_vocabulary=False)
    for file in ("exact.onnx", "model.onnx"):
        _optimise(folder / file)
    tokenizer.backend_tokenizer.save(str(folder / "tokenizer.json"))


def _optimise(model: Path) -> None:
    """Save the graph optimised, with its weights in a file of their own, so that it opens fast."""
    plain = model.rename(model.with_suffix(".plain"))
    options = onnxruntime.SessionOptions()
    # The level above this one suits only the processor that it ran on.
    options.graph_optimization_level = onnxruntime.GraphOptimizationLevel.ORT_ENABLE_EXTENDED
    options.optimized_model_filepath = str(model)
    options.add_session_config_entry(
        "session.optimized_model_external_initializers_file_name", f"{model.name}_data"
    )
    onnxruntime.InferenceSession(plain, options, providers=["CPUExecutionProvider"])
    plain.unlink()


def _write(module: Any, example: dict[str, Any], folder: Path, quantise_vocabulary: bool) -> None:
    exact = folder / "exact.onnx"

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


if __name__ == "__main__":
    # The exporter and the quantiser give advice that is of no use to Loadplan's users.
    warnings.simplefilter("ignore")
    logging.disable(logging.WARNING)
    sys.exit(main(sys.argv[1], sys.argv[2], Path(sys.argv[3])))
