"""Messages, and the programs that the store's tests drive."""

import os
import subprocess
import sys
from pathlib import Path

from click.testing import CliRunner

from fixgen._cli import main

ROOT = Path(__file__).parents[2]
BIN = Path(os.environ.get("FIXGEN_BIN", ROOT / "build" / "bin")).absolute()
GOLDEN = Path(__file__).parent / "golden"
SESSION = "FIX.4.4:US->THEM"
NOON = 1_767_614_400 * 10**9  # 2026-01-05T12:00:00Z


def fix(msg_type, number, body="", *, route="49=US|56=THEM", time="12:00:00"):
    """A well-framed message, with | for SOH."""
    fields = f"35={msg_type}|34={number}|{route}|52=20260105-{time}|{body}"
    head = f"8=FIX.4.4|9={len(fields.encode())}|{fields}"
    return f"{head}10={sum(head.replace('|', chr(1)).encode()) % 256:03}|"


def order(number, extra="", **header):
    body = f"11=A{number}|55=NOKIA|54=1|60=20260105-12:00:00|38=10|40=1|{extra}"
    return fix("D", number, body, **header)


def fixgen(*arguments, input=None):
    return CliRunner().invoke(main, list(map(str, arguments)), input=input, catch_exceptions=False)


def start_fixgen(*arguments, **options):
    command = [sys.executable, "-c", "from fixgen._cli import main; main()", *map(str, arguments)]
    environment = os.environ | {"PYTHONPATH": str(ROOT / "generator")}
    return subprocess.Popen(command, env=environment, text=True, **options)


def script(commands, start=NOON):
    """Input for journal_probe, with the commands a second apart."""
    return "".join(f"{start + index * 10**9} {line}\n" for index, line in enumerate(commands))


def probe(store, *commands, session=SESSION, start=NOON, check=True):
    """Runs commands on the C++ journal."""
    done = subprocess.run(
        [BIN / "journal_probe", store, session, "65536"],
        input=script(commands, start),
        capture_output=True,
        text=True,
        timeout=120,
    )
    assert not check or (done.returncode, done.stderr) == (0, "")
    return done


def dump(store, session=SESSION):
    """The C++ journal's numbers, and all that it would resend."""
    state, *lines, _ = probe(store, "dump", session=session).stdout.splitlines()
    entries = (line.split(" ", 2) for line in lines)
    return tuple(map(int, state.split()[1:])), {int(n): (kind, text) for kind, n, text in entries}


def start_probe(store):
    """A C++ journal that stays open until its input is closed."""
    command = [BIN / "journal_probe", store, SESSION, "65536"]
    return subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True)


def tell(process, *commands):
    for command in commands:
        process.stdin.write(script([command]))
        process.stdin.flush()
        assert process.stdout.readline() == "ok\n"


def segments(store):
    return sorted(Path(store).rglob("*.journal"))
