"""The fixgen command, installed from its wheel in Windows' own Python."""

import json
import shutil
import subprocess
import sys

import pytest

from admin.rig import SESSION
from engine.wire import PATIENCE, ROOT, order
from generator import test_portability
from generator.test_portability import elsewhere
from generator.toolchain import ENVIRONMENT, run
from store.support import dump
from windows.wine import WINE, borrowed_from

__all__ = ["elsewhere"]
pytestmark = [pytest.mark.windows, pytest.mark.xdist_group("python")]

globals().update(borrowed_from(test_portability))


@pytest.fixture(scope="module")
def prefix(tmp_path_factory):
    """Python's folder. Beside it, the script `run` runs that Python."""
    home = tmp_path_factory.mktemp("windows")
    prefix, pip = home / "python", (sys.executable, "-m", "pip")
    platform = "--platform", "win-64", "--override-channels", "--channel", "conda-forge"
    run("micromamba", "create", "--yes", "--prefix", prefix, *platform, "python=3.14", "pip")
    # pip asks WMI for the system's version if Python can, and Wine 8 lacks a function for that.
    (prefix / "DLLs/_wmi.pyd").unlink()
    run(*pip, "wheel", "--no-deps", "-w", home, ROOT)
    target = "--platform", "win_amd64", "--python-version", "3.14", "--only-binary", ":all:"
    # pip reads the conditions of dependencies for the system that it runs on; click has one.
    run(*pip, "download", *target, "-d", home, *home.glob("fixgen-*.whl"), "colorama")
    offline = "--no-index", "--find-links", f"Z:{home}", "--no-compile"
    run(WINE, prefix / "python.exe", "-m", "pip", "--isolated", "install", *offline, "fixgen")
    (home / "run").write_text(f"#!/bin/sh\nexec '{WINE}' '{prefix}/python.exe' \"$@\"\n")
    (home / "run").chmod(0o700)
    yield prefix
    shutil.rmtree(home)


@pytest.fixture(autouse=True)
def with_windows_python(prefix, monkeypatch):
    monkeypatch.setattr(test_portability, "WINDOWS_PYTHON", prefix.parent / "run")


@pytest.fixture
def fixgen(prefix):
    def call(*words, status=0):
        done = subprocess.run(
            [WINE, prefix / "Scripts/fixgen.exe", *map(str, words)],
            input="",
            capture_output=True,
            encoding="utf-8",
            timeout=5 * PATIENCE,
            env=ENVIRONMENT,
        )
        assert done.returncode == status, done.stderr
        assert "Traceback" not in done.stderr
        return done.stderr if status else done.stdout

    return call


def test_a_new_project_names_the_installed_runtime(fixgen, prefix, tmp_path):
    fixgen("init", tmp_path, "--dictionary", "FIX42")
    folder = prefix / "Lib/site-packages/fixgen/_data/runtime/cmake"
    assert (folder / "fixgenConfig.cmake").exists()
    assert f"[==[Z:{folder}]==]" in (tmp_path / "CMakeLists.txt").read_text()


def test_it_operates_a_running_engine_and_changes_only_a_stopped_ones_journal(fixgen, start):
    rig = start()
    peer, store = rig.peer().log_on(), rig.folder / "store"
    fixgen("admin", "--config", rig.settings, "set_outgoing_sequence_number", SESSION, 500)
    peer.send("D", order("LIVE", "58=Börse|"))
    assert peer.expect("D")[34] == "500"
    assert "Text(58) = Börse" in fixgen("print", store)
    change = "journal", "set", store / "FIX.4.4+US+THEM", "--next-outbound", 900
    assert "engine" in fixgen(*change, status=1)

    assert rig.stop() == 0
    fixgen(*change)
    shown = fixgen("journal", "show", store / "FIX.4.4+US+THEM", "--json")
    assert json.loads(shown)["next_outbound"] == 900
    state, messages = dump(store)
    assert (state[1], messages[500][0]) == (900, "app")
