"""Finds the program's modules and optimizers, to put the user's names to what was recorded.

It searches the whole heap and holds what it finds, so it is built only when there is something to
report, and is not kept.
"""

from __future__ import annotations

import gc
from collections.abc import Iterator, Sequence
from functools import cached_property

from torch import Tensor, nn
from torch.optim import Optimizer

from repro.tracing.finding import Place, Role
from repro.tracing.recording.events import parameters_of
from repro.tracing.recording.records import Leaf
from repro.tracing.stack import places
from repro.tracing.stack.sites import Frame, Site
from repro.tracing.stack.variables import Variables


class Models:
    def __init__(self, variables: Variables) -> None:
        self.variables = variables
        # By type, because `isinstance` would wake the lazy objects of other libraries.
        found = [item for item in gc.get_objects() if issubclass(type(item), nn.Module | Optimizer)]
        self.modules: list[nn.Module] = [item for item in found if "_modules" in vars(item)]
        self.optimizers: list[Optimizer] = [item for item in found if "param_groups" in vars(item)]

    @cached_property
    def optimized(self) -> list[Tensor]:
        return [tensor for optimizer in self.optimizers for tensor in parameters_of(optimizer)]

    @cached_property
    def roots(self) -> list[nn.Module]:
        return [module for module in self.modules if id(module) not in self._parents]

    def owner(self, parameter: Tensor | None) -> nn.Module | None:
        parent = self._parents.get(id(parameter))
        return parent[0] if parent else None

    def ancestors(self, item: object) -> Iterator[tuple[nn.Module, str]]:
        """Each module around a parameter or a module, innermost first, with the child's name."""
        seen = set()
        while (parent := self._parents.get(id(item))) and id(item) not in seen:
            seen.add(id(item))
            yield parent
            item = parent[0]

    def name(self, item: object) -> str:
        """As the user would write it: `model.head.weight`."""
        path = list(self.ancestors(item))
        root = path[-1][0] if path else item
        known = self.variables.name(root)
        if known is None and isinstance(root, Tensor):
            return f"a tensor of shape {list(root.shape)}"
        parts = (f"[{name}]" if name.isdigit() else f".{name}" for _, name in reversed(path))
        return (known or type(root).__name__) + "".join(parts)

    def quoted(self, item: object) -> str:
        name = self.name(item)
        return name if name.startswith("a tensor of") else f"`{name}`"

    def names(self, leaves: Sequence[Leaf]) -> list[str]:
        return [self.name(tensor) for tensor in tensors_of(leaves)]

    def grouped(self, leaves: Sequence[Leaf]) -> list[object]:
        """A module stands for its parameters, where all that can be trained are among them."""
        tensors = tensors_of(leaves)
        given, groups = {id(tensor) for tensor in tensors}, {}
        whole: dict[int, bool] = {}
        for tensor in tensors:
            group: object = tensor
            for module, _ in self.ancestors(tensor):
                if id(module) not in whole:
                    rest = (p for p in nn.Module.parameters(module) if id(p) not in given)
                    whole[id(module)] = all(p.requires_grad != tensor.requires_grad for p in rest)
                if not whole[id(module)]:
                    break
                group = module
            groups[id(group)] = group
        return list(groups.values())

    def listed(self, leaves: Sequence[Leaf]) -> str:
        every = [self.quoted(group) for group in self.grouped(leaves)]
        named = [name for name in every if name.startswith("`")]
        unnamed = len(every) - len(named)
        return places.listed(
            [*named, f"{unnamed} tensors without a name"] if unnamed > 1 else every
        )

    def place(
        self, role: Role, label: str, site: Site | None, frame: Frame | None = None
    ) -> Place | None:
        module = site.module() if site and site.module else None
        return places.place(
            role, label, site, frame, None if module is None else self._path(module)
        )

    def _path(self, module: nn.Module) -> str:
        kind = type(module).__name__
        path = [(outer, name) for outer, name in self.ancestors(module) if name != "_orig_mod"]
        if not path:
            return kind
        names = [type(path[-1][0]).__name__, *(name for _, name in reversed(path))]
        return f"{'.'.join(names)} ({kind})"

    @cached_property
    def _parents(self) -> dict[int, tuple[nn.Module, str]]:
        parents: dict[int, tuple[nn.Module, str]] = {}
        for module in self.modules:
            for name, child in (*module._modules.items(), *module._parameters.items()):
                if child is not None:
                    parents.setdefault(id(child), (module, name))
        return parents


def tensors_of(leaves: Sequence[Leaf]) -> list[Tensor]:
    return [tensor for leaf in leaves if (tensor := leaf.tensor()) is not None]
