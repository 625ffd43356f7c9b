"""Recomputes the working that a text shows, such as "(166 + 178) / 2 = 172"."""

import ast
import operator
import re
from collections.abc import Callable, Iterator
from contextlib import suppress
from typing import Any, NamedTuple

from loadplan.core.items import Span
from loadplan.text.figures import Figure, figures
from loadplan.text.units import PERCENT

_OPERAND = (
    r"(?<![\w.,])(?:[$€£¥] ?)?(?:\d{1,15}(?:[.,]\d{1,15}){0,5}|\.\d{1,15})"
    r"(?: ?[%€]|[a-zA-Z]{1,2}\b|(?: (?!x\b)[^\W\d_]{1,12}\b){1,2}?(?= ?[-+−–×x*/÷=≈)]))?"
)
_OPERATOR = r"[)\] ]{0,6}[-+−–×x*/÷][(\[\-−– ]{0,6}"
_SIDE = rf"[(\[\-−–+ ]{{0,6}}{_OPERAND}(?:{_OPERATOR}{_OPERAND}){{0,40}}[)\]]{{0,6}}"
_EQUALS = re.compile(r" ?(?:=|≈) ?(?:~ ?)?")
_LEFT = re.compile(rf"{_SIDE} ?\Z")
_RIGHT = re.compile(_SIDE)
_SYMBOLS = str.maketrans("−–×x÷[]", "--**/()")
_RANGE_OR_FRACTION = re.compile(r"\W*[\d.,]+%?[-–/]\W?[\d.,]+\W*")
_DISOWNS = re.compile(r"\b(?:not|wrong|false|incorrect|mistake|error)\b|n['’]t\b", re.IGNORECASE)
_OPERATIONS: dict[type, Callable[..., float]] = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: operator.mul,
    ast.Div: operator.truediv,
    ast.USub: operator.neg,
    ast.UAdd: operator.pos,
}
_LONGEST_SIDE = 400
_ROUNDED_OPERANDS = 0.02


class Working(NamedTuple):
    span: Span
    operands: list[Figure]
    result: Figure
    value: float
    """What the operands come to."""
    computes: bool | None
    """None if it does not, but may be meant otherwise, as "ages 5-12 = $10" is."""


def workings(text: str) -> Iterator[Working]:
    """Yield each equation whose right side is one number. In a chain, the last step counts."""
    for equals in _EQUALS.finditer(text):
        left = _LEFT.search(text, max(equals.start() - _LONGEST_SIDE, 0), equals.start())
        right = _RIGHT.match(text, equals.end())
        if not (left and right) or len(_operands(text, right)) != 1:
            continue

        # The result is read on to the end, so that it has its scale and its unit.
        operands = _operands(text, left)
        results = _shifted(figures(text[right.start() :][:60]), right.start())[:1]
        readings = _readings(left[0], operands) if len(operands) > 1 else []
        if readings and results and results[0].values:
            before = re.split(r"[:;=≈]|, ", text[: left.start()])[-1]
            computes = _computes(readings, operands, results[0])
            is_doubtful = _is_ambiguous(before, left[0], operands, results[0])
            if computes is False and (is_doubtful or _DISOWNS.search(text)):
                computes = None
            span = (left.start(), results[0].span[1])
            yield Working(span, operands, results[0], readings[0], computes)


def _operands(text: str, side: re.Match[str]) -> list[Figure]:
    tokens = re.compile(_OPERAND).finditer(text, *side.span())
    found = [figure for each in tokens for figure in _shifted(figures(each[0]), each.start())[:1]]
    return found if all(figure.values for figure in found) else []


def _shifted(found: list[Figure], by: int) -> list[Figure]:
    return [each._replace(span=(each.span[0] + by, each.span[1] + by)) for each in found]


def _readings(side: str, operands: list[Figure]) -> list[float]:
    """Evaluate it as written, with percentages as fractions, and with "(5)" as a negative."""
    template = re.sub(_OPERAND, "{}", side).translate(_SYMBOLS).strip()
    unopened = template.count(")") - template.count("(")
    template = "(" * unopened + template + ")" * -unopened

    plain = [each.size for each in operands]
    fractions = [each.size / (100 if PERCENT in each.units else 1) for each in operands]
    found = []
    for form in (template, template.replace("({})", "(-{})")):
        for values in (fractions, plain):
            with suppress(SyntaxError, ZeroDivisionError, IndexError, KeyError):
                found.append(_evaluate(ast.parse(form.format(*values), mode="eval").body))
    return found


def _evaluate(node: Any) -> float:
    if isinstance(node, ast.Constant):
        return float(str(node.value))
    if isinstance(node, ast.UnaryOp):
        return _OPERATIONS[type(node.op)](_evaluate(node.operand))
    if isinstance(node, ast.BinOp):
        return _OPERATIONS[type(node.op)](_evaluate(node.left), _evaluate(node.right))
    raise SyntaxError


def _computes(readings: list[float], operands: list[Figure], result: Figure) -> bool | None:
    """Compare with the result, whose scale the operands may leave out. A near miss is None."""
    scales = [1.0, 100.0] if PERCENT in result.units else [1.0]
    if not result.text[-1].isdigit():
        scales += [1e3, 1e6, 1e9]
    values = [abs(value) * scale for value in readings for scale in scales]
    if any(map(result.rounds, values)):
        return True

    if result.is_count and readings[0] % 1 and abs(abs(readings[0]) - result.size) < 1:
        return None  # It is rounded up or down to a whole number.
    is_exact = readings[0] == round(readings[0], 2) and all(e.text[-1].isdigit() for e in operands)
    error = 0 if is_exact else max(result.step, result.size * _ROUNDED_OPERANDS)
    return None if any(abs(value - result.size) <= error for value in values) else False


def _is_ambiguous(before: str, side: str, operands: list[Figure], result: Figure) -> bool:
    """Say whether it may be part of a longer sum, a range, or a sum that converts its units."""
    is_partial = re.search(r"\d(?<!\b[12]\d{3})\b|[+×*/÷^]|\b(?:plus|minus|times|of)\W*$", before)
    is_argument = side.startswith("(") and before[-1:].isalpha()
    units = {each.units for each in (*operands, result) if each.units}
    converts = len(units) > 1 and (re.search(r"[+\-−–]", side) or result.units != operands[0].units)
    is_share = PERCENT in result.units and "/" in side
    return bool(
        is_partial
        or is_argument
        or _RANGE_OR_FRACTION.fullmatch(side)
        or (converts and not is_share)
    )


def steps(a: float, b: float) -> Iterator[tuple[str, float]]:
    """Yield the usual results of one step on two numbers, each with its name."""
    yield from (("change", b - a), ("sum", a + b), ("mean", (a + b) / 2), ("product", a * b))
    if a and b:
        yield from (("growth", (b - a) / a * 100), ("shortfall", (a - b) / b * 100))
        yield from (("ratio", a / b), ("ratio", b / a))
        yield from (("share", a / b * 100), ("share", b / a * 100))


def is_percentage(step: str) -> bool:
    return step in ("growth", "shortfall", "share")
