"""Each session feature as a user reaches it: from a settings file to bytes on a socket."""

import re

import pytest

from conformance.counterparty import LOGON, Counterparty, accepting, initiating, resent, stamp
from engine.wire import ACCEPTOR, ROOT, initiator, listener, order

FIXT = {"version": "FIXT.1.1", "DefaultApplVerID": "FIX.5.0SP2"}


def reconnect(peer):
    peer.sock.close()
    peer.program.logs("peer_closed")
    again = Counterparty(peer.program.dial(), peer.program, peer.version)
    again.number = peer.number
    return again


@pytest.mark.parametrize(
    ("version", "reject", "unsupported", "infinity"),
    [
        ("FIX.4.0", "371=|372=|373=", ("3", "380="), 999999),
        ("FIX.4.1", "371=|372=|373=", ("3", "380="), 999999),
        ("FIX.4.2", "371=112|372=0|373=", ("j", "372=H|380=3"), 0),
        ("FIX.4.3", "371=112|372=0|373=13", ("j", "372=H|380=3"), 0),
    ],
)
def test_rejects_and_resend_requests_take_each_versions_form(
    launch, version, reject, unsupported, infinity
):
    peer = accepting(launch, version).log_on()
    peer.send("0", "112=a|112=b|")
    assert "(112)" in peer.gets("3", f"45=2|{reject}")[58]
    peer.send("H", "11=a|55=NOKIA.HE|54=1|")
    peer.gets(*unsupported)
    peer.send("0", number=9)
    peer.gets("2", f"7=4|16={infinity}")


@pytest.mark.parametrize("version", ["FIX.4.0", "FIX.4.1"])
def test_a_later_versions_header_field_admits_no_other_tag(launch, version):
    peer = accepting(launch, version).log_on()
    body = "369=1|11=a|21=1|55=NOKIA.HE|54=1|38=100|40=1|"
    peer.send("D", body + "9999=x|")
    assert "(9999)" in peer.gets("3", "45=2")[58]
    peer.send("D", body)
    peer.gets("D", "11=a|369=")


def test_a_reject_goes_back_along_the_route(launch):
    peer = accepting(launch).log_on()
    peer.send("0", "115=FIRM|116=DESK|144=OSLO|4999=x|")
    peer.gets("3", "128=FIRM|129=DESK|145=OSLO|115=")


def test_an_initiators_logon_and_headers_follow_its_settings(launch):
    peer = initiating(
        launch,
        Username="u",
        Password="old",
        NewPassword="new",
        LogonTag="9001=Y",
        SenderSubID="DESK",
        TargetLocationID="OSLO",
        HeaderTags="115=CLIENT",
        ResetOnLogon="Y",
        EnableNextExpectedMsgSeqNum="Y",
        EnableLastMsgSeqNumProcessed="Y",
    )
    header = "50=DESK|143=OSLO|115=CLIENT"
    peer.gets("A", f"{header}|553=u|554=old|925=new|9001=Y|141=Y|789=1")
    peer.send("A", LOGON + "141=Y|789=2|")
    peer.send("1", "112=x|")
    peer.gets("0", f"{header}|369=2")


@pytest.mark.parametrize(("setting", "digits"), [(0, 0), (3, 3), ("MICROS", 6), (9, 9)])
def test_timestamps_have_the_precision_asked_for(launch, setting, digits):
    logon = initiating(launch, TimestampPrecision=setting).expect("A")
    assert len(logon[52].partition(".")[2]) == digits


def test_an_acceptor_demands_its_credentials_before_it_resets(launch):
    peer = accepting(launch, Username="u", Password="right")
    peer.send("A", LOGON + "553=u|554=right|")
    peer.expect("A")
    peer.trade("kept")
    peer = reconnect(peer)
    peer.send("A", LOGON + "141=Y|553=u|554=wrong|", number=1)
    assert peer.is_logged_out("Invalid username or password")

    again = Counterparty(peer.program.dial(), peer.program)
    again.send("A", LOGON + "553=u|554=right|789=2|", number=3)
    again.gets("A", "34=3|789=4")
    again.gets("D", "34=2|43=Y|11=kept")


