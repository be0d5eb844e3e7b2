"""Packs an installation of cu2hip as a wheel or as a conda package."""

from __future__ import annotations

import base64
import csv
import hashlib
import io
import json
import os
import stat
import tarfile
import time
import zipfile
from pathlib import Path

from portable_build import CHECKOUT, SUMMARY, version

GLIBC = "2.28"


def files_of(prefix: Path) -> list[Path]:
    return sorted(path.relative_to(prefix) for path in prefix.rglob("*") if not path.is_dir())


def python_metadata() -> str:
    return (f"Metadata-Version: 2.2\nName: cu2hip\nVersion: {version()}\nSummary: {SUMMARY}\nLicense: MIT\n"
            f"Description-Content-Type: text/markdown\n\n{(CHECKOUT / 'README.md').read_text()}")


def script_for_link(link: Path) -> bytes:
    """A wheel cannot hold links. Each of ours gives the program the name of one of its commands."""
    return (f'#!/bin/sh\nexec "$(dirname "$(readlink -f "$0")")/{os.readlink(link)}" '
            f'{link.name.removeprefix("cu2hip-")} "$@"\n').encode()


def write_wheel(prefix: Path, folder: Path) -> Path:
    """pip lays it out as `prefix` is, in the environment's own folder, so no Python starts the program."""
    name = f"cu2hip-{version()}"
    tag = f"py3-none-manylinux_{GLIBC.replace('.', '_')}_x86_64"
    wheel = folder / f"{name}-{tag}.whl"
    record = io.StringIO()
    with zipfile.ZipFile(wheel, "w") as archive:
        def add(path: str, content: bytes, is_program: bool = False) -> None:
            entry = zipfile.ZipInfo(path)
            entry.external_attr = (stat.S_IFREG | (0o755 if is_program else 0o644)) << 16
            archive.writestr(entry, content, zipfile.ZIP_DEFLATED)
            digest = base64.urlsafe_b64encode(hashlib.sha256(content).digest()).rstrip(b"=").decode()
            csv.writer(record).writerow([path, f"sha256={digest}", len(content)])

        for path in files_of(prefix):
            file = prefix / path
            add(f"{name}.data/" + (f"scripts/{path.name}" if path.parts[0] == "bin" else f"data/{path}"),
                script_for_link(file) if file.is_symlink() else file.read_bytes(), os.access(file, os.X_OK))
        add(f"{name}.dist-info/METADATA", python_metadata().encode())
        add(f"{name}.dist-info/WHEEL",
            f"Wheel-Version: 1.0\nGenerator: cu2hip\nRoot-Is-Purelib: false\nTag: {tag}\n".encode())
        add(f"{name}.dist-info/RECORD", f"{record.getvalue()}{name}.dist-info/RECORD,,\r\n".encode())
    return wheel


def add_text(archive: tarfile.TarFile, name: str, text: str) -> None:
    entry = tarfile.TarInfo(name)
    entry.size, entry.mtime = len(text.encode()), int(time.time())
    archive.addfile(entry, io.BytesIO(text.encode()))


def write_conda_package(prefix: Path, folder: Path) -> Path:
    package = folder / f"cu2hip-{version()}-0.tar.bz2"
    files = files_of(prefix)
    paths = [{"_path": str(path), "path_type": "softlink" if (prefix / path).is_symlink() else "hardlink",
              "sha256": hashlib.sha256((prefix / path).read_bytes()).hexdigest(),
              "size_in_bytes": (prefix / path).stat().st_size} for path in files]
    with tarfile.open(package, "w:bz2") as archive:
        add_text(archive, "info/index.json", json.dumps({
            "name": "cu2hip", "version": version(), "build": "0", "build_number": 0, "license": "MIT",
            "subdir": "linux-64", "platform": "linux", "arch": "x86_64", "depends": [f"__glibc >={GLIBC}"]}))
        add_text(archive, "info/about.json", json.dumps({"license": "MIT", "summary": SUMMARY}))
        add_text(archive, "info/files", "".join(f"{path}\n" for path in files))
        add_text(archive, "info/paths.json", json.dumps({"paths": paths, "paths_version": 1}))
        for path in files:
            archive.add(prefix / path, str(path))
    return package
