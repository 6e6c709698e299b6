"""The fixgen command, installed from its wheel in Windows' own Python."""

import json
import shutil
import subprocess
import sys

import pytest

from admin.rig import SESSION
from engine.wire import PATIENCE, ROOT, order
from generator.toolchain import ENVIRONMENT, run
from store.support import GOLDEN, dump
from store.support import fixgen as on_linux
from windows.wine import WINE

pytestmark = [pytest.mark.windows, pytest.mark.xdist_group("python")]


@pytest.fixture(scope="module")
def fixgen(tmp_path_factory):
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

    yield call
    shutil.rmtree(home)


def contents(folder):
    return {p.relative_to(folder): p.read_bytes() for p in folder.rglob("*") if p.is_file()}


def test_it_generates_the_same_code_as_on_linux(fixgen, tmp_path):
    venue = ROOT / "dictionaries/example_venue"
    words = "compile", f"{venue}.xml", "--overlay", f"{venue}.toml", "--namespace", "venue", "-o"
    fixgen(*words, tmp_path / "windows")
    assert on_linux(*words, tmp_path / "linux").exit_code == 0
    assert contents(tmp_path / "windows") == contents(tmp_path / "linux") != {}


def test_it_writes_the_same_project_but_for_where_fixgen_is(fixgen, tmp_path):
    fixgen("init", tmp_path / "windows", "--dictionary", "FIX42")
    on_linux("init", tmp_path / "linux", "--dictionary", "FIX42")
    ours, theirs = contents(tmp_path / "windows"), contents(tmp_path / "linux")
    assert [path.name for path in theirs if ours[path] != theirs[path]] == ["CMakeLists.txt"]
    folder = fixgen("--cmake-dir").strip().replace("\\", "/")
    assert folder.endswith("/Lib/site-packages/fixgen/_data/runtime/cmake")
    assert folder in (tmp_path / "windows/CMakeLists.txt").read_text()


@pytest.mark.parametrize("words", [["print", "--events"], ["journal", "verify"]], ids=str)
def test_it_reads_a_journal_as_on_linux(fixgen, words):
    assert fixgen(*words, GOLDEN) == on_linux(*words, GOLDEN).stdout != ""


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
