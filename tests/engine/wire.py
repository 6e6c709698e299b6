"""A FIX counterparty on Python's own sockets, and the programs that it talks to."""

import os
import re
import signal
import socket
import subprocess
import time
from datetime import UTC, datetime
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
BIN = Path(os.environ.get("FIXGEN_BIN", ROOT / "build/bin")).resolve()
PATIENCE = int(os.environ.get("FIXGEN_PATIENCE", 60))
ACCEPTOR = {"ConnectionType": "acceptor", "SocketAcceptHost": "127.0.0.1", "SocketAcceptPort": 0}


def initiator(port, host="127.0.0.1"):
    return {"ConnectionType": "initiator", "SocketConnectHost": host, "SocketConnectPort": port}


def eventually(condition):
    deadline = time.monotonic() + PATIENCE
    while not (result := condition()):
        assert time.monotonic() < deadline, "waited in vain"
        time.sleep(0.01)
    return result


def timestamp():
    return datetime.now(UTC).strftime("%Y%m%d-%H:%M:%S")


def order(name, extra=""):
    return f"11={name}|55=NOKIA.HE|54=1|60={timestamp()}|38=10|40=1|{extra}"


def listener():
    server = socket.create_server(("127.0.0.1", 0))
    server.settimeout(PATIENCE)
    return server


class Message(dict):
    """Fields by tag, and in `text` the whole message with | for SOH."""

    def __init__(self, wire):
        self.text = wire.decode().replace("\x01", "|")
        pairs = (field.split("=", 1) for field in self.text.split("|")[:-1])
        super().__init__((int(tag), value) for tag, value in pairs)


class Peer:
    def __init__(self, sock, name, version="FIX.4.4"):
        self.version = version
        self.sock, self.name, self.number, self.input = sock, name, 1, b""
        sock.settimeout(PATIENCE)

    def compose(self, kind, body=""):
        rest = f"35={kind}|34={self.number}|49={self.name}|52={timestamp()}|56=US|{body}"
        wire = f"8={self.version}|9={len(rest.encode())}|{rest}".replace("|", "\x01").encode()
        self.number += 1
        return wire + b"10=%03d\x01" % (sum(wire) % 256)

    def send(self, kind, body=""):
        self.sock.sendall(self.compose(kind, body))

    def receive(self):
        """The next message, or None at the end of the stream."""
        while not (end := re.search(rb"\x0110=\d{3}\x01", self.input)):
            try:
                chunk = self.sock.recv(65536)
            except ConnectionError:
                return None
            if not chunk:
                return None
            self.input += chunk
        wire, self.input = self.input[: end.end()], self.input[end.end() :]
        assert sum(wire[:-7]) % 256 == int(wire[-4:-1])
        return Message(wire)

    def expect(self, kind):
        message = self.receive()
        assert message and message[35] == kind, message
        return message

    def log_on(self):
        self.send("A", "98=0|108=600|")
        self.expect("A")
        return self

    def answer_logon(self):
        logon = self.expect("A")
        self.send("A", f"98=0|108={logon[108]}|")
        return self

    def trade(self, name):
        self.send("D", order(name))
        assert self.expect("D")[11] == name


class Program:
    """A program that runs on settings of its own, and must exit cleanly when told to."""

    programs = BIN
    stop_signal = signal.SIGTERM

    def __init__(self, folder, name, defaults, sessions, before=None):
        common = {"BeginString": "FIX.4.4", "SenderCompID": "US", "HeartBtInt": 600}
        common |= {"LogoutTimeout": 0.2, "FileStorePath": folder / "store"}
        sections = [("DEFAULT", common | defaults), *(("SESSION", keys) for keys in sessions)]
        folder.mkdir(exist_ok=True)
        settings = folder / "settings.cfg"
        settings.write_text(
            "".join(
                f"[{title}]\n" + "".join(f"{key}={value}\n" for key, value in keys.items())
                for title, keys in sections
            )
        )
        self.log_path = folder / "log"
        self.sockets = []
        self.port = None
        self.expected_status = 0
        with self.log_path.open("w") as log:
            self.process = subprocess.Popen(
                [self.programs / name, settings], stdout=log, stderr=log, preexec_fn=before
            )

    def log(self):
        return self.log_path.read_text()

    def logs(self, pattern, times=1):
        def matches():
            alive = self.process.poll() is None
            found = re.findall(pattern, self.log())
            assert alive or len(found) >= times, self.log()
            return found[times - 1 :]

        try:
            return eventually(matches)[0]
        except AssertionError:
            raise AssertionError(f"no {pattern} in:\n{self.log()[-3000:]}") from None

    def dial(self, host="127.0.0.1"):
        if self.port is None:
            self.port = int(self.logs(r"listening on port (\d+)"))
        self.sockets.append(socket.create_connection((host, self.port), PATIENCE))
        return self.sockets[-1]

    def private_bytes(self):
        status = Path(f"/proc/{self.process.pid}/status").read_text()
        return 1024 * int(re.search(r"RssAnon:\s*(\d+)", status)[1])

    def descriptors(self):
        return len(list(Path(f"/proc/{self.process.pid}/fd").iterdir()))

    def cpu_share(self):
        """The part of one core that it uses over half a second."""

        def used():
            fields = Path(f"/proc/{self.process.pid}/stat").read_text().rsplit(")")[1].split()
            return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")

        before = used()
        time.sleep(0.5)
        return (used() - before) / 0.5

    def stop(self):
        for sock in self.sockets:
            sock.close()
        self.process.send_signal(self.stop_signal)
        try:
            return self.process.wait(PATIENCE)
        finally:
            self.process.kill()
