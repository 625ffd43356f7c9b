"""Answers, pauses and manifests as Jupyter shows them. All content is shown as text."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from html import escape
from typing import Any

from loadplan.core.errors import InputError

_COLOURS = {"answered": "#1a7f37", "conflicting_evidence": "#8250df", "refused": "#cf222e"}
_WAITING = "#9a6700"
_SECTION_COLOURS = ("#4e79a7", "#f28e2b", "#59a14f", "#b07aa1", "#76b7b2", "#e15759", "#edc948")

# `tex2jax_ignore` and its successor stop Jupyter from reading "$40 or $50" as a formula.
_FRAME = '<div class="tex2jax_ignore mathjax_ignore" style="max-width:60em">{}</div>'
_CELL = 'style="text-align:left;vertical-align:top;padding:.2em .6em"'


@dataclass(frozen=True, repr=False)
class Shown:
    html: str
    text: str

    def _repr_html_(self) -> str:
        return _FRAME.format(self.html)

    def __repr__(self) -> str:
        return self.text


def show(value: Mapping[str, Any]) -> Shown:
    """Display an agent's output, its `structured_response`, or a manifest from its stream."""
    if isinstance(value, Mapping):
        if pauses := value.get("__interrupt__"):
            return _pause(pauses[0].value)

        inner = value.get("structured_response") or value.get("manifest") or value
        if "status" in inner and "citations" in inner:
            return _answer(inner)
        if "request_hash" in inner:
            return _manifest(inner)
    raise InputError("show takes an agent's output, an answer or a manifest, and this is none.")


def _answer(answer: Mapping[str, Any]) -> Shown:
    lines = [answer["answer"], answer["reason"]]
    lines += [f"Missing: {gap}" for gap in answer["missing_evidence"]]
    lines = [line for line in lines if line]

    parts = [_badge(answer["status"]), *map(_paragraph, lines)]
    for conflict in answer["conflicts"]:
        sides = conflict["sides"]
        parts.append(_table([s["locator"] for s in sides], [[s["quote"] for s in sides]]))

    disputed = [side for conflict in answer["conflicts"] for side in conflict["sides"]]
    cited = [each for each in answer["citations"] if each not in disputed]
    rows = [(each["handle"], each["locator"], each["quote"]) for each in cited]
    parts.append(_table(("", "Source", "Quote"), rows))
    return Shown("".join(parts), f"{answer['status']}: {' '.join(lines)}")


def _pause(question: Any) -> Shown:
    if not isinstance(question, Mapping) or "action_requests" not in question:
        return Shown(_badge("paused") + _paragraph(str(question)), f"paused: {question}")

    request = question["action_requests"][0]
    asked = request.get("description", request["name"])
    arguments = _table(("Argument", "Value"), request["args"].items())
    return Shown(_badge("paused") + _paragraph(asked) + arguments, f"paused: {asked}")


def _manifest(manifest: Mapping[str, Any]) -> Shown:
    title = f"{manifest['tokens']:,} of {manifest['limit']:,} tokens. {manifest['refusal']}".strip()
    kept = [
        (each["handle"], _name(each), each["tokens"], _score(each), each["reason"])
        for each in manifest["items"]
    ]
    omitted = [
        (_name(each), _score(each), each["reason"], each["detail"])
        for each in manifest["omissions"]
    ]

    parts = [_paragraph(title), _bar(manifest["sections"], manifest["limit"])]
    parts.append(_table(("", "Kept", "Tokens", "Score", "Why"), kept))
    if omitted:
        table = _table(("Left out", "Score", "Reason", "Detail"), omitted)
        parts.append(f"<details><summary>{len(omitted)} left out</summary>{table}</details>")
    return Shown("".join(parts), f"{title} Kept {len(kept)} items, left out {len(omitted)}.")


def _bar(sections: Mapping[str, int], limit: int) -> str:
    bar, legend = [], []
    for (name, tokens), colour in zip(sections.items(), _SECTION_COLOURS, strict=False):
        bar.append(f'<div style="width:{tokens / limit:.1%};background:{colour}"></div>')
        legend.append(f'<span style="color:{colour}">■</span> {escape(name)} {tokens:,}')
    track = "display:flex;height:1em;background:#8883"
    return f'<div style="{track}">{"".join(bar)}</div><p>{" &nbsp; ".join(legend)}</p>'


def _name(item: Mapping[str, Any]) -> str:
    return str(item["source_id"] or item["kind"])


def _score(item: Mapping[str, Any]) -> str:
    return "" if item["score"] is None else f"{item['score']:.1f}"


def _badge(status: str) -> str:
    colour = _COLOURS.get(status, _WAITING)
    style = f"background:{colour};color:white;padding:.15em .6em;border-radius:1em"
    return f'<p><span style="{style}">{escape(status)}</span></p>'


def _paragraph(text: str) -> str:
    return f'<p style="white-space:pre-wrap">{escape(text)}</p>'


def _table(headings: Sequence[str], rows: Iterable[Sequence[object]]) -> str:
    def row(tag: str, cells: Sequence[object]) -> str:
        joined = "".join(f"<{tag} {_CELL}>{escape(str(cell))}</{tag}>" for cell in cells)
        return f"<tr>{joined}</tr>"

    body = "".join(row("td", cells) for cells in rows)
    return f"<table>{row('th', headings)}{body}</table>" if body else ""
