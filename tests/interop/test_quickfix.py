"""fixgen against Debian's QuickFIX, each in a process of its own, over a link that fails."""

import contextlib
import random
import socket
import subprocess
from datetime import UTC, datetime

import pytest

from engine.wire import BIN, ROOT, eventually
from interop.relay import Relay

BATCH = 25
# QuickFIX needs seconds to load FIX 5.0 SP2, and the session layer is the same.
VERSIONS = {
    "FIX.4.2": "DataDictionary={0}/FIX42.xml",
    "FIX.4.4": "DataDictionary={0}/FIX44.xml",
    "FIXT.1.1": "DefaultApplVerID=FIX.5.0SP1\nTransportDataDictionary={0}/FIXT11.xml\n"
    "AppDataDictionary={0}/FIX50SP1.xml",
}
# Both engines read this same file.
SETTINGS = """[DEFAULT]
ConnectionType={role}
SocketAcceptHost=127.0.0.1
SocketAcceptPort={port}
SocketReuseAddress=Y
SocketConnectHost=127.0.0.1
SocketConnectPort={port}
SocketNodelay=Y
ReconnectInterval=1
MaxReconnectInterval=1
LogonTimeout=60
HeartBtInt=60
{hours}
FileStorePath={store}

[SESSION]
BeginString={version}
SenderCompID={name}
TargetCompID={other}
{dictionaries}
"""


class Side:
    """One engine: its process, the orders given to it, and all that it has reported."""

    def __init__(self, folder, name, **settings):
        self.name, self.orders, self.dice = name, [], random.Random(name)
        self.settings, self.output = folder / f"{name}.cfg", folder / f"{name}.out"
        self.settings.write_text(SETTINGS.format(name=name, store=folder / name, **settings))
        self.start()

    def start(self):
        with self.output.open("a") as output:
            command = [BIN / f"{self.name}_peer", self.settings]
            self.process = subprocess.Popen(
                command, stdin=subprocess.PIPE, stdout=output, stderr=output, text=True
            )

    def kill(self):
        self.process.kill()
        self.process.communicate()

    def reports(self, word):
        lines = self.output.read_text(errors="replace").split("\n")[:-1]
        assert not [line for line in lines if line.startswith("error:")]
        return [line.removeprefix(word).strip() for line in lines if line.startswith(word)]

    def await_reports(self, word, count):
        def done():
            assert self.process.poll() is None, self.output.read_text()
            return len(self.reports(word)) >= count

        eventually(done)

    def send(self, count=BATCH):
        """Returns once the engine has taken the orders, and so is done with all it has reported."""
        for _ in range(count):
            entries = [
                f"P{entry}:" + ",".join(f"S{self.dice.randrange(99)}" for _ in range(size))
                for entry, size in enumerate(self.dice.sample(range(4), self.dice.randint(1, 4)))
            ]
            self.orders.append(" ".join([f"{self.name}{len(self.orders)}", *entries]))
            print(self.orders[-1], file=self.process.stdin, flush=True)
        self.await_reports("sent ", len(self.orders))


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


def hours_around_now():
    """QuickFIX must have a schedule. The test must not meet its boundary, so that is far off."""
    boundary = f"{(datetime.now(UTC).hour + 12) % 24:02}"
    return f"StartTime={boundary}:30:00\nEndTime={boundary}:00:00"


def trade(*sides):
    for side in sides:
        side.send()


def all_arrive(one, other):
    for sender, receiver in (one, other), (other, one):
        receiver.await_reports("got ", len(sender.orders))
        assert receiver.reports("got ") == sender.orders


def lose_orders(relay, *sides):
    relay.silence()
    trade(*sides)
    for side in sides:
        last_id = side.orders[-1].split()[0].encode()
        eventually(lambda last_id=last_id: b"=%s\x01" % last_id in relay.swallowed)


def survive_faults(folder, version, role, dictionaries):
    port = free_port()
    common = {
        "version": version,
        "dictionaries": VERSIONS[version].format(dictionaries),
        "hours": hours_around_now(),
    }
    with contextlib.ExitStack() as stack:
        relay = stack.enter_context(contextlib.closing(Relay(port)))
        sides = []
        for name, other in ("fixgen", "quickfix"), ("quickfix", "fixgen"):
            accepts = (name == "fixgen") == (role == "acceptor")
            link = ("acceptor", port) if accepts else ("initiator", relay.port)
            sides.append(Side(folder, name, other=other, role=link[0], port=link[1], **common))
            stack.callback(sides[-1].kill)

        for side in sides:
            side.await_reports("logon", 1)
        trade(*sides)
        all_arrive(*sides)

        lose_orders(relay, *sides)
        relay.cut()
        trade(*sides)
        all_arrive(*sides)

        for victim, survivor in sides, reversed(sides):
            lose_orders(relay, *sides)
            victim.kill()
            trade(survivor)
            victim.start()
            trade(victim)
            all_arrive(*sides)

        trade(*sides)
        all_arrive(*sides)
        assert [len(side.reports("logon")) for side in sides] == [4, 4]


@pytest.mark.parametrize("role", ["acceptor", "initiator"])
def test_orders_arrive_once_and_in_order_through_a_cut_and_restarts(tmp_path, role):
    survive_faults(tmp_path, "FIX.4.4", role, ROOT / "dictionaries")


@pytest.mark.shared
@pytest.mark.parametrize("role", ["acceptor", "initiator"])
@pytest.mark.parametrize("version", VERSIONS)
def test_the_same_holds_in_each_version_with_quickfixs_own_dictionaries(tmp_path, version, role):
    survive_faults(tmp_path, version, role, ROOT.parent / "shared/standards/quickfix")
