"""`fixgen admin` as scripts and people use it."""

import json
import os
import pty
import re
import select
import signal
import subprocess
import threading

import pytest
from click.testing import CliRunner

from admin.rig import BUSY, COMMAND, ENVIRONMENT, SESSION, fixgen_admin, reserve_port
from engine.wire import BIN, PATIENCE, eventually, listener, order
from fixgen._cli import main
from fixgen.admin import AdminError, Client


def admin(*words, **options):
    result = CliRunner().invoke(main, ["admin", *map(str, words)], **options)
    assert not isinstance(result.exception, Exception), result.exception
    return result


def test_one_command_prints_its_result_and_shows_on_the_wire(rig):
    peer = rig.peer().log_on()
    result = fixgen_admin("--config", rig.settings, "set_outgoing_sequence_number", SESSION, 500)
    assert (result.returncode, result.stderr) == (0, "")
    assert re.search(r"^outgoing_sequence_number +500$", result.stdout, re.M)
    peer.send("D", order("1"))
    assert peer.expect("D")[34] == "500"

    port = "--port", rig.admin_port
    assert admin(*port, "get_outgoing_sequence_number", SESSION).stdout == "501\n"
    assert admin(*port, "get_sessions").stdout == f"{SESSION}\n{BUSY}\n"
    assert re.search(rf"{SESSION} +logged_on", admin(*port, "get_all_session_states").stdout)
    assert re.search(r"^reset SESSION +Start", admin(*port, "help").stdout, re.M)
    reply = json.loads(admin(*port, "get_sessions", "--json").stdout)
    assert reply == {"ok": True, "result": [SESSION, BUSY]}


def test_a_failure_is_a_clear_message_and_a_status_and_changes_nothing(start):
    rig = start(AdminToken="sesame").keep_busy()
    peer = rig.peer().log_on()
    config, port = ("--config", rig.settings), ("--port", rig.admin_port)
    change = "set_outgoing_sequence_number"
    with reserve_port() as dead:
        for words, code, message in (
            ((*config, change, "FIX.4.4:US->WHO", 9), "unknown_session", "'FIX.4.4:US->WHO'"),
            ((*config, change, "FIX.4.4:US-", 9), "unknown_session", "in quotes"),
            ((*config, change, SESSION, "nine"), "bad_argument", "not a sequence number"),
            ((*config, change, SESSION, -9), "bad_argument", "not a sequence number"),
            ((*config, "--token", "x", change, SESSION, 9), "unauthorized", "wrong token"),
            ((*port, change, SESSION, 9), "unauthorized", "requires its token"),
            (("--port", dead.getsockname()[1], "help"), "unreachable", "Connection refused"),
            (("--port", dead.getsockname()[1], "watch"), "unreachable", "Connection refused"),
            (("--port", dead.getsockname()[1]), "unreachable", "Connection refused"),
            (("--config", rig.folder / "no.cfg", "help"), "bad_settings", "no.cfg: cannot read"),
        ):
            result = admin(*words)
            assert (result.exit_code, result.stdout) == (1, "")
            assert message in result.stderr
            assert json.loads(admin("--json", *words).stdout)["code"] == code
    assert admin("help").exit_code == admin(*config, "logout", SESSION, "--jsn").exit_code == 2
    assert admin(*port, "help", env={"FIXGEN_ADMIN_TOKEN": "sesame"}).exit_code == 0
    peer.send("D", order("1"))
    assert peer.expect("D")[34] == "2"


def test_a_comp_id_names_a_session_if_no_other_has_it(rig):
    port = "--port", rig.admin_port
    assert admin(*port, "set_incoming_sequence_number", "THEM", 7).exit_code == 0
    assert (rig.client.session("THEM").session, rig.client.session("BUSY").session) == (
        SESSION,
        BUSY,
    )
    shared = admin(*port, "reset", "US")
    assert shared.exit_code == 1
    assert f"'US' could be {SESSION}, {BUSY}" in shared.stderr
    assert "unknown session 'THE'" in admin(*port, "reset", "THE").stderr
    assert admin(*port, "reset", "THEM", "--dry-run").exit_code == 2
    assert rig.client.session(SESSION).incoming_sequence_number == 7


def test_commands_from_a_pipe_stop_at_the_first_failure(rig):
    script = (
        f"# repair\nset_incoming_sequence_number '{SESSION}' 7\n\nreset nobody\nreset {SESSION}\n"
    )
    assert admin("--port", rig.admin_port, input=script).exit_code == 1
    assert rig.client.run("get_incoming_sequence_number", SESSION) == 7


@pytest.mark.parametrize(
    ("answer", "cause"),
    [(b"SSH-2.0\n", "not an admin port"), (b"", "closed"), (None, "timed out")],
)
def test_a_port_of_another_kind_is_named(answer, cause):
    def serve():
        with server.accept()[0] as sock:
            sock.recv(100)
            sock.recv(1) if answer is None else sock.sendall(answer)

    with listener() as server:
        (thread := threading.Thread(target=serve)).start()
        client = Client(server.getsockname()[1], timeout=0.1 if answer is None else PATIENCE)
        with pytest.raises(AdminError, match=cause):
            client.run("help")
        thread.join()


