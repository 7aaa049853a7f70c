"""Finds a finished script's tensors and floats: in globals, containers, modules and optimizers."""

from __future__ import annotations

import sys
import types
from typing import Any


class Walk:
    def __init__(self) -> None:
        import torch

        self.torch = torch
        numpy = sys.modules.get("numpy")
        self.arrays = getattr(numpy, "ndarray", ())
        self.floats = (float, getattr(numpy, "floating", float))
        self.path: list[str] = []
        # Holding each object keeps its id from being given to another.
        self.seen: dict[int, tuple[Any, Any]] = {}

    def on_tensor(self, tensor: Any) -> None:
        raise NotImplementedError

    def on_floats(self, value: Any) -> Any:
        """Gets a float or a NumPy array, and returns what takes its place."""
        raise NotImplementedError

    def over(self, names: dict[str, Any]) -> None:
        for name in [name for name in names if not name.startswith("__")]:
            names[name] = self._visit(names[name], name)

    def _visit(self, value: Any, step: object) -> Any:
        """The value to keep: the same object, or a new one if it is immutable."""
        self.path.append(str(step))
        try:
            if isinstance(value, self.floats):
                return self.on_floats(value)
            if id(value) not in self.seen:
                self.seen[id(value)] = value, value
                self.seen[id(value)] = value, self._enter(value)
            return self.seen[id(value)][1]
        finally:
            self.path.pop()

    def _enter(self, value: Any) -> Any:
        if isinstance(value, self.torch.Tensor):
            self.on_tensor(value)
        elif isinstance(value, self.arrays):
            if value.dtype.kind in "fc" and value.size:
                return self.on_floats(value)
        elif isinstance(value, dict):
            for index, key in enumerate(list(value)):
                self._visit(key, f"key{index}")
                value[key] = self._visit(value[key], key if isinstance(key, str) else index)
        elif isinstance(value, tuple):
            items = [self._visit(item, index) for index, item in enumerate(value)]
            if any(new is not old for new, old in zip(items, value)):
                return getattr(value, "_make", type(value))(items)
        elif isinstance(value, list) or type(value).__name__ == "deque":
            for index in range(len(value)):
                value[index] = self._visit(value[index], index)
        elif isinstance(value, (set, frozenset)):
            for item in value:
                self._visit(item, "item")
        elif self._holds_results(value):
            self._visit(vars(value), "")
        return value

    def _holds_results(self, value: Any) -> bool:
        known = (self.torch.nn.Module, self.torch.optim.Optimizer, types.SimpleNamespace)
        own = type(value).__module__ == "__main__"
        return (own or isinstance(value, known)) and hasattr(value, "__dict__")
