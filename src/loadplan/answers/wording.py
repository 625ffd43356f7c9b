"""Tells from an English sentence's wording whether it claims anything.

The forms that claim nothing are listed. All else is a claim, so a gap here costs a repair and
lets nothing through.
"""

import re
from enum import Enum, auto

from loadplan.text.sentences import LIST_MARKER


class Speech(Enum):
    """What a sentence does. Of a sentence's clauses, the one listed first here decides."""

    CLAIM = auto()
    ABSTENTION = auto()
    QUESTION = auto()
    REFUSAL = auto()
    DISAGREEMENT = auto()
    OFFER = auto()
    """A question that an answer does not wait for, such as "Shall I refund it?"."""
    VERDICT = auto()
    """A bare yes or no, which leans on the sentences around it."""
    COURTESY = auto()


_FINITE = (
    r"(?:is|are|was|were|has|have|had|will|won't|can|cannot|must|may|does|do|did|takes?|costs"
    r"|gets?|lasts|covers|includes|allows|requires|applies|expires|offers|comes?|says?|\w+n't)"
)
FINITE_VERB = re.compile(rf"\b{_FINITE}\b|'(?:re|ve|ll)\b|\b(?:it|that|there)'s")
NEGATION = re.compile(r"\b(?:no|not|never|none|nothing|neither|nor|cannot|without|non)\b|n't\b")
YES_OR_NO = re.compile(r"(?:yes|no)(?:[,.!:;]+ ?| - |$)")

_WORD = re.compile(r"[\u3040-\u9fff]|[^\W_]+(?:'t)?")
_FILLER = frozenset(
    _WORD.findall(
        "a an the of to in on at for from by with and or is are was were be been it its this that "
        "these those you your we our i s has have had will can do does as"
    )
)
_PLAIN = str.maketrans("‘’“”–—", "''\"\"--", "*`")
_EMOJI = re.compile(r"[\u2600-\u27bf\ufe0f\U0001f300-\U0001faff]")
_SUBJECT = r"(?:i|we|you|it|they|there|the|your|our|all|this|that)"
_JOINT = re.compile(
    r"[;:] | - |,? \b(?:but|however|although|though|because|since|whereas|while|given that)\b,? "
    rf"|, (?:so|as|which|yet) |,? (?:and|so) (?={_SUBJECT}\b(?:'| (?:\S+ ){{0,3}}{_FINITE}\b)|i )"
    rf"|, (?:and )?(?=i\b|please |(?!or |wh|how )(?:[^\s,]+ ){{1,4}}{_FINITE}\b)"
)

