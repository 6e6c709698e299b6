"""The C++ suites, and the session scripts."""

import re

import pytest

from engine.wire import ROOT
from generator.toolchain import run
from windows.wine import LAUNCHERS

pytestmark = pytest.mark.windows

SUITES = sorted(path.parent.name for path in ROOT.glob("tests/runtime/*/CMakeLists.txt"))
FIXSCRIPT = ROOT.parent / "shared/tools/fixscript"


@pytest.mark.parametrize("suite", [*SUITES, "market_maker"])
def test_a_cpp_suite_passes(suite, tmp_path):
    output = run(LAUNCHERS / f"{suite}_tests", cwd=tmp_path)
    assert re.search(r"test cases: +([1-9]\d*) \| +\1 passed \| 0 failed", output), output[-3000:]


@pytest.mark.skipif(not FIXSCRIPT.exists(), reason="the scripts are in ../shared")
def test_the_session_scripts_pass():
    output = run(FIXSCRIPT, "--start", f"'{LAUNCHERS}/echo_acceptor' {{config}}")
    assert re.search(r"^[1-9]\d* passed, 0 failed$", output, re.M), output[-3000:]
