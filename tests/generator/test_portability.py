"""The command gives the same bytes without POSIX's modules, and whatever the system's encoding.

$FIXGEN_WINDOWS_PYTHON names a program that runs Windows' Python, to try the same there.
"""

import json
import os
import socket
import subprocess
import sys

import pytest

from generator.builders import ROOT, fixgen, quickfix
from store.support import GOLDEN, SESSION, order

WINDOWS_PYTHON = os.environ.get("FIXGEN_WINDOWS_PYTHON")
POSIX_MODULES = "curses fcntl grp pty pwd readline resource syslog termios tty".split()  # noqa: SIM905
WITHOUT_POSIX = f"""
import os, signal, sys
sys.modules.update(dict.fromkeys({POSIX_MODULES}))
for module, names in (os, "fork geteuid getuid pread"), (signal, "SIGHUP SIGPIPE SIGWINCH"):
    for name in names.split():
        vars(module).pop(name, None)
"""
MAIN = "from fixgen._cli import main; main()"
VENUE = [ROOT / "dictionaries/example_venue.xml", "--overlay"]
VENUE += [ROOT / "dictionaries/example_venue.toml"]


def python(code, *arguments, folder):
    # Without a stated encoding, open() draws a warning, which is then an error.
    strict = ["-X", "warn_default_encoding", "-W", "error::EncodingWarning"]
    code = f"import sys; sys.path.insert(0, {str(ROOT / 'generator')!r})\n{code}"
    return subprocess.Popen(
        [WINDOWS_PYTHON or sys.executable, *strict, "-c", code, *map(str, arguments)],
        cwd=folder,
        env=os.environ | {"PYTHONIOENCODING": "cp1252"},
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
    )


@pytest.fixture
def elsewhere(tmp_path, monkeypatch):
    """Runs the command in the test's folder. Gives its output, or its errors if it is to fail."""
    monkeypatch.chdir(tmp_path)

    def run(*arguments, status=0, prelude=WITHOUT_POSIX):
        process = python(prelude + MAIN, *arguments, folder=tmp_path)
        output, errors = process.communicate(timeout=120)
        assert process.returncode == status and b"Traceback" not in errors, errors
        return errors if status else output

    return run


def test_every_command_loads_and_has_a_whole_summary(elsewhere):
    listing = elsewhere("--help").decode().partition("Commands:\n")[2]
    assert "..." not in listing
    assert {"compile", "print", "journal", "admin"} < {
        row.split()[0] for row in listing.splitlines()
    }


def test_the_admin_client_reports_an_engine_that_is_down(elsewhere):
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        assert b"cannot connect" in elsewhere("admin", "--port", deaf.getsockname()[1], status=1)


def test_generated_code_is_the_same(elsewhere, tmp_path):
    elsewhere("compile", *VENUE, "-o", "my code", "--namespace", "venue", "--depfile", "venue.d")

    def files(root):
        return {p.relative_to(root): p.read_bytes() for p in root.glob("venue/**/*pp")}

    assert files(tmp_path / "my code") == files(ROOT / "generated") != {}
    assert (tmp_path / "venue.d").read_bytes().startswith(rb"my\ code/venue/all.hpp: ")
    elsewhere("compile", *VENUE, "-o", "my code", "--namespace", "venue", "--check")


def test_cmake_gets_no_backslash(elsewhere, tmp_path):
    assert elsewhere("--cmake-dir").endswith(b"/runtime/cmake\n")
    elsewhere("init", "trader", "--dictionary", "FIX42", "--messages", "D,8")
    assert b"/runtime/cmake]" in (tmp_path / "trader/CMakeLists.txt").read_bytes()
    assert b"\r" not in (tmp_path / "trader/ci.sh").read_bytes()


