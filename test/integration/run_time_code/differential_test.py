"""Compiles random kernels through LLVM to PTX, runs that, and compares with the same code on the host.

    cu2hip exec --simulate -- python3 differential_test.py CLANG FIRST_SEED LAST_SEED
"""

import ctypes
import random
import subprocess
import sys
import tempfile
from pathlib import Path

from cuda_driver import result_of, run, start
from random_kernels import source_of

NAMES = [f"kernel{number}" for number in range(4)]
THREADS = 64


def failures_of(seed: int, clang: str, folder: Path) -> list[str]:
    source, ptx, library = (folder / f"{seed}{suffix}" for suffix in (".cpp", ".ptx", ".so"))
    source.write_text(source_of(seed, NAMES))
    common: list[str | Path] = [clang, "-w", "-ffp-contract=off", "-fno-math-errno"]
    subprocess.run([*common, "-shared", "-fPIC", source, "-lm", "-o", library], check=True)
    subprocess.run([*common, f"-O{(seed + 2) % 4}", *(["-g"] if seed % 3 == 0 else []), "-x", "cuda", "--cuda-device-only",
                    "--cuda-gpu-arch=sm_80", "--cuda-feature=+ptx78", "-nocudainc", "-nocudalib", "-S", source, "-o", ptx], check=True)
    module, host = result_of("cuModuleLoad", bytes(ptx)), ctypes.CDLL(str(library))
    numbers = random.Random(seed)
    inputs = (ctypes.c_uint64 * (4 * THREADS))(
        *(numbers.choice([0, -1, 1 << 31, 1 << 63, *(numbers.getrandbits(bits) for bits in (4, 20, 64, 64))]) for _ in range(4 * THREADS)))
    failures = []
    for name in NAMES:
        wanted, got = (ctypes.c_uint64 * THREADS)(), (ctypes.c_uint64 * THREADS)()
        getattr(host, name)(inputs, wanted)
        run(result_of("cuModuleGetFunction", module, name.encode()), THREADS, [inputs, got])
        assert len(set(wanted)) > 1, "the kernel computes nothing"
        if wrong := [thread for thread in range(THREADS) if wanted[thread] != got[thread]]:
            failures.append(f"seed {seed}: {name} differs in the threads {wrong}")
    return failures


def main() -> None:
    start()
    with tempfile.TemporaryDirectory() as folder:
        seeds = range(int(sys.argv[2]), int(sys.argv[3]) + 1)
        failures = [line for seed in seeds for line in failures_of(seed, sys.argv[1], Path(folder))]
    sys.exit("\n".join(failures) or None)


if __name__ == "__main__":
    main()
