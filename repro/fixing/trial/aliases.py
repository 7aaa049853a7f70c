"""Finds out whether anything else would have seen an in-place write.

The trial runs with the write made out of place, and the tensor that it would have changed is
"retired". If the program reads that memory afterwards, or keeps it, the write had an alias.
"""

from __future__ import annotations

import builtins
import gc
import weakref
from typing import Any

import torch
from torch import Tensor, nn
from torch.utils._python_dispatch import TorchDispatchMode, _disable_current_modes
from torch.utils._pytree import tree_leaves

from repro.fixing.outcome import HOLD, RETIRE, RETIRING, Outcome


class Watch(TorchDispatchMode):  # type: ignore[misc]
    def __init__(self, outcome: Outcome) -> None:
        super().__init__()
        self._outcome = outcome
        self._held: list[Any] = []
        self._hook: object = None
        # For each storage, which of its elements are retired, and the pass before which that began.
        self._retired: weakref.WeakKeyDictionary[Any, tuple[Tensor, int]]
        self._retired = weakref.WeakKeyDictionary()

    def install(self) -> None:
        vars(builtins).update({HOLD: self._hold, RETIRE: self._retire, RETIRING: self._retiring})
        for name in ("numpy", "tolist"):  # these read the memory without an operation
            setattr(Tensor, name, self._reading(getattr(Tensor, name)))
        self.__enter__()

    def look_for_kept(self) -> None:
        """What outlives two passes could be read after the trial has stopped."""
        gc.collect()
        passes = len(self._outcome.passes)
        self._outcome.has_alias |= any(passes - at > 2 for _, at in self._retired.values())

    def __torch_dispatch__(self, func: Any, _: Any, args: Any = (), kwargs: Any = None) -> Any:
        is_backward = torch._C._current_graph_task_id() != -1
        if self._retired and not is_backward and _reads_values(func):
            self._outcome.has_alias |= any(map(self._is_retired, tree_leaves((args, kwargs))))
        return func(*args, **(kwargs or {}))

    def _reading(self, method: Any) -> Any:
        def read(tensor: Tensor, **kwargs: Any) -> Any:
            self._outcome.has_alias |= self._is_retired(tensor)
            return method(tensor, **kwargs)

        return read

    def _hold(self, value: Any) -> Any:
        self._held.append(value)
        return value

    def _retire(self, result: Any = None) -> Any:
        tensor = self._held.pop()
        storage = _storage(tensor)
        if storage is None:
            self._outcome.has_alias |= isinstance(tensor, Tensor | list)  # it cannot be followed
        elif storage is not _storage(result):  # as dropout in `eval()`, which writes nothing
            with _disable_current_modes():
                if storage not in self._retired:
                    size = storage.nbytes() // tensor.element_size()
                    marks = torch.zeros(size, dtype=torch.bool, device="cpu")
                    self._retired[storage] = marks, len(self._outcome.passes)
                _part(self._retired[storage][0], tensor).fill_(True)
            self._outcome.retired += 1
        return result

    def _retiring(self, layer: nn.Module) -> nn.Module:
        """A mark, since a hook of its own would keep the layer from being pickled."""
        setattr(layer, RETIRING, True)
        self._hook = self._hook or nn.modules.module.register_module_forward_hook(self._layer_ran)
        return layer

    def _layer_ran(self, layer: nn.Module, inputs: Any, result: Any) -> None:
        if RETIRING in vars(layer):
            self._hold(inputs[0])
            self._retire(result)

    def _is_retired(self, value: Any) -> bool:
        storage = _storage(value)
        if storage is None or storage not in self._retired:
            return False
        marks = self._retired[storage][0]
        is_alike = len(marks) * value.element_size() == storage.nbytes()
        return not is_alike or bool(_part(marks, value).any())


def _reads_values(func: Any) -> bool:
    name = func.overloadpacket.__name__
    return not (func.is_view or name.startswith("new_") or name.endswith("_like"))


def _storage(value: Any) -> Any:
    is_plain = type(value) in (Tensor, nn.Parameter) and value.layout is torch.strided
    return value.untyped_storage() if is_plain and not value.is_nested else None


def _part(marks: Tensor, tensor: Tensor) -> Tensor:
    return marks.as_strided(tensor.shape, tensor.stride(), tensor.storage_offset())
