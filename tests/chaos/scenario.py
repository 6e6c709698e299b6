"""One run: seeded faults strike a market, which then has to settle.

The seed fixes the faults and their order. Their timing against the engine's threads is the
machine's, so a failure may need a few tries to be seen again.
"""

from __future__ import annotations

import random
import time
from collections.abc import Callable
from pathlib import Path

from chaos.ledger import Ledger
from chaos.market import Market
from chaos.mixes import Mix
from chaos.subject import Subject

KILLS_PER_RUN = 2


class Stuck(Exception):
    pass


class Scenario:
    def __init__(self, market: Market, seed: int, patience: float) -> None:
        self._market = market
        self._chance = random.Random(seed)
        self._patience = patience

    def play(self) -> None:
        market = self._market
        market.subject.start()
        lasting = [self._full_store, self._slow_peer, self._absent_peer]
        sudden = [self._kill] * KILLS_PER_RUN + [self._cut, self._cut, self._restart]
        self._chance.shuffle(sudden)
        # Each lasting fault strikes once alone, and each sudden one alone or during a lasting one.
        steps: list[tuple[Callable[[Callable[[], None]], None], Callable[[], None]]]
        steps = [(fault, lambda: None) for fault in lasting]
        steps += [(self._chance.choice([*lasting, self._burst]), fault) for fault in sudden]
        self._chance.shuffle(steps)
        for outer, inner in steps:
            self._wait_for("a logon", lambda: all(peer.trading for peer in market.peers))
            market.trace(f"== {outer.__name__} with {inner.__name__}")
            outer(inner)
            market.run_for(self._chance.uniform(0, 0.1))
        while market.mix.boundary and time.time() < market.boundary + 0.2:
            self._trade(20)
        self._settle()
        self._stop()
        # A message that was in doubt may have arrived after all, and caused another.
        if market.ledger.unaccounted():
            market.subject.start()
            self._settle()
            self._stop()

    def _wait(self, done: Callable[[], bool]) -> bool:
        """A loaded machine may be slow, so only a time without any progress is too long."""
        market, progress = self._market, -1
        while progress != market.ledger.progress:
            progress = market.ledger.progress
            if market.run_until(done, self._patience):
                return True
        return False

    def _wait_for(self, what: str, done: Callable[[], bool]) -> None:
        status = self._market.subject.exit_status
        if not self._wait(lambda: done() or status() is not None):
            raise Stuck(f"waited in vain for {what}")
        if not done():
            raise Stuck(f"the engine ended with status {status()}")

    def _trade(self, orders: int) -> None:
        while orders > 0:
            batch = self._chance.choice((1, 10, 40, 80))
            self._market.order(batch)
            if self._chance.random() < 0.3:
                self._market.reloads.make_one()
            self._market.run_for(self._chance.uniform(0, 0.02))
            orders -= batch

    def _serve_neighbour(self) -> None:
        """A lasting fault ends only after this, so a neighbour that waits for it waits for ever."""
        neighbour = self._market.neighbour
        goal = neighbour.answers + 2
        self._wait_for("the neighbour's answer", lambda: neighbour.answers >= goal)

    def _settle(self) -> None:
        market = self._market

        def has_orders() -> bool:
            return any(peer.waiting for peer in market.peers)

        market.trace("== settling")
        self._wait(lambda: not has_orders() and not market.ledger.unaccounted())
        if has_orders():
            raise Stuck("a peer could not log on again")

    # Lasting faults.

    def _burst(self, meanwhile: Callable[[], None]) -> None:
        self._trade(100)
        self._market.order(60)
        self._market.run_for(self._chance.uniform(0, 0.005))
        meanwhile()

    def _full_store(self, meanwhile: Callable[[], None]) -> None:
        self._market.subject.set_full(True)
        self._trade(200)
        meanwhile()
        self._serve_neighbour()
        self._market.subject.set_full(False)

    def _slow_peer(self, meanwhile: Callable[[], None]) -> None:
        peer = self._chance.choice(self._market.peers)
        peer.reads = False
        self._trade(400)
        meanwhile()
        self._serve_neighbour()
        peer.reads = True

    def _absent_peer(self, meanwhile: Callable[[], None]) -> None:
        market = self._market
        peer = self._chance.choice(market.peers)
        market.away.add(peer)
        market.order(50)
        peer.send_waiting()
        peer.log_out()
        self._wait_for("the end of a logout", lambda: not peer.conversation)
        self._trade(50)
        meanwhile()
        self._serve_neighbour()
        market.client_resets_next = market.mix.reset == "by_peer"
        market.away.remove(peer)

    # Sudden faults.

    def _kill(self) -> None:
        self._market.trace("== kill")
        self._market.end_subject()
        self._market.subject.start()

    def _cut(self) -> None:
        market = self._market
        self._chance.choice(market.peers).close()
        market.client_resets_next = market.mix.reset == "by_peer" and self._chance.random() < 0.5

    def _stop(self) -> None:
        market = self._market
        self._serve_neighbour()
        market.trace("== stop")
        market.neighbour.expects_end = True
        for peer in market.peers:
            peer.reads = True
        market.subject.ask_to_stop()
        # A session that waits for its store reads no Logout, and LogoutTimeout is long here.
        market.run_until(lambda: market.subject.exit_status() is not None, 0.05)
        market.subject.set_full(False)
        self._wait_for("the engine to stop", lambda: market.subject.exit_status() == 0)
        market.end_subject()

    def _restart(self) -> None:
        self._stop()
        self._market.subject.start()


def run(
    mix: Mix, seed: int, program: Path, folder: Path, patience: float, kind: type[Subject] = Subject
) -> Ledger:
    """Returns the closed ledger. `folder` keeps the settings, the store and a trace."""
    ledger = Ledger(mix.terms)
    market = Market(mix, program, folder, ledger, kind)
    try:
        Scenario(market, seed, patience).play()
    except Stuck as stuck:
        ledger.violate(str(stuck))
    finally:
        ledger.close()
        market.close()
    return ledger
