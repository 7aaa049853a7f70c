"""Imports once what every run would import, as long as a fork stays safe."""

from __future__ import annotations

import ast
import importlib.util
import os
import sys
import threading

from repro.fixing.outcome import Program
from repro.fixing.ownership import is_installed

ALWAYS = (
    "import torch, torch._dynamo",  # the first optimizer imports Dynamo
    "import repro.tracing.diagnosis.table, repro.tracing.audit.auditor",
    "from repro.fixing.trial import aliases, cuts, probe, reference",
    "from repro.tracing.diagnosis import choosing; choosing.matcher(None)",
)


def statements(program: Program) -> list[str]:
    """Nothing for a program that sets variables before it imports torch, which may read them."""
    body = [] if program.is_module else _parsed(program.name)
    before_torch = next((n for n, one in enumerate(body) if "torch" in _packages(one)), len(body))
    if any(
        "environ[" in ast.unparse(one) for one in body[:before_torch] if not hasattr(one, "name")
    ):
        return []
    leading = []
    for statement in body[ast.get_docstring(ast.Module(body, [])) is not None :]:
        packages = _packages(statement)
        if not packages or not all(_is_a_library(one, program.name) for one in packages):
            break
        leading.append(ast.unparse(statement))
    return [*leading, *ALWAYS]


def load(imports: list[str]) -> bool:
    """Whether this process can still be forked."""
    try:
        for statement in imports:
            exec(statement, {})
    except Exception:  # the program will meet it again, with its own traceback
        return False
    return threading.active_count() == 1 and not _has_started_cuda()


def _has_started_cuda() -> bool:
    """Even `torch.cuda.is_available()` starts it, and only a forked process can tell."""
    cuda = sys.modules.get("torch.cuda")
    if cuda is None or cuda.is_initialized():
        return cuda is not None
    if not (child := os.fork()):
        os._exit(bool(cuda._is_in_bad_fork()))
    return bool(os.waitpid(child, 0)[1])


def _parsed(path: str) -> list[ast.stmt]:
    try:
        with open(path, "rb") as file:
            return ast.parse(file.read()).body
    except (OSError, SyntaxError, ValueError):
        return []


def _packages(statement: ast.stmt) -> list[str]:
    if isinstance(statement, ast.Import):
        return [alias.name.partition(".")[0] for alias in statement.names]
    if isinstance(statement, ast.ImportFrom) and statement.module and not statement.level:
        return [statement.module.partition(".")[0]]
    return []


def _is_a_library(package: str, script: str) -> bool:
    beside = os.path.join(os.path.dirname(os.path.realpath(script)), package)
    if os.path.exists(beside) or os.path.exists(f"{beside}.py"):
        return False
    if package in sys.stdlib_module_names:
        return True
    spec = importlib.util.find_spec(package)
    return bool(spec and spec.origin and is_installed(spec.origin))
