"""The ledger refuses each breach of the contract, and excuses no more than FIX leaves in doubt."""

from itertools import combinations

import pytest

from chaos import mixes
from chaos.ledger import Ledger, Terms


def routed(delivery: str = "", number: int = 0, *, losses: bool = True) -> Ledger:
    """Order A came from the client as number 5, and its handler sent it on, unless told not to."""
    ledger = Ledger(Terms(losses=losses))
    ledger.submitted("client", 5, "A", "venue")
    if delivery:
        ledger.handled("A", flagged=False)
        ledger.accepted("A", delivery, number)
    return ledger


def test_an_order_that_goes_nowhere_is_a_violation() -> None:
    assert "1 neither answered" in routed("sent", 7).close()[0]


@pytest.mark.parametrize(("first", "last", "covered"), [(7, 9, True), (8, 9, False)])
def test_a_report_settles_only_the_numbers_it_names(first: int, last: int, covered: bool) -> None:
    outbound = routed("stored", 7)
    outbound.lost("venue", first, last, "reset", inbound=False)
    inbound = routed()
    inbound.lost("client", first - 2, last, "reset", inbound=True)
    assert (not outbound.close(), not inbound.close()) == (covered, covered)


@pytest.mark.parametrize(
    ("delivery", "number", "excused"), [("queued", 0, True), ("sent", 7, False)]
)
def test_a_kill_excuses_a_timers_send_only_while_it_is_queued(
    delivery: str, number: int, excused: bool
) -> None:
    ledger = Ledger(Terms())
    ledger.sent_by_timer("client", "TA", delivery, number)
    ledger.killed()
    assert (not ledger.close()) == excused


def test_a_report_or_a_reject_needs_a_cause_in_the_settings() -> None:
    ledger = routed("queued", losses=False)
    ledger.send_failed("A", "store_failed")
    ledger.lost("client", 5, 5, "reset", inbound=True)
    ledger.rejected("client", 5, "busy")
    assert len(ledger.close()) == 3


def test_a_number_is_used_once_in_a_period_and_its_repeat_is_flagged() -> None:
    ledger = Ledger(Terms())
    ledger.written("venue", 7, "D A", poss_dup=False)
    ledger.written("venue", 7, "D A", poss_dup=True)
    ledger.reset("venue")
    ledger.written("venue", 7, "D B", poss_dup=False)
    assert not ledger.violations
    ledger.written("venue", 7, "D B", poss_dup=False)
    ledger.written("venue", 7, "D C", poss_dup=True)
    assert len(ledger.violations) == 2


@pytest.mark.parametrize("flagged", [False, True])
def test_a_repeat_is_flagged_for_the_handler_and_for_the_peer(flagged: bool) -> None:
    ledger = routed("sent", 7)
    ledger.arrived("venue", 7, "A", poss_resend=False)
    ledger.handled("A", flagged=flagged)
    ledger.arrived("venue", 8, "A", poss_resend=flagged)
    assert len(ledger.close()) == (0 if flagged else 2)


@pytest.mark.parametrize("delivery", ["sent", "stored"])
@pytest.mark.parametrize("connection", ["logged out", "broke", "recovered"])
def test_a_reset_excuses_only_what_was_on_a_broken_wire(delivery: str, connection: str) -> None:
    ledger = routed(delivery, 7)
    if connection != "logged out":
        ledger.broke("venue")
    if connection == "recovered":
        ledger.compared_numbers("venue")
    ledger.reset("venue")
    ledger.logged_on("venue")
    assert (not ledger.close()) == ((delivery, connection) == ("sent", "broke"))


def test_a_kill_excuses_nothing_while_the_numbers_last() -> None:
    ledger = routed("queued")
    ledger.killed()
    assert ledger.close()


def test_every_two_settings_meet_in_the_sample() -> None:
    sample = mixes.covering_pairs(1)
    for one, other in combinations(range(len(mixes.CHOICES)), 2):
        met = {(mix[one], mix[other]) for mix in sample}
        assert len(met) == len(mixes.CHOICES[one]) * len(mixes.CHOICES[other])
