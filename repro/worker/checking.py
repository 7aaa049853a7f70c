"""Calls a cause's `measure` and `check` on a script's globals."""

from __future__ import annotations

import math
import numbers
import traceback
import types
from collections.abc import Callable
from typing import Any

from . import devices, disturbing, fingerprints

_CHECK_FILE = "check.py"


def examine(script: types.ModuleType, task: dict[str, Any], finished: bool) -> dict[str, Any]:
    """One verdict; for a fix two, and a third after its values were disturbed."""
    import torch

    torch.set_grad_enabled(True)  # the script may have left it off
    devices.allow_for(task["device"])
    seen: dict[str, Any] = {}
    if task["fingerprint"]:
        seen["prints"] = fingerprints.of_gradients(vars(script))
    names: dict[str, Any] = {"__name__": "check"}
    try:
        exec(compile(task["check"], _CHECK_FILE, "exec", dont_inherit=True, optimize=0), names)
        if "check" not in names:
            raise NameError("no function check(script) is defined")
        figures = _figures(names["measure"](script)) if finished and "measure" in names else {}
    except BaseException as error:
        return {**seen, "checks": [{"verdict": "broken", "detail": _detail(error, task["check"])}]}
    checks = [_call(names["check"], script, task) for _ in range(2 if task["twice"] else 1)]
    seen.update(figures=figures, checks=checks)
    if task["disturb"] and all(check["verdict"] == "accepted" for check in checks):
        seen["disturbed"] = disturbing.disturb(vars(script), task["disturb"], task["constants"])
        checks.append(_call(names["check"], script, task))
    return seen


def _call(check: Callable[[Any], object], script: object, task: dict[str, Any]) -> dict[str, str]:
    try:
        check(script)
    except BaseException as error:
        verdict = "rejected" if isinstance(error, AssertionError) else "broken"
        return {"verdict": verdict, "detail": _detail(error, task["check"])}
    return {"verdict": "accepted", "detail": ""}


def _detail(error: BaseException, source: str) -> str:
    said = f"{type(error).__name__}: {error}"[:300] if str(error) else ""
    frames = traceback.walk_tb(error.__traceback__)
    lines = [line for frame, line in frames if frame.f_code.co_filename == _CHECK_FILE]
    if not lines:
        return said or type(error).__name__
    code = source.split("\n")[lines[-1] - 1].strip()
    return f"line {lines[-1]}: {said or code}"


def _figures(measured: Any) -> dict[str, Any]:
    named = measured if isinstance(measured, dict) else {"figure": measured}
    return {str(name): _figure(value) for name, value in named.items()}


def _figure(value: Any) -> Any:
    """A count stays whole; any other number keeps three digits, so that a rerun leaves no diff."""
    if hasattr(value, "tolist"):
        value = value.tolist()
    if isinstance(value, (list, tuple)):
        return "[" + ", ".join(str(_figure(item)) for item in value[:12]) + "]"
    if isinstance(value, bool) or not isinstance(value, numbers.Real):
        return str(value)[:80]
    if isinstance(value, int):
        return value
    return float(f"{value:.3g}") + 0.0 if math.isfinite(value) else str(value)
