"""Engines that share a database, and a client that keeps its numbers from one to the next."""

import json
import signal
import socket
import urllib.error
import urllib.request
from contextlib import suppress

from admin.rig import reserve_port
from engine.wire import PATIENCE, Peer, Program, eventually, order
from fixgen.admin import AdminError, Client
from private_postgres import url_of

SESSION = "FIX.4.4:US->THEM"


class Gateway(Program):
    def __init__(self, folder, keys, sessions, name):
        reserved = [reserve_port() for _ in range(3)]
        port, admin_port, self.metrics_port = (sock.getsockname()[1] for sock in reserved)
        ports = {"AdminPort": admin_port, "MetricsPort": self.metrics_port}
        accepts = {"SocketAcceptHost": "127.0.0.1", "SocketAcceptPort": port}
        sessions = [
            session if "SocketConnectPort" in session else accepts | session for session in sessions
        ]
        super().__init__(folder, name, ports | keys, sessions)
        self.sockets += reserved
        self.folder, self.port = folder, port
        self.admin = Client(port=admin_port, timeout=PATIENCE)

    def role(self):
        assert self.process.poll() is None, self.log()
        with suppress(AdminError):
            return self.admin.run("get_role")
        return {}

    def shows(self, **wanted):
        try:
            eventually(lambda: wanted.items() <= self.role().items())
        except AssertionError:
            raise AssertionError(f"{self.role()} lacks {wanted}:\n{self.log()[-3000:]}") from None
        return self

    def owns(self):
        self.shows(role="owner")
        eventually(self.listens)
        return self

    def has_copied(self, next_outbound):
        self.logs("standing by")
        eventually(lambda: self.admin.session(SESSION).outgoing_sequence_number == next_outbound)
        return self

    def listens(self):
        with socket.socket() as probe:
            return probe.connect_ex(("127.0.0.1", self.port)) == 0

    def http(self, path):
        direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
        try:
            response = direct.open(f"http://127.0.0.1:{self.metrics_port}{path}", timeout=PATIENCE)
        except urllib.error.HTTPError as error:
            response = error
        with response:
            body = response.read().decode()
        return response.status, json.loads(body) if path == "/health" else body

    def kill(self):
        self.process.kill()
        self.process.wait()
        self.expected_status = -signal.SIGKILL

    def stop(self):
        self.admin.close()
        return super().stop()


class Group:
    """FailoverTimeout is long by default, so that a loaded machine changes no role."""

    def __init__(self, folder, server, database):
        self._folder, self._server, self._database = folder, server, database
        self.url = url_of(server.port if server else 1, database=database)
        self._started = []

    def __enter__(self):
        return self

    def __exit__(self, *_):
        for gateway in self._started:
            assert gateway.stop() == gateway.expected_status, gateway.log()[-3000:]

    def start(self, host, sessions=({"TargetCompID": "THEM"},), name="echo_acceptor", **keys):
        keys = {"PostgresUrl": self.url, "FailoverTimeout": 30} | keys
        self._started.append(Gateway(self._folder / host, keys, sessions, name))
        return self._started[-1]

    def sql(self, statement):
        return self._server.sql(statement, self._database)


class Trader(Peer):
    def __init__(self, name="THEM"):
        with socket.socket() as unconnected:
            super().__init__(unconnected, name)

    def log_on_to(self, gateway, extra=""):
        """Returns the number of the gateway's Logon."""
        self.sock, self.input = gateway.dial(), b""
        self.send("A", f"98=0|108=600|{extra}")
        return int(self.expect("A")[34])

    def trade_many(self, count, prefix="O"):
        for first in range(0, count, 100):
            names = [f"{prefix}{index}" for index in range(first, min(first + 100, count))]
            self.sock.sendall(b"".join(self.compose("D", order(name)) for name in names))
            assert [self.expect("D")[11] for _ in names] == names

    def resent(self, first, last):
        """The ClOrdIDs that a ResendRequest brings."""
        self.send("2", f"7={first}|16={last}|")
        names = []
        while first <= last:
            message = self.receive()
            if message.get(43) == "Y":
                names += [message[11]] if message[35] == "D" else []
                first = int(message.get(36, first + 1))
        return names
