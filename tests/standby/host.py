"""One host of a soak: the chaos test's subject, its disk, and its cables to the database."""

import shutil
import signal
from collections import Counter

from admin.rig import reserve_port
from chaos.link import Link, new_socket
from chaos.subject import Subject
from private_postgres import url_of
from standby.cable import Cable


class Testimony:
    """Passes on to the ledger what one host's application says. Nothing here settles a message, so
    each must still arrive."""

    def __init__(self, ledger, mode):
        self._ledger = ledger
        self._mode = mode
        self.woken = False
        self.counts = Counter()

    def __getattr__(self, name):
        return getattr(self._ledger, name)

    def handled(self, name, *, flagged):
        # A call that a freeze interrupted goes on when the process does.
        self.counts["calls that ended after a freeze"] += self.woken
        self.counts["flagged repeats"] += flagged and self._ledger.entries[name].handled
        self._ledger.handled(name, flagged=flagged or self.woken)

    def logged_on(self, session):
        self.woken = False

    def send_failed(self, name, cause):
        if cause != "store_failed":  # as on a standby
            self._ledger.send_failed(name, cause)

    def lost(self, session, first, last, why, *, inbound):
        if self._mode == "sync" or not why.startswith("a takeover skipped"):
            self._ledger.lost(session, first, last, why, inbound=inbound)


class Host:
    def __init__(self, name, market, keys, venue_port):
        self.name = name
        self.folder = market.folder / name
        self.folder.mkdir()
        self._reserved = reserve_port()
        self.port = self._reserved.getsockname()[1]
        self.cables = [Cable(server.port) for server in market.servers]
        self.testimony = Testimony(market.ledger, keys["Replication"])
        self.is_owner, self.epoch = False, 0
        url = url_of(*(cable.port for cable in self.cables), database=market.database)
        keys = keys | {"PostgresUrl": url, "FileStorePath": self.folder / "store"}
        keys |= {"BeginString": "FIX.4.4", "SenderCompID": "US", "HeartBtInt": 600}
        keys |= {"ReconnectInterval": 0.02, "MaxReconnectInterval": 0.05}
        text = "[DEFAULT]\n" + "".join(f"{key}={value}\n" for key, value in keys.items())
        text += "[SESSION]\nTargetCompID=CLIENT\n"
        text += f"SocketAcceptHost=127.0.0.1\nSocketAcceptPort={self.port}\n"
        if venue_port:
            text += "[SESSION]\nTargetCompID=VENUE\n"
            text += f"SocketConnectHost=127.0.0.1\nSocketConnectPort={venue_port}\n"
        (self.folder / "settings.cfg").write_text(text)

        def read_log(line):
            if "became the owner" in line:
                self.is_owner, self.epoch = True, int(line.split()[-1])
            elif "no longer the owner" in line:
                self.is_owner = False
            market.trace(f"{name}: {line}")

        self.subject = Subject(market.program, self.folder, self.testimony, read_log)
        self.subject.start()

    def dial(self):
        sock = new_socket()
        if sock.connect_ex(("127.0.0.1", self.port)) == 0:
            return Link(sock)
        sock.close()
        return None

    def restart(self, *, empties_disk):
        self.subject.end()
        self.is_owner = False
        if empties_disk:
            shutil.rmtree(self.folder / "store")
        self.subject.start()

    def freeze(self):
        self.subject.send_signal(signal.SIGSTOP)

    def wake(self):
        self.subject.read()
        self.testimony.woken = True
        self.subject.send_signal(signal.SIGCONT)

    def set_cables(self, state):
        for cable in self.cables:
            cable.state = state

    def close(self):
        self.subject.end()
        self._reserved.close()
        for cable in self.cables:
            cable.close()
