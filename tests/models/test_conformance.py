"""Every provider passes the conformance turn, and the manual's table says what it showed."""

import pytest

pytest.register_assert_rewrite("tests.models.conformance")

from tests.models import conformance  # noqa: E402


@pytest.fixture(scope="module")
def results(tmp_path_factory):
    return conformance.run(tmp_path_factory.mktemp("conformance"))


@pytest.mark.parametrize("check", conformance.CHECKS)
@pytest.mark.parametrize("provider", conformance.PROVIDERS)
def test_the_provider_conforms(results, provider, check):
    own = [result for result in results if result.case.provider == provider]

    assert len(own) == 4
    for result in own:
        print(result.case.thread)  # Shown only if it fails.
        conformance.CHECKS[check](result)


def test_the_table_of_providers_is_current(results):
    assert conformance.PAGE.read_text() == conformance.page(results), "Run `make docs`."
