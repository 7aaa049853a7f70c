"""Plants one bug in a model's source. The planted lines are at fault by construction."""

import ast
from typing import NamedTuple

# None of these changes a value, so the unspoiled model's gradients stay the right ones.
WRITES = [
    "{0}.mul_(1.0)",
    "{0} += 0",
    "{0}.clamp_(min=-1e30)",
    "{0}[..., :1] *= 1",
    "{0}[..., 0] = {0}[..., 0].clone()",
    "{0}.masked_fill_({0} > 1e30, 0.0)",
    "torch.nn.functional.leaky_relu({0}, 1.0, inplace=True)",
]
CUTS = [
    "({0}).detach()",
    "({0}).data",
    "({0}).detach().clone().requires_grad_()",
    "torch.tensor({0})",
    "torch.tensor(({0}).tolist())",
    "torch.from_numpy(({0}).detach().numpy())",
    "torch.tensor([v.item() for v in ({0}).flatten()]).view_as({0})",
    "torch.nn.Parameter({0})",
]


class Plant(NamedTuple):
    source: str
    lines: range


def instrumented(source):
    """The source, with a call of `assigned(line, value)` after each assignment to a name."""

    class Probe(ast.NodeTransformer):
        def visit_Assign(self, node):
            if not _name(node):
                return node
            return [node, ast.parse(f"assigned({node.lineno}, {_name(node)})").body[0]]

        def visit_ClassDef(self, node):
            node.body = [self.visit(n) if isinstance(n, ast.FunctionDef) else n for n in node.body]
            return node

    return ast.fix_missing_locations(Probe().visit(ast.parse(source)))


def assignments(source, lines):
    """Each of these assignments, with its function and the statements after it in its block."""
    found = {}
    for function in ast.walk(ast.parse(source)):
        for parent in ast.walk(function) if isinstance(function, ast.FunctionDef) else ():
            for block in (getattr(parent, "body", None), getattr(parent, "orelse", None)):
                for at, node in enumerate(block if isinstance(block, list) else ()):
                    if node.lineno in lines and _name(node):
                        found[node.lineno] = node, function, block[at + 1 :]
    return [found[line] for line in sorted(found)]


def write(source, assignment, random):
    node, _, later = assignment
    name, value = _name(node), node.value
    if isinstance(value, ast.BinOp) and ast.unparse(value.left) == name and random.random() < 0.7:
        text = ast.unparse(ast.AugAssign(node.targets[0], value.op, value.right))
        return _put(source, node.lineno, node.end_lineno, node.col_offset, [text])
    after = random.choice([node, node, *(n for n in later[:3] if not isinstance(n, ast.Return))])
    text = random.choice(WRITES).format(name)
    return _put(source, after.end_lineno + 1, after.end_lineno, node.col_offset, [text])


def cut(source, assignment, random):
    node, function, _ = assignment
    name, span = _name(node), (node.lineno, node.end_lineno, node.col_offset)
    how = random.choice(["value", "value", "line", "line", "block", "block", "argument", "def"])
    arguments = [a for a in getattr(node.value, "args", ()) if isinstance(a, ast.Name)]
    if how == "def":
        place = function.lineno, function.lineno - 1, function.col_offset
        return _put(source, *place, ["@torch.no_grad()"])
    if how == "block":
        return _put(source, *span, ["with torch.no_grad():", f"    {ast.unparse(node)}"])
    if how == "argument" and arguments:
        name = arguments[0].id
        return _put(source, *span, [ast.unparse(node).replace(f"({name}", f"({name}.detach()", 1)])
    if how == "value":
        return _put(source, *span, [f"{name} = {random.choice(CUTS[:6]).format(_text(node))}"])
    text = f"{name} = {random.choice(CUTS).format(name)}"
    return _put(source, node.end_lineno + 1, node.end_lineno, node.col_offset, [text])


def _text(node):
    return ast.unparse(node.value)


def _name(node):
    single = isinstance(node, ast.Assign) and len(node.targets) == 1
    return node.targets[0].id if single and isinstance(node.targets[0], ast.Name) else None


def _put(source, first, last, indent, rows):
    lines = source.split("\n")
    lines[first - 1 : last] = [" " * indent + row for row in rows]
    return Plant("\n".join(lines), range(first, first + len(rows)))
