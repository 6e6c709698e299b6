"""What `fixgen init` writes. test_install.py builds and runs it."""

import os
import re

import pytest

from generator.builders import fixgen, quickfix, use
from generator.toolchain import cxx


def test_a_project_holds_copies_of_the_files_as_they_were_saved(work):
    saved = quickfix(use("ClOrdID! Text")).encode("utf-16")
    overlay = work.save('[message.Order]\nrequire = ["Text"]\n', "mine.toml")
    project = work.folder / "new project"
    venue = work.save(saved, "a venue;1.xml")
    assert fixgen("init", project, "--dictionary", venue, "--overlay", overlay).exit_code == 0
    assert (project / "dictionary/a_venue_1.xml").read_bytes() == saved
    assert (project / "overlay.toml").read_bytes() == overlay.read_bytes()
    assert ".text = " in (project / "client.hpp").read_text()
    assert os.access(project / "ci.sh", os.X_OK)


def test_nothing_is_overwritten_and_an_error_writes_nothing(work):
    work.save("mine", "main.cpp")
    taken = fixgen("init", work.folder, "--dictionary", "FIX40")
    broken = fixgen("init", work.folder / "new", "--dictionary", work.save("<fix>"))
    assert (taken.exit_code, broken.exit_code) == (1, 1)
    assert "main.cpp:1: error: this file exists" in taken.stderr
    assert sorted(path.name for path in work.folder.iterdir()) == ["main.cpp", "venue.xml"]
    assert (work.folder / "main.cpp").read_text() == "mine"


def test_the_example_in_the_overlay_works_once_uncommented(work):
    fixgen("init", work.folder, "--dictionary", "FIX42")
    overlay = work.folder / "overlay.toml"
    overlay.write_text(re.sub(r"(?m)^# (?=\[|\w+ = )", "", overlay.read_text()))
    assert "messages: 2, fields: 406" in fixgen("check", "FIX42", "--overlay", overlay).stdout


@pytest.mark.slow
@pytest.mark.parametrize(
    "choice", [["FIXT11"], ["FIX44", "--messages", "V,W"]], ids=["no orders", "market data"]
)
def test_a_dictionary_without_orders_gives_programs_that_compile(work, choice):
    assert fixgen("init", work.folder, "--dictionary", *choice).exit_code == 0
    fixgen("compile", *choice, "-o", work.folder)
    cxx(work.folder, "-fsyntax-only", "main.cpp", "test/peer.cpp", "test/unit_test.cpp")


def test_a_file_without_a_fix_version_has_the_only_value_of_its_begin_string(work):
    def listing(*versions):
        values = "".join(f'<value enum="{version}"/>' for version in versions)
        plain = 'name="BeginString" type="STRING">'
        return quickfix(use("ClOrdID!"), root='major="3" minor="7"').replace(plain, plain + values)

    project = work.folder / "out"
    assert fixgen("init", project, "--dictionary", work.save(listing("FIX.4.2"))).exit_code == 0
    settings = "".join(path.read_text() for path in project.rglob("*.cfg"))
    assert set(re.findall(r"BeginString ?= ?(\S+)", settings)) == {"FIX.4.2"}
    assert work.load(listing("FIX.4.2", "FIX.4.4")).warned_once("names no FIX version")
