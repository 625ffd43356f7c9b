"""Which cached models are loaded from their folder, with no look-up."""

import json

import pytest

from loadplan.core.errors import ModelSetupError
from loadplan.local.hub import loading

COMMIT = "a" * 40
PLAIN = ["config.json", "tokenizer_config.json", "model.safetensors"]
SETTINGS = ["modules.json", "sentence_bert_config.json", "config_sentence_transformers.json"]
MODULES = [{"path": "", "type": "Transformer"}, {"path": "1_Pooling", "type": "Pooling"}]


@pytest.fixture
def cache(tmp_path, monkeypatch):
    """Lay files out as the hub's client caches them. The hub itself is out of reach."""
    monkeypatch.setattr("huggingface_hub.constants.HF_HUB_CACHE", str(tmp_path))
    monkeypatch.setattr("huggingface_hub.constants.HF_HUB_OFFLINE", True)
    repository = tmp_path / "models--acme--tiny"

    def lay_out(files, absent=()):
        paths = [repository / "snapshots" / COMMIT / name for name in files]
        paths += [repository / ".no_exist" / COMMIT / name for name in absent]
        for path in [*paths, repository / "refs" / "main"]:
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_text(COMMIT if path.name == "main" else json.dumps(MODULES))

    return lay_out


@pytest.mark.parametrize(
    ("files", "absent", "is_whole"),
    [
        ([*PLAIN, *SETTINGS, "1_Pooling/config.json"], [], True),
        (PLAIN, SETTINGS, True),
        ([*PLAIN, *SETTINGS], [], False),
        ([*PLAIN, "modules.json", "1_Pooling/config.json"], [], False),
    ],
)
def test_an_embedder_s_folder_is_used_only_with_all_of_its_settings(cache, files, absent, is_whole):
    cache(files, absent)

    with loading("acme/tiny", is_embedder=True) as place:
        assert place.endswith(COMMIT) == is_whole


def test_an_embedder_whose_pooling_cannot_be_learnt_is_an_error(cache):
    cache(PLAIN)

    with (
        pytest.raises(ModelSetupError, match="could not be fetched"),
        loading("acme/tiny", is_embedder=True),
    ):
        pass
