"""The standards and the published dictionaries, as C++."""

import re
from pathlib import Path

import pytest

from fixgen._compiler.loader import BUNDLED, load
from generator.builders import ROOT, SHARED, fixgen, shared_files
from generator.instances import answers, assert_all_survive, frame, instances_of
from generator.toolchain import CODEC, cxx, unit


def compile_all(folder, dictionaries):
    """Generates each dictionary, and gives their namespaces."""
    namespaces = [f"d{index}" for index in range(len(dictionaries))]
    for dictionary, namespace in zip(dictionaries, namespaces, strict=True):
        result = fixgen("compile", dictionary, "-o", folder, "--namespace", namespace)
        assert result.exit_code == 0, result.stderr
    return namespaces


@pytest.mark.slow
@pytest.mark.parametrize("names", [BUNDLED[:7], BUNDLED[7:9], BUNDLED[9:]], ids="+".join)
def test_the_bundled_versions_build(tmp_path, names):
    cxx(tmp_path, "-fsyntax-only", unit(tmp_path, *compile_all(tmp_path, names)))


@pytest.mark.shared
@pytest.mark.parametrize("path", shared_files("standards/orchestra/*.xml"))
def test_an_orchestra_file_builds_or_says_why_not(tmp_path, path):
    if path.stem == "FIXReferenceData":
        assert "error: the file defines no messages" in fixgen("check", path).stderr
    else:
        cxx(tmp_path, "-fsyntax-only", unit(tmp_path, *compile_all(tmp_path, [path])))


def published(name):
    lines = (SHARED / f"venues/messages/{name}.txt").read_text().splitlines()
    return [line.replace("|", "\x01").encode() for line in lines]


def reframed(wire):
    (_, begin), _, (_, msg_type), *fields, _ = re.findall("(\\d+)=(.*?)\x01", wire.decode())
    return frame(begin, msg_type, fields)


@pytest.mark.shared
def test_all_venues_build_into_one_program_that_reads_their_messages(tmp_path):
    paths = sorted(SHARED.glob("venues/*.xml"))
    namespaces = compile_all(tmp_path, paths)
    cxx(tmp_path, "-c", unit(tmp_path, *namespaces), "-o", "tables.o")
    for name in ("recode", "which_path"):
        source = ROOT / f"tests/generator/{name}.cpp"
        cxx(tmp_path, "-I", ROOT / "runtime/src", "tables.o", source, CODEC, "-o", name)
    commands = {p.stem: [tmp_path / "recode", n] for p, n in zip(paths, namespaces, strict=True)}
    for path in paths:
        assert_all_survive(load(path), commands[path.stem])

    def verdicts(venue, wires):
        return ["ok" if a.startswith("ok") else a for a in answers(commands[venue], wires)]

    ctrader, darwinex = published("ctrader-fix44"), published("darwinex-fix44")
    assert set(verdicts("ctrader-fix44", ctrader)) == {"reject -1 0"}  # 9 and 10 are wrong
    assert set(verdicts("ctrader-fix44", list(map(reframed, ctrader)))) == {"ok"}
    assert verdicts("darwinex-fix44", darwinex) == ["ok", "ok", "reject 1 6"]

    def paths_taken(venue, wires):
        return set(answers([tmp_path / "which_path", commands[venue][1]], wires))

    fast = {"vector" if " avx2 " in Path("/proc/cpuinfo").read_text() else "walker"}
    assert paths_taken("ctrader-fix44", list(map(reframed, ctrader))) == fast
    assert paths_taken("darwinex-fix44", darwinex[:2]) == fast
    for path in paths:
        assert paths_taken(path.stem, instances_of(load(path))[1]) == fast, path.stem
