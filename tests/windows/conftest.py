import pytest

from admin.conftest import rig, start
from engine.conftest import launch
from engine.wire import Program
from windows.wine import LAUNCHERS, WindowsProgram

__all__ = ["launch", "rig", "start"]


@pytest.fixture(autouse=True)
def on_windows(request, monkeypatch):
    """Has the helpers and the tests that were written for Linux start the programs for Windows."""
    monkeypatch.setattr(Program, "programs", WindowsProgram.programs)
    monkeypatch.setattr(Program, "stop_signal", WindowsProgram.stop_signal)
    if "BIN" in request.function.__globals__:
        monkeypatch.setitem(request.function.__globals__, "BIN", LAUNCHERS)
