"""An executable catalog of PyTorch autograd errors.

The public names are `explain`, `trace` and `load_ipython_extension`; every module is private.
"""

import importlib

__all__ = ["explain", "load_ipython_extension", "trace"]

_HOMES = {
    "explain": "repro.matching.answer",
    "load_ipython_extension": "repro.tracing.launch.notebook",
    "trace": "repro.tracing.launch.block",
}

TYPE_CHECKING = False
if TYPE_CHECKING:
    from repro.matching.answer import explain
    from repro.tracing.launch.block import trace
    from repro.tracing.launch.notebook import load_ipython_extension
else:

    def __getattr__(name: str) -> object:
        if name not in _HOMES:
            raise AttributeError(f"module 'repro' has no attribute {name!r}")
        return getattr(importlib.import_module(_HOMES[name]), name)
