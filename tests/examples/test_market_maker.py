"""The market maker on the exchange simulator, against a trader who knows what it must hold."""

import itertools
import random
import re

import pytest

from engine.wire import ACCEPTOR, Peer, Program, eventually, initiator, timestamp

STRATEGY = {"Symbol": "X", "Tick": "0.05", "Margin": "0.12", "QuoteSize": 10}


class Market:
    def __init__(self, folder):
        self.folder, self.ids, self.maker = folder, itertools.count(), None
        sessions = [{"TargetCompID": name} for name in ("MAKER", "TRADER")]
        self.exchange = Program(folder / "exchange", "exchange_simulator", ACCEPTOR, sessions)
        self.trader = Peer(self.exchange.dial(), "TRADER").log_on()
        for side in "12":  # a trade with itself sets the first price
            self.trader.send("D", f"11={side}|55=X|54={side}|38=1|40=2|44=100|60={timestamp()}|")
        for _ in range(4):
            self.trader.expect("8")
        self.makers_position = 0

    def start_maker(self, life=600_000, limit=1_000_000, **keys):
        """Returns what it read from its journal."""
        keys |= {"SenderCompID": "MAKER", "TargetCompID": "US", "ReconnectInterval": 0.05}
        keys |= STRATEGY | {"QuoteLifeMilliseconds": life, "MaxNotional": limit}
        self.maker = Program(self.folder, "market_maker", initiator(self.exchange.port), [keys])
        return self.maker.logs(r"from the journal: (.*)\n")

    def kill_maker(self):
        self.maker.process.kill()
        self.maker.process.wait()

    def take(self, side, quantity):
        """A market order, which only the maker's quotes can fill."""
        terms = f"55=X|54={side}|38={quantity}|40=1|60={timestamp()}|"
        self.trader.send("D", f"11=T{next(self.ids)}|{terms}")
        while (report := self.trader.expect("8"))[151] != "0":
            pass
        self.makers_position += int(report[14]) * (1 if side == 2 else -1)
        return int(report[14])

    def book(self):
        self.trader.send("V", "262=R|263=0|264=0|267=2|269=0|269=1|146=1|55=X|")
        return re.findall(r"270=(.*?)\|271=(\d+)", self.trader.expect("W").text)


@pytest.fixture
def market(tmp_path):
    market = Market(tmp_path)
    yield market
    assert (market.maker.stop(), market.exchange.stop()) == (0, 0), market.maker.log()


def test_after_a_kill_it_knows_its_orders_and_position_and_learns_what_it_missed(market):
    assert market.start_maker() == "position 0"
    eventually(lambda: market.book() == [("99.85", "10"), ("100.15", "10")])
    assert (market.take(2, 4), market.take(1, 10)) == (4, 10)
    # Its new offer follows the trade's price, which comes after the fills.
    eventually(lambda: market.book() == [("99.85", "6"), ("100.30", "10")])
    market.kill_maker()

    assert market.take(2, 5) == 5
    assert market.start_maker() == "position -6, Buy 6 @ 99.85, Sell 10 @ 100.30"
    eventually(lambda: market.book() == [("99.70", "10"), ("100.00", "10")])
    market.maker.logs(r"New: position -1, \w+ 10 @ \S+, \w+ 10 @ \S+\n")


def test_its_notional_limit_outlasts_a_kill(market):
    market.start_maker(limit=2500)
    eventually(lambda: market.take(2, 10) and market.makers_position == 20)
    market.kill_maker()
    market.start_maker(limit=2500, life=20)
    market.maker.logs("Canceled: position 20", times=3)
    assert market.take(2, 10) == 0
    assert eventually(lambda: market.take(1, 10)) == 10


@pytest.mark.parametrize("threads", [0, 1], ids=["inline", "handler thread"])
def test_its_position_is_exact_after_kills_in_the_midst_of_trading(market, threads):
    rng = random.Random(threads)
    for _ in range(8):
        market.start_maker(life=3, HandlerThreads=threads)
        for _ in range(rng.randrange(5, 40)):
            eventually(lambda: market.take(rng.choice([1, 2]), rng.randrange(1, 14)))
        market.kill_maker()
        market.take(rng.choice([1, 2]), 3)
    market.start_maker(HandlerThreads=threads)
    market.maker.logs(rf"New: position {market.makers_position}, \w+ 10 @ \S+, \w+ 10 @ \S+\n")
    eventually(lambda: [size for _, size in market.book()] == ["10", "10"])
