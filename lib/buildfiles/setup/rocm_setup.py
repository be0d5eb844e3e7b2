"""Lets setup.py build with PyTorch for ROCm: it ports nvcc's flags, and adds the support headers.

cu2hip wrote this file, and it is yours to edit.
"""

import os
import re
from typing import Any

from torch.utils import cpp_extension

# The folder that holds cu2hip/. PyTorch would convert the headers in one of `include_dirs`.
SUPPORT = "-I" + os.path.dirname(os.path.dirname(os.path.abspath(__file__)))
# What nvcc does unasked.
DEFAULTS = ["@DEFAULTS_FOR_HIPCC@"]
# A flag of nvcc's, and what it becomes. One that ends in "=" has a value, for which "%" stands.
TABLE = """
@NVCC_FLAGS@"""
FLAGS = {line.split()[0]: line.split()[1:] for line in TABLE.strip().splitlines()}
TAKES_VALUE = {flag.partition("=")[0] for flag in FLAGS if "=" in flag}


def port(flags: list[str]) -> list[str]:
    ported = []
    rest = iter(flags)
    for flag in rest:
        if flag in TAKES_VALUE:
            flag += "=" + next(rest, "")
        name, _, value = flag.partition("=")
        words = FLAGS.get(flag, FLAGS.get(name + "="))
        if words is None:
            ported.append(flag)
        elif words == ["%"]:
            ported += re.findall(r"[^, '\"]+", value)
        else:
            ported += [word.replace("%", value) for word in words]
    return ported


def with_ported_flags(make: Any) -> Any:
    def extension(*arguments: Any, **options: Any) -> Any:
        flags = options.get("extra_compile_args") or []
        flags = dict(flags) if isinstance(flags, dict) else {"cxx": flags, "nvcc": flags}
        flags["cxx"] = [*flags.get("cxx", []), SUPPORT]
        flags["nvcc"] = [*DEFAULTS, *port(flags.get("nvcc", [])), SUPPORT]
        return make(*arguments, **{**options, "extra_compile_args": flags})

    return extension


if not cpp_extension.IS_HIP_EXTENSION:
    raise RuntimeError("these sources are ported to HIP, and need PyTorch for ROCm and a ROCm")
cpp_extension.CUDAExtension = with_ported_flags(cpp_extension.CUDAExtension)
# Without it, many a setup.py builds no GPU code.
cpp_extension.CUDA_HOME = cpp_extension.ROCM_HOME
if not cpp_extension.torch.cuda.is_available():
    cpp_extension.torch.cuda.is_available = lambda: True
    os.environ.setdefault("PYTORCH_ROCM_ARCH", "@TARGETS@")
