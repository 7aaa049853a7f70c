"""How to keep an in-place write away from a tensor that backward needs."""

from __future__ import annotations

import ast
import copy
from collections.abc import Iterator, Sequence

from torch import Tensor

from repro.tracing.advice import edits
from repro.tracing.analysis import aliases
from repro.tracing.analysis.writes import Saver
from repro.tracing.finding import Advice, Choice
from repro.tracing.recording.records import Write
from repro.tracing.stack import names, places, sites, source
from repro.tracing.stack.sites import Frame, Site
from repro.tracing.stack.source import quote
from repro.tracing.stack.variables import Variables

EXACT = "The values stay the same, and the gradients are those of the forward pass as written."


def advise(write: Write, savers: Sequence[Saver], variables: Variables, readers: int) -> Advice:
    """`readers` counts the operations in the graph that use the tensor as it was written."""
    frame = write.site.direct_frame()
    target = written(frame)
    saving = places.listed([f"`{s.site.op}` ({places.line(s.site)})" for s in savers if s.site])
    summary = (
        f"The write at {places.line(write.site)} changes {quote(target, 'a tensor')}, which "
        f"{saving or 'an earlier operation'} saved for backward."
    )
    copying = _copy_for_savers(savers, frame, target, variables)
    if write.layer:
        return Advice(summary, _layer(write.layer, write.site, readers, copying))
    if frame is None or target is None:
        return Advice(summary, [copying])
    return Advice(summary, _own_write(frame, write, target, savers, copying))


def written(frame: Frame | None) -> ast.expr | None:
    """The variable or attribute behind `x += y`, `x[0] = y` and `x.mul_(2).add_(1)`."""
    node = source.operation(frame)
    given = [keyword.value for keyword in getattr(node, "keywords", ()) if keyword.arg == "out"]
    target = given[0] if given else names.operand(frame)
    while isinstance(target, ast.Subscript | ast.Call):
        is_chain = isinstance(target, ast.Subscript) or source.last_name(target).endswith("_")
        inner = target if isinstance(target, ast.Subscript) else target.func
        target = getattr(inner, "value", None) if is_chain else None
    return target if isinstance(target, ast.Name | ast.Attribute) else None


def out_of_place(frame: Frame, target: ast.expr, *, is_view: bool) -> tuple[str, edits.Edits]:
    """The change in words, and as edits."""
    node, statement = source.operation(frame), source.statement(frame)
    name = ast.unparse(target)
    rewritten = _rewritten(node, name, is_view) if node else None
    if node is None or rewritten is None:
        return _on_a_clone(frame, statement, target)
    text = ast.unparse(rewritten)
    if isinstance(statement, ast.Expr) and statement.value:
        # The result was not needed before, and now is.
        outer = ast.unparse(statement).replace(ast.unparse(node), text, 1)
        return _write(frame, statement, f"{name} = {outer}")
    return _write(frame, node, text)


def _on_a_clone(
    frame: Frame, statement: ast.stmt | None, target: ast.expr
) -> tuple[str, edits.Edits]:
    """What the statement reads of the tensor may be saved before the write: that is cloned too."""
    name, value = ast.unparse(target), names.value(statement)
    sources = (
        [*value.args, *value.keywords]
        if isinstance(statement, ast.Expr) and isinstance(value, ast.Call)
        else [value]
    )
    reads = [read for one in sources if one for read in _reads(one, name)]
    is_argument = isinstance(statement, ast.Expr) and not ast.unparse(statement).startswith(name)
    reads = [] if is_argument else reads
    text = f"{name} = {name}.clone()"
    also = (
        f", and add `.clone()` to {places.listed([quote(r) for r in reads])} there" if reads else ""
    )
    clones = [edits.append(frame, read, ".clone()") for read in reads]
    made = edits.together([edits.before(frame, statement, text), *clones])
    return f"Put `{text}` before {places.line(frame)}{also}.", made


