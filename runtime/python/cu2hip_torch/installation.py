"""An installed PyTorch, as its files describe it. It need not have been imported."""

import runpy
import sys
from dataclasses import dataclass
from pathlib import Path

from . import Unsupported

OLDEST, NEWEST = (2, 8), (2, 14)


@dataclass(frozen=True)
class Installation:
    package: Path
    version: str
    # "ROCm", "CUDA" or "the CPU".
    platform: str

    @staticmethod
    def find() -> "Installation":
        """That which is being imported, or has been."""
        package = Path(sys.modules["torch"].__path__[0])
        facts = runpy.run_path(str(package / "version.py"))
        platform = "ROCm" if facts.get("hip") else "CUDA" if facts.get("cuda") else "the CPU"
        return Installation(package, facts["__version__"], platform)

    def include_folder(self) -> Path:
        # conda keeps the headers and libraries in the environment's own folders.
        prefixes = [self.package, self.package.parents[3], Path(sys.prefix)]
        for prefix in prefixes:
            if (prefix / "include/ATen/Functions.h").exists():
                return prefix / "include"
        raise Unsupported(f"cu2hip: the PyTorch in {self.package} has no C++ headers")

    def check_version(self) -> None:
        """Refuses an older one than we know, and warns of a newer one."""
        release = tuple(int(part) for part in self.version.split(".")[:2])
        known = "cu2hip knows PyTorch {}.{} to {}.{}".format(*OLDEST, *NEWEST)
        if release < OLDEST:
            raise Unsupported(f"{known}, and {self.package} has {self.version}")
        if release > NEWEST:
            print(f"warning: {known}, and has not been tried with {self.version}", file=sys.stderr)