@pytest.mark.parametrize(
    "arguments",
    [
        ["check", "東京.xml"],
        ["convert", *VENUE],
        ["doc", *VENUE, "--title", "東京"],
        ["diff", "東京.xml", "東京.xml"],
        ["learn", "東京.log", "--dictionary", "FIX44"],
        ["print", "東京.log"],
        ["print", "東京.log", "--raw", "--session", "*"],
        ["print", "東京.log", "--summary"],
        ["print", GOLDEN],
        ["journal", "verify", GOLDEN],
    ],
    ids=lambda arguments: " ".join(a for a in arguments if isinstance(a, str)),
)
def test_output_is_the_same(elsewhere, tmp_path, arguments):
    (tmp_path / "東京.xml").write_text(quickfix(), encoding="utf-8")
    (tmp_path / "東京.log").write_text(order(1, "58=Łódź|9001=東|") + "\n", encoding="utf-8")
    assert elsewhere(*arguments) == fixgen(*arguments).stdout_bytes != b""


def test_a_printed_file_is_the_same(elsewhere, tmp_path):
    (tmp_path / "in.log").write_text(order(1, "58=Łódź|") + "\n", encoding="utf-8")
    elsewhere("print", "in.log", "-o", "out.txt")
    assert (tmp_path / "out.txt").read_bytes() == fixgen("print", "in.log").stdout_bytes


def test_a_closed_pipe_ends_the_command_quietly(tmp_path):
    (tmp_path / "long.log").write_text((order(1) + "\n") * 5000)
    with python(MAIN, "print", "long.log", folder=tmp_path) as process:
        assert process.stdout.readline()
        process.stdout.close()
        assert process.stderr.read() == b""


def test_numbers_are_set_only_while_nobody_holds_the_lock(elsewhere, tmp_path):
    folder = tmp_path / "store/FIX.4.4+US+THEM"
    folder.mkdir(parents=True)
    command = ["journal", "set", "store", "--session", SESSION, "--next-outbound"]
    elsewhere(*command, 7, "--create", prelude="")
    hold = """
from pathlib import Path
from fixgen._system import exclusive_lock
with exclusive_lock(Path("lock")):
    print(flush=True)
    sys.stdin.read()
"""
    with python(hold, folder=folder) as holder:
        assert holder.stdout.readline()
        assert b"the journal is in use" in elsewhere(*command, 8, status=1, prelude="")
    elsewhere(*command, 9, prelude="")
    assert json.loads(elsewhere("journal", "show", "store", "--json"))["next_outbound"] == 9


@pytest.mark.parametrize(("twin", "cause"), [("THEM.", b"drops a dot"), ("them", b"ignores case")])
def test_a_session_never_gets_the_folder_of_another(elsewhere, tmp_path, twin, cause):
    create = ["journal", "set", "store", "--create", "--next-outbound", 7, "--session"]
    (tmp_path / "store/FIX.4.4+US+THEM").mkdir(parents=True)
    if WINDOWS_PYTHON:
        assert cause in elsewhere(*create, f"FIX.4.4:US->{twin}", status=1)
    else:
        elsewhere(*create, f"FIX.4.4:US->{twin}")
    assert list((tmp_path / "store/FIX.4.4+US+THEM").iterdir()) == []


def test_a_log_that_is_being_followed_can_be_rotated(tmp_path):
    (tmp_path / "fix.log").write_text(order(1) + "\n")
    rotate = """
import os
from pathlib import Path
from fixgen._system import open_shared
with open_shared(Path("fix.log")) as file:
    os.rename("fix.log", "fix.log.1")
    sys.stdout.buffer.write(file.read())
"""
    output, errors = python(rotate, folder=tmp_path).communicate(timeout=120)
    assert (output.decode(), errors) == (order(1) + "\n", b"")


def test_a_missing_file_is_named(elsewhere):
    assert elsewhere("print", "absent.log", status=1).startswith(b"absent.log: error: ")


def test_wildcards_in_paths_are_expanded_where_the_shell_does_not(elsewhere, tmp_path):
    for number in (1, 2):
        (tmp_path / f"[{number}].log").write_text(order(number) + "\n")
    if WINDOWS_PYTHON:
        assert elsewhere("print", "[*].log", "--raw").count(b"35=D") == 2
    else:
        assert b"[*].log: error: " in elsewhere("print", "[*].log", status=1)
