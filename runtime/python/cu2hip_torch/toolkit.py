"""What `cu2hip exec` has set up. This package lies within its toolkit."""

import os
import re
from pathlib import Path

HOME = Path(__file__).parents[2]


def simulated_chip() -> str:
    """Empty in a build for GPUs."""
    return os.environ.get("CU2HIP_SIMULATE", "")


def cuda_version() -> str:
    """Such as "12.0"."""
    return (HOME / "version.txt").read_text().split()[-1].rpartition(".")[0]


def compute_capability() -> tuple[int, int]:
    """That of the options, or else the newest whose features all port."""
    options = os.environ.get("CU2HIP_OPTIONS", "")
    given = re.search(r"--compute-capability['= ]+(\d+)\.(\d)", options)
    return (int(given[1]), int(given[2])) if given else (8, 0)
