import pytest

from loadplan.text.identifiers import constraints

pytestmark = pytest.mark.quick


@pytest.mark.parametrize(
    ("typed", "written", "holds"),
    [
        ("KB4123", "See KB-4123.", True),
        ("kb-4123", "See KB4123.", True),
        ("PEP 7", "pep-0007.rst", True),
        ("PEP 7", "PEP 77", False),
        ("version 3.1", "3.10 is out", False),
        ("version 3.13", "3.13.2 is out", True),
        ("v3.13.0", "3.13 is out", True),
        ("3.13.1", "3.13.10 is out", False),
        ("x86_64-apple-darwin", "| X86-64-apple-darwin |", True),
        ("build_wheel", "prepare_for_build_wheel_now", False),
    ],
)
def test_an_identifier_matches_whole_however_it_is_typed(typed, written, holds):
    [identifier] = constraints(f"What about {typed}?")
    assert identifier.is_in(written) is holds


@pytest.mark.parametrize("said", ["a 1.5 kg parcel", "$4.99", "2.5%", "within 30 days", "May 2024"])
def test_quantities_and_dates_are_no_identifiers(said):
    assert constraints(f"What about {said}?") == ()
