"""The programs that `make build-windows` builds, and how to run them."""

import signal

from engine.wire import BIN, ROOT, Program

WINE = ROOT / "scripts/wine.sh"
BUILD = ROOT / "build-windows"
LAUNCHERS = BUILD / "launchers"  # a script for each program, which runs it under Wine


class WindowsProgram(Program):
    programs = LAUNCHERS
    stop_signal = signal.SIGINT  # which Wine delivers as Ctrl-C


class LinuxProgram(Program):
    programs = BIN
    stop_signal = signal.SIGTERM


def borrowed_from(module, *left_out):
    """A Linux module's tests, to be run again on the programs for Windows. Those that are slow or
    need ../shared are left out, with those whose names hold one of the phrases."""
    tests = {name: test for name, test in vars(module).items() if name.startswith("test_")}
    for phrase in left_out:
        (name,) = (name for name in tests if phrase in name)
        del tests[name]
    return {
        name: test
        for name, test in tests.items()
        if not {"slow", "shared"} & {mark.name for mark in getattr(test, "pytestmark", [])}
    }
