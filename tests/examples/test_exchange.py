"""The exchange simulator, from the wire; and the demo that the README opens with."""

import re

import pytest

from engine.wire import ACCEPTOR, ROOT, Peer, Program, timestamp
from generator.toolchain import run


@pytest.fixture
def traders(tmp_path):
    sessions = [{"TargetCompID": name} for name in "AB"]
    exchange = Program(tmp_path, "exchange_simulator", ACCEPTOR, sessions)
    yield [Peer(exchange.dial(), name).log_on() for name in "AB"]
    assert exchange.stop() == 0


def ask(peer, kind, fields):
    peer.send(kind, f"{fields}|55=X|60={timestamp()}|")
    return peer.receive()


def sell(peer, name, quantity, price):
    assert ask(peer, "D", f"11={name}|54=2|38={quantity}|40=2|44={price}")[150] == "0"


def fills(peer, count):
    return [(fill[11], fill[32], fill[31]) for fill in (peer.expect("8") for _ in range(count))]


def test_orders_trade_by_price_and_then_by_time(traders):
    seller, buyer = traders
    for name, price in (("dear", "10.5"), ("first", "10.25"), ("second", "10.250")):
        sell(seller, name, 10, price)
    assert ask(buyer, "D", "11=all|54=1|38=35|40=1")[150] == "0"
    assert fills(seller, 3) == [
        ("first", "10", "10.25"),
        ("second", "10", "10.250"),
        ("dear", "10", "10.5"),
    ]
    fills(buyer, 3)
    rest = buyer.expect("8")
    assert (rest[39], rest[14], rest[151], rest[6]) == ("4", "30", "0", "10.3333")


def test_a_replace_keeps_its_turn_only_if_it_lowers_the_quantity(traders):
    seller, buyer = traders
    for name in "abc":
        sell(seller, name, 10, 5)
    assert ask(seller, "G", "11=a2|41=a|54=2|38=11|44=5")[150] == "5"
    assert ask(seller, "G", "11=b2|41=b|54=2|38=9|44=5")[151] == "9"
    ask(buyer, "D", "11=all|54=1|38=30|40=2|44=5")
    assert [name for name, _, _ in fills(seller, 3)] == ["b2", "c", "a2"]


def test_only_its_owner_cancels_an_order_and_only_once(traders):
    seller, other = traders
    sell(seller, "a", 10, 5)
    assert ask(other, "F", "11=x|41=a|54=2")[102] == "1"
    assert ask(seller, "F", "11=x|41=a|54=2")[39] == "4"
    assert ask(seller, "F", "11=y|41=a|54=2")[102] == "1"


def test_a_senseless_order_is_rejected_with_the_reason(traders):
    seller, _ = traders
    sell(seller, "a", 10, 5)
    for fields, reason in (
        ("11=a|38=1|44=5", "in use"),
        ("11=b|38=0|44=5", "quantity"),
        ("11=b|38=1|44=-5", "price"),
    ):
        report = ask(seller, "D", f"{fields}|54=2|40=2")
        assert report[39] == "8" and reason in report[58]


def test_an_order_that_breaks_a_rule_of_the_venue_is_refused_with_that_rule(traders):
    seller, _ = traders
    refusal = ask(seller, "D", "11=a|38=1|54=2|40=2")
    assert (refusal[35], refusal[379], refusal[380]) == ("j", "a", "5")
    assert refusal[58] == "Price(44) is required when OrdType(40) is Limit(2)"


def test_the_demo_shows_fills_and_the_round_trip(tmp_path):
    output = run(ROOT / "scripts/demo.sh", tmp_path)
    assert "50 @ 4.130, Filled, filled 150, open 0" in output
    assert "Refused   Price(44) is required when OrdType(40) is Limit(2)" in output
    assert "round trip of 10000 orders" in output


def test_a_subscriber_gets_the_levels_that_it_asked_for_whenever_they_change(traders):
    seller, watcher = traders

    def levels():
        return re.findall(r"269=(.)\|270=(.*?)\|271=(\d+)", watcher.expect("W").text)

    def request(kind, depth):
        watcher.send("V", f"262=R|263={kind}|264={depth}|267=2|269=1|269=2|146=1|55=X|")

    request(1, depth=1)
    assert levels() == []
    for name, price in (("a", 5), ("deep", 6), ("b", 5)):
        sell(seller, name, 10, price)
    assert [levels(), levels()] == [[("1", "5", "10")], [("1", "5", "20")]]
    ask(seller, "D", "11=c|54=1|38=3|40=1")
    assert levels() == [("1", "5", "17"), ("2", "5", "3")]
    request(2, depth=1)
    assert ask(watcher, "D", "11=d|54=2|38=1|40=2|44=4")[150] == "0"
    request(0, depth=0)
    assert [price for _, price, _ in levels()] == ["4", "5", "6", "5"]
