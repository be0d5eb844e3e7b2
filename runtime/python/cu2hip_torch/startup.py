"""Sets the hooks. Until PyTorch is imported, a Python under `exec` behaves as it does elsewhere."""

import os
import sys

from . import hooks


def _before_torch() -> None:
    from . import toolkit

    if toolkit.simulated_chip():
        from . import device

        device.load()


def _after_torch() -> None:
    from . import answers, toolkit

    if toolkit.simulated_chip():
        from . import simulated

        simulated.install()
    if answers.is_build_script():
        answers.install()


def _after_builder() -> None:
    from . import builder

    builder.install(sys.modules["torch.utils.cpp_extension"])


def _after_subprocess() -> None:
    from . import isolation

    isolation.reach_children(sys.modules["subprocess"])


def _after_pytest() -> None:
    plugins = os.environ.get("PYTEST_PLUGINS", "").split(",")
    if "cu2hip_torch.plugin" not in plugins:
        os.environ["PYTEST_PLUGINS"] = ",".join([*filter(None, plugins), "cu2hip_torch.plugin"])


def install() -> None:
    if "CU2HIP_TORCH_SITE" in os.environ:
        from . import isolation

        isolation.use_outer_torch(os.environ["CU2HIP_TORCH_SITE"])
    hooks.on_import("torch", before=_before_torch, after=_after_torch)
    hooks.on_import("torch.utils.cpp_extension", after=_after_builder)
    hooks.on_import("subprocess", after=_after_subprocess)
    if os.environ.get("CU2HIP_SIMULATE"):
        hooks.on_import("pytest", after=_after_pytest)
