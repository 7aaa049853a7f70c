"""From everyday words to the terms that entries are ranked by. Queries and entries both pass."""

from __future__ import annotations

import re

_STILL = (
    r"(?:not|n't|never|no longer|stops?|stopped|barely|hardly|no|nt|fails? to) "
    r"(?:\w+ ){0,2}?"
)
# What people see, however they put it. These keep to what Python and JavaScript read alike.
SYMPTOMS = {
    "~flat": _STILL
    + r"(?:decreas|go(?:es|ing)? down|learn|improv|converg|train(?:s|ing)?\b|drop|fall)"
    r"|(?:loss|accuracy) (?:\w+ ){0,3}?(?:stuck|flat|constant|same\b|plateau|unchanged|chang)"
    r"|(?:stuck|flat|constant|same) (?:training )?(?:loss|accuracy)|plateau|learns nothing",
    "~frozen": r"(?:weights?|param\w*|layers?|model) (?:\w+ ){0,2}?"
    r"(?:(?:\w*not|\w+n't|never) (?:\w+ )?(?:chang|updat|mov)|unchanged|the same)"
    r"|(?:not|n't) (?:being |getting )?updat|step(?:\(\))? (?:does nothing|has no effect)",
    "~memory": r"out[ -]?of[ -]?memory|\boom\b|memory leak|leak\w* memory"
    r"|^leak|allocate memory|^killed"
    r"|\b(?:memory|v?ram)\b(?: \w+){0,3}? (?:grow|increas|ris|climb|goes up|going up|fill)"
    r"|(?:growing|increasing) (?:\w+ )?memory",
    "~explode": r"explod|explosion|diverg|blows? up|blowing up|oscillat|spik|unstable"
    r"|loss (?:\w+ ){0,2}?(?:increas|(?:goes|going) up)"
    r"|(?:huge|enormous) grad|grad\w* (?:\w+ ){0,2}?(?:huge|too (?:large|big))",
    "~nan": r"\bnans?\b|\binf\b|not finite|non-finite|infinit",
    "~none": r"grad\w*`? (?:\w+ ){0,2}?`?none|none grad|(?:no|missing|gets? a) gradients?\b"
    r"|grad\w* (?:\w+ ){0,2}?(?:missing|not flow)",
    "~zero": r"vanish|grad\w*`? (?:\w+ ){0,2}?(?:zeros?|0)\b|zero gradients?",
    "~wrong": r"(?:wrong|incorrect) (?:\w+ )?grad"
    r"|grad\w* (?:\w+ ){0,2}?(?:wrong|incorrect|disagree)",
}
PATTERNS = {
    "compound": r"[a-z0-9]+(?:[-_][a-z0-9]+)*",
    "joint": r"[-_]",
    "suffix": r"(?<=[a-z]{3})(?:ations?|ing|ed|es|s|e)$",
}
_FILLERS = """
    a an the is are was were be been am i my me we our it its this that these of to in on at and or
    why how what when help please with as by s t do does did get gets getting got keeps keep
    error runtimeerror userwarning pytorch torch model network
"""
_SYNONYMS = """
    grad gradient gradients grads | parameter param params weight weights
    backward backprop backpropagate backpropagation | twice second again | require need needs
    float16 fp16 half | autocast amp | ddp distributeddataparallel | optimizer optimiser optim
    modify modified modifying overwrite overwritten changed | not cannot doesn don isn won never
    custom handwritten | tensor variable variables | clip clipping clipped | freeze frozen
    accumulate accumulation | regularisation regularization penalty | scalar scalars
"""
_RE = {name: re.compile(pattern) for name, pattern in {**PATTERNS, **SYMPTOMS}.items()}


def _synonyms() -> dict[str, str]:
    """Each word's term. A filler has none."""
    groups = [group.split() for group in re.split(r"[|\n]", _SYNONYMS)]
    terms = {word: _RE["suffix"].sub("", group[0]) for group in groups for word in group}
    return {**terms, **dict.fromkeys(_FILLERS.split(), "")}


SYNONYMS = _synonyms()


def words(text: str) -> list[str]:
    """In order. `in-place`, `in place` and `inplace` are one word."""
    text = text.lower().replace("in place", "inplace").replace("in-place", "inplace")
    parts = (part for found in _RE["compound"].findall(text) for part in _RE["joint"].split(found))
    return list(filter(None, map(_term, parts)))


def compounds(text: str) -> list[str]:
    """So that `zerograd` finds `zero_grad`."""
    found = [word for word in _RE["compound"].findall(text.lower()) if _RE["joint"].search(word)]
    return [_term(_RE["joint"].sub("", word)) for word in found]


def pairs(terms: list[str]) -> list[str]:
    return [f"{first} {second}" for first, second in zip(terms, terms[1:], strict=False)]


def symptoms(text: str) -> list[str]:
    text = " ".join(text.lower().replace("\u2019", "'").split())
    return [name for name in SYMPTOMS if _RE[name].search(text)]


def _term(word: str) -> str:
    return SYNONYMS[word] if word in SYNONYMS else _RE["suffix"].sub("", word)