def test_sessions_that_differ_only_by_sub_id_share_a_port(launch):
    desks = ["TRADE", "QUOTE"]
    program = launch(ACCEPTOR, [{"TargetCompID": "THEM", "SenderSubID": desk} for desk in desks])
    for desk in desks:
        peer = Counterparty(program.dial(), program)
        peer.send("A", f"57={desk}|{LOGON}")
        peer.gets("A", f"34=1|50={desk}")


def test_a_logon_with_141_resets_a_live_session(launch):
    peer = accepting(launch).log_on()
    peer.trade("old")
    peer.number = 1
    peer.send("A", LOGON + "141=Y|")
    peer.gets("A", "34=1|141=Y")
    peer.trade("new")
    peer.send("2", "7=2|16=0|")
    peer.gets("D", "34=2|11=new")


@pytest.mark.parametrize(
    ("keys", "ranges"),
    [
        ({}, [(2, 0)]),
        ({"ClosedResendInterval": "Y"}, [(2, 6)]),
        ({"ResendRequestChunkSize": 2}, [(2, 3), (4, 5), (6, 6)]),
    ],
)
def test_a_gap_is_asked_for_open_closed_or_in_chunks(launch, keys, ranges):
    peer = accepting(launch, **keys).log_on()
    peer.order("waits", number=7)
    for first, last in ranges:
        peer.gets("2", f"7={first}|16={last}")
        peer.send("4", f"{resent()}123=Y|36={(last or 6) + 1}|", number=first)
    peer.gets("D", "11=waits")


@pytest.mark.parametrize("keys", [{"ResendMode": "GapFill"}, {"PersistMessages": "N"}])
def test_a_resend_can_be_all_gap_fill(launch, keys):
    peer = accepting(launch, **keys).log_on()
    peer.trade("a")
    peer.send("2", "7=1|16=0|")
    peer.gets("4", "34=1|123=Y|36=3")


def test_with_no_resend_a_gap_starts_the_session_afresh(launch):
    with listener() as server:
        keys = {"TargetCompID": "THEM", "ResendMode": "None", "ReconnectInterval": 0.05}
        program = launch(initiator(server.getsockname()[1]), [keys])
        for _ in range(2):
            with server.accept()[0] as sock:
                peer = Counterparty(sock, program)
                peer.gets("A", "34=1|141=Y")
                peer.send("A", LOGON + "141=Y|")
                peer.send("0", number=5)
                assert peer.is_logged_out("MsgSeqNum too high")
    program.logs("unrecoverable_gap")


def test_appl_ver_id_chooses_the_dictionary_for_a_session_or_for_one_message(launch):
    # PartyRole(452) 85 came with FIX 5.0 SP2.
    newest = order("a", "453=1|448=P|452=85|")
    peer = accepting(launch, **FIXT)
    peer.send("A", LOGON + "1137=7|")
    peer.gets("A", "1137=9")
    peer.send("D", newest)
    peer.gets("3", "371=452|373=5")
    peer.send("D", "1128=9|" + newest)
    peer.gets("D", "452=85|1128=")
    peer.order("b")
    peer.gets("D", "11=b|1128=7")
    peer.order("c", "1128=0|")
    peer.gets("3", "371=1128|373=18")


def test_in_fixt_an_application_field_does_not_exist_for_an_admin_message(launch):
    peer = accepting(launch, **FIXT)
    peer.send("A", LOGON + "1137=9|")
    peer.expect("A")
    for field, reason in [("55=X", 0), ("58=X", 2), ("385=S", 2)]:
        peer.send("0", field + "|")
        peer.gets("3", f"373={reason}")


def test_the_comp_id_and_latency_checks_can_be_turned_off(launch):
    peer = accepting(launch, CheckCompID="N", CheckLatency="N").log_on()
    peer.order("a", sender="WHO", time=stamp(-9999))
    peer.gets("D", "11=a")


