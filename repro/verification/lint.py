"""What can be told about a script by reading it."""

from __future__ import annotations

import ast
from collections.abc import Iterator

from repro.catalog import scripts, wording
from repro.catalog.entry import Cause, Entry, Part
from repro.verification import syntax

TODO = "TODO:"

_FACTORIES = {
    *("tensor", "as_tensor", "zeros", "ones", "empty", "full", "eye"),
    *("rand", "randn", "randint", "randperm", "arange", "linspace", "logspace"),
}
_WARNERS = ("warn", "warn_explicit", "warning", "warning_once")
_LEGACY_TYPES = ("", "Float", "Double", "Half", "BFloat16", "Long", "Int", "Short", "Byte", "Bool")
_ALWAYS_ON_CPU = {"from_numpy", "Generator", *(f"{kind}Tensor" for kind in _LEGACY_TYPES)}


def faults(entry: Entry, cause: Cause, part: Part, source: str, check: str) -> Iterator[str]:
    """Why the script fails whatever it does when run."""
    yield from _left_to_do(entry, cause, part, source, check)
    on_cpu_only = "cuda" not in part.devices(cause)
    texts = {part.script: source, **({cause.check: check} if part.role == "fix" else {})}
    for name, text in texts.items():
        try:
            tree = ast.parse(text)
        except syntax.UNREADABLE as error:
            yield f"{name} is not Python: {error}"
            continue
        if name == part.script and not any(map(_does_something, tree.body)):
            yield "the script is empty"
        if not on_cpu_only:
            for line, fault in sorted(set(_device_faults(tree))):
                yield f"{name}, line {line}: {fault} (or declare `devices: [cpu]`)"


def fake(entry: Entry, source: str, raised_at: int | None) -> str | None:
    """How the script makes the message up itself, if it does."""
    try:
        nodes = list(ast.walk(ast.parse(source)))
    except syntax.UNREADABLE:
        return "it is not Python"
    for node in nodes:
        if isinstance(node, ast.Raise | ast.Assert) and raised_at in syntax.lines(node):
            return f"line {raised_at} raises the error itself"
        if isinstance(node, ast.Call) and syntax.name(node) in _WARNERS:
            return f"line {node.lineno} gives the warning itself"
    constants = [node for node in nodes if isinstance(node, ast.Constant)]
    constants.sort(key=lambda node: (node.lineno, node.col_offset))
    joined = "".join(node.value for node in constants if isinstance(node.value, str))
    if any(wording.parse(message).found_in(joined) for message in entry.messages):
        return "a string in the script holds the message"
    return None


def _left_to_do(entry: Entry, cause: Cause, part: Part, source: str, check: str) -> Iterator[str]:
    fields = {
        "title": entry.title,
        "summary": entry.summary,
        "messages": " ".join(entry.messages),
        "area": TODO if entry.area == "todo" else "",
        "the cause's title": cause.title,
        "sign": cause.sign or "",
        "remedy": cause.remedy,
        "explanation": cause.explanation,
    }
    if part.role == "repro" and (left := [name for name in fields if TODO in fields[name]]):
        yield f"left to do in entry.yaml: {', '.join(left)}"
    for name, text in ((part.script, source), (cause.check, check if part.role == "fix" else "")):
        for line in text.split("\n"):
            if line.lstrip().startswith(f"# {TODO}"):
                yield f"left to do in {name}: {line.partition(TODO)[2].strip()}"


def same_code(first: str, second: str) -> bool:
    return scripts.code_of(first) == scripts.code_of(second)


def _does_something(statement: ast.stmt) -> bool:
    if isinstance(statement, ast.Expr):
        return not isinstance(statement.value, ast.Constant)
    return not isinstance(statement, ast.Pass | ast.Import | ast.ImportFrom)


def _device_faults(tree: ast.Module) -> Iterator[tuple[int, str]]:
    """What the default device does not reach, so that the script would break on a GPU."""
    for call in syntax.calls(tree):
        name = syntax.name(call)
        if name in _ALWAYS_ON_CPU and not _keyword(call, "device") and ".cuda." not in _path(call):
            yield call.lineno, f"`{name}()` is on the CPU whatever the default device"
        elif name == "DataLoader" and _keyword(call, "shuffle") not in (None, "False"):
            yield call.lineno, "a shuffling `DataLoader` draws with a CPU generator"
        elif name == "numpy" and ".cpu()" not in _path(call):
            yield call.lineno, "call `.cpu()` before `.numpy()`"
    for function in _run_by_backward(tree):
        for call in syntax.calls(function):
            is_factory = (
                _path(call) == f"torch.{syntax.name(call)}" and syntax.name(call) in _FACTORIES
            )
            if is_factory and not _keyword(call, "device"):
                advice = "during backward there is no default device; use `*_like` or `new_*`"
                yield call.lineno, f"`{_path(call)}()`: {advice}"


def _run_by_backward(tree: ast.Module) -> Iterator[ast.AST]:
    """`backward` methods, hooks and checkpointed functions."""
    names = {"backward", "vjp"}
    for call in syntax.calls(tree):
        name = syntax.name(call)
        is_hook = name.startswith("register_") and "hook" in name and "forward" not in name
        if (is_hook or name.startswith("checkpoint")) and call.args:
            given = call.args[0]
            yield given
            names.add(getattr(given, "id", None) or getattr(given, "attr", ""))
    for node in ast.walk(tree):
        if isinstance(node, ast.FunctionDef) and node.name in names:
            yield node


def _path(call: ast.Call) -> str:
    return ast.unparse(call.func)


def _keyword(call: ast.Call, name: str) -> str | None:
    return next((ast.unparse(given.value) for given in call.keywords if given.arg == name), None)
