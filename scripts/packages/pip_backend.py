"""The two functions through which pip builds a package from source (PEP 517)."""

from __future__ import annotations

import tarfile
from pathlib import Path

import package_formats
import portable_build


def build_wheel(wheel_directory: str, config_settings: object = None, metadata_directory: object = None) -> str:
    with portable_build.build() as build:
        return package_formats.write_wheel(build.install(), Path(wheel_directory)).name


def build_sdist(sdist_directory: str, config_settings: object = None) -> str:
    name = f"cu2hip-{portable_build.version()}"
    with tarfile.open(Path(sdist_directory, f"{name}.tar.gz"), "w:gz") as archive:
        package_formats.add_text(archive, f"{name}/PKG-INFO", package_formats.python_metadata())
        for path in portable_build.source_files():
            archive.add(portable_build.CHECKOUT / path, f"{name}/{path}")
    return f"{name}.tar.gz"
