"""Decides whether an alignment is a sighting of the message, or only shares words with it."""

from __future__ import annotations

import re

from repro.matching.alignment import Alignment
from repro.matching.paste import Paste, letters_of

# All in letters.
LIMITS = {
    "least": 17,  # nothing shorter counts, unless it is a whole message
    "cut": 22,  # enough for a message that is cut off after them
    "clause": 30,  # enough before other words, if they end a clause or most of a sentence
    "long": 40,  # enough before any other words, and too many to be in another message by chance
    "tail": 26,  # enough for a quotation from a later sentence
    "bare_tail": 60,  # enough with nothing to show where the quotation begins
    "quotation": 250,  # a shorter tail counts only in a paste no longer than this
    "slack": 5,  # what a typo at the very end can cost
    "variable_reach": 40,  # a quotation may begin or end this far inside a variable part
    "look_back": 400,
}
PATTERNS = {
    "exception": r"(?:Error|Exception|Warning)\]? ?: ?",
    "error_line": r"(?:Error|Exception): ([^\n]{0,80})",
    "frame": r"\", line [0-9]|Traceback",
    "not_a_name": r"[^a-z_]+",
    "opens": r"[\n:]|\.\.|[^ -~]|(?:^| )[\"'`*]+$",
    "closes": r"\n|\.\.|[^ -~]|^[^ )]*[\"'`*](?:[ .,]|$)",
    "source": r"^[ \t0-9>|\u2502\u2771-]*"
    r"(?:raise [A-Za-z_.]+\(|warnings\.warn\(|assert .*,|[a-z_]+ = \(?|[ \t0-9]{2}) ?f?[\"']"
    r"[^\"']{0,20}$"
    r"|^(?:[ >-]{1,8}[0-9]{1,5} |File )(?!.*(?:Error|Warning): )",  # IPython's numbered lines
}
_RE = {name: re.compile(pattern) for name, pattern in PATTERNS.items()}


def is_whole(found: Alignment) -> bool:
    return found.first == 0 and found.last == len(found.pattern.letters)


def has_opening(found: Alignment, paste: Paste) -> bool:
    """Whether the paste gives the message from its beginning, far enough to tell."""
    first, last, score = found.first, found.last, found.score
    if is_whole(found):
        return score * 3 >= len(found.pattern.letters) * 2
    if score < LIMITS["least"] or not _is_phrase(found, paste):
        return False
    opening = found.pattern.opening()
    missing = first + max(opening - last, 0)
    begins = first <= 3 or _begins_after_label(found)
    if begins and last + LIMITS["slack"] >= opening and score * 3 >= opening * 2:
        return True
    if (score < LIMITS["long"] or found.edits) and follows_other_message(found, paste):
        return False
    if _is_cut_after(found, paste):
        if begins and score >= LIMITS["cut"]:
            return True
        if (begins or _is_cut_before(found, paste)) and missing * 5 <= opening * 2:
            return True
    # The paste goes on in other words: a title's own, or those of a message that only looks alike.
    is_doubtful = found.edits or _RE["frame"].search(
        paste.around(found.start, found.start, LIMITS["look_back"], 0)
    )
    if found.contradicted or (is_doubtful and score < LIMITS["long"]):
        return False
    if missing * 4 <= opening or (begins and score >= LIMITS["long"]):
        return True
    ends = found.pattern.clause_ends()
    passes_clause = any(first + LIMITS["clause"] <= end <= last for end in ends)
    return begins and score >= LIMITS["clause"] and (passes_clause or missing * 20 <= opening * 9)


def is_tail(found: Alignment, paste: Paste) -> bool:
    """Whether the paste quotes a later part of the message, and not as part of another one."""
    if found.score < LIMITS["tail"] or found.contradicted or not _is_phrase(found, paste):
        return False
    if follows_other_message(found, paste):
        return False
    if found.score >= LIMITS["bare_tail"]:
        return True
    if len(paste.letters) > LIMITS["quotation"] or not _is_cut_before(found, paste):
        return False
    ends = found.pattern.clause_ends()
    return _is_cut_after(found, paste) or any(0 <= e - found.last <= LIMITS["slack"] for e in ends)


def names_another(found: Alignment, paste: Paste) -> bool:
    """Whether the name that makes this message what it is differs: `'dataset'` is no typo."""
    name = found.pattern.final_name()
    if name is None:
        return False
    words = _RE["not_a_name"].split(paste.around(found.end, found.end, len(name) + 1, 1).lower())
    return name.lower() not in words


def is_bystander(found: Alignment, paste: Paste) -> bool:
    """Whether this is PyTorch's source, shown near the line that raised another error."""
    line = paste.around(found.start, found.start, 100, 0).rpartition("\n")[2][-200:]
    if not _RE["source"].search(line):
        return False
    raised = _RE["error_line"].search(paste.between(found.end, found.end + 4000))
    return raised is not None and letters_of(raised[1])[:12] not in found.pattern.letters


def has_error_line(paste: Paste) -> bool:
    return _RE["error_line"].search(paste.text) is not None


def has_frames(paste: Paste) -> bool:
    return _RE["frame"].search(paste.text) is not None


def _is_phrase(found: Alignment, paste: Paste) -> bool:
    """A long class name, an address or a frame's path has many letters, and is in many pastes."""
    in_path = paste.between(found.start, found.start).endswith(("/", "\\"))
    return not in_path and len(paste.quote(found.start, found.end).split()) >= 4


def _begins_after_label(found: Alignment) -> bool:
    """People leave out a label such as `vmap:` or `torch.utils.checkpoint:`."""
    return found.first <= 20 and found.first in found.pattern.clause_ends()


def _is_cut_before(found: Alignment, paste: Paste) -> bool:
    """Whether the quotation begins where the agreement does, or in the variable before it."""
    reach = LIMITS["variable_reach"] if found.first in found.pattern.slots else 0
    at_start = found.start <= reach
    return at_start or bool(_RE["opens"].search(paste.around(found.start, found.start, reach, 0)))


def _is_cut_after(found: Alignment, paste: Paste) -> bool:
    """Whether the quotation ends where the agreement does, or in the variable that comes next."""
    reach = LIMITS["variable_reach"] if found.last in found.pattern.slots else 0
    at_end = found.end + reach >= len(paste.letters)
    return at_end or bool(_RE["closes"].search(paste.between(found.end, found.end + reach)))


def follows_other_message(found: Alignment, paste: Paste) -> bool:
    *earlier, since = _RE["exception"].split(
        paste.around(found.start, found.start, LIMITS["look_back"], 0)
    )
    return bool(earlier) and len(letters_of(since)) > 3
