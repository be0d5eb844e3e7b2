"""A pytest plugin that fails the test during which the simulator reports a fault."""

import ctypes
import os
import tempfile
from collections.abc import Generator
from typing import Any

import pytest

from . import device

_reports = tempfile.TemporaryFile(buffering=0)  # noqa: SIM115


def pytest_configure(config: Any) -> None:
    # A fault that stops the process would be lost with the rest that pytest has captured.
    is_captured = config.getoption("capture", "no") == "fd"
    terminal = os.dup(2) if is_captured else -1

    def attach(library: ctypes.CDLL) -> None:
        library.cu2hipCopyReports(_reports.fileno(), terminal)

    if device.library:
        attach(device.library)
    else:
        device.listeners.append(attach)


@pytest.hookimpl(hookwrapper=True)  # type: ignore[misc]
def pytest_runtest_makereport() -> Generator[None, Any, None]:
    report = (yield).get_result()
    _reports.seek(0)
    text = _reports.read().decode(errors="replace")
    _reports.seek(0)
    _reports.truncate()
    if ": error: " in text and report.passed:
        report.outcome = "failed"
        report.longrepr = text
