"""Changes a finished script's values, so that its check can show that it notices."""

from __future__ import annotations

import contextlib
import itertools
from typing import Any

from .walking import Walk


def disturb(names: dict[str, Any], what: str, constants: list[str]) -> int:
    """Changes every `.grad`, and with `values` every other float too. Returns how many.

    The `constants` stay as they are: a check of the script's inputs proves nothing.
    """
    walk = _Disturb(what == "values", constants)
    walk.over(names)
    return walk.changed


class _Disturb(Walk):
    def __init__(self, everything: bool, constants: list[str]) -> None:
        super().__init__()
        self.everything, self.constants = everything, constants
        self.changed = 0
        # Irregular, so that two offsets neither cancel nor scale into each other.
        self.offsets = (0.5 + (0.618034 * count) % 1 for count in itertools.count(1))

    def on_floats(self, value: Any) -> Any:
        if isinstance(value, self.arrays):
            return self._moved(value, abs(value).max()) if self.everything else value
        return self._moved(value, abs(value)) if self._is_result() else value

    def on_tensor(self, tensor: Any) -> None:
        if tensor.grad is not None and id(tensor.grad) not in self.seen:
            self.seen[id(tensor.grad)] = tensor.grad, tensor.grad
            self._replace_data(tensor.grad)
        elif tensor.grad is not None and not self.everything:
            self._replace_data(tensor.grad)  # met before under a name of its own, and left alone
        if self._is_result() or (self.everything and self._was_written(tensor)):
            self._replace_data(tensor)

    def _is_result(self) -> bool:
        return self.everything and (len(self.path) > 1 or self.path[0] not in self.constants)

    def _was_written(self, tensor: Any) -> bool:
        """An inference tensor counts no versions, and neither does a step through `.data`."""
        inference = getattr(tensor, "is_inference", lambda: False)()
        return bool(inference or tensor.grad is not None or tensor._version)

    def _replace_data(self, tensor: Any) -> None:
        """Through `.data`, so that every alias of the tensor sees the new values."""
        if not any(kind in str(tensor.dtype) for kind in ("float", "complex")):
            return
        inference = getattr(tensor, "is_inference", lambda: False)()
        mode = self.torch.inference_mode if inference else self.torch.no_grad
        with contextlib.suppress(RuntimeError, ValueError), mode():  # meta, lazy or empty
            data = tensor.data
            if data.is_sparse:
                tensor.data = data * (1 + next(self.offsets))
                self.changed += 1
            else:
                sizes = (
                    data.to(self.torch.float32).abs() if data.is_floating_point() else data.abs()
                )
                tensor.data = self._moved(data, sizes.max().item())

    def _moved(self, value: Any, size: Any) -> Any:
        """The offset grows with the value, so that no tolerance hides it."""
        self.changed += 1
        return value + next(self.offsets) * (1 + float(size) if size < 1e30 else 1)