QUICKFIX = """\
# AdminPort=1
[session]
begin_string_note=x
TargetCompID=THEM
[ Default ] ; shared
  adminport = "{port}"  # quoted
AdminToken=${{FIXGEN_TEST_WORD}} #$${{x}}
ConnectionType=acceptor
SocketAcceptHost=127.0.0.1
SocketAcceptPort=0
UseDataDictionary=N
BeginString=FIX.4.4
SenderCompID=US
Password=${{FIXGEN_TEST_PASSWORD}}
[DEFAULT]
AdminPort=2
"""
LLFIX = """\
[ENGINE]
management_server_port={port}
management_server_nic_ip=localhost
[GATEWAY]
accept_port=0
nic_address=127.0.0.1
[SESSION1]
UseDataDictionary=N
begin_string=FIX.4.4
sender_comp_id=US
target_comp_id=THEM
"""


@pytest.mark.parametrize(
    ("text", "encoding", "session"),
    [
        (QUICKFIX, "utf-8-sig", [SESSION]),
        (QUICKFIX, "utf-16", ["acceptor", SESSION]),
        (LLFIX, "ascii", ["GATEWAY", "SESSION1"]),
    ],
    ids=["bom", "utf-16", "llfix"],
)
def test_client_and_engine_read_a_settings_file_alike(
    tmp_path, monkeypatch, text, encoding, session
):
    monkeypatch.setenv("FIXGEN_TEST_WORD", "sésame")
    settings = tmp_path / "engine.cfg"
    with reserve_port() as port:
        settings.write_text(text.format(port=port.getsockname()[1]), encoding, newline="\r\n")
        secret = os.environ | {"FIXGEN_TEST_PASSWORD": "only the engine has this"}
        with subprocess.Popen(
            [BIN / "admin_subject", settings], cwd=tmp_path, env=secret
        ) as engine:
            try:
                words = "--config", settings, "get_incoming_sequence_number", *session
                eventually(lambda: admin(*words).stdout == "1\n" or engine.poll() is not None)
            finally:
                engine.terminate()
    assert engine.returncode == 0


def test_settings_without_a_port_or_a_variable_are_named(tmp_path):
    settings = tmp_path / "engine.cfg"
    for text, message in (
        ("[DEFAULT]\n", "engine.cfg: set AdminPort"),
        ("[DEFAULT]\nAdminPort=70000\n", "engine.cfg: set AdminPort"),
        ("[DEFAULT]\nAdminPort=${FIXGEN_UNSET}\n", "engine.cfg:2: the environment variable"),
    ):
        settings.write_text(text)
        with pytest.raises(AdminError, match=message):
            Client.from_settings(settings)


class Terminal:
    def __init__(self, rig):
        self.screen = ""
        self.master, slave = pty.openpty()
        self.process = subprocess.Popen(
            [*COMMAND, "--config", rig.settings, "--interval", "0.1"],
            stdin=slave,
            stdout=slave,
            stderr=slave,
            env=ENVIRONMENT | {"TERM": "xterm", "XDG_STATE_HOME": str(rig.folder)},
        )
        os.close(slave)

    def __enter__(self):
        self.shows("fixgen> ")
        return self

    def __exit__(self, *_):
        self.process.kill()
        self.process.wait()
        os.close(self.master)

    def type(self, keys):
        os.write(self.master, keys.encode())

    def shows(self, pattern):
        def found():
            while select.select([self.master], [], [], 0)[0] and not re.search(
                pattern, self.screen
            ):
                self.screen += os.read(self.master, 65536).decode()
            return re.search(pattern, self.screen)

        end = eventually(found).end()
        self.screen = self.screen[end:]


def test_the_shell_completes_remembers_and_watches(rig):
    peer = rig.peer().log_on()
    with Terminal(rig) as terminal:
        terminal.type("set_o\tFIX.4.4:US->T\t500\n")
        terminal.shows(r"(?s)outgoing_sequence_number +500.*fixgen> ")
        peer.send("D", order("1"))
        assert peer.expect("D")[34] == "500"
        terminal.type("reset nobody\n")
        terminal.shows("(?s)error: unknown session.*fixgen> ")
        terminal.type("watch\n")
        terminal.shows(rf"{BUSY} +logged_on +\d+ +\d+ +[1-9]\d* +[1-9]")
        peer.sock.close()
        terminal.shows(rf"(?s){SESSION} +disconnected +3 +501 .*peer_closed")
        terminal.process.send_signal(signal.SIGINT)
        terminal.shows(r"(?s)\x1b\[\?1049l.*fixgen> ")
        terminal.type("exit\n")
        assert terminal.process.wait(PATIENCE) == 0
    with Terminal(rig) as terminal:
        terminal.type("\x1b[A" * 4 + "\n")
        terminal.shows(r"outgoing_sequence_number +500")
