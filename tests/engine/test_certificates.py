"""Client certificates that are tied to sessions, and revocation lists."""

import ssl

import pytest

from engine.authority import Authority, server_context
from engine.wire import ACCEPTOR, PATIENCE, initiator, listener

PEER = [{"TargetCompID": "PEER"}]


@pytest.fixture
def authority(tmp_path):
    return Authority(tmp_path / "authority")


@pytest.fixture
def secured(authority):
    own = {"CertificateFile": authority.issue("server")}
    return ACCEPTOR | own | {"CertificationAuthoritiesFile": authority.certificate}


def admits(program, authority, name, certificate):
    try:
        peer = authority.client(program.dial(), name, certificate)
        peer.send("A", "98=0|108=600|141=Y|")
        if peer.receive() is None:
            return False
    except (ssl.SSLError, ConnectionError):
        return False
    peer.send("5")
    return peer.expect("5") and peer.receive() is None


def test_a_certificate_admits_only_to_the_sessions_that_it_is_tied_to(launch, authority, secured):
    alpha, beta = authority.issue("ALPHA"), authority.issue("BETA", "desk.beta.test")
    bare_digits = authority.fingerprint(alpha).replace(":", "").lower()
    printed = authority.openssl(f"x509 -noout -fingerprint -sha256 -in {alpha}").strip()
    sessions = [
        {"TargetCompID": "ALPHA", "ClientCertificateName": "<TargetCompID>"},
        {"TargetCompID": "BETA", "ClientCertificateName": "old.beta.test, desk.beta.test"},
        {"TargetCompID": "PINNED", "ClientCertificateFingerprint": bare_digits},
        {"TargetCompID": "PASTED", "ClientCertificateFingerprint": printed},
        {"TargetCompID": "PHRASE", "ClientCertificateName": "ALPHA Trading Desk, BETA"},
        {"TargetCompID": "OPEN"},
    ]
    program = launch(secured | {"CertificateVerifyLevel": 2}, sessions)
    names = [session["TargetCompID"] for session in sessions]
    for certificate, expected in [
        (alpha, ["ALPHA", "PINNED", "PASTED", "OPEN"]),
        (beta, ["BETA", "PHRASE", "OPEN"]),
        (None, ["OPEN"]),
    ]:
        assert [name for name in names if admits(program, authority, name, certificate)] == expected
    program.logs("authentication_failed.*CN=BETA, has no name in ClientCertificateName")


def test_an_acceptor_refuses_a_revoked_certificate(launch, authority, secured):
    good, revoked = authority.issue("good"), authority.issue("revoked")
    authority.revoke(revoked)
    authority.publish()
    (authority.folder / "lists").mkdir()
    authority.openssl("crl -in revoked.crl -outform DER -out lists/any-name")
    for keys in (
        {"CertificateRevocationListFile": authority.folder / "revoked.crl"},
        {"CertificateRevocationListDirectory": authority.folder / "lists"},
    ):
        program = launch(secured | keys, PEER)
        assert admits(program, authority, "PEER", good)
        assert not admits(program, authority, "PEER", revoked)
        program.logs("certificate revoked")


def test_without_a_current_list_from_its_authority_no_certificate_passes(
    launch, authority, secured, tmp_path
):
    past = "-crl_lastupdate 20200101000000Z -crl_nextupdate 20200102000000Z"
    for lists in (authority.publish(period=past), Authority(tmp_path / "other").publish()):
        program = launch(secured | {"CertificateRevocationListFile": lists}, PEER)
        assert not admits(program, authority, "PEER", authority.issue("good"))
        program.logs("needs a current list from each authority")


def test_an_initiator_refuses_a_revoked_server(launch, authority):
    certificate = authority.issue("server")
    authority.revoke(certificate)
    keys = {"CertificationAuthoritiesFile": authority.certificate}
    keys |= {"CertificateRevocationListFile": authority.publish()}
    with listener() as server:
        program = launch(initiator(server.getsockname()[1], "localhost") | keys, PEER)
        with pytest.raises((ssl.SSLError, ConnectionError)):
            server_context(certificate).wrap_socket(server.accept()[0], server_side=True)
        program.logs("certificate revoked")


def test_quickfix_n_settings_refuse_only_what_that_engine_could_have_found_revoked(
    launch, authority, secured
):
    private = authority.issue("private")
    public = authority.issue("public", extension="crlDistributionPoints=URI:http://ca.invalid/l")
    program = launch(secured | {"SSLEnable": "Y"}, PEER)
    assert admits(program, authority, "PEER", private)
    assert not admits(program, authority, "PEER", public)
    program = launch(secured | {"SSLEnable": "Y", "SSLCheckCertificateRevocation": "N"}, PEER)
    assert admits(program, authority, "PEER", public)


@pytest.mark.parametrize(
    ("keys", "cause"),
    [
        ({"CertificateRevocationListFile": "/dev/null"}, "cannot load the revocation list"),
        ({"CertificateRevocationListFile": "x", "VerifyPeer": "N"}, "is of no use"),
        ({"SSLCheckCertificateRevocation": "Y"}, "needs CertificateRevocationListFile"),
        ({"ClientCertificateName": "A", "NeedClientAuth": "N"}, "needs TLS that asks for a client"),
        ({"ClientCertificateFingerprint": "AB:CD"}, "64 hexadecimal digits"),
    ],
)
def test_a_check_that_cannot_be_made_stops_the_start(launch, secured, keys, cause):
    program = launch(secured | keys, PEER)
    program.expected_status = 1
    assert program.process.wait(PATIENCE) == 1
    assert cause in program.log()
