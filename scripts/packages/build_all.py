"""Builds every package into the folder that its argument names."""

import shutil
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import package_formats
import portable_build

MOST_BYTES = 100_000_000


def main() -> None:
    folder = Path(sys.argv[1]).resolve()
    folder.mkdir(parents=True, exist_ok=True)
    with portable_build.build() as build, ThreadPoolExecutor() as pool:
        prefix = build.install()
        others = [pool.submit(write, prefix, folder)
                  for write in (package_formats.write_wheel, package_formats.write_conda_package)]
        packed = build.folder / "packed"
        shutil.rmtree(packed, ignore_errors=True)
        build.run("cpack", "--config", build.folder / "CPackConfig.cmake", "-B", packed)
        packages = [Path(shutil.copy(package, folder)) for package in packed.glob("cu2hip*")]
        shutil.rmtree(packed)
        packages += [other.result() for other in others]
    for package in packages:
        print(f"{package.stat().st_size / 1e6:5.1f} MB  {package}")
    if any(package.stat().st_size > MOST_BYTES for package in packages):
        sys.exit("a package is larger than 100 MB")


if __name__ == "__main__":
    main()
