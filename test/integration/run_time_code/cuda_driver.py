"""CUDA's driver API through ctypes alone, as a program that cannot be rebuilt reaches it."""

import ctypes
from collections.abc import Sequence
from typing import Any

Handle = ctypes.c_void_p
driver = ctypes.CDLL("libcuda.so.1")


def call(name: str, *arguments: Any) -> None:
    status = getattr(driver, name)(*arguments)
    assert status == 0, f"{name} gave {status}"


def result_of(name: str, *arguments: Any, kind: Any = Handle) -> Any:
    """For a function whose first parameter is its result."""
    result = kind()
    call(name, ctypes.byref(result), *arguments)
    return result


def start() -> None:
    call("cuInit", 0)
    call("cuCtxSetCurrent", result_of("cuDevicePrimaryCtxRetain", 0))


def run(kernel: Any, threads: int, buffers: Sequence[Any]) -> None:
    """Copies each array to the device, passes it, and copies it back."""
    sizes = [ctypes.c_size_t(ctypes.sizeof(buffer)) for buffer in buffers]
    addresses = [result_of("cuMemAlloc_v2", size) for size in sizes]
    for address, buffer, size in zip(addresses, buffers, sizes):
        call("cuMemcpyHtoD_v2", address, buffer, size)
    arguments = (Handle * len(buffers))(*map(ctypes.addressof, addresses))
    call("cuLaunchKernel", kernel, 1, 1, 1, threads, 1, 1, 0, None, arguments, None)
    for address, buffer, size in zip(addresses, buffers, sizes):
        call("cuMemcpyDtoH_v2", buffer, address, size)
        call("cuMemFree_v2", address)
