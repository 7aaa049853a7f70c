"""The Python half of the stand-in. A copy beside `device.so` runs when its interpreter starts."""

import ctypes
import os
import types
from pathlib import Path

# Before torch is imported, since ATen looks for the CUDA hooks only once.
device = ctypes.CDLL(str(Path(__file__).with_name("device.so")))

import torch  # noqa: E402
import torch._dynamo  # noqa: E402  Before the patches, which it would take for a CUDA build.

NAME = "stand-in, not a GPU"
MEMORY = 2**36
SEED_SHIFT = 1000  # a GPU draws other numbers than the CPU, so no check may depend on them
owners = []


def initialize():
    owners.append(os.getpid())
    if owners[0] != os.getpid():
        raise RuntimeError("Cannot re-initialize CUDA in forked subprocess (stand-in)")
    torch.cuda._initialized = True


def exchange_device(index):
    before = device.stand_in_current()
    if index >= 0:
        device.stand_in_set(index)
    return before


def patch_cuda_module():
    kernels = ctypes.c_long.in_dll(device, "stand_in_kernels")
    properties = types.SimpleNamespace(
        name=NAME, major=9, minor=0, total_memory=MEMORY, multi_processor_count=132
    )
    vars(torch.cuda).update(
        _lazy_init=initialize,
        _lazy_call=lambda *args, **kwargs: None,
        _exchange_device=exchange_device,
        _maybe_exchange_device=lambda index: exchange_device(index),
        set_device=lambda given: device.stand_in_set(torch.cuda._get_device_index(given)),
        is_available=lambda: True,
        device_count=lambda: device.stand_in_count(),
        current_device=lambda: device.stand_in_current(),
        get_device_name=lambda *args: NAME,
        get_device_capability=lambda *args: (properties.major, properties.minor),
        get_device_properties=lambda *args: properties,
        mem_get_info=lambda *args: (MEMORY, MEMORY),
        is_bf16_supported=lambda *args, **kwargs: True,
        is_current_stream_capturing=lambda: False,
        synchronize=lambda *args: None,
        empty_cache=lambda: None,  # it has no caching allocator
        max_memory_allocated=lambda *args: kernels.value,  # above zero once the device was used
        get_rng_state=lambda *args: torch.get_rng_state(),
        set_rng_state=lambda state, *args: torch.set_rng_state(state),
        manual_seed_all=lambda *args: None,
    )
    seed = torch.manual_seed
    torch.manual_seed = lambda value: seed(value + SEED_SHIFT)


def patch_storages():
    clone, resize = torch.UntypedStorage.clone, torch.UntypedStorage.resize_

    def cloned(storage):
        if not storage.is_cuda:
            return clone(storage)
        as_bytes = torch.empty(0, dtype=torch.uint8, device=storage.device).set_(storage)
        return as_bytes.clone().untyped_storage()

    def resized(storage, size):
        if not storage.is_cuda:
            return resize(storage, size)
        device.stand_in_resize(ctypes.c_void_p(storage._cdata), ctypes.c_size_t(size))
        return storage

    torch.UntypedStorage.clone, torch.UntypedStorage.resize_ = cloned, resized


def copy_to(tensor, index):
    return tensor.to("cpu" if index == -1 else f"cuda:{index}", copy=True)


def scatter(tensor, indices, sizes, dim, streams):
    chunks = tensor.split(sizes, dim) if sizes else tensor.chunk(len(indices), dim)
    return list(map(copy_to, chunks, indices))


def gather(tensors, dim, index):
    return torch.cat([copy_to(tensor, index) for tensor in tensors], dim)


def broadcast(tensors, indices, buffer_size):
    return [tensors, *([copy_to(tensor, index) for tensor in tensors] for index in indices[1:])]


def lstm_cell(inputs, hidden, cell, bias=None, hidden_bias=None):
    i, f, g, o = (inputs + hidden + (0 if bias is None else bias + hidden_bias)).chunk(4, 1)
    cell = f.sigmoid() * cell + i.sigmoid() * g.tanh()
    return o.sigmoid() * cell.tanh(), cell, inputs.detach()


def gru_cell(inputs, hidden, state, bias=None, hidden_bias=None):
    if bias is not None:
        inputs, hidden = inputs + bias, hidden + hidden_bias
    (a, b, c), (d, e, f) = inputs.chunk(3, 1), hidden.chunk(3, 1)
    new = (c + (a + d).sigmoid() * f).tanh()
    return new + (b + e).sigmoid() * (state - new), inputs.detach()


device.stand_in_install()
patch_cuda_module()
patch_storages()
# What DataParallel moves tensors with, which a CPU build lacks.
vars(torch._C).update(_scatter=scatter, _gather=gather, _broadcast_coalesced=broadcast)
# Recurrent layers call these on CUDA, and the CPU has no kernel for them.
library = torch.library.Library("aten", "IMPL")
library.impl("_thnn_fused_lstm_cell", lstm_cell, "AutogradCUDA")
library.impl("_thnn_fused_gru_cell", gru_cell, "AutogradCUDA")