def test_a_session_with_no_dictionary_takes_any_tags(launch):
    peer = accepting(launch, UseDataDictionary="N").log_on()
    body = "11=a|9000=2|9001=x|9001=y|"
    peer.send("D", body)
    assert body in peer.expect("D").text


def test_a_logon_that_gets_no_answer_times_out(launch):
    peer = initiating(launch, LogonTimeout=0.1)
    peer.expect("A")
    assert peer.receive() is None
    peer.program.logs("logon_timeout")


def test_outside_its_hours_in_a_named_zone_an_acceptor_refuses_a_logon(launch):
    hour = (int(stamp()[9:11]) + 9) % 24
    zone = {"TimeZone": "Asia/Tokyo"}
    around_now = f"{(hour - 1) % 24:02}:00:00", f"{(hour + 2) % 24:02}:00:00"
    accepting(launch, StartTime=around_now[0], EndTime=around_now[1], **zone).log_on()
    peer = accepting(launch, StartTime=around_now[1], EndTime=around_now[0], **zone)
    peer.send("A", LOGON)
    assert peer.is_logged_out("Outside the session's hours")


@pytest.mark.parametrize("direction", ["Inbound", "Outbound"])
def test_a_throttle_that_waits_loses_nothing(launch, direction):
    keys = {f"{direction}ThrottleLimit": 2, f"{direction}ThrottleWindow": 0.1}
    peer = accepting(launch, **keys).log_on()
    for number in range(7):
        peer.order(number)
    echoes = [peer.expect("D") for _ in range(7)]
    assert [int(echo[11]) for echo in echoes] == list(range(7))
    assert len({echo[52] for echo in echoes}) >= 4


@pytest.mark.parametrize(
    ("direction", "action", "answer"),
    [
        ("Inbound", "Reject", ("j", "45=3|58=Message rate limit exceeded")),
        ("Inbound", "Disconnect", ("5", "58=Message rate limit exceeded")),
        ("Outbound", "Reject", ("5", "58=The application failed to handle a message")),
        ("Outbound", "Disconnect", ("5", "58=The outbound rate limit was exceeded")),
    ],
)
def test_a_throttle_can_reject_or_disconnect(launch, direction, action, answer):
    keys = {"Limit": 1, "Window": 3600, "Action": action}
    peer = accepting(launch, **{f"{direction}Throttle{key}": keys[key] for key in keys}).log_on()
    peer.trade("within")
    peer.order("over")
    peer.gets(*answer)


def test_an_application_that_fails_where_numbers_reset_is_not_available(launch):
    keys = {"OutboundThrottleLimit": 1, "OutboundThrottleWindow": 3600, "ResetOnLogon": "Y"}
    peer = accepting(launch, OutboundThrottleAction="Reject", **keys).log_on()
    peer.trade("within")
    peer.order("over")
    peer.gets("j", "45=3|380=4")
    assert peer.is_in_step()


def test_echo_acceptor_remembers_the_last_10000_orders_since_logon(launch):
    peer = accepting(launch).log_on()
    for batch in range(0, 10_500, 500):
        peer.sock.sendall(b"".join(peer.compose("D", order(batch + i)) for i in range(500)))
        assert [peer.expect("D")[11] for _ in range(500)][-1] == str(batch + 499)
    for name in 10_499, 500, 499:
        peer.order(name, "97=Y|")
    peer.gets("D", "11=499")
    peer = reconnect(peer).log_on()
    peer.order(10_499, "97=Y|")
    peer.gets("D", "11=10499")


def test_every_disconnect_reason_is_explained_in_the_docs():
    names = re.findall(r'"(\w+)"', (ROOT / "runtime/src/session/disconnect_reason.cpp").read_text())
    page = (ROOT / "docs/sessions.md").read_text()
    assert len(names) > 30
    assert [
        name for name in names if f"`{name}`" not in page and name not in ("none", "unknown")
    ] == []