def _reads(node: ast.AST, name: str) -> Iterator[ast.expr]:
    if isinstance(node, ast.Compare) or source.last_name(node) in ("clone", "shape", "size"):
        return
    inner = node.value if isinstance(node, ast.Subscript) else node
    if isinstance(node, ast.expr) and ast.unparse(inner) == name:
        yield node
        return
    for child in ast.iter_child_nodes(node):
        yield from _reads(child, name)


def _write(frame: Frame, node: edits.Code, text: str) -> tuple[str, edits.Edits]:
    said = quote(text) and f"Write {quote(text)} at {places.line(frame)}."
    return said or f"Make {places.line(frame)} out of place.", edits.replace(frame, node, text)


def _rewritten(node: ast.expr | ast.AugAssign, name: str, is_view: bool) -> ast.AST | None:
    """The same operation with a new tensor for its result, if there is such a form."""
    if isinstance(node, ast.AugAssign):
        if isinstance(node.target, ast.Subscript) and is_view:
            return None
        value = ast.BinOp(node.target, node.op, node.value)
        return ast.Assign([node.target], value, lineno=node.lineno)
    if not isinstance(node, ast.Call):
        return None
    call = copy.copy(node)
    call.keywords = [keyword for keyword in node.keywords if keyword.arg != "inplace"]
    if call.keywords != node.keywords:
        return call if node.args and ast.unparse(node.args[0]) == name else None
    function = node.func
    if not isinstance(function, ast.Attribute) or not hasattr(Tensor, function.attr[:-1]):
        return None
    if any(isinstance(part, ast.Subscript) for part in ast.walk(function)):
        return None
    call.func = ast.Attribute(function.value, function.attr[:-1], ast.Load())
    return call if function.attr.endswith("_") else None


def _own_write(
    frame: Frame, write: Write, target: ast.expr, savers: Sequence[Saver], copying: Choice
) -> list[Choice]:
    statement, name = source.statement(frame), quote(target)
    if statement is None:
        return [copying]
    change, made = out_of_place(frame, target, is_view=write.is_view)
    is_read = names.is_read_after(frame, statement, names.holder(target))
    is_statement = isinstance(statement, ast.Expr) or source.operation(frame) in (
        statement,
        *names.targets(statement),
    )
    # Only a statement of its own assigns the new tensor to the old name.
    is_rebound = is_statement or names.holder(target) & names.changed(statement)
    if aliases.is_private(frame, statement, target) and (is_rebound or not is_read):
        is_input = write.target == "data" and not _is_activation(savers)
        return [copying if is_input and copying.edits else Choice(change, EXACT, edits=made)]
    is_bound = bool(names.binding(frame, target, statement.lineno))
    is_local = is_bound or getattr(target, "id", "") in names.parameters(frame)
    if not is_local or (is_statement and not is_read):
        # The write can only be meant for whoever else holds the tensor.
        returned = f"{change} Then return {name}, and go on with that in place of the original."
        return [copying if copying.edits or not is_local else Choice(returned, EXACT)]
    apart = Choice(
        change,
        "Every other name for the tensor keeps the old values, where today it gets the new ones.",
        f"Is the change meant only for {name} from here on?",
        made,
    )
    shared = "Should everything that shares the tensor see the change?"
    return [apart, Choice(copying.change, copying.effect, shared, copying.edits)]


def _is_activation(savers: Sequence[Saver]) -> bool:
    return any(s.is_result or (s.tensor is not None and s.tensor.requires_grad) for s in savers)


def layer_on_a_view(built: Site, ran: Site) -> Advice:
    change, made = _not_in_place(built)
    effect = "The layer's result is the same, and whatever else reads its input gets it unchanged."
    summary = f"The layer that {places.line(ran)} calls writes to its input, which is a view."
    return Advice(summary, [Choice(change, effect, edits=made)])


def _not_in_place(built: Site) -> tuple[str, edits.Edits]:
    frame = built.user_frame()
    call = source.call(frame)
    flags = [k.value for k in call.keywords if k.arg == "inplace"] if call else []
    flags = flags or [a for a in (call.args if call else ()) if getattr(a, "value", 0) is True]
    made = edits.replace(frame, flags[0], "False") if flags else ()
    return f"Build the layer with `inplace=False` at {places.line(frame)}.", made


