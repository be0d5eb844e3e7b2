"""What a build script learns when it asks PyTorch about CUDA. It must go on to build GPU code, on a
machine with no GPU too, and must pick flags for a compute capability that cu2hip ports."""

import os
import sys
from types import SimpleNamespace
from typing import Any

from . import toolkit


def is_build_script() -> bool:
    script = os.path.basename(sys.argv[0]) if sys.argv else ""
    return script == "setup.py" or "CU2HIP_BUILDING" in os.environ


def claim_cuda(torch: Any) -> None:
    """As PyTorch for ROCm does."""
    torch.has_cuda = True
    # PyTorch's own modules would go on to import what only such a build has.
    torch.backends.cuda.is_built = lambda: sys._getframe(1).f_globals["__name__"][:6] != "torch."
    torch.cuda.is_available = lambda: True
    torch.cuda.device_count = lambda: 1
    torch.cuda.current_device = lambda: 0


def install() -> None:
    # CMake, for one, asks through a Python of its own.
    os.environ["CU2HIP_BUILDING"] = "1"
    torch = sys.modules["torch"]
    major, minor = toolkit.compute_capability()
    chips = toolkit.simulated_chip() or os.environ.get("CU2HIP_ARCH", "")
    properties = SimpleNamespace(
        name="AMD GPU", major=major, minor=minor, gcnArchName=chips.split(",")[0]
    )
    torch.version.cuda = toolkit.cuda_version()
    cuda = torch.cuda
    claim_cuda(torch)
    cuda.get_device_properties = lambda device=None: properties
    cuda.get_device_capability = lambda device=None: (major, minor)
    cuda.get_device_name = lambda device=None: properties.name
    cuda.get_arch_list = lambda: [f"sm_{major}{minor}"]
    cuda.is_bf16_supported = lambda including_emulation=True: True
