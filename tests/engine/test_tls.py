"""TLS in both roles, against Python's ssl module."""

import base64
import hmac
import os
import socket
import ssl
import subprocess
import threading
from pathlib import Path

import pytest

from engine.wire import ACCEPTOR, BIN, PATIENCE, ROOT, Peer, eventually, initiator, listener, order

PEER = [{"TargetCompID": "PEER"}]


@pytest.fixture(scope="module")
def keys(tmp_path_factory):
    """NAME.pem holds a certificate and its key."""
    folder = tmp_path_factory.mktemp("keys")

    def openssl(arguments):
        subprocess.run(["openssl", *arguments.split()], cwd=folder, check=True, capture_output=True)

    new_key = "-newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes"
    for name in ("authority", "unknown-authority"):
        openssl(
            f"req -x509 {new_key} -subj /CN={name} -addext keyUsage=keyCertSign"
            f" -keyout {name}.key -out {name}.pem"
        )
    for name, host, authority, days in [
        ("good", "localhost", "authority", 2),
        ("wrong-name", "other.test", "authority", 2),
        ("expired", "localhost", "authority", -1),
        ("unknown", "localhost", "unknown-authority", 2),
    ]:
        (folder / "names").write_text(f"subjectAltName=DNS:{host}\n")
        openssl(f"req {new_key} -subj /CN={host} -keyout {name}.key -out request")
        openssl(
            f"x509 -req -in request -CA {authority}.pem -CAkey {authority}.key -days {days}"
            f" -extfile names -out {name}.crt"
        )
        parts = [(folder / f"{name}.{suffix}").read_text() for suffix in ("crt", "key")]
        (folder / f"{name}.pem").write_text("".join(parts))
    openssl("pkey -in good.key -aes128 -passout pass:sesame -out locked.key")
    return folder


def server_context(keys, certificate="good"):
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    context.load_cert_chain(keys / f"{certificate}.pem")
    return context


def connect(program, keys, certificate=None, version=ssl.TLSVersion.MAXIMUM_SUPPORTED):
    context = ssl.create_default_context(cafile=keys / "authority.pem")
    context.maximum_version = version
    if certificate:
        context.load_cert_chain(keys / f"{certificate}.pem")
    return Peer(context.wrap_socket(program.dial(), server_hostname="localhost"), "PEER")


def dialer(server, keys, host="localhost"):
    trust = {"CertificationAuthoritiesFile": keys / "authority.pem", "ReconnectInterval": 0.05}
    return initiator(server.getsockname()[1], host) | trust


def accept(server):
    sock = server.accept()[0]
    sock.settimeout(PATIENCE)
    return sock


@pytest.mark.parametrize("version", [ssl.TLSVersion.TLSv1_2, ssl.TLSVersion.TLSv1_3])
@pytest.mark.parametrize("busy", ["N", "Y"])
def test_an_acceptor_trades_over_tls_through_short_reads_and_writes(launch, keys, version, busy):
    small = {"SocketSendBufferSize": 8192, "ReceiveSize": 1000, "SendStallTimeout": 60}
    program = launch(
        ACCEPTOR | small | {"CertificateFile": keys / "good.pem", "BusyPoll": busy}, PEER
    )
    peer = connect(program, keys, version=version).log_on()
    texts = [str(number) * (number * 97 % 9000 + 1) for number in range(100)]
    peer.sock.sendall(b"".join(peer.compose("D", order("A", f"58={text}|")) for text in texts))
    assert [peer.expect("D")[58] for _ in texts] == texts
    peer.send("5")
    peer.expect("5")
    assert peer.receive() is None


def test_an_initiator_sends_sni_and_its_own_certificate(launch, keys):
    names = []
    context = server_context(keys)
    context.sni_callback = lambda _socket, name, _context: names.append(name)
    context.verify_mode = ssl.CERT_REQUIRED
    context.load_verify_locations(keys / "authority.pem")
    own = {"CertificateFile": keys / "good.crt", "PrivateKeyFile": keys / "locked.key"}
    with listener() as server:
        launch(dialer(server, keys) | own | {"PrivateKeyPassword": "sesame"}, PEER)
        with context.wrap_socket(accept(server), server_side=True) as sock:
            Peer(sock, "PEER").answer_logon().trade("A")
            assert sock.getpeercert()["subjectAltName"] == (("DNS", "localhost"),)
    assert names == ["localhost"]