def _layer(built: Site, ran: Site, readers: int, copying: Choice) -> list[Choice]:
    change, made = _not_in_place(built)
    is_discarded = isinstance(source.parent(source.operation(ran.user_frame())), ast.Expr)
    if readers <= 1 and not is_discarded:
        return [Choice(change, EXACT, edits=made)]
    apart = Choice(
        change,
        "Whatever else reads the layer's input, such as a skip connection, then gets it "
        "unchanged, so the model's values change.",
        "Should only the layer's result hold the change?",
        made,
    )
    same = "Must the values stay as they are today, as for trained weights?"
    kept = Choice(copying.change, copying.effect, same, copying.edits)
    return [kept] if is_discarded else [apart, kept]


def _copy_for_savers(
    savers: Sequence[Saver], writing: Frame | None, target: ast.expr | None, variables: Variables
) -> Choice:
    """The one change that can alter no value: what is saved is a copy that nothing writes to."""
    if not savers:
        change = "Give the operation that saved the tensor a `clone()` of it, before the write."
        return Choice(change, EXACT)
    parts = [_copy_for(saver, writing, target, variables) for saver in savers]
    words = places.listed([said for said, _ in parts], most=6)
    return Choice(f"Add `.clone()` to {words}.", EXACT, edits=edits.together(e for _, e in parts))


def _copy_for(
    saver: Saver, writing: Frame | None, target: ast.expr | None, variables: Variables
) -> tuple[str, edits.Edits]:
    frame = _sole_call(saver.site)
    node = source.operation(frame)
    op = f"`{saver.site.op if saver.site else saver.node.name()}` ({places.line(saver.site)})"
    if saver.is_result:
        made = edits.append(frame, node, ".clone()") if isinstance(node, ast.expr) else ()
        return f"the result of {op}", made
    is_known = _same_scope(frame, writing) or isinstance(target, ast.Attribute)
    found = _operands(frame, node, saver, target if is_known else None, variables)
    said = quote(found[0], "the input") if found else "the input"
    made = edits.together(edits.append(frame, one, ".clone()") for one in found)
    return f"{said} where it goes into {op}", made


def _same_scope(one: Frame | None, other: Frame | None) -> bool:
    return one is not None and other is not None and one.scope == other.scope


def _sole_call(site: Site | None) -> Frame | None:
    """The user's frame, if it calls the operation itself or a single layer of torch's."""
    frame = site.user_frame() if site else None
    if site is None or frame is None:
        return None
    between = site.frames()[: site.frames().index(frame)]
    layers = sum(one.code.co_name == "_call_impl" for one in between)
    return frame if layers <= 1 and all(sites.is_torchs(one.file) for one in between) else None


def _operands(
    frame: Frame | None,
    node: ast.AST | None,
    saver: Saver,
    target: ast.expr | None,
    variables: Variables,
) -> list[ast.expr]:
    """Those of the operation's operands that are the saved tensor."""
    if frame is None or not isinstance(node, ast.Call | ast.BinOp):
        return []
    operands = [node.left, node.right] if isinstance(node, ast.BinOp) else list(node.args)
    is_method = saver.site and saver.site.direct_frame() and isinstance(node, ast.Call)
    if is_method and (receiver := names.operand(frame)) and receiver not in operands:
        operands.insert(0, receiver)
    operands = [one for one in operands if not isinstance(one, ast.Constant)]

    def is_saved(operand: ast.expr) -> bool:
        value = variables.value(frame, operand)
        if isinstance(value, Tensor) and saver.tensor is not None:
            return bool(value.data_ptr() == saver.tensor.data_ptr()) or _is_named(operand, target)
        return _is_named(operand, target)

    is_own = saver.tensor is not None and saver.tensor.is_leaf and saver.tensor.requires_grad
    only = operands if len(operands) == 1 and not is_own else []
    return [one for one in operands if is_saved(one)] or only


def _is_named(operand: ast.expr, target: ast.expr | None) -> bool:
    viewed = aliases.viewed(operand)
    return bool(target and viewed and ast.unparse(viewed) == ast.unparse(target))
