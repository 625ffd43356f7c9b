"""Models that run from their own ONNX files. None of these has weights that could be converted."""

import json
import shutil

import numpy as np
import pytest

from loadplan.local.reranker import RERANKER, CrossEncoder
from loadplan.local.runtimes import prepared
from loadplan.models.encoders import Embedder
from loadplan.storage.corpus.corpus import EMBEDDER

XENOVA = "Xenova/all-MiniLM-L6-v2"
TEXTS = ["Refunds take five days.", "Parcels go by freight if they are heavy. " * 12]


@pytest.fixture
def publish(tmp_path, monkeypatch):
    def publish(source, settings):
        """Lay a prepared model out as a repository, whose own cache is then a temporary one."""
        folder = tmp_path / "published"
        for name, value in settings.items():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            (folder / name).write_text(json.dumps(value))
        (folder / "onnx").mkdir(parents=True)
        shutil.copy(source / "model.onnx", folder / "onnx/model_quint8_avx2.onnx")
        shutil.copy(source / "tokenizer.json", folder)
        monkeypatch.setattr("huggingface_hub.constants.HF_ASSETS_CACHE", str(tmp_path / "cache"))
        return str(folder)

    return publish


def test_a_published_embedder_agrees_with_the_converted_one():
    published, converted = Embedder(XENOVA), Embedder(EMBEDDER)

    assert np.sum(published.embed(TEXTS) * converted.embed(TEXTS), axis=1).min() > 0.98
    assert published.limit == converted.limit


def test_a_published_embedder_is_pooled_as_its_settings_say(publish):
    by_mean = Embedder(XENOVA).embed(TEXTS)
    settings = {
        "modules.json": [{"path": "1_Pooling", "type": "models.Pooling"}],
        "1_Pooling/config.json": {"pooling_mode_cls_token": True},
    }
    by_first_token = Embedder(publish(prepared("SentenceTransformer", XENOVA), settings))

    assert np.sum(by_first_token.embed(TEXTS) * by_mean, axis=1).max() < 0.9


def test_a_published_reranker_gives_its_own_scores(publish):
    question = "How long do refunds take?"
    expected = CrossEncoder().rate(question, TEXTS)
    name = publish(prepared("CrossEncoder", RERANKER), {})

    assert CrossEncoder(name).rate(question, TEXTS) == pytest.approx(expected)
