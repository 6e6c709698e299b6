"""The subject with its client, venue and neighbour, all driven from one loop."""

from __future__ import annotations

import itertools
import math
import select
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from chaos.ledger import Ledger
from chaos.link import Fields, Link, new_socket, timestamp
from chaos.mixes import Mix
from chaos.neighbour import Neighbour
from chaos.peer import Peer
from chaos.reloads import Reloads
from chaos.subject import Subject, settings


class Market:
    def __init__(
        self, mix: Mix, program: Path, folder: Path, ledger: Ledger, kind: type[Subject]
    ) -> None:
        self.mix = mix
        self.ledger = ledger
        self.boundary = math.ceil(time.time() + 0.7) if mix.boundary else math.inf
        self.away: set[Peer] = set()
        self.client_resets_next = False
        self._trace_file = (folder / "trace").open("w")
        self._orders = itertools.count(1)
        self._filled: set[str] = set()
        self._in_new_period: set[Peer] = set()
        self._must_reset: set[Peer] = set()
        self._next_dial = 0.0

        self._listener = new_socket()
        self._listener.bind(("127.0.0.1", 0))
        self._listener.listen()
        self._listener.setblocking(False)
        port = self._listener.getsockname()[1]
        text = settings(mix, folder, port, self.boundary, sighup=kind.reloads_on_sighup)
        (folder / "settings.cfg").write_text(text)
        self.subject = kind(program, folder, ledger, self.trace)
        self.reloads = Reloads(self.subject, folder / "settings.cfg")

        routes = mix.role == "router"
        self.neighbour = Neighbour(ledger)
        self.client = Peer("CLIENT", "VENUE" if routes else "CLIENT", ledger, self.trace)
        self.client.on_logon = self._client_sees_logon
        self.client.on_logout = self._send_orders_in_flight
        self.venue = Peer("VENUE", "CLIENT", ledger, self.trace)
        self.venue.on_logon = self._venue_sees_logon
        self.venue.on_message = self._fill
        self.peers = [self.client, self.venue] if routes else [self.client]

    def trace(self, line: str) -> None:
        self._trace_file.write(f"{time.time() % 1000:.4f} {line}\n")

    def close(self) -> None:
        self.end_subject()
        self._listener.close()
        self._trace_file.close()

    def order(self, count: int) -> None:
        self.client.waiting.extend(("D", f"O{next(self._orders)}") for _ in range(count))

    def end_subject(self) -> None:
        """Kills it, unless it has ended. The peers read all that it had written."""
        killed = self.subject.exit_status() != 0
        self.subject.end()
        self.reloads.undo()
        self.neighbour.close()
        for peer in self.peers:
            peer.reads = True
            while peer.conversation:
                peer.turn()
        with suppress(BlockingIOError):
            while True:
                self._listener.accept()[0].close()
        if killed or self.mix.store == "memory":
            self.ledger.killed()
        if self.mix.store == "memory":
            self._must_reset.update(self.peers)

    def run_until(self, done: Callable[[], bool], seconds: float) -> bool:
        deadline = time.monotonic() + seconds
        while not done():
            if time.monotonic() > deadline:
                return False
            self._turn()
        return True

    def run_for(self, seconds: float) -> None:
        self.run_until(lambda: False, seconds)

    def _turn(self) -> None:
        links = [p.conversation.link for p in self.peers if p.conversation and p.reads]
        links += [self.neighbour.link] if self.neighbour.link else []
        writers = [link.sock for link in links if link.output]
        select.select(
            self.subject.pipes + [link.sock.fileno() for link in links], writers, [], 0.003
        )
        self.subject.read()
        self._connect()
        for peer in self.peers:
            peer.turn()
        self.neighbour.turn()

    def _connect(self) -> None:
        if not self.venue.conversation and self.venue not in self.away:
            with suppress(BlockingIOError):
                self.venue.connect(Link(self._listener.accept()[0]))
        if not self.subject.port or time.monotonic() < self._next_dial:
            return
        if not self.neighbour.link and (link := self._dial()):
            self.neighbour.connect(link)
        if not self.client.conversation and self.client not in self.away and (link := self._dial()):
            self._log_client_on(link)

    def _dial(self) -> Link | None:
        self._next_dial = time.monotonic() + 0.02
        sock = new_socket()
        if sock.connect_ex(("127.0.0.1", self.subject.port)) == 0:
            return Link(sock)
        sock.close()
        return None

    def _log_client_on(self, link: Link) -> None:
        """It asks for a reset whenever the engine may have made one, but for a new period."""
        client, policy = self.client, self.mix.reset
        # A throttle's Logout may have been lost with the connection.
        throttles = (self.mix.inbound_throttle, self.mix.outbound_throttle)
        asks = (
            policy in ("OnLogon", "OnDisconnect")
            or (policy == "OnLogout" and (client.saw_logout or "Disconnect" in throttles))
            or self.client_resets_next
            or client in self._must_reset
        )
        if self._enters_new_period(client, timestamp()) or asks:
            client.reset()
        if asks:
            self._must_reset.add(client)  # until the engine has answered
        client.connect(link)
        client.send_logon(reset_flag=asks)

    def _client_sees_logon(self, logon: Fields) -> bool:
        if self._enters_new_period(self.client, logon["52"]):
            self._must_reset.add(self.client)  # the boundary passed between the two Logons
            return False
        self._must_reset.discard(self.client)
        self.client_resets_next = False
        return True

    def _venue_sees_logon(self, logon: Fields) -> bool:
        venue, flagged = self.venue, logon.get("141") == "Y"
        was_reset = self.mix.reset.startswith("On") and logon.get("369", "0") == "0"
        new_period = self._enters_new_period(venue, logon["52"])
        if new_period or was_reset or venue in self._must_reset or flagged:
            venue.reset()
        self._must_reset.discard(venue)
        venue.send_logon(reset_flag=flagged)
        return True

    def _enters_new_period(self, peer: Peer, at: str) -> bool:
        if not self.mix.boundary or peer in self._in_new_period or at < timestamp(self.boundary):
            return False
        self._in_new_period.add(peer)
        return True

    def _send_orders_in_flight(self) -> None:
        """As any client does whose orders cross the engine's Logout."""
        if self.mix.boundary and self.client not in self._in_new_period:
            self.order(10)
            self.client.send_waiting()

    def _fill(self, order: str) -> None:
        if order not in self._filled:
            self._filled.add(order)
            self.venue.waiting.append(("8", f"F{order}"))