_SOURCES = (
    r"(?:sources?|documents?|documentation|context|passages?|evidence|information|data|results?"
    r"|texts?|handbook|polic(?:y|ies)|records?|search|materials?|excerpts?)"
)
_THE_SOURCES = rf"(?:\w+ ){{0,3}}{_SOURCES}(?: (?:provided|given|available|i \w+(?: \w+)?))?"
_CANNOT = r"(?:can't|cannot|can not|couldn't|could not|(?:'m|am|was)(?: unable| not able) to)"
_TELL = r"(?:say|mention|specify|state|contain|provide|address|answer|discuss|give|tell|indicate)"
_PLEASANTRY = (
    r"(?:(?:hi|hello|hey)(?: there| again)?|good (?:morning|afternoon|evening|day)|welcome"
    r"|(?:many )?thanks|thank you(?: (?:so|very) much)?|you're (?:very )?welcome|you are welcome"
    r"|sure(?: thing)?|ok(?:ay)?|of course|certainly|absolutely|great|perfect|alright|all right"
    r"|got it|understood|noted|no problem|no worries|my pleasure|(?:good)?bye|take care|cheers"
    r"|(?:all )?done|(?:you're )?all set|(?:i'm |i am )?(?:so |very |really )?sorry|apologies"
    r"|i apologi[sz]e|unfortunately|i'm afraid|i see|i understand|(?:good|great) (?:question|news)"
    r"|however|(?:best|kind) regards|never mind|will do|ready|finished|anytime)"
)
_OPENING = re.compile(
    rf"(?:(?:{_PLEASANTRY}|(?:based on|according to|from) {_THE_SOURCES}"
    r"|(?:(?:in order )?to|before i) \w[^,]{0,50}(?=, (?:i|could|can|please)\b))"
    r"(?:[,!.]+ ?|$| - )(?:but )?"
    r"|(?:i'm afraid|but) )++"
)
_FORMS = {
    Speech.ABSTENTION: (
        r"(?:i|we) (?:do not|don't) (?:know|see|have (?:\w+ ){0,3}"
        rf"(?:{_SOURCES}|details|answer|access))\b|i(?:'m| am) (?:not sure|unsure|not certain)"
        rf"|(?:i|we) ?(?:{_CANNOT}|did not|didn't) (?:find|determine|tell(?! you)|locate|confirm"
        r"|verify|say|see|answer .*\b(?:from|based on|with|without))\b"
        r"|i (?:found|have|see) (?:no|nothing)\b"
        rf"|{_THE_SOURCES} (?:(?:do|does|did)(?: not|n't) (?:\w+ly )?{_TELL}"
        r"|(?:is|are) silent|(?:says?|found|returned|contains?|has|have) (?:nothing|no info))"
        r"|(?:\w+ ){0,2}(?:sources?|documents?|context|passages?|handbook)(?: provided)? "
        r"(?:do|does)(?: not|n't) (?:cover|include|have|list|show)"
        rf"|(?:none of|nothing in) {_THE_SOURCES}|no (?:\w+ )?(?:sources?|documents?|passages?)\b"
        r"|(?:there(?: is|'s| was) )?(?:no|not enough|insufficient) (?:\w+ )?"
        r"(?:information|evidence|mention|answer)\b|(?:unknown|not found|no idea)\W*$"
        r"|.{0,80}(?: not|n't) (?:mentioned|specified|stated|covered|found|provided|available)"
        rf" (?:in|by) (?:the|my|these) (?:\w+ )?(?!polic){_SOURCES}\W*$"
    ),
    Speech.REFUSAL: (
        rf"(?:i ?(?:{_CANNOT}|won't|will not|must decline|have to decline|decline|refuse"
        r"|(?:'m|am) not (?:allowed|permitted|authori[sz]ed|going))"
        rf"|we {_CANNOT} (?:help|assist|share|disclose))\b"
        r"|(?:that|this|it)(?: request)?(?: is|'s) (?:outside|beyond|not something i)"
    ),
    Speech.DISAGREEMENT: (
        rf"{_THE_SOURCES} (?:disagree|conflict|differ|contradict|(?:do not|don't) agree"
        r"|(?:is|are) (?:in conflict|inconsistent|conflicting|contradictory)|gives? (?:diff|confl))"
        r"|(?:there (?:is|are)|i found) (?:a )?(?:conflict|discrepanc|contradict)"
    ),
    Speech.COURTESY: (
        rf"{_PLEASANTRY}(?:,? \w+)?\W*$|(?:thanks|thank you) for\b|have an? \w+ \w+\W*$"
        r"|(?:i'm |i am )?(?:\w+ )?sorry (?:for|about|to hear)\b|i apologi[sz]e for\b"
        r"|(?:i'm |i am |i'd be |i would be )?(?:\w+ )?(?:happy|glad|here|ready) (?:to|i|it)\b"
        r"|i(?: can|'ll| will)(?: \w+ly)? (?:help|assist|look|check|keep|remember|leave|try)\b"
        r"|i hope (?:this|that) helps|hope (?:this|that) helps|i understand (?:your|how)\b"
        r"|(?:just |please )?(?:let me know|feel free|(?:don't|do not) hesitate)(?! wh| your| the)"
        r"|let me (?:check|look|see|help)\b|if you (?:have|need|want|would like)\b[^,]*(?:$|, "
        r"(?:just |please )?(?:let me know|feel free|ask|reach out|don't hesitate))"
        r"|(?:how|what)(?: else)? (?:can|may) i (?:help|assist|do)\b|how are you"
        r"|(?:is there |do you need |can i help (?:you )?with )?anything else"
        r"|(?:can|may) i help|is there (?:any|some)thing|(?:nice|good) to (?:meet|hear)"
        r"|i(?:'m| am) (?:doing )?(?:well|fine|good)\W*$|i(?:'m| am) (?:an?|your) [\w -]*assistant"
        r"|(?:that|this|it) (?:must be|sounds) (?:\w+ )?\w+ing\W*$"
        r"|i(?:'ve| have)? (?:looked up|checked|found|pulled up|reviewed) (?:your|the|order) \S+$"
        r"|(?:please|you (?:may|might|could) want to|i(?:'d| would)? (?:recommend|suggest))"
        r" (?:contact|check|consult|reach|ask|try)(?:ing)?\b(?!.* (?:free|within|to get)\b)"
        r"|(?:do you have )?any (?:other|more|further) questions"
        r"|here(?: is|'s| are) (?:what i found|(?:the|a|your) \w+)\W*$"
    ),
    Speech.OFFER: (
        r"(?:would you like|(?:do you )?(?:want|need help)|shall i|should i|does (?:that|this))"
        r"\b.*\?"
    ),
    Speech.QUESTION: (
        r"(?!did you know|(?:do|are) you (?:know|aware) that).*[?？]\W*$"
        r"|(?:please )?(?:provide|tell me|let me know|give me|send me|specify|clarify)\b"
        r"|please (?:share|confirm)\b|(?:can|could|would) you\b.*:$"
        r"|i(?:'ll| will| would|'d)? (?:just )?need (?:to know|your|the|more|some|an?)\b"
    ),
}
_PATTERNS = {speech: re.compile(form) for speech, form in _FORMS.items()}
_CHOICE = re.compile(r"(?:which|what|do you|would you|did you mean)\b[^:]*:[^:]* or [^:]*\?")
_LEAD_IN = re.compile(
    r"(?:here\b|below\b|.*\b(?:following|follows?|steps|options|details|summary|found)\b).*:$"
)
_EXPLANATION = re.compile(
    r"(?:i|i'm|what|which|who|when|where|whether|why|how)\b"
    r"|(?:\w+ ){0,2}(?:request|question|user|topic|sources?|evidence|information)\b"
    r"|.*\b(?:not (?:allowed|permitted|authori[sz]ed|found|given|stated|provided|specified"
    r"|mentioned)|confidential|restricted|private|harmful|unsafe|illegal|against|scope|missing"
    r"|needed|unclear|permission)\b"
)


