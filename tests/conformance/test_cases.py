"""The FIX Session Layer Test Cases, against a running engine. docs/sessions.md has the map."""

import re

import pytest

from conformance.counterparty import (
    LOGON,
    Counterparty,
    accepting,
    frame,
    initiating,
    resent,
    stamp,
)
from engine.wire import ROOT, order


@pytest.fixture(params=["acceptor", "initiator"])
def peer(request, launch):
    """Logged on to an engine in either role. Both sides stand at 2."""
    if request.param == "acceptor":
        return accepting(launch).log_on()
    return initiating(launch).answer_logon()


def test_logon_as_initiator(launch):
    peer = initiating(launch)
    peer.gets("A", "34=1|49=US|56=THEM|98=0|108=600")
    peer.send("A", LOGON, number=3)
    peer.gets("2", "7=1|16=0")


def test_invalid_logon_reply(launch):
    peer = initiating(launch)
    peer.expect("A")
    peer.send("A", "108=600|")
    assert peer.is_logged_out("Required tag missing (98)")
    peer.program.logs("invalid_logon")


def test_logon_as_acceptor(launch):
    peer = accepting(launch)
    peer.send("A", "98=0|108=77|", number=3)
    peer.gets("A", "34=1|49=US|56=THEM|98=0|108=77")
    peer.gets("2", "7=1|16=0")


def test_duplicate_logon(launch):
    first = accepting(launch).log_on()
    second = Counterparty(first.program.dial(), first.program)
    second.send("A", LOGON)
    assert second.receive() is None
    assert first.is_in_step()
    first.program.logs("duplicate_connection")


@pytest.mark.parametrize("identity", [{"sender": "WHO"}, {"target": "WHO"}])
def test_unknown_identity(launch, identity):
    peer = accepting(launch)
    peer.send("A", LOGON, **identity)
    assert peer.receive() is None
    peer.program.logs("unknown_session")


def test_invalid_logon(launch):
    peer = accepting(launch)
    peer.send("A", "98=0|108=soon|554=hunter2|")
    assert peer.is_logged_out("(108)")
    peer.program.logs("invalid_logon")
    assert "hunter2" not in peer.program.log()


@pytest.mark.parametrize("start", [accepting, initiating])
def test_first_message_not_logon(launch, start):
    peer = start(launch)
    if start is initiating:
        peer.expect("A")
    peer.send("0")
    assert peer.receive() is None
    peer.program.logs("invalid_logon")


def test_valid_messages(peer):
    peer.trade("a")
    peer.send("0")
    peer.send("3", "45=2|373=99|")
    assert peer.is_in_step()
    peer.program.logs("rejected message 2")


def test_number_too_high(peer):
    peer.order("second", number=3)
    peer.gets("2", "7=2|16=0")
    peer.order("first", resent())
    assert [peer.expect("D")[11] for _ in range(2)] == ["first", "second"]


@pytest.mark.parametrize(("kind", "body"), [("0", ""), ("4", "123=Y|36=9|")])
def test_number_too_low(peer, kind, body):
    peer.send(kind, body, number=1)
    assert peer.is_logged_out("MsgSeqNum too low, expecting 2 but received 1")


def test_garbled_messages(peer):
    fields = peer.fields("1", "112=garbled|", number=2)
    good = frame(fields)
    for garbled in [
        b"not FIX at all\x01",
        frame(fields, length_error=-5),
        frame(fields.replace("35=1|34=2", "34=2|35=1")),
        good[:-4] + b"%03d\x01" % ((int(good[-4:-1]) + 1) % 256),
        good[:-1] + b"0\x01",
        good[:-7],
    ]:
        peer.sock.sendall(garbled)
        assert peer.is_in_step()
    peer.program.logs("Garbled", times=6)


def test_body_length_too_long(peer):
    peer.sock.sendall(frame(peer.fields("0"), length_error=20))
    peer.send("0")
    peer.send("0")
    peer.gets("2", "7=2")


def test_possible_duplicate(peer):
    peer.order("new", resent())
    peer.gets("D", "11=new")
    peer.order("new", resent(), number=2)
    assert peer.is_in_step()


def test_original_time_too_late(peer):
    peer.order("a", resent(+30))
    peer.gets("3", "45=2|373=10")
    assert peer.is_logged_out("SendingTime")


def test_original_time_missing(peer):
    peer.order("a", "43=Y|")
    peer.gets("3", "45=2|371=122|373=1")
    assert peer.is_in_step()


def test_wrong_begin_string(peer):
    peer.sock.sendall(frame(peer.fields("0"), "FIX.4.2"))
    assert peer.is_logged_out("BeginString")


@pytest.mark.parametrize(("which", "tag"), [("sender", 49), ("target", 56)])
def test_wrong_comp_id(peer, which, tag):
    peer.send("0", **{which: "WHO"})
    peer.gets("3", f"45=2|371={tag}|373=9")
    assert peer.is_logged_out("CompID")


@pytest.mark.parametrize("seconds", [-300, 300])
def test_inaccurate_sending_time(peer, seconds):
    peer.send("0", time=stamp(seconds))
    peer.gets("3", "45=2|373=10")
    assert peer.is_logged_out("SendingTime")


