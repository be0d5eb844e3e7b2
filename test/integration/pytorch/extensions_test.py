"""Builds extensions with PyTorch for the CPU, and runs their tests in the simulator."""

import shutil
import sys
from pathlib import Path

from harness import SOURCE, TestInFolder, main

EXAMPLE = SOURCE / "examples/pytorch"
INPUTS = Path(__file__).parent / "inputs"


class ExtensionsTest(TestInFolder):
    def simulate(self, wave: str, *command: str, status: int = 0) -> str:
        return self.cu2hip("exec", "--simulate", "--wave", wave, "--", *command, status=status)

    def test_the_guide_installs_and_tests_the_example(self) -> None:
        shutil.copytree(EXAMPLE, self.folder, dirs_exist_ok=True)
        # Its second block needs PyTorch for ROCm.
        commands = (SOURCE / "docs/guides/pytorch.md").read_text().split("```sh\n")[1].split("```")[0]
        self.environment["PATH"] = f"{Path(sys.argv[1]).parent}:{self.environment['PATH']}"
        self.assertIn("6 passed", self.output_of("bash", "-ec", commands))
        sources = {file.name for file in self.folder.iterdir() if file.is_file()}
        self.assertEqual(sources, {file.name for file in EXAMPLE.iterdir() if file.is_file()})

    def test_warps_and_faults(self) -> None:
        shutil.copytree(INPUTS, self.folder, dirs_exist_ok=True)
        self.environment["TORCH_EXTENSIONS_DIR"] = str(self.folder / "built")
        for wave in "32", "64":
            with self.subTest(wave):
                self.assertNotIn("leak", self.simulate(wave, "pytest", "checks.py", "-k", "right"))

        said = self.simulate("64", "pytest", "checks.py", "-k", "race or device", status=1)
        self.assertRegex(said, r"kernels.cu:\d+:\d+: error: .* \[data-race\]")
        self.assertIn("FAILED checks.py::test_race", said)
        self.assertIn("1 failed, 1 passed", said)

        said = self.simulate("64", "pytest", "checks.py", "-k", "overrun", status=1)
        self.assertRegex(said, r"kernels.cu:\d+:\d+: error: .* \[out-of-bounds\]")
        self.assertIn("during the test checks.py::test_overrun", said)

        # A header that only device code reads is a dependency too.
        self.write({"step.cuh": "constexpr int step = 2;\n"})
        said = self.simulate("64", "pytest", "checks.py", "-k", "right_header", status=1)
        self.assertIn("assert 2 == 1", said)


if __name__ == "__main__":
    main()
