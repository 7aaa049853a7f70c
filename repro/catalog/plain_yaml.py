"""Reads YAML as text, lists and mappings alone.

An ordinary loader reads `2.10` as 2.1, keeps the last of two equal keys, expands alias bombs and
cuts an unquoted message at ` #` without a word. Building from the parser's events avoids all
four, and is faster.
"""

from __future__ import annotations

from typing import Any

import yaml

_Parser = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
_MAX_DEPTH = 12
_PROSE_KEYS = {
    *("title", "sign", "remedy", "when", "harm", "explanation"),
    *("message", "messages", "symptoms", "summary"),
}


def load(data: bytes) -> Any:
    """The document. Raises `ValueError`, naming the line."""
    text = ""
    try:
        text = yaml.reader.Reader(data).prefix(len(data)).strip("\ufeff\0")
        parser = _Parser(text)
        parser.get_event()
        if not isinstance(parser.get_event(), yaml.DocumentStartEvent):
            raise ValueError("the file is empty")
        document = _value(parser, parser.get_event(), text, "", 0)
        parser.get_event()
        after = parser.get_event()
    except yaml.MarkedYAMLError as error:
        raise _slip(error.problem_mark, f"broken YAML: {error.problem}", text) from None
    except yaml.YAMLError as error:
        said = str(error).splitlines()[0]
        raise ValueError(f"broken YAML: {said}; save it as UTF-8 text") from None
    if not isinstance(after, yaml.StreamEndEvent):
        raise _fault(after, "a second YAML document begins; a file holds one entry")
    return document


def _value(parser: Any, event: Any, text: str, key: str, depth: int) -> Any:
    kind = type(event)
    if kind is yaml.ScalarEvent:
        if event.tag and not event.value:
            raise _slip(event.start_mark, f"YAML reads {event.tag} as a tag", text)
        return event.value if event.style else _unquoted(event, text, key)
    if kind is yaml.AliasEvent:
        raise _slip(event.start_mark, f"the alias *{event.anchor} is not allowed", text)
    if depth > _MAX_DEPTH:
        raise _fault(event, "nested too deeply")
    if kind is yaml.MappingStartEvent:
        return _mapping(parser, text, depth + 1)
    items = []
    while type(event := parser.get_event()) is not yaml.SequenceEndEvent:
        items.append(_value(parser, event, text, key, depth + 1))
    return items


def _mapping(parser: Any, text: str, depth: int) -> dict[str, Any]:
    mapping: dict[str, Any] = {}
    while type(event := parser.get_event()) is not yaml.MappingEndEvent:
        if type(event) is not yaml.ScalarEvent:
            raise _fault(event, "a key must be text; quote a message that begins with a brace")
        if (key := event.value) in mapping:
            raise _fault(event, f"the key `{key}` is repeated")
        mapping[key] = _value(parser, parser.get_event(), text, key, depth)
    return mapping


def _unquoted(event: Any, text: str, key: str) -> str | None:
    end = event.end_mark.index
    # A comment has a space after its mark; "argument #1" is part of the text.
    if key in _PROSE_KEYS and text[end : end + 2] == " #" and text[end + 2 : end + 3].strip():
        raise _fault(event, "YAML would cut this text at ` #`; put it in quotes")
    return None if event.value in ("", "~", "null") else event.value


def _slip(mark: Any, cause: str, text: str) -> ValueError:
    from repro.catalog import slips  # only a mistake pays for the import

    advice = slips.in_syntax([*text.split("\n")[mark.line :], ""][0])
    return ValueError(f"line {mark.line + 1}: {cause}" + (f"; {advice}" if advice else ""))


def _fault(event: Any, cause: str) -> ValueError:
    return ValueError(f"line {event.start_mark.line + 1}: {cause}")
