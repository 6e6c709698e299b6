"""A running engine with its admin ports, a client for them, and counterparties."""

import os
import socket
import subprocess
import sys
import threading
import urllib.error
import urllib.request

from prometheus_client.parser import text_string_to_metric_families

from engine.wire import ACCEPTOR, PATIENCE, ROOT, Peer, Program, eventually
from fixgen.admin import Client

SESSION = "FIX.4.4:US->THEM"
BUSY = "FIX.4.4:US->BUSY"
COMMAND = [sys.executable, "-c", "from fixgen._cli import main; main()", "admin"]
ENVIRONMENT = os.environ | {"PYTHONPATH": str(ROOT / "generator")}


def reserve_port():
    """Bound but not listening: nobody else is given the port, and the engine can still take it."""
    sock = socket.socket()
    sock.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
    sock.bind(("127.0.0.1", 0))
    return sock


def fixgen_admin(*words, **options):
    return subprocess.run(
        [*COMMAND, *map(str, words)],
        capture_output=True,
        text=True,
        timeout=PATIENCE,
        env=ENVIRONMENT,
        **options,
    )


class Rig(Program):
    """THEM is the session under test. With `keep_busy`, BUSY trades on the same worker."""

    def __init__(self, folder, defaults, session):
        reserved = [reserve_port(), reserve_port()]
        self.admin_port, self.metrics_port = (sock.getsockname()[1] for sock in reserved)
        keys = {"AdminPort": self.admin_port, "MetricsPort": self.metrics_port}
        keys |= {"UseDataDictionary": "N"} | ACCEPTOR | defaults
        sessions = [{"TargetCompID": "THEM"} | session, {"TargetCompID": "BUSY"}]
        super().__init__(folder, "admin_subject", keys, sessions)
        self.sockets += reserved
        self.folder, self.settings = folder, folder / "settings.cfg"
        self.client = Client.from_settings(self.settings, port=self.admin_port, timeout=PATIENCE)
        self.trades, self.trader, self.stopping = 0, None, False
        self.logs("the metrics port is at")
        eventually(lambda: self.http("/health")[0] == 200)

    def peer(self, name="THEM"):
        return Peer(self.dial(), name)

    def keep_busy(self):
        peer = self.peer("BUSY").log_on()

        def trade():
            while not self.stopping:
                peer.trade(f"busy{self.trades}")
                self.trades += 1
                threading.Event().wait(0.002)

        self.trader = threading.Thread(target=trade)
        self.trader.start()
        return self

    def still_trades(self):
        before = self.trades
        eventually(lambda: self.trades > before + 1 or not self.trader.is_alive())
        return self.trader.is_alive()

    def becomes(self, state):
        return eventually(lambda: (s := self.client.session(SESSION)).state == state and s)

    def raw(self, port=None):
        address = "127.0.0.1", port or self.admin_port
        self.sockets.append(socket.create_connection(address, PATIENCE))
        return self.sockets[-1]

    def http(self, path, method="GET", **headers):
        url = f"http://127.0.0.1:{self.metrics_port}{path}"
        request = urllib.request.Request(url, headers=headers, method=method)
        direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
        try:
            with direct.open(request, timeout=PATIENCE) as response:
                return response.status, response.read().decode()
        except urllib.error.HTTPError as error:
            return error.code, error.read().decode()

    def metrics(self):
        """Values by name and label values, once the worker has given fresh figures."""

        def scrape():
            families = text_string_to_metric_families(self.http("/metrics")[1])
            samples = [sample for family in families for sample in family.samples]
            values = {
                (s.name.removeprefix("fixgen_"), *s.labels.values()): s.value for s in samples
            }
            assert len(values) == len(samples)
            return values["worker_up", "0"] and values

        return eventually(scrape)

    def stop(self):
        self.stopping = True
        if self.trader:
            self.trader.join()
        self.client.close()
        return super().stop()