def test_invalid_and_unsupported_types(peer):
    peer.send("??")
    peer.gets("3", "45=2|372=??|373=11")
    peer.send("H", "11=a|55=NOKIA.HE|54=1|")
    peer.gets("j", "45=3|372=H|380=3")
    assert peer.is_in_step()


def test_heartbeat_and_test_request(launch):
    peer = accepting(launch)
    peer.send("A", "98=0|108=1|")
    peer.expect("A")
    # A stall of this machine can skip a round's Heartbeat.
    heartbeats = 0
    while not heartbeats:
        while (message := peer.receive())[35] == "0":
            heartbeats += 1
        assert message[35] == "1"
        peer.send("0", f"112={message[112]}|")
    *before, last = iter(peer.receive, None)
    assert before[-1][35] == "1"
    assert (last[35], last[58]) == ("5", "No answer to a TestRequest")


def test_resend_request(peer):
    peer.order("a")
    original = peer.expect("D")
    assert peer.is_in_step()
    peer.send("2", "7=1|16=0|")
    peer.gets("4", "34=1|43=Y|123=Y|36=2")
    peer.gets("D", f"34=2|43=Y|11=a|122={original[52]}")
    peer.gets("4", "34=3|43=Y|123=Y|36=4")
    assert peer.is_in_step()


def test_gap_fill(peer):
    peer.send("4", "123=Y|36=9|", number=5)
    peer.gets("2", "7=2|16=0")
    peer.send("4", resent() + "123=Y|36=5|", number=2)
    peer.send("4", resent() + "123=Y|36=50|", number=3)
    peer.number = 9
    peer.send("4", "123=Y|36=9|")
    peer.gets("3", "45=9|371=36|373=5")
    assert peer.is_in_step()


def test_sequence_reset(peer):
    peer.send("4", "36=20|", number=1)
    peer.send("4", "36=20|", number=77)
    peer.send("4", "36=19|", number=20)
    peer.gets("3", "371=36|373=5")
    peer.number = 20
    assert peer.is_in_step()
    peer.program.logs("from 20 to 20")


@pytest.mark.parametrize("answered", [True, False])
def test_initiate_logout(launch, answered):
    peer = accepting(launch, LogoutTimeout=60 if answered else 0.1).log_on()
    peer.program.logs("Logged on")
    peer.program.process.terminate()
    peer.expect("5")
    if answered:
        peer.send("5")
    assert peer.receive() is None
    peer.program.process.wait(60)
    assert ("No Logout came" in peer.program.log()) != answered


def test_receive_logout(peer):
    peer.send("5")
    peer.expect("5")
    assert peer.receive() is None


def test_invalid_fields(peer):
    valid = order("a")
    for body, reason, tag in [
        (valid + "4999=x|", 0, 4999),
        (valid.replace("54=1|", ""), 1, 54),
        (valid + "112=x|", 2, 112),
        (valid + "58=|", 4, 58),
        (valid + "59=~|", 5, 59),
        (valid + "44=1,5|", 6, 44),
        (valid + "50=DESK|", 14, 50),
        (valid + "54=1|", 13, 54),
        (valid + "453=2|448=A|", 16, 453),
        (valid + "453=1|448=A|452=1|447=D|", 15, 447),
    ]:
        peer.send("D", body)
        peer.gets("3", f"45={peer.number - 1}|371={tag}|372=D|373={reason}")
    assert peer.is_in_step()


def test_delimiter_in_a_value(peer):
    peer.send("D", order("a", "58=one|two|"))
    peer.gets("3", "45=2|371=58|373=17")
    assert peer.is_in_step()


def test_fields_in_any_order(peer):
    body = "|".join(reversed(order("a").split("|")))
    peer.sock.sendall(frame(f"35=D|56=US|52={stamp()}|49=THEM|34=2{body}|"))
    peer.gets("D", "11=a")


def test_possible_resend(peer):
    peer.trade("seen")
    peer.order("seen", "97=Y|")
    peer.order("unseen", "97=Y|")
    peer.gets("D", "11=unseen|97=Y")


def test_simultaneous_resend_requests(peer):
    peer.trade("ours")
    peer.send("0", number=4)
    peer.gets("2", "7=3|16=0")
    peer.send("2", "7=2|16=2|", number=5)
    peer.gets("D", "34=2|43=Y|11=ours")
    peer.order("theirs", resent())
    peer.gets("D", "11=theirs")
    peer.number = 6
    assert peer.is_in_step()


def test_the_map_in_the_docs_names_real_tests_and_all_of_these():
    def names(pattern, *paths):
        return {name for path in paths for name in re.findall(pattern, path.read_text())}

    mapped = names(r"`(test_\w+)`", ROOT / "docs/sessions.md")
    assert mapped <= names(r"def (test_\w+)", *(ROOT / "tests").rglob("test_*.py"))
    assert mapped >= names(r"def (test_(?!the_map)\w+)", ROOT / "tests/conformance/test_cases.py")
