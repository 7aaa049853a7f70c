"""Says how to mend a slip in an `entry.yaml`, where YAML and msgspec only say what they met."""

from __future__ import annotations

import difflib
import re
from collections.abc import Collection
from typing import Any

from msgspec import inspect

from repro.catalog.entry import ID_RULE, Entry

_VALUE = re.compile(r"\s*(?:- +)*(?:[a-z_]+: +)?(.*)")
_FLOW_VALUE = re.compile(r"[\[{,:] *([>`*!@%|&][^,\]}]*)")
_BLOCK_MARK = re.compile(r"[|>][-+\d]*(?: +#.*)?")
_PLACE = re.compile(r"(?P<said>.*?)(?: - at `(?P<path>\$.*)`)?", re.DOTALL)
_PATTERN_RULES = {
    "id": ID_RULE,
    "area": "it must be the id of an area, such as `backward-call`",
    "see_also": ID_RULE,
    **dict.fromkeys(("repro", "fix", "check", "script"), "it must name a `.py` file"),
    "sources": "it must be a web address that begins with `https://` and holds no space",
    "packages": "it must be a name as `pip install` takes it, without a version",
}


def in_syntax(line: str) -> str | None:
    """What to do about a line on which YAML stumbled."""
    if "\t" in line[: len(line) - len(line.lstrip())]:
        return "indent with spaces, not tabs"
    value = _VALUE.match(line)[1].strip()  # type: ignore[index]
    if value[:1] in ("[", "{") and (inner := _FLOW_VALUE.search(value)):
        value = inner[1].strip()
    if not value or _BLOCK_MARK.fullmatch(value):
        return None
    if value[0] in ">`*!@%|&{[" or ": " in value or value.endswith(":"):
        return quoting(value)
    if value[0] in "\"'":
        return "put the whole text in quotes, and use the other kind of quotes inside it"
    return None


def quoting(value: str) -> str:
    mark = "'" if '"' in value else '"'
    return f"put the text in quotes: {mark}{value[:60]}{'...' * (len(value) > 60)}{mark}"


def in_types(error: Exception, document: Any) -> str:
    """msgspec's complaint, with what would be right in place of its regular expressions."""
    said, path = _PLACE.fullmatch(str(error)).group("said", "path")  # type: ignore[union-attr]
    steps = re.findall(r"\.(\w+)|\[(\d+)\]", path or "")
    value, kind = document, inspect.type_info(Entry)
    for name, index in steps:
        value, kind = value[name or int(index)], _inside(kind, name)
    field = next((name for name, _ in reversed(steps) if name), "")
    return _reworded(said, field, value, _plain(kind)) + (f" - at `{path}`" if path else "")


def _reworded(said: str, field: str, value: Any, kind: inspect.Type) -> str:
    if isinstance(kind, inspect.LiteralType):
        return f"`{field}` cannot be {value!r}; {choices(str(value), list(map(str, kind.values)))}"
    if unknown := re.search(r"unknown field `(.*)`", said):
        names = [known.name for known in getattr(kind, "fields", ())]
        return f"unknown field `{unknown[1]}`; {choices(unknown[1], names)}"
    if isinstance(kind, inspect.StrType) and isinstance(value, str):
        return f"`{field}` cannot be {value!r}: {_PATTERN_RULES.get(field, 'it needs some text')}"
    if isinstance(kind, inspect.StrType) and value is not None:
        return f"{said}; put a text in quotes if it holds `: ` or begins with a bracket"
    if isinstance(kind, inspect.VarTupleType) and isinstance(value, str | dict):
        return f"{said}; begin each item of `{field}` with `- ` on a line of its own"
    return said


def choices(given: str, known: Collection[str]) -> str:
    near = difflib.get_close_matches(given.lower(), known, n=1)
    return f"it is one of {', '.join(known)}" + (f". Did you mean `{near[0]}`?" if near else "")


def _inside(kind: inspect.Type, name: str) -> inspect.Type:
    kind = _plain(kind)
    if isinstance(kind, inspect.StructType):
        return next(field.type for field in kind.fields if field.name == name)
    return getattr(kind, "item_type", kind)


def _plain(kind: inspect.Type) -> inspect.Type:
    """Without its description, and of a union the first type."""
    if isinstance(kind, inspect.Metadata):
        return _plain(kind.type)
    return _plain(kind.types[0]) if isinstance(kind, inspect.UnionType) else kind
