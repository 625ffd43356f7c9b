import pytest

from loadplan import LoadplanError, Policy
from loadplan.storage.policy_file import load_policy

pytestmark = pytest.mark.quick

CLEAN = '[budget]\nmax_steps = 7\n\n[[examples]]\nquestion = "Café?"\nanswer = "Oui"\n'


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig"])
@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
def test_a_file_reads_the_same_however_it_was_saved(tmp_path, encoding, newline):
    path = tmp_path / "my policy.toml"
    path.write_bytes(CLEAN.replace("\n", newline).encode(encoding))

    expected = Policy(budget={"max_steps": 7}, examples=[{"question": "Café?", "answer": "Oui"}])
    assert load_policy(path) == expected


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (
            b"[budget]\nmax_step = 7",
            r'unknown key "max_step" in \[budget\]. Did you mean "max_steps"',
        ),
        (b"[budgets]\nmax_steps = 7", 'Did you mean "budget"'),
        (b"[budget]\nmax_steps = 0", "budget.max_steps: .* greater than 0"),
        (b"[budget]\nmax_run_cost = 1", "needs input_price"),
        (b"[budget\n", "not valid TOML.*line 1"),
        (CLEAN.encode("utf-16"), "Save it as UTF-8"),
        (CLEAN.encode("cp1252"), "Save it as UTF-8"),
    ],
)
def test_a_bad_file_is_named_with_its_cause(tmp_path, content, cause):
    path = tmp_path / "policy.toml"
    path.write_bytes(content)

    with pytest.raises(LoadplanError, match=f"policy.toml.*{cause}") as refused:
        load_policy(path)
    assert refused.value.code == "bad_policy"
