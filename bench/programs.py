"""The programs under a folder, for the benchmarks that run them in the simulator."""

import argparse
import collections
import os
import re
import shutil
import signal
import subprocess
import sys
import tempfile
from dataclasses import dataclass, field
from pathlib import Path

import tomllib

SOURCE_SUFFIXES = (".cu", ".c", ".cc", ".cpp", ".cxx")
DEFINES_MAIN = re.compile(rb"^\s*(int\s+)?main\s*\(", re.MULTILINE)


@dataclass
class Settings:
    args: list[str] = field(default_factory=list)
    flags: list[str] = field(default_factory=list)
    exclude: list[str] = field(default_factory=list)
    edit: list[list[str]] = field(default_factory=list)
    expect: str = ""
    reject: str = ""
    devices: int = 1

    def accepts(self, output: str) -> bool:
        # A finding quotes its source line, which may hold the very words that are looked for.
        own = re.sub(r"^ *\d* \| .*\n", "", output, flags=re.MULTILINE)
        return bool(re.search(self.expect, own)) and not (self.reject and re.search(self.reject, own))


def find_programs(root: Path) -> dict[str, Path]:
    folders = {path.parent for path in root.rglob("*")
               if path.suffix in SOURCE_SUFFIXES and path.is_file() and DEFINES_MAIN.search(path.read_bytes())}
    folders = {folder.parent if folder.name == "src" else folder for folder in folders}
    uses = collections.Counter(folder.name for folder in folders)
    return {folder.name if uses[folder.name] == 1 else str(folder.relative_to(root)): folder
            for folder in sorted(folders)}


def read_settings(path: Path, programs: dict[str, Path]) -> dict[str, Settings]:
    try:
        settings = {name: Settings(**table) for name, table in tomllib.loads(path.read_text("utf-8-sig")).items()}
    except (OSError, TypeError, tomllib.TOMLDecodeError) as error:
        sys.exit(f"{path}: {error}")
    for name, own in settings.items():
        if name not in programs:
            sys.exit(f"{path}: there is no program '{name}'")
        for file, old, _ in own.edit:
            source = programs[name] / file
            if not source.is_file() or old.encode() not in source.read_bytes():
                sys.exit(f"{path}: '{old}' is not in {source}")
    return settings


def copy_program(folder: Path, copy: Path, settings: Settings) -> None:
    for source in folder.rglob("*"):
        if source.is_file():
            target = copy / source.relative_to(folder)
            target.parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(source, target)
    for file, old, new in settings.edit:
        (copy / file).write_bytes((copy / file).read_bytes().replace(old.encode(), new.encode()))


def sources_and_flags(args: argparse.Namespace, copy: Path, settings: Settings) -> list[str]:
    files = sorted(path.relative_to(copy) for path in copy.rglob("*") if path.is_file())
    sources = [str(file) for file in files if file.suffix in SOURCE_SUFFIXES and file.name not in settings.exclude]
    includes = sorted({str(file.parent) for file in files if file.suffix in (".h", ".hpp", ".cuh")})
    includes += [str((args.folder / folder).resolve()) for folder in args.include]
    return [*sources, "--", *(f"-I{folder}" for folder in includes), *settings.flags]


def execute(command: list[str], folder: Path, settings: Settings, time_limit: float) -> tuple[int | None, str]:
    """The status is None if the time ran out."""
    with tempfile.TemporaryFile("w+", errors="replace") as log:
        process = subprocess.Popen(command, cwd=folder, stdin=subprocess.DEVNULL, stdout=log, stderr=log,
                                   env=os.environ | {"CU2HIP_DEVICES": str(settings.devices)}, process_group=0)
        try:
            status = process.wait(time_limit)
        except subprocess.TimeoutExpired:
            status = None
        finally:
            if process.poll() is None:
                os.killpg(process.pid, signal.SIGKILL)
                process.wait()
        log.seek(0)
        return status, log.read()


def new_parser(description: str | None) -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(description=description, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--cu2hip", type=Path, metavar="PROGRAM",
                        default=Path(__file__).resolve().parent.parent / "build/bin/cu2hip")
    parser.add_argument("-I", dest="include", action="append", default=[], help="a folder, relative to FOLDER")
    parser.add_argument("--settings", type=Path, metavar="FILE")
    parser.add_argument("--only", default="", metavar="REGEX", help="take only the programs whose name matches")
    parser.add_argument("--time-limit", type=float, default=600, metavar="SECONDS", help="for one build or run")
    return parser


def choose_programs(args: argparse.Namespace) -> dict[str, tuple[Path, Settings]]:
    if not args.cu2hip.is_file():
        sys.exit(f"there is no program '{args.cu2hip}'")
    programs = find_programs(args.folder.resolve())
    settings = read_settings(args.settings, programs) if args.settings else dict.fromkeys(programs, Settings())
    chosen = {name: (programs[name], own) for name, own in settings.items() if re.search(args.only, name)}
    if not chosen:
        sys.exit(f"no program to run in '{args.folder}'")
    return chosen
