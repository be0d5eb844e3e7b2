"""Compiles device code to assembly and reads what each function costs, for the benchmarks of speed."""

import re
import subprocess
import sys
import tempfile
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

TARGETS = ("gfx90a", "gfx942", "gfx1100", "gfx1201")
CU2HIP = Path(__file__).resolve().parent.parent / "build/bin/cu2hip"
FUNCTION = re.compile(r"^(\w+):.*?^\.Lfunc_end", re.DOTALL | re.MULTILINE)
INSTRUCTION = re.compile(r"^\s+((?:v|s|ds|global|flat|buffer|scratch|image)_\w+)", re.MULTILINE)
# Waits, no-ops and hints to the scheduler do no work.
IDLE = ("s_wait", "s_nop", "s_delay", "s_clause")


@dataclass
class Function:
    text: str
    is_kernel: bool
    registers: int
    scratch: int

    @property
    def instructions(self) -> int:
        return len(instructions_in(self.text))

    def loop(self) -> list[str]:
        """The instructions in its loops, but for the blocks that call a function."""
        blocks = re.split(r"\n(?=\.LBB|; %bb)", self.text)
        return [name for block in blocks if "Loop" in block.partition("\n")[0] and "s_swappc" not in block
                for name in instructions_in(block)]


def instructions_in(text: str) -> list[str]:
    return [name for name in INSTRUCTION.findall(text) if not name.startswith(IDLE)]


def read_functions(assembly: str) -> dict[str, Function]:
    functions = {}
    for match in FUNCTION.finditer(assembly):
        notes = assembly[match.end():assembly.find("; MemoryBound", match.end())]
        figures = dict(re.findall(r"^; (\w+): (\d+)$", notes, re.MULTILINE))
        functions[match[1]] = Function(match[0], "; Kernel info" in notes,
                                       int(figures.get("TotalNumVgprs", figures.get("NumVgprs", 0))),
                                       int(figures.get("ScratchSize", 0)))
    return functions


def run(command: Sequence[str | Path]) -> str:
    result = subprocess.run(command, capture_output=True, text=True, check=False)
    if result.returncode:
        sys.exit(f"{' '.join(map(str, command))}\n{result.stderr[-4000:]}")
    return result.stdout


def compile_hip(source: Path, target: str, flags: Sequence[str | Path] = ()) -> dict[str, Function]:
    """With the hipcc that is on PATH."""
    return read_functions(run(["hipcc", "-O3", "-w", "-S", "--offload-device-only", f"--offload-arch={target}",
                               *flags, "-x", "hip", source, "-o", "-"]))


def compile_cuda(source: Path, target: str, flags: Sequence[str | Path] = ()) -> dict[str, Function]:
    with tempfile.TemporaryDirectory() as folder:
        output = Path(folder, "device.s")
        run([CU2HIP, "build", "--arch", target, "-c", source, "-o", output, "--", "-O3", "-w", *flags, "-S",
             "--cuda-device-only"])
        return read_functions(output.read_text())


def translate(source: Path, folder: Path) -> Path:
    """The support headers go to `folder` too. What has no port is left as it is."""
    output = folder / source.with_suffix(".hip").name
    subprocess.run([CU2HIP, "translate", source, "-o", output], capture_output=True, check=False)
    return output
