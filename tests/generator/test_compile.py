"""What `fixgen compile` does to the output folder."""

import os
import subprocess
import sys

import pytest

from generator.builders import ROOT, define, fixgen, group, message, quickfix, use

VENUE = quickfix(
    use("ClOrdID! Side") + group("NoPartyIDs", use("PartyID")),
    fields=define("54:Side:CHAR:1=BUY,2=SELL"),
    messages=message("Quote", "S", use("Symbol")),
)


def contents(folder):
    return {str(p.relative_to(folder)): p.read_bytes() for p in folder.rglob("*") if p.is_file()}


@pytest.fixture
def out(work):
    return work.folder / "out put"


@pytest.fixture
def compile_venue(work, out):
    return lambda *options, text=VENUE: fixgen("compile", work.save(text), "-o", out, *options)


def test_output_is_the_same_from_any_folder_process_and_way_of_saving(work, out, compile_venue):
    compile_venue()
    (work.folder / "elsewhere").mkdir()
    work.save(VENUE.replace("\n", "\r\n").encode("utf-16"), "elsewhere/venue.xml")
    subprocess.run(
        [
            sys.executable,
            "-c",
            "from fixgen._cli import main; main()",
            "compile",
            "venue.xml",
            "-o.",
        ],
        cwd=work.folder / "elsewhere",
        env=os.environ | {"PYTHONHASHSEED": "7", "PYTHONPATH": str(ROOT / "generator")},
        check=True,
    )
    assert contents(work.folder / "elsewhere/venue") == contents(out / "venue")
    assert {"Order.hpp", "Quote.hpp", "all.hpp"} <= contents(out / "venue").keys()


def test_only_files_that_change_are_written(out, compile_venue):
    compile_venue()
    for path in out.rglob("*"):
        os.utime(path, (1, 1))
    compile_venue(text=VENUE.replace(use("Symbol"), use("Symbol Text")))
    assert (out / "venue/Order.hpp").stat().st_mtime == 1
    assert (out / "venue/Quote.hpp").stat().st_mtime > 1


def test_stale_output_is_removed_and_other_files_are_not(out, compile_venue):
    compile_venue()
    compile_venue("--namespace", "other")
    (out / "venue/mine.hpp").write_text("// Written by hand\n")
    compile_venue("--messages", "Quote")
    assert not (out / "venue/Order.hpp").exists()
    assert not list(out.glob("venue/**/Party*"))
    assert (out / "venue/mine.hpp").exists()
    assert (out / "other/Order.hpp").exists()


def test_a_file_of_the_user_is_not_overwritten(out, compile_venue):
    (out / "venue").mkdir(parents=True)
    (out / "venue/Order.hpp").write_text("mine")
    result = compile_venue()
    assert (result.exit_code, contents(out)) == (1, {"venue/Order.hpp": b"mine"})
    assert "fixgen did not write this file" in result.stderr


def test_check_names_what_is_missing_changed_or_stale_and_writes_nothing(out, compile_venue):
    assert "Order.hpp is missing" in compile_venue("--check").stderr
    assert not out.exists()
    compile_venue()
    before = contents(out)
    assert compile_venue("--check").exit_code == 0
    result = compile_venue("--check", "--messages", "Order")
    assert (result.exit_code, contents(out)) == (1, before)
    assert "all.hpp is out of date" in result.stderr
    assert "Quote.hpp is no longer generated" in result.stderr


def test_an_error_leaves_the_output_as_it_was(work, out, compile_venue):
    compile_venue()
    before = contents(out)
    assert compile_venue(text=VENUE[:-20]).exit_code == 1
    assert compile_venue("--strict", text=VENUE.replace("STRING", "STRNG")).exit_code == 1
    unwritable = work.save("", "file") / "venue.d"
    assert compile_venue("--messages", "Quote", "--depfile", unwritable).exit_code == 1
    assert contents(out) == before


def test_make_reads_the_depfile_and_sees_a_newer_overlay(work, out, compile_venue):
    overlay, depfile = work.save("", "my overlay.toml"), work.folder / "venue.d"
    compile_venue("--overlay", overlay, "--depfile", depfile)
    work.save("include venue.d\n%.hpp:\n\t@echo stale\n", "Makefile")
    question = ["make", "-q", "-C", work.folder, out / "venue/all.hpp"]
    assert subprocess.run(question, check=False).returncode == 0
    os.utime(out / "venue/all.hpp", (2, 2))
    os.utime(work.folder / "venue.xml", (1, 1))
    assert subprocess.run(question, check=False).returncode == 1


def test_a_name_cannot_leave_the_output_folder(work, out, compile_venue):
    assert compile_venue(text=VENUE.replace('"Quote"', '"../../Quote"')).exit_code == 0
    assert compile_venue("--namespace", "../up").exit_code == 2
    assert {name.split("/")[0] for name in contents(out)} == {"venue"}
    assert sorted(path.name for path in work.folder.iterdir()) == ["out put", "venue.xml"]
