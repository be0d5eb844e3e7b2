"""pip and `build` run a project's build in a Python of its own, with a new PYTHONPATH and packages
fresh from an index. The PyTorch there is for CUDA, so that Python gets us, and the user's PyTorch."""

from __future__ import annotations

import functools
import os
import re
import sys
from collections.abc import Sequence
from importlib.machinery import ModuleSpec, PathFinder
from types import ModuleType
from typing import Any

_OUR_FOLDER = os.path.dirname(os.path.dirname(os.path.abspath(__file__)))


class _OuterTorch:
    def __init__(self, site: str) -> None:
        self._site = site

    def find_spec(
        self, name: str, path: Sequence[str] | None = None, target: ModuleType | None = None
    ) -> ModuleSpec | None:
        is_torch = name in ("torch", "torchgen", "functorch")
        return PathFinder.find_spec(name, [self._site]) if is_torch else None


def use_outer_torch(site: str) -> None:
    sys.meta_path.insert(0, _OuterTorch(site))
    # Last, for the packages that PyTorch needs and the build has not asked for.
    if site not in sys.path:
        sys.path.append(site)


def _site_of_torch() -> str | None:
    spec = PathFinder.find_spec("torch")
    return os.path.dirname(os.path.dirname(spec.origin)) if spec and spec.origin else None


def without_torch(command: list[str]) -> list[str]:
    """If `command` is pip's installation of a build's requirements, it need not fetch PyTorch."""
    if "--" not in command or not any("pip-build-env-" in word for word in command):
        return command
    start = command.index("--") + 1
    wanted = [one for one in command[start:] if not re.match(r"(?i)torch(?![\w.-])", one)]
    return command[:start] + wanted if wanted else [sys.executable, "-c", ""]


def reach_children(subprocess: ModuleType) -> None:
    start = subprocess.Popen.__init__

    @functools.wraps(start)
    def start_with_us(self: Any, args: Any, *rest: Any, **options: Any) -> None:
        words = [str(word) for word in args] if isinstance(args, (list, tuple)) else []
        # The script by which both call a build back end.
        if any(word.endswith("_in_process.py") for word in words):
            environment = options["env"] = dict(options.get("env") or os.environ)
            folders = environment.get("PYTHONPATH", "").split(os.pathsep)
            environment["PYTHONPATH"] = os.pathsep.join([_OUR_FOLDER, *filter(None, folders)])
            environment["CU2HIP_BUILDING"] = "1"
            if site := _site_of_torch():
                environment.setdefault("CU2HIP_TORCH_SITE", site)
        elif (shorter := without_torch(words)) != words and _site_of_torch():
            args = shorter
        start(self, args, *rest, **options)

    subprocess.Popen.__init__ = start_with_us
