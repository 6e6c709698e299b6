"""A journal that is written on one system opens on the other."""

import shutil
import subprocess

import pytest

from engine.wire import ACCEPTOR, PATIENCE, Peer
from engine.wire import order as order_body
from store.support import GOLDEN, NOON, SESSION, fix, fixgen, order, script, segments
from windows.wine import LinuxProgram, WindowsProgram

pytestmark = pytest.mark.windows


def probe(system, store, *commands):
    command = [system.programs / "journal_probe", store, SESSION, "65536"]
    return subprocess.check_output(command, input=script(commands), text=True, timeout=PATIENCE)


def test_the_released_format_is_read(tmp_path):
    copy = shutil.copytree(GOLDEN, tmp_path / "copy")
    assert probe(WindowsProgram, copy, "dump").splitlines() == [
        f"state 2 {2**32 + 1} {NOON + 4 * 10**9}",
        *(f"app {number} {order(number)}" for number in range(1, 29)),
        f"app 29 {order(29, '58=again|')}",
        f"admin 30 {fix('0', 30)}",
        f"app {2**32} {order(2**32)}",
        "ok",
    ]


def test_both_systems_write_the_same_files(tmp_path):
    commands = [f"app {order(number)}" for number in range(1, 1000)]
    commands += [f"receive {fix('0', 1)}", "note a note", "reset", f"outbound {2**33}"]
    files = []
    for system in (WindowsProgram, LinuxProgram):
        store = tmp_path / system.__name__
        probe(system, store, *commands)
        files.append({path.relative_to(store): path.read_bytes() for path in segments(store)})
    assert len(files[0]) > 2
    assert files[0] == files[1]


@pytest.mark.parametrize("killed", [False, True], ids=["stopped", "killed"])
def test_each_system_resends_what_the_other_stored(tmp_path, killed):
    # A file opened as text would change a line end, and stop at a Ctrl-Z.
    text, number, sent = "a\nb\r\nc\x1a" + "x" * 500, 1, {}
    for turn, system in enumerate([WindowsProgram, LinuxProgram, WindowsProgram]):
        keys = ACCEPTOR | {"FileStoreSegmentSize": "64K"}
        engine = system(tmp_path, "echo_acceptor", keys, [{"TargetCompID": "THEM"}])
        try:
            peer = Peer(engine.dial(), "THEM")
            peer.number = number
            peer.log_on()
            if sent:
                peer.send("2", f"7=1|16={max(sent)}|")
                resent = {}
                while max(sent) not in resent:
                    if (message := peer.receive())[35] == "D":
                        assert (message[43], message[58]) == ("Y", text)
                        resent[int(message[34])] = message[11]
                assert resent == sent
            for index in range(150):
                peer.send("D", order_body(f"{turn}-{index}", f"58={text}|"))
                echo = peer.expect("D")
                assert int(echo[34]) > max(sent, default=0)
                sent[int(echo[34])] = echo[11]
            # The answer shows that the last order counts as received.
            peer.send("5")
            peer.expect("5")
            assert peer.receive() is None
            number = peer.number
            if killed:
                engine.process.kill()
        finally:
            status = engine.stop()
        assert killed or status == 0
    assert len(segments(tmp_path / "store")) > 3
    assert fixgen("journal", "verify", tmp_path / "store").exit_code == 0
