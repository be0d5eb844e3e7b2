"""Turns torch.utils.cpp_extension to its path for CUDA, with cu2hip's toolkit in place of NVIDIA's.

Its path for ROCm would convert the sources itself, write beside them, and track no headers.
"""

import functools
import os
import re
import sys
from collections.abc import Callable
from pathlib import Path
from typing import Any

from . import Unsupported, toolkit
from .installation import Installation


def _wrap(owner: Any, name: str, wrapper: Callable[..., Any]) -> None:
    """`wrapper` gets the old function, and then the arguments."""
    old = getattr(owner, name, None)
    if old is None:
        version = sys.modules["torch"].__version__
        raise Unsupported(f"cu2hip does not know PyTorch {version}: its builder has no {name}")
    setattr(owner, name, functools.wraps(old)(lambda *args, **kwargs: wrapper(old, *args, **kwargs)))


def _architectures(from_torch: Callable[..., list[str]], flags: Any = None) -> list[str]:
    # Every build of GPU code comes here.
    if not sys.modules["torch"].version.hip:
        torch = Installation.find()
        raise Unsupported(
            f"cu2hip: PyTorch {torch.version} in {torch.package} is for {torch.platform}. Install "
            "PyTorch for ROCm, or use 'cu2hip exec --simulate' with PyTorch for the CPU"
        )
    # With no list, PyTorch would ask the machine's GPUs.
    if os.environ.get("TORCH_CUDA_ARCH_LIST", "") not in ("", "native"):
        return from_torch(flags)
    if any(mark in flag for flag in flags or [] for mark in ("compute_", "sm_")):
        return []
    return ["-arch=sm_{}{}".format(*toolkit.compute_capability())]


def _extension(make: Callable[..., Any], *args: Any, **kwargs: Any) -> Any:
    extension = make(*args, **kwargs)
    # PyTorch's hipify turns each USE_CUDA in a source into USE_ROCM, and scripts count on it.
    macros = dict(extension.define_macros)
    flags = str(extension.extra_compile_args)
    if "USE_CUDA" not in macros and ("USE_ROCM" in macros or "-DUSE_ROCM" in flags):
        extension.define_macros = [*extension.define_macros, ("USE_CUDA", None)]
    return extension


def _include_paths(paths: Callable[..., list[str]], *args: Any, **kwargs: Any) -> list[str]:
    # The toolkit's name differs with its targets, so ninja sees when they change.
    return [*paths(*args, **kwargs), str(toolkit.HOME / "include")]


def _write_ninja_file(write: Callable[..., None], *args: Any, **kwargs: Any) -> None:
    # It asks nvcc for a file's headers only if PyTorch is for CUDA.
    version = sys.modules["torch"].version
    real, version.cuda = version.cuda, toolkit.cuda_version()
    try:
        write(*args, **kwargs)
    finally:
        version.cuda = real


def _finalize_options(finalize: Callable[[Any], None], command: Any) -> None:
    finalize(command)
    # Without ninja, setuptools would miss a changed header or target.
    command.force = True


def _uses_gpu(extension: Any) -> bool:
    parts = [*extension.sources, *extension.libraries, *extension.extra_link_args]
    is_gpu_code = any(re.search(r"\.(cu|hip)$|cuda|amdhip", str(part)) for part in parts)
    # With no sources, another tool builds it.
    return is_gpu_code or bool(extension.extra_objects) or not extension.sources


def _build_extensions(build: Callable[[Any], None], command: Any) -> None:
    # pip shows nothing of a build that succeeds, so a warning would not do.
    if not any(map(_uses_gpu, command.extensions)):
        folders = {Path(source).parent for each in command.extensions for source in each.sources}
        if left_out := next((file for folder in folders for file in folder.rglob("*.cu")), None):
            raise Unsupported(
                f"cu2hip: this build has no GPU code, though the project has {left_out}. Look in "
                "setup.py for a switch such as FORCE_CUDA=1, or build it without 'cu2hip exec'"
            )
    build(command)


def install(builder: Any) -> None:
    Installation.find().check_version()
    builder.IS_HIP_EXTENSION = False
    builder.CUDA_HOME = str(toolkit.HOME)
    builder.ROCM_HOME = os.environ["ROCM_PATH"]
    builder.HIP_HOME = os.path.join(builder.ROCM_HOME, "hip")
    _wrap(builder, "_check_cuda_version", lambda check, *args: None)
    _wrap(builder, "_is_cuda_file", lambda is_cuda, path: is_cuda(path) or str(path).endswith(".hip"))
    _wrap(builder, "_get_cuda_arch_flags", _architectures)
    _wrap(builder, "_write_ninja_file", _write_ninja_file)
    _wrap(builder, "include_paths", _include_paths)
    _wrap(builder, "CUDAExtension", _extension)
    _wrap(builder.BuildExtension, "finalize_options", _finalize_options)
    _wrap(builder.BuildExtension, "build_extensions", _build_extensions)