@pytest.mark.parametrize(
    ("certificate", "host", "cause"),
    [
        ("wrong-name", "localhost", "hostname mismatch"),
        ("good", "127.0.0.1", "IP address mismatch"),
        ("expired", "localhost", "certificate has expired"),
        ("unknown", "localhost", "unable to get local issuer"),
    ],
)
def test_an_initiator_refuses_a_bad_certificate(launch, keys, certificate, host, cause):
    with listener() as server:
        program = launch(dialer(server, keys, host), PEER)
        with pytest.raises((ssl.SSLError, ConnectionError)):
            server_context(keys, certificate).wrap_socket(accept(server), server_side=True)
        program.logs(cause)


@pytest.mark.parametrize("setting", [{"ServerName": "other.test"}, {"VerifyPeer": "N"}])
def test_another_name_is_accepted_only_where_a_setting_says_so(launch, keys, setting):
    with listener() as server:
        launch(dialer(server, keys) | setting, PEER)
        context = server_context(keys, "wrong-name")
        with context.wrap_socket(accept(server), server_side=True) as sock:
            Peer(sock, "PEER").answer_logon().trade("A")


def test_an_acceptor_with_an_authority_demands_a_valid_client_certificate(launch, keys):
    own = {"CertificateFile": keys / "good.pem"}
    program = launch(
        ACCEPTOR | own | {"CertificationAuthoritiesFile": keys / "authority.pem"}, PEER
    )
    for certificate, cause in [
        (None, "did not return a certificate"),
        ("expired", "certificate has expired"),
        ("unknown", "unable to get local issuer"),
    ]:
        with pytest.raises((ssl.SSLError, ConnectionError, AssertionError)):
            connect(program, keys, certificate).log_on()
        program.logs(cause)
    connect(program, keys, "good").log_on().trade("A")


def test_an_optional_client_certificate_may_be_missing_but_not_bad(launch, keys):
    own = {"ServerCertificateFile": keys / "good.pem", "CertificateVerifyLevel": 2}
    program = launch(
        ACCEPTOR | own | {"CertificationAuthoritiesFile": keys / "authority.pem"}, PEER
    )
    with pytest.raises((ssl.SSLError, ConnectionError, AssertionError)):
        connect(program, keys, "expired").log_on()
    program.logs("certificate has expired")
    connect(program, keys).log_on().trade("A")


def test_an_acceptor_offers_only_the_versions_and_suites_that_are_set(launch, keys):
    own = ACCEPTOR | {"CertificateFile": keys / "good.pem"}
    suite = "TLS_CHACHA20_POLY1305_SHA256"
    newer = launch(own | {"SSLProtocol": "TLSv1_3", "TLSCipherSuites": suite}, PEER)
    with pytest.raises((ssl.SSLError, ConnectionError)):
        connect(newer, keys, version=ssl.TLSVersion.TLSv1_2)
    assert connect(newer, keys).log_on().sock.cipher()[0] == suite
    older = launch(own | {"EnabledProtocols": "TLSv1.2"}, PEER)
    assert connect(older, keys).log_on().sock.version() == "TLSv1.2"


def test_llfix_keys_keep_a_password_inside_tls(launch, keys):
    llfix = {"use_ssl": "true", "ssl_ca_pem_file": keys / "authority.pem", "logon_password": "pw"}
    with listener() as server:
        launch(initiator(server.getsockname()[1], "localhost") | llfix, PEER)
        with server_context(keys).wrap_socket(accept(server), server_side=True) as sock:
            assert Peer(sock, "PEER").expect("A")[554] == "pw"


def test_neither_role_falls_back_to_plain_text(launch, keys):
    acceptor = launch(ACCEPTOR | {"CertificateFile": keys / "good.pem"}, PEER)
    plain = Peer(acceptor.dial(), "PEER")
    plain.send("A", "98=0|108=30|")
    assert plain.receive() is None
    acceptor.logs("tls_failure")

    with listener() as server:
        launch(dialer(server, keys), PEER)
        for _ in range(3):
            with accept(server) as sock:
                assert sock.recv(65536).startswith(b"\x16\x03")
                Peer(sock, "PEER").send("A", "98=0|108=30|")
                assert Peer(sock, "PEER").receive() is None


