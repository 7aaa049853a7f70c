"""The entry point of `pytest --repro`.

pytest loads it in every run, so it stands outside the package: a `repro.py` of the user's would
otherwise break pytest, or be hidden by ours.
"""

from __future__ import annotations

import os
import sys

import pytest


def pytest_addoption(parser: pytest.Parser) -> None:
    parser.getgroup("autograd-errors").addoption(
        "--repro",
        action="store_true",
        help="attach the line that caused an autograd error to the test that fails",
    )


@pytest.hookimpl(tryfirst=True)
def pytest_configure(config: pytest.Config) -> None:
    if not config.getoption("repro"):
        return
    here = os.path.dirname(os.path.abspath(__file__))
    theirs = sys.modules.pop("repro") if _is_foreign(sys.modules.get("repro"), here) else None
    sys.path.insert(0, here)
    try:
        from repro.tracing.launch import pytest_run, shadowing
    finally:
        del sys.path[0]
    shadowing.give_up_name()
    if theirs:  # a conftest.py had imported it
        sys.modules["repro"] = theirs
    config.pluginmanager.register(pytest_run.Tracing(), "repro-tracing")


def _is_foreign(module: object, here: str) -> bool:
    ours = os.path.join(here, "repro", "__init__.py")
    return module is not None and os.path.abspath(getattr(module, "__file__", None) or "") != ours
