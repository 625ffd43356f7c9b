"""Reads WebVTT and SubRip captions as a transcript, in parts that are cited by their time."""

import re
from html import unescape

from loadplan.core.errors import InputError
from loadplan.ingest.formats.draft import SourceBuilder, decode

_CUE = re.compile(r"^ *(?P<start>[\d:]++)[.,]\d+ *-->.*\n(?P<words>(?:(?!.*-->).+\n?)*+)", re.M)
_VOICE = re.compile(r"<v(?:\.[\w.-]+)? ([^<>]+)>")
_TAG = re.compile(r"</?(?:[cibuv]|ruby|rt|lang|font)(?:[. ][^<>]*)?>|<[\d:.]+>")
_PART_LENGTH = 600


def read_captions(data: bytes, draft: SourceBuilder) -> None:
    cues = list(_CUE.finditer(decode(data, draft)))
    if not cues:
        raise InputError("it has no timed captions. Check its name, or export it again.")

    start, text, speaker = "", "", ""
    for cue in cues:
        voice = _VOICE.match(cue["words"])
        is_new_speaker = voice is not None and voice[1] != speaker
        has_ended = is_new_speaker or text.endswith((".", "?", "!", "。"))
        if len(text) > _PART_LENGTH * (1 if has_ended else 2):
            draft.add(text.strip(), f"at {start}", "plain")
            text = ""

        # A sentence runs on over several cues, each of which names its speaker again.
        words = cue["words"][voice.end() :] if voice else cue["words"]
        speaker = voice[1] if voice else ""
        start = start if text else cue["start"]
        if speaker and (is_new_speaker or not text):
            text += f"\n{unescape(speaker)}:"
        text += " " + " ".join(unescape(_TAG.sub("", _VOICE.sub(r"\1: ", words))).split())
    draft.add(text.strip(), f"at {start}", "plain")
