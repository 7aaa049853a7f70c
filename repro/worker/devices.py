"""Everything that touches CUDA. In the forking parent only `find_gpus` may be called."""

from __future__ import annotations

import json
import re
import subprocess
import sys
from typing import Any

_PROBE = """
import contextlib, json, torch
count = torch.cuda.device_count() if torch.cuda.is_available() else 0
names = [torch.cuda.get_device_name(index) for index in range(count)]
if names:
    torch.ones(1, device="cuda").add(1).item()
print()
with contextlib.suppress(Exception):  # no GPU, or an old release
    print("free", torch.cuda.mem_get_info()[0])
print(json.dumps(names))
"""


def find_gpus() -> dict[str, Any]:
    """The GPUs that can run a kernel, and the first one's free bytes.

    They are asked for in a process that is thrown away.
    """
    import torch

    done = subprocess.run(
        [sys.executable, "-c", _PROBE], stdin=subprocess.DEVNULL, stdout=subprocess.PIPE
    )
    free = re.search(rb"^free (\d+)", done.stdout, re.MULTILINE)
    return {
        "gpus": json.loads(done.stdout.splitlines()[-1]) if done.returncode == 0 else [],
        "free_memory": int(free.group(1)) if free else None,
        "stand_in": not (torch.version.cuda or getattr(torch.version, "hip", None)),
    }


def prepare(device: str) -> None:
    import torch

    # Before 2.0 there is no default device: only scripts that name the GPU reach it.
    if device != "cpu" and hasattr(torch, "set_default_device"):
        torch.set_default_device(device)


def allow_for(device: str) -> None:
    """A GPU adds in another order. Tolerances that a check states itself are left as they are."""
    import torch

    if device == "cpu":
        return
    strict = torch.allclose

    def allclose(a: Any, b: Any, rtol: float = 1e-4, atol: float = 1e-6, **more: Any) -> Any:
        return strict(a, b, rtol=rtol, atol=atol, **more)

    torch.allclose = allclose


def synchronize() -> None:
    """Brings a device-side failure home to the script that caused it."""
    import torch

    if _initialized():
        torch.cuda.synchronize()


def used_gpu() -> bool:
    import torch

    try:
        return _initialized() and any(
            torch.cuda.max_memory_allocated(index) > 0 for index in range(torch.cuda.device_count())
        )
    except RuntimeError:
        return False


def _initialized() -> bool:
    import torch

    return bool(getattr(torch.cuda, "_initialized", False))  # old releases lack `is_initialized`
