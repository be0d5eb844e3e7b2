"""Builds the self-contained cu2hip that every package holds."""

from __future__ import annotations

import contextlib
import fcntl
import filecmp
import os
import platform
import re
import shutil
import subprocess
import sys
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

CHECKOUT = Path(__file__).resolve().parents[2]
SUMMARY = "Ports CUDA projects to AMD GPUs"


def version() -> str:
    return str(re.findall(r"project\(cu2hip VERSION (\S+)", (CHECKOUT / "CMakeLists.txt").read_text())[0])


def source_files() -> list[Path]:
    """From the top of the checkout, or of an unpacked source package."""
    if not (CHECKOUT / ".git").exists():
        return sorted(path.relative_to(CHECKOUT) for path in CHECKOUT.rglob("*")
                      if path.is_file() and "__pycache__" not in path.parts)
    listed = subprocess.check_output(["git", "ls-files", "-z", "--cached", "--others", "--exclude-standard"],
                                     cwd=CHECKOUT)
    return sorted(path for path in map(Path, os.fsdecode(listed).split("\0")) if (CHECKOUT / path).is_file())


def copy_sources(copy: Path) -> None:
    """A file that is the same keeps its time, so that it is not compiled again."""
    wanted = set(source_files())
    for top in copy.glob("*"):
        for path in [] if top.name == "build" else [top, *top.rglob("*")]:
            if path.is_file() and path.relative_to(copy) not in wanted:
                path.unlink()
    for name in wanted:
        if not (copy / name).exists() or not filecmp.cmp(CHECKOUT / name, copy / name, shallow=False):
            (copy / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(CHECKOUT / name, copy / name)


def run(command: list[str | Path], folder: Path, environment: dict[str, str] | None = None) -> None:
    """A command that fails has said why."""
    if status := subprocess.call(command, cwd=folder, env=environment):
        sys.exit(status)


@dataclass
class Build:
    folder: Path
    toolchain: Path

    def run(self, program: str, *arguments: str | Path) -> None:
        # The flags of an active environment would bring in its libraries.
        environment = {name: value for name, value in os.environ.items()
                       if name not in ("CFLAGS", "CPATH", "CXXFLAGS", "DESTDIR", "LDFLAGS", "LIBRARY_PATH")}
        run([self.toolchain / "bin" / program, *arguments], self.folder.parent,
            {**environment, "CU2HIP_TOOLCHAIN": str(self.toolchain)})

    def install(self) -> Path:
        prefix = self.folder / "installed"
        shutil.rmtree(prefix, ignore_errors=True)
        self.run("cmake", "--install", self.folder, "--strip", "--prefix", prefix)
        return prefix


@contextlib.contextmanager
def build() -> Iterator[Build]:
    """It is made from a copy in the cache, so that any checkout, pip's too, reuses the last one."""
    if (sys.platform, platform.machine()) != ("linux", "x86_64"):
        sys.exit("cu2hip's packages are for Linux on x86-64. On Windows, use WSL.")
    toolchain = Path(subprocess.check_output(
        ["bash", "-c", '. scripts/common.sh && echo "$CU2HIP_TOOLCHAIN"'], cwd=CHECKOUT, text=True).strip())
    copy = toolchain.with_name("package-build")
    copy.mkdir(parents=True, exist_ok=True)
    with copy.with_suffix(".lock").open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        run(["bash", "scripts/install-deps", "portable"], CHECKOUT)
        copy_sources(copy)
        made = Build(copy / "build", toolchain)
        made.run("cmake", "--preset", "portable", "--log-level=WARNING", "-DCU2HIP_BUILD_TESTS=OFF",
                 "-DCMAKE_INSTALL_MESSAGE=NEVER")
        made.run("cmake", "--build", made.folder)
        yield made
