"""Small changes to the user's source. Each gives no edits where it could not be made safely."""

from __future__ import annotations

import ast
import linecache
from collections.abc import Iterable

from repro.tracing.finding import Edit
from repro.tracing.stack import source
from repro.tracing.stack.sites import Frame

Edits = tuple[Edit, ...]
Code = ast.expr | ast.stmt | ast.keyword
_ATOMS = (ast.Name, ast.Attribute, ast.Subscript, ast.Call)


def together(parts: Iterable[Edits]) -> Edits:
    """Half of a change is worse than none."""
    parts = list(parts)
    return tuple(dict.fromkeys(edit for part in parts for edit in part)) if all(parts) else ()


def code(frame: Frame, node: ast.AST) -> str:
    whole = "".join(linecache.getlines(frame.file))
    found = ast.get_source_segment(whole, node) if hasattr(node, "lineno") else None
    return found or ast.unparse(node)


def atom(frame: Frame, node: ast.expr) -> str:
    """The code, in a form that a method or an operator can follow."""
    text = code(frame, node)
    return text if isinstance(node, _ATOMS) and "\n" not in text else f"({text})"


def replace(frame: Frame | None, node: Code | None, text: str) -> Edits:
    if frame is None or node is None or not node.end_lineno or node.end_col_offset is None:
        return ()
    start = _column(frame, node.lineno, node.col_offset)
    end = _column(frame, node.end_lineno, node.end_col_offset)
    return (Edit(frame.file, node.lineno, start, node.end_lineno, end, text),)


def append(frame: Frame | None, node: ast.expr | None, method: str) -> Edits:
    """`x + y` and `.detach()` become `(x + y).detach()`."""
    return replace(frame, node, atom(frame, node) + method) if frame and node else ()


def set_keyword(frame: Frame | None, call: ast.Call | None, name: str, value: str) -> Edits:
    if frame is None or call is None or any(keyword.arg is None for keyword in call.keywords):
        return ()
    if present := next((keyword for keyword in call.keywords if keyword.arg == name), None):
        return replace(frame, present.value, value)
    given: list[Code] = [*call.args, *call.keywords]
    if not given:
        return replace(frame, call, f"{code(frame, call.func)}({name}={value})")
    if isinstance(given[-1], ast.GeneratorExp):
        return ()
    return _with_arguments(frame, call, [*(code(frame, one) for one in given), f"{name}={value}"])


def drop_keyword(frame: Frame | None, call: ast.Call | None, name: str) -> Edits:
    if frame is None or call is None or all(keyword.arg != name for keyword in call.keywords):
        return ()
    kept: list[Code] = [*call.args, *(one for one in call.keywords if one.arg != name)]
    return _with_arguments(frame, call, [code(frame, one) for one in kept])


def before(frame: Frame | None, statement: ast.stmt | None, text: str) -> Edits:
    return _insert(frame, statement, statement.lineno, text) if statement else ()


def after(frame: Frame | None, statement: ast.stmt | None, text: str) -> Edits:
    if frame is None or statement is None or not statement.end_lineno:
        return ()
    indent, line = _indent(frame, statement), statement.end_lineno
    end = len(linecache.getline(frame.file, line).rstrip("\n"))
    return () if indent is None else (Edit(frame.file, line, end, line, end, f"\n{indent}{text}"),)


def delete(frame: Frame | None, statement: ast.stmt | None) -> Edits:
    if frame is None or statement is None:
        return ()
    around = source.parent(statement)
    blocks = [getattr(around, name, None) for name in ("body", "orelse", "finalbody")]
    if [statement] in blocks or not _is_alone(frame, statement):
        return replace(frame, statement, "pass")
    return delete_lines(frame, statement.lineno, statement.end_lineno or statement.lineno)


def delete_lines(frame: Frame, first: int, last: int) -> Edits:
    return (Edit(frame.file, first, 0, last + 1, 0, ""),)


def wrap(frame: Frame | None, statement: ast.stmt | None, opening: str) -> Edits:
    """Puts a statement under a line such as `with torch.no_grad():`."""
    indent = _indent(frame, statement) if frame and statement else None
    if frame is None or statement is None or indent is None:
        return ()
    body = code(frame, statement).replace("\n", "\n    ")
    return replace(frame, statement, f"{opening}\n{indent}    {body}")


def unwrap(frame: Frame, block: ast.With) -> Edits:
    """Takes away a `with` that has one context manager and one statement."""
    if len(block.items) > 1 or len(block.body) > 1 or hasattr(block.body[0], "body"):
        return ()
    return replace(frame, block, code(frame, block.body[0]))


def knows_torch(frame: Frame) -> bool:
    """Whether an edit in this file may say `torch.`."""
    imports = (node for node in ast.walk(source.tree(frame)) if isinstance(node, ast.Import))
    aliases = (alias for node in imports for alias in node.names)
    return any(alias.name.partition(".")[0] == "torch" and not alias.asname for alias in aliases)


def _with_arguments(frame: Frame, call: ast.Call, arguments: list[str]) -> Edits:
    return replace(frame, call, f"{code(frame, call.func)}({', '.join(arguments)})")


def _insert(frame: Frame | None, statement: ast.stmt, line: int, text: str) -> Edits:
    indent = _indent(frame, statement) if frame else None
    if frame is None or indent is None:
        return ()
    return (Edit(frame.file, line, 0, line, 0, f"{indent}{text}\n"),)


def _indent(frame: Frame, statement: ast.stmt) -> str | None:
    """None if the statement shares its line."""
    start = _column(frame, statement.lineno, statement.col_offset)
    indent = linecache.getline(frame.file, statement.lineno)[:start]
    return indent if _is_alone(frame, statement) else None


def _is_alone(frame: Frame, statement: ast.stmt) -> bool:
    first = linecache.getline(frame.file, statement.lineno).encode()
    last = linecache.getline(frame.file, statement.end_lineno or statement.lineno).encode()
    rest = last[statement.end_col_offset :].strip()
    return not first[: statement.col_offset].strip() and rest[:1] in (b"", b"#")


def _column(frame: Frame, line: int, offset: int) -> int:
    """Python counts the bytes of UTF-8."""
    return len(linecache.getline(frame.file, line).encode()[:offset].decode())
