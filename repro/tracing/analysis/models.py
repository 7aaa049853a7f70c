"""Finds the program's modules and optimizers, to put names to what was recorded.

It searches the whole heap, so it is taken only when there is something to report.
"""

from __future__ import annotations

import gc
from functools import cached_property
from typing import Any

import torch

from repro.tracing.recording.optimizers import parameters_of
from repro.tracing.recording.records import Leaf
from repro.tracing.stack import places
from repro.tracing.stack.sites import Site


class Models:
    def __init__(self) -> None:
        # By type, because `isinstance` would wake the lazy objects of other libraries.
        wanted = (torch.nn.Module, torch.optim.Optimizer)
        found = [item for item in gc.get_objects() if issubclass(type(item), wanted)]
        self.modules = [item for item in found if "_modules" in vars(item)]
        self.optimizers = [item for item in found if "param_groups" in vars(item)]

    @cached_property
    def held_by_each(self) -> list[list[Any]]:
        return [parameters_of(optimizer) for optimizer in self.optimizers]

    @cached_property
    def held(self) -> list[Any]:
        return [parameter for parameters in self.held_by_each for parameter in parameters]

    @cached_property
    def roots(self) -> list[Any]:
        inner = {id(child) for module in self.modules for child in module._modules.values()}
        return [module for module in self.modules if id(module) not in inner]

    @cached_property
    def _names(self) -> dict[int, str]:
        names: dict[int, str] = {}
        for root in self.roots:
            named = [*torch.nn.Module.named_modules(root), *torch.nn.Module.named_parameters(root)]
            for path, item in named:
                names.setdefault(id(item), f"{type(root).__name__}.{path}".rstrip("."))
        return names

    def module_at(self, site: Site | None) -> str | None:
        module = site.module() if site and site.module else None
        if module is None:
            return None
        kind = type(module).__name__
        name = self._names.get(id(module), kind)
        return name if name == kind else f"{name} ({kind})"

    def owner(self, parameter: Any) -> Any:
        owners = (m for m in self.modules if any(p is parameter for p in m._parameters.values()))
        return next(owners, None)

    def name(self, tensor: Any) -> str:
        return self._names.get(id(tensor)) or f"a tensor of shape {list(tensor.shape)}"

    def names(self, leaves: list[Leaf]) -> str:
        tensors = [leaf.tensor() for leaf in leaves]
        return places.listed([self.name(tensor) for tensor in tensors if tensor is not None])
