"""Builds and loads the library that gives PyTorch for the CPU a device "cuda" in the simulator."""

from __future__ import annotations

import ctypes
import fcntl
import hashlib
import os
import subprocess
import sys
from collections.abc import Callable
from pathlib import Path

from . import Unsupported, toolkit
from .installation import Installation

# Once it is loaded.
library: ctypes.CDLL | None = None
# Called when it is.
listeners: list[Callable[[ctypes.CDLL], None]] = []


def _make(output: Path, command: list[str]) -> None:
    if output.exists():
        return
    output.parent.mkdir(parents=True, exist_ok=True)
    with open(output.with_suffix(".lock"), "w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        if output.exists():
            return
        draft = output.with_name("draft-" + output.name)
        compiler = str(toolkit.HOME / "bin/c++")
        done = subprocess.run([compiler, *command, "-o", draft], capture_output=True, text=True, check=False)
        if done.returncode != 0:
            raise Unsupported(f"cu2hip cannot build its device for this PyTorch:\n{done.stderr}")
        draft.replace(output)


def _digest(*parts: object) -> str:
    return hashlib.sha256(repr(parts).encode()).hexdigest()[:16]


def _build(torch: Installation) -> Path:
    folder = Path(__file__).parent / "native"
    headers = torch.include_folder()
    texts = [file.read_text() for file in sorted(folder.iterdir())]
    state = (headers / "ATen/Functions.h").stat().st_ctime_ns
    key = _digest(texts, torch, state, os.environ["ROCM_PATH"])
    # Every toolkit shares the object, which takes most of the time.
    compiled = toolkit.HOME.parents[1] / "simulator" / f"pytorch-{key}.o"
    if not compiled.exists():
        print(f"cu2hip: compiling a simulated device for PyTorch {torch.version}", file=sys.stderr)
    source = str(folder / "device.cpp")
    # The second folder marks the build as PyTorch's where the first is all of conda's.
    includes = ["-isystem", str(headers), "-isystem", str(headers / "torch/csrc/api/include")]
    _make(compiled, ["-std=c++20", "-fPIC", *includes, "-c", source])

    # These name the simulator's runtime, and the cu2hip that links to it.
    links = [(toolkit.HOME / name).read_text() for name in ("lib64/libcudart.so", "bin/nvcc")]
    linked = toolkit.HOME / "lib64" / f"pytorch-{_digest(key, links)}.so"
    libraries = torch.package / "lib"
    flags = [f"-L{libraries}", "-ltorch_cpu", "-lc10", f"-L{linked.parent}", "-lcudart", "-lcublas"]
    # PyTorch's libraries find their own through the folder that they really lie in.
    real = (libraries / "libtorch_cpu.so").resolve().parent
    _make(linked, ["-shared", str(compiled), *flags, "-Xlinker", f"-rpath={real}"])
    return linked


def load() -> None:
    """PyTorch asks for its hooks for CUDA once, so this must come before it is imported."""
    global library
    torch = Installation.find()
    torch.check_version()
    if torch.platform != "the CPU":
        raise Unsupported(
            f"cu2hip: the simulator needs PyTorch for the CPU, and {torch.package} is for "
            f"{torch.platform}"
        )
    path = _build(torch)
    # As PyTorch does first: its math and OpenMP libraries must be global.
    ctypes.CDLL(str(torch.package / "lib/libtorch_global_deps.so"), ctypes.RTLD_GLOBAL)
    library = ctypes.CDLL(str(path), ctypes.RTLD_GLOBAL)
    for listener in listeners:
        listener(library)
