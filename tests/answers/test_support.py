"""The check on support, with the real inference model."""

import subprocess
import sys

import pytest

from loadplan.models.judge import NliJudge
from tests.answers.desk import ORDER, REFUNDS, SHIPPING, failed_checks, result, source

PLANS = source("S5", "| Plan | Seats |\n|---|---|\n| Starter | 3 |\n| Team | 20 |")
PARCEL = result("S6", "track", {"parcel": "P7"}, {"insured": False, "carrier": "Hermes"})


def failures(text):
    return failed_checks(text, REFUNDS, SHIPPING, ORDER, PLANS, PARCEL, judge=NliJudge())


@pytest.mark.parametrize(
    "text",
    [
        "No, gift cards are non-refundable [S1].",
        "You have 30 days from delivery to return an unused item [S1].",
        "The Team plan includes 20 seats [S5].",
        "Order A1 was delivered on March 5 [S3], and orders over $50 ship free [S2].",
        "Parcel P7 is not insured [S6].",
    ],
)
def test_a_true_claim_in_other_words_passes(text):
    assert failures(text) == set()


@pytest.mark.parametrize(
    "text",
    [
        "Gift cards can be refunded [S1].",
        "Customers may not return unused items within 30 days of delivery [S1].",
        "Express shipping includes insurance [S2].",
        "Refunds take 30 days [S1].",
        "The Starter plan includes 20 seats [S5].",
        "Order A1 was not delivered [S3].",
        "Order A1 is lost in transit [S3].",
        "Parcel P7 is insured [S6].",
    ],
)
def test_a_negated_or_invented_claim_with_a_real_handle_fails(text):
    assert failures(text) == {"support"}


def test_citing_tool_results_or_copying_a_source_loads_no_model(request):
    script = """
import sys
from loadplan.models.judge import NliJudge
from tests.answers.desk import REFUNDS, checked, result
weather = result("S2", "weather", {"city": "Oslo"}, "Rain all day, with a high of 9 degrees.")
reply = "Expect rain in Oslo [S2]. Gift cards cannot be refunded [S1]."
assert checked(reply, REFUNDS, weather, judge=NliJudge()).answer
assert "torch" not in sys.modules
"""
    subprocess.run([sys.executable, "-c", script], check=True, cwd=request.config.rootpath)
