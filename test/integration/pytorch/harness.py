"""What the tests of PyTorch extensions share. Each takes the path of cu2hip as its argument."""

import os
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

SKIPPED = 77
SOURCE = Path(__file__).resolve().parents[3]
CACHE = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache")
# Where scripts/install-deps puts it.
PYTORCH = CACHE / "cu2hip/tools/pytorch"
PYTHON = str(PYTORCH / "bin/python")


class TestInFolder(unittest.TestCase):
    def setUp(self) -> None:
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))
        self.environment = {**os.environ, "PATH": f"{PYTORCH}/bin:{os.environ['PATH']}"}

    def write(self, files: dict[str, str]) -> None:
        for name, text in files.items():
            (self.folder / name).parent.mkdir(parents=True, exist_ok=True)
            (self.folder / name).write_text(text)

    def cu2hip(self, *arguments: str, status: int = 0) -> str:
        return self.output_of(sys.argv[1], *arguments, status=status)

    def output_of(self, *command: str, status: int = 0) -> str:
        """Returns both streams."""
        done = subprocess.run(
            command,
            cwd=self.folder,
            env=self.environment,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            text=True,
            check=False,
        )
        self.assertEqual(done.returncode, status, done.stdout)
        return done.stdout


def main() -> None:
    if not Path(PYTHON).exists():
        print(f"there is no PyTorch in {PYTORCH}")
        sys.exit(SKIPPED)
    if subprocess.run([sys.argv[1], "doctor"], capture_output=True, check=False).returncode != 0:
        print("there is no ROCm")
        sys.exit(1 if os.environ.get("CI") else SKIPPED)
    unittest.main(argv=[sys.argv[0], *sys.argv[2:]])