def test_a_silent_handshake_times_out_without_spinning(launch, keys):
    with listener() as server:
        client = launch(dialer(server, keys) | {"ConnectTimeout": 1.5}, PEER)
        own = {"CertificateFile": keys / "good.pem", "PendingTimeout": 1.5}
        acceptor = launch(ACCEPTOR | own, PEER)
        silent = acceptor.dial()
        silent.sendall(b"\x16\x03\x01")
        with accept(server):
            assert acceptor.cpu_share() < 0.2
            assert client.cpu_share() < 0.2
            client.logs("handshake timed out")
        assert Peer(silent, "PEER").receive() is None


def test_half_a_record_does_not_spin(launch, keys):
    program = launch(ACCEPTOR | {"CertificateFile": keys / "good.pem"}, PEER)
    peer = connect(program, keys).log_on()
    os.write(peer.sock.fileno(), b"\x17\x03\x03\x01\x00half")
    assert program.cpu_share() < 0.2
    os.write(peer.sock.fileno(), b"x" * 252)
    program.logs("tls_failure")


@pytest.mark.parametrize("failure", ["refused", "handshake"])
def test_failed_connects_leak_nothing(launch, keys, failure):
    def hang_up_on_everyone():
        while not done.is_set():
            accept(server).close()

    done = threading.Event()
    with socket.socket() as server:
        server.bind(("127.0.0.1", 0))
        server.settimeout(PATIENCE)
        thread = threading.Thread(target=hang_up_on_everyone if failure == "handshake" else None)
        if failure == "handshake":
            server.listen()
        thread.start()
        hurry = {"ReconnectInterval": 0.001, "MaxReconnectInterval": 0.001}
        program = launch(dialer(server, keys) | hurry, PEER)
        try:
            program.logs("cannot connect", 20)
            descriptors, memory = program.descriptors(), program.private_bytes()
            program.logs("cannot connect", 21)  # which stands for 5 seconds of attempts
            eventually(lambda: program.descriptors() <= descriptors)
            assert program.private_bytes() - memory < 1e6
        finally:
            done.set()
            thread.join()


def test_a_wrong_key_password_is_an_error_that_names_the_file(launch, keys):
    own = {"CertificateFile": keys / "good.crt", "PrivateKeyFile": keys / "locked.key"}
    program = launch(ACCEPTOR | own, PEER)
    program.expected_status = 1
    program.process.wait(PATIENCE)
    assert "locked.key" in program.log()


def test_signed_logon_runs_against_its_own_acceptor():
    with listener() as free:
        variables = {"FIXGEN_BIN": str(BIN), "PORT": str(free.getsockname()[1])}
    script = Path(ROOT, "examples/signed_logon/run.sh")
    result = subprocess.run(
        [script], env=os.environ | variables, capture_output=True, text=True, timeout=PATIENCE
    )
    assert result.returncode == 0, result.stderr
    assert "accepted the signed Logon" in result.stdout
    assert "over TLS" in result.stderr


def test_signed_logon_signs_the_bytes_on_the_wire(launch, keys):
    with listener() as server:
        secrets = {"ApiSecret": "hush", "Password": "phrase"}
        program = launch(dialer(server, keys) | secrets, PEER, "signed_logon")
        with server_context(keys).wrap_socket(accept(server), server_side=True) as sock:
            peer = Peer(sock, "PEER")
            logon = peer.expect("A")
            text = "\x01".join(logon[tag] for tag in (52, 35, 34, 49, 56, 554))
            assert base64.b64decode(logon[96]) == hmac.digest(b"hush", text.encode(), "sha256")
            peer.send("A", "98=0|108=600|")
            peer.expect("5")
    program.process.wait(PATIENCE)


def test_signed_logon_refuses_a_wrong_signature(launch, keys):
    own = {"CertificateFile": keys / "good.pem", "ApiSecret": "hush"}
    peer = connect(launch(ACCEPTOR | own, PEER, "signed_logon"), keys)
    peer.send("A", "98=0|108=30|95=5|96=wrong|")
    assert peer.expect("5")[58] == "Invalid signature"
