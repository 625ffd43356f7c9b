import pytest
from hypothesis import given
from hypothesis import strategies as st

from loadplan.text.figures import figures, unsupported

pytestmark = pytest.mark.quick


@pytest.mark.parametrize(
    ("written", "said"),
    [
        ("$50 million", "$50M"),
        ("3 Mio. €", "3,000,000 euros"),
        ("1.200,50 €", "EUR 1,200.50"),
        ("1 200 €", "€1200"),
        ("CHF 1'200.50", "1200.5 francs"),
        ("₹1,20,000", "1.2 lakh"),
        ("5万元", "50,000"),
        ("$5-10 million", "$5 million"),
        ("24 months", "two years"),
        ("30 days", "dreißig Tage"),
        ("350°F", "177 °C"),
        ("5 percent", "5%"),
        ("2025-03-05", "5 de marzo de 2025"),
        ("5. März 2025", "March 5th"),
        ("21:30", "9:30 p.m."),
        ("KB-4123", "kb4123"),
        ("credit_card_7334", "ending in 7334"),
    ],
)
def test_one_value_is_found_in_another_spelling(written, said):
    assert figures(said)
    assert unsupported(said, [written]) == []


@pytest.mark.parametrize(
    ("written", "said"),
    [
        *[("$50 million", "$50"), ("$50M", "$50"), ("£3m", "£3"), ("€40", "$40"), ("5%", "$5")],
        *[("12,50 €", "50 €"), ("12,50 €", "12 €"), ("1 200 €", "200 €"), ("$1.25", "$125")],
        *[("40 euros", "40 dollars"), ("30 days", "30 weeks"), ("5 kg", "5 km")],
        *[("2025-03-05", "6 March 2025"), ("9:00", "9 pm"), ("A1001", "A1002")],
    ],
)
def test_another_scale_currency_or_unit_is_another_figure(written, said):
    assert unsupported(said, [written])


@given(st.text("0123456789.,/:-$€ %MkT'²٣mai", max_size=40))
def test_a_text_has_its_own_figures(text):
    assert unsupported(text, [text]) == []
