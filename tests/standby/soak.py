"""Takeovers under load between two hosts, judged by the chaos test's ledger.

The peers move to a new owner as soon as there is one, but leave their old connections open and go
on reading them. So the ledger sees whatever an old owner still sends.
"""

import itertools
import random
import select
import time
from collections import Counter
from contextlib import suppress
from datetime import UTC, datetime

from chaos.ledger import Ledger, Terms
from chaos.link import Link, new_socket
from chaos.peer import Peer
from chaos.scenario import Stuck
from engine.wire import BIN, PATIENCE
from standby.host import Host

ORDERS_PER_SECOND = 200
MOST_OPEN = 400


class Soak:
    """A client's orders go through the owner to a venue, and the venue's fills come back."""

    routes = True

    def __init__(self, folder, servers, database, keys, seed):
        self.folder, self.servers, self.database = folder, servers, database
        self.program = BIN / "chaos_subject"
        self.ledger = Ledger(Terms())
        self.counts = Counter()
        self.chance = random.Random(seed)
        self._trace = (folder / "trace").open("w")
        self._names = itertools.count(1)
        self._filled = set()
        self._old_links = []  # with the peer's name, and when a freeze began
        self._frozen_at = ""
        self._next_dial = self._next_order = 0.0
        self.trading = True
        self.serving = None  # the host that the client is connected to

        self.listener = new_socket()
        self.listener.bind(("127.0.0.1", 0))
        self.listener.listen()
        self.listener.setblocking(False)
        self.client = Peer("CLIENT", "VENUE", self.ledger, self.trace)
        self.venue = Peer("VENUE", "CLIENT", self.ledger, self.trace)
        self.venue.on_logon = lambda logon: self.venue.send_logon(reset_flag=False) or True
        self.venue.on_message = self._fill
        venue_port = self.listener.getsockname()[1] if self.routes else None
        self.hosts = [Host(name, self, keys, venue_port) for name in "AB"]

    def trace(self, line):
        self._trace.write(f"{time.time() % 1000:.4f} {line}\n")

    def play(self, takeovers, faults=None):
        """Returns the violations."""
        usual = [self.kill_and_empty_disk, self.freeze, self.cut_off] * 2 + [self.kill, self.stop]
        try:
            for fault in itertools.islice(faults or self._shuffled(usual), takeovers):
                self.await_trading()
                self.run_for(self.chance.uniform(0, 0.2))
                self.await_trading()
                self.order(self.chance.choice((1, 10, 40)))
                self.run_for(self.chance.uniform(0, 0.01))
                owner = self.serving or self.await_trading()
                self.trace(f"== {fault.__name__} {owner.name}")
                fault(owner)
                self.counts[fault.__name__] += 1
            self.await_trading()
            self.trading = False
            self.wait_for("the last answers", self.is_settled)
        except Stuck as stuck:
            self.ledger.violate(str(stuck))
        finally:
            self.close()
        return self.ledger.close()

    def _shuffled(self, faults):
        while True:
            yield from self.chance.sample(faults, len(faults))

    def close(self):
        for host in self.hosts:
            host.close()
            self.counts += host.testimony.counts
        for peer in (self.client, self.venue):
            peer.close()
        for link, _, _ in self._old_links:
            link.sock.close()
        self.listener.close()
        self._trace.close()

    # Faults.

    def kill_and_empty_disk(self, owner):
        owner.restart(empties_disk=True)

    def kill(self, owner):
        owner.restart(empties_disk=False)

    def stop(self, owner):
        owner.subject.ask_to_stop()
        self.wait_for("a stop", lambda: owner.subject.exit_status() == 0, may_end=owner)
        owner.restart(empties_disk=False)

    def freeze(self, owner):
        owner.freeze()
        self._frozen_at = datetime.now(UTC).strftime("%Y%m%d-%H:%M:%S.%f")
        self._await_successor(owner)
        owner.wake()
        self._frozen_at = ""
        self.wait_for("the woken owner to step down", lambda: not owner.is_owner)

    def cut_off(self, owner):
        owner.set_cables(self.chance.choice(("silent", "cut")))
        self._await_successor(owner)
        owner.set_cables("whole")

    def promote_replica(self, owner):
        primary, replica = self.servers
        primary.crash()
        for host in self.hosts:
            host.cables[0].close()  # libpq tries the next host only if this one refuses
        self.order(40)
        self.run_for(0.1)
        replica.promote()

    def _await_successor(self, owner):
        self.wait_for(
            "a successor", lambda: self.serving not in (None, owner) and self.is_trading()
        )
        self.run_for(self.chance.uniform(0, 0.1))

    # The loop.

    def is_trading(self):
        return self.client.trading and self.venue.trading

    def is_settled(self):
        return not (self.client.waiting or self.venue.waiting or self.ledger.unaccounted())

    def await_trading(self):
        """Until an order that is given now has been filled. Returns the owner."""
        fill, entries = "F" + self.order(1), self.ledger.entries
        self.wait_for(fill, lambda: fill in entries and entries[fill].fate and self.serving)
        return self.serving

    def order(self, count):
        self.client.waiting.extend(("D", f"O{next(self._names)}") for _ in range(count))
        return self.client.waiting[-1][1]

    def wait_for(self, what, done, may_end=None):
        deadline = time.monotonic() + PATIENCE
        while not done():
            if time.monotonic() > deadline:
                raise Stuck(f"waited in vain for {what}")
            for host in self.hosts:
                if host is not may_end and (status := host.subject.exit_status()) is not None:
                    raise Stuck(f"{host.name} ended with status {status}")
            self._turn()

    def run_for(self, seconds):
        until = time.monotonic() + seconds
        self.wait_for("time to pass", lambda: time.monotonic() > until)

    def _turn(self):
        pipes = [pipe for host in self.hosts for pipe in host.subject.pipes]
        select.select(pipes + self.sockets(), [], [], 0.005)
        for host in self.hosts:
            host.subject.read()
        self._read_old_links()
        now = time.monotonic()
        if self.trading and now > self._next_order and self.is_trading():
            self._next_order = now + 4 / ORDERS_PER_SECOND
            if len(self.ledger.unaccounted()) < MOST_OPEN:
                self.order(4)
        if now > self._next_dial:
            self._next_dial = now + 0.02
            self.connect()
        self.exchange()

    def sockets(self):
        peers = (self.client, self.venue)
        return [peer.conversation.link.sock for peer in peers if peer.conversation]

    def exchange(self):
        self.client.turn()
        self.venue.turn()
        self.serving = self.serving if self.client.conversation else None

    def connect(self):
        with suppress(BlockingIOError):
            self._move(self.venue, Link(self.listener.accept()[0]))
        if link := self.dial_new_owner():
            self._move(self.client, link)
            self.client.send_logon(reset_flag=False)

    def newest_owner(self):
        """A frozen owner's port still takes connections, so this goes by the logs."""
        owners = [host for host in self.hosts if host.is_owner]
        return max(owners, key=lambda host: host.epoch, default=None)

    def dial_new_owner(self):
        owner = self.newest_owner()
        if owner not in (None, self.serving) and (link := owner.dial()):
            self.serving = owner
            return link
        return None

    def _move(self, peer, link):
        peer.turn()
        if peer.conversation:
            self.keep_reading(peer.conversation.link, peer.name)
        peer.connect(link)

    def keep_reading(self, link, name):
        self._old_links.append((link, name, self._frozen_at))
        self._read_old_links(are_late=False)

    def _read_old_links(self, *, are_late=True):
        for link, name, frozen_at in self._old_links:
            while messages := link.read():
                for message in (message for message in messages if message["35"] != "4"):
                    # No check can stop the one write that a freeze has interrupted.
                    was_under_way = are_late and message["52"] <= frozen_at
                    self.counts["messages that left after a freeze"] += was_under_way
                    self.trace(f"{name} < on an old connection: {message['35']} {message['34']}")
                    self.ledger.written(
                        name,
                        int(message["34"]),
                        f"{message['35']} {message.get('11', '')}",
                        poss_dup=message.get("43") == "Y" or was_under_way,
                    )
            if link.ended:
                link.sock.close()
        self._old_links = [old for old in self._old_links if not old[0].ended]

    def _fill(self, order):
        if order not in self._filled:
            self._filled.add(order)
            self.venue.waiting.append(("8", f"F{order}"))
