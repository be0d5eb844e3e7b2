"""Makes `torch.cuda` describe and drive the simulated device, as that of PyTorch for ROCm would."""

import contextlib
import ctypes
import json
import sys
from types import SimpleNamespace
from typing import Any

from . import answers, device

torch: Any = sys.modules["torch"]


def _call(name: str, result: Any = None) -> Any:
    function = getattr(device.library, "cu2hip" + name)
    function.restype = result
    return function()


class Stream(torch.Stream):  # type: ignore[misc]
    def __new__(cls, device: Any = None, priority: int = 0, **identity: int) -> Any:
        if identity:
            return super().__new__(cls, **identity)
        return super().__new__(cls, "cuda", priority=priority)

    @property
    def cuda_stream(self) -> int:
        # Its id is HIP's handle.
        return int(self.stream_id)


class Event(torch.Event):  # type: ignore[misc]
    def __new__(cls, enable_timing: bool = False, blocking: bool = False) -> Any:
        return super().__new__(cls, "cuda", enable_timing=enable_timing, blocking=blocking)


def _stream_with(identifier: int) -> Stream:
    kind = int(torch._C._autograd.DeviceType.CUDA)
    return Stream(stream_id=identifier, device_index=0, device_type=kind)


def _select(index: Any) -> int:
    """Returns the device that was current, as there is only one."""
    if torch.cuda._get_device_index(index, optional=True) > 0:
        raise RuntimeError("the simulator gives PyTorch one device")
    return 0


def install() -> None:
    facts = json.loads(_call("DescribeDevice", ctypes.c_char_p))
    torch.version.hip = facts.pop("hip")
    properties = SimpleNamespace(**facts)
    answers.claim_cuda(torch)
    cuda = torch.cuda
    cuda._initialized = True
    replacements = {
        # TorchDynamo tells them apart by identity.
        "set_device": lambda index: _select(index),
        "_exchange_device": lambda index: _select(index),
        "_maybe_exchange_device": lambda index: _select(index),
        "synchronize": lambda device=None: _call("Synchronize"),
        "get_device_properties": lambda device=None: properties,
        "get_arch_list": lambda: [properties.gcnArchName],
        "Stream": Stream,
        "Event": Event,
        "current_stream": lambda device=None: _stream_with(torch.accelerator.current_stream().stream_id),
        "default_stream": lambda device=None: _stream_with(0),
        "set_stream": lambda stream: torch.accelerator.set_stream(stream),
        "stream": lambda stream: stream or contextlib.nullcontext(),
        "is_current_stream_capturing": lambda: False,
        # Nothing is cached.
        "empty_cache": lambda: None,
        "memory_allocated": lambda device=None: _call("AllocatedBytes", ctypes.c_size_t),
        "max_memory_allocated": lambda device=None: _call("PeakBytes", ctypes.c_size_t),
        "reset_peak_memory_stats": lambda device=None: _call("ResetPeak"),
        # Random numbers come from the CPU's generator.
        "manual_seed": torch.default_generator.manual_seed,
        "manual_seed_all": torch.default_generator.manual_seed,
        "get_rng_state": lambda device="cuda": torch.get_rng_state(),
        "set_rng_state": lambda state, device="cuda": torch.set_rng_state(state),
        "get_rng_state_all": lambda: [torch.get_rng_state()],
        "set_rng_state_all": lambda states: torch.set_rng_state(states[0]),
    }
    for name, replacement in replacements.items():
        setattr(cuda, name, replacement)
