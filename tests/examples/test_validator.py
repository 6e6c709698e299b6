import subprocess

import pytest

from engine.wire import BIN

ORDER = "35=D|49=A|56=B|34=1|52=20260102-03:04:05|11=a|55=X|54=1|38=1|40=1|60=20260102-03:04:05|"


def framed(fields):
    text = f"8=FIX.4.4|9={len(fields)}|{fields}"
    checksum = sum(text.replace("|", "\x01").encode()) % 256
    return f"{text}10={checksum:03}|"


@pytest.mark.parametrize(("flags", "unknown"), [([], "reject 0 9999"), (["--lenient"], "ok")])
def test_the_validator_gives_a_verdict_for_each_line(flags, unknown):
    lines = [
        "\ufeff" + framed(ORDER),
        framed(ORDER).replace("|", "\x01"),
        framed(ORDER).replace("11=a", "11=b"),
        framed(ORDER.replace("55=X|", "")),
        framed(ORDER + "9999=x|"),
    ]
    output = subprocess.check_output([BIN / "validator", *flags], input="\r\n".join(lines).encode())
    assert output.decode().splitlines() == ["ok", "ok", "garbled", "reject 1 55", unknown]
