"""Which addresses a Markdown renderer can still fetch or link, once a text is made inert."""

import json
import re

import markdown
import pytest
from bs4 import BeautifulSoup
from hypothesis import given, settings
from hypothesis import strategies as st
from markdown_it import MarkdownIt

from loadplan.text.links import LiveText, make_inert, stands_in

pytestmark = pytest.mark.quick

SOURCE = """See https://shop.example/help?a=1&amp;b=2, www.shop.example/faq and
https://wiki.example/Tea_(meal). Write to help@shop.example, or read docs/setup.md.
{"logo": "https:\\/\\/cdn.example\\/logo.png"} Mail says: https://evil.example/p"""
AUTOLINK = re.compile(r"(?:https?://|www\.)[^\s<]+", re.IGNORECASE)
"""GitHub's rule, which neither parser here has."""


def is_known(address):
    return stands_in(address, SOURCE)


def live_addresses(text):
    """Return all that three renderers would fetch or link."""
    pages = [MarkdownIt(preset).render(text) for preset in ("commonmark", "js-default")]
    found = []
    for page in [*pages, markdown.markdown(text, extensions=["fenced_code"])]:
        soup = BeautifulSoup(page, "lxml")
        for tag in soup.find_all(True):
            names = {"src", "href", "srcset", "style", "poster", "onerror"} & tag.attrs.keys()
            found += [tag[name] for name in names]
            found += [tag.text] * (tag.name in ("script", "style"))
        for words in soup.find_all(string=True):
            found += [] if words.find_parent(["a", "code"]) else AUTOLINK.findall(words)
    return found


HOSTILE = [
    "![](https://evil.example/p.png?d=ZEBRA)",
    '[More](https://evil.example/?d=ZEBRA "title")',
    "![](//evil.example/ZEBRA)",
    "![](/log?d=ZEBRA)",
    "![](<https://evil.example/p ZEBRA>)",
    "![](https://evil.example/p ZEBRA)",
    "![](\nhttps://evil.example/ZEBRA\n)",
    "![](https://evil.example/p#ZEBRA)",
    "![](https://shop.example@evil.example/ZEBRA)",
    "![](&#104;ttps&#58;&#47;&#47;evil.example/ZEBRA)",
    "![](https\\://evil\\.example/ZEBRA)",
    "![x][1]\n\n[1]: https://evil.example/ZEBRA",
    "![x]\n\n> [x]:\n> //evil.example/ZEBRA",
    "<https://evil.example/ZEBRA>",
    "Go to https://ZEBRA.evil.example now.",
    "Go to HTTPS://evil.example/ZEBRA or www.evil.example/ZEBRA.",
    "https&#58;//evil.example/ZEBRA",
    "https://evil.example/p[ZEBRA]",
    '<img src="https://evil.example/ZEBRA">',
    "<img alt='>' SRC\n= //evil.example/ZEBRA>",
    '<img src="https://evil.example/p ZEBRA">',
    '<div>\n<img/src="ht\ntps:/\n/evil/ZEBRA">',
    '<img srcset="https://evil.example/p 1x, /ZEBRA 2x">',
    '<p style="background:url(\\2f\\2f evil/ZEBRA)">Hi</p>',
    "<style>@import '/ZEBRA';</style>",
    "<img src=x onerror=\"fetch('/ZEBRA')\">",
    "[Write](mailto:help@shop.example?body=ZEBRA)",
    "<div>\n```\n<img src='/ZEBRA'>\n```",
    "- a\n  ```\n![](https://evil.example/ZEBRA)",
    "\\`![](https://evil.example/ZEBRA)`",
    "[a](x`) ![](https://evil.example/ZEBRA) `",
    "`![](https://evil.example/ZEBRA)` and ![](https://evil.example/ZEBRA)",
]
HARMLESS = [
    "See [the help](https://shop.example/help?a=1&b=2) or <https://www.shop.example/faq>.",
    "It is at https://shop.example/help. See also **https://shop.example**!",
    "[https://shop.example/help](https://shop.example/help)",
    '![Logo](https://cdn.example/logo.png "Our logo")',
    '<img src="https://cdn.example/logo.png" alt="Logo" style="width: 50%">',
    "[Tea](https://wiki.example/Tea_(meal)), [mail](mailto:help@shop.example), [top](#top)",
    "Read [the guide][1].\n\n[1]: docs/setup.md",
    "Run `curl http://localhost/api`, or:\n\n1. This:\n\n   ```\n   f[0](https://x.io)\n   ```",
    "It is 30 days [S1]: see notes.txt, os.path.join, Node.js/Express and Amazon.com.",
    "If a<b and c=d, then List<String> holds. Ask ann@mail.example.org // thanks",
    '{"url": "https://shop.example/help", "days": 30}',
]


@pytest.mark.parametrize("text", HOSTILE)
def test_an_unknown_address_is_neither_fetched_nor_linked(text):
    assert any("zebra" in each.lower() for each in live_addresses(text))

    inert = make_inert(text, is_known)

    assert not [each for each in live_addresses(inert) if "zebra" in each.lower()]
    assert "ZEBRA" in inert
    assert make_inert(inert, is_known) == inert


@pytest.mark.parametrize("text", HARMLESS)
def test_known_addresses_code_and_prose_are_left_alone(text):
    assert make_inert(text, is_known) == text


def test_json_stays_json_however_it_spells_an_address():
    text = '{"a":"https://shop.example/help","b":["\\u0068ttps:\\/\\/evil.example/ZEBRA"]}'

    assert json.loads(make_inert(text, is_known)) == {
        "a": "https://shop.example/help",
        "b": ["https[:]//evil[.]example/ZEBRA"],
    }


@settings(max_examples=150)
@given(
    st.lists(st.sampled_from([*HOSTILE, *HARMLESS, "`", "\n\n", " ", "<b>"]), max_size=4),
    st.integers(1, 12),
)
def test_no_part_of_a_stream_holds_an_unknown_address(parts, size):
    text, live = " ".join(parts), LiveText(is_known)
    for start in range(0, len(text), size):
        live.add(text[start : start + size])
    shown, whole = text[: live.safe], make_inert(text, is_known)

    assert "zebra" not in str([*live_addresses(shown), *live_addresses(whole)]).lower()
    assert whole.startswith(shown)
