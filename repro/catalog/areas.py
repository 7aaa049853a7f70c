"""The areas' titles, in the index's order. An entry of another area loads, but fails `verify`."""

from __future__ import annotations

from collections.abc import Mapping

from repro.catalog.entry import Entry

TITLES = {
    "backward-call": "The backward call",
    "graph-lifetime": "Graph lifetime",
    "in-place": "In-place operations and views",
    "leaves": "Leaves and their gradients",
    "dtypes-devices": "Dtypes and devices",
    "conversions": "Conversions",
    "custom-functions": "Custom Functions",
    "hooks": "Hooks",
    "nan": "NaNs",
    "higher-order": "Higher order",
    "missing-derivatives": "Missing derivatives",
    "gradcheck": "gradcheck",
    "checkpointing": "Checkpointing",
    "inference-mode": "Inference mode",
    "optimizers": "Optimizers",
    "mixed-precision": "Mixed precision",
    "ddp": "DDP and DataParallel",
    "sharding": "FSDP, DTensor, DeepSpeed and Megatron",
    "fine-tuning": "Transformers, PEFT and other training libraries",
    "gpu-kernels": "Attention kernels, CUDA graphs and MPS",
    "torch-func": "torch.func",
    "forward-mode": "Forward mode",
    "compile": "torch.compile",
    "complex-sparse": "Complex and sparse tensors",
}


def by_area(entries: Mapping[str, Entry]) -> dict[str, list[str]]:
    """The ids under each area's title."""
    groups: dict[str, list[str]] = {area: [] for area in TITLES}
    for entry_id in sorted(entries):
        groups.setdefault(entries[entry_id].area, []).append(entry_id)
    return {TITLES.get(area, area): ids for area, ids in groups.items() if ids}