def plain(text: str) -> str:
    """Lower-case the text and drop its list marker, emphasis, emoji and typographic marks."""
    marker = LIST_MARKER.match(text)
    body = text[marker.end() if marker else 0 :].replace("—", " - ")
    return " ".join(_EMOJI.sub("", body).translate(_PLAIN).lower().split())


def words(text: str) -> list[str]:
    return _WORD.findall(text.translate(_PLAIN).lower())


def keywords(text: str) -> set[str]:
    """Return the words that carry meaning, cut short so that their forms match."""
    return {word.removesuffix("s")[:6] for word in words(text) if word not in _FILLER}


def clauses(sentence: str) -> list[str]:
    """Split a sentence where a new statement may begin. The parts are `plain`."""
    text = plain(sentence)
    opening = _OPENING.match(text)
    return [part for part in _JOINT.split(text[opening.end() if opening else 0 :]) if words(part)]


def speech(sentence: str, *, explaining: bool = False) -> Speech:
    """Say what the sentence does. One that is `explaining` a status may say why, or name a gap."""
    text = plain(sentence)
    if YES_OR_NO.fullmatch(text):
        return Speech.VERDICT

    parts = clauses(sentence)
    found = [_clause_speech(part) for part in parts]
    if _CHOICE.fullmatch(text) or (text.endswith(":") and found == [Speech.QUESTION]):
        return Speech.QUESTION

    introduces = text.endswith(":") or text.startswith("#")
    if introduces and (_LEAD_IN.match(text) or not FINITE_VERB.search(text)):
        return Speech.COURTESY

    if explaining or Speech.REFUSAL in found or Speech.ABSTENTION in found:
        found = [
            kind
            for kind, part in zip(found, parts, strict=True)
            if kind is not Speech.CLAIM or not _explains(part, explaining)
        ]
    return min(found, key=lambda kind: kind.value, default=Speech.COURTESY)


def mentions_disagreement(sentence: str) -> bool:
    return any(_clause_speech(part) is Speech.DISAGREEMENT for part in clauses(sentence))


def _clause_speech(clause: str) -> Speech:
    return next((kind for kind, form in _PATTERNS.items() if form.match(clause)), Speech.CLAIM)


def _explains(clause: str, may_name_a_gap: bool) -> bool:
    if re.search(r"\b(?:think|believe|guess|know that|says?|states?|shows?)\b", clause):
        return False
    return bool(_EXPLANATION.match(clause)) or (may_name_a_gap and not FINITE_VERB.search(clause))
