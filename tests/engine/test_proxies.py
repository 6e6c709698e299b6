"""Initiators behind Debian's tinyproxy and microsocks, on loopback."""

import socket
import subprocess

import pytest

from admin.rig import reserve_port
from engine.authority import Authority, server_context
from engine.wire import PATIENCE, Peer, eventually, initiator, listener

PEER = [{"TargetCompID": "PEER"}]
LOGIN = {"ProxyUser": "desk", "ProxyPassword": "open-sesame"}


def is_listening(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


def through(kind, port):
    return {"ProxyType": kind, "ProxyHost": "127.0.0.1", "ProxyPort": port}


@pytest.fixture(params=["http", "socks"])
def proxy(request, tmp_path):
    """Starts a proxy, and gives the settings that lead to it."""
    processes = []

    def start(login=None):
        with reserve_port() as reserved:
            port = reserved.getsockname()[1]
            if request.param == "http":
                config = tmp_path / "tinyproxy.conf"
                auth = "BasicAuth {} {}\n".format(*login.values()) if login else ""
                config.write_text(f"Listen 127.0.0.1\nPort {port}\nTimeout 600\n{auth}")
                command = ["tinyproxy", "-d", "-c", config]
            else:
                command = ["microsocks", "-i", "127.0.0.1", "-p", str(port)]
                command += ["-u", login["ProxyUser"], "-P", login["ProxyPassword"]] if login else []
            processes.append(subprocess.Popen(command))
            eventually(lambda: is_listening(port))
        return through(request.param, port)

    yield start
    for process in processes:
        process.kill()
        process.wait()


@pytest.mark.slow
@pytest.mark.parametrize("login", [{}, LOGIN])
def test_an_initiator_fails_over_and_trades_through_a_proxy(launch, proxy, login):
    with listener() as server, reserve_port() as dead:
        hosts = initiator(dead.getsockname()[1]) | {"SocketConnectPort1": server.getsockname()[1]}
        program = launch(hosts | proxy(login) | login, PEER)
        with server.accept()[0] as sock:
            Peer(sock, "PEER").answer_logon().trade("A")
        program.logs(rf"cannot connect to 127.0.0.1:{dead.getsockname()[1]} through the proxy")
    program.logs(r"connected to 127.0.0.1:\d+ through 127.0.0.1")


@pytest.mark.slow
def test_tls_runs_inside_the_tunnel_and_checks_the_host(launch, proxy, tmp_path):
    authority = Authority(tmp_path / "authority")
    keys = proxy(LOGIN) | LOGIN | {"CertificationAuthoritiesFile": authority.certificate}
    with listener() as server:
        keys |= initiator(server.getsockname()[1]) | {"ReconnectInterval": 0.05}
        program = launch(keys | {"ServerName": "venue.test"}, PEER)
        with pytest.raises(OSError):
            wrong = server_context(authority.issue("wrong"))
            wrong.wrap_socket(server.accept()[0], server_side=True)
        program.logs("hostname mismatch")
        right = server_context(authority.issue("right", "venue.test"))
        with right.wrap_socket(server.accept()[0], server_side=True) as sock:
            Peer(sock, "PEER").answer_logon().trade("A")


@pytest.mark.slow
@pytest.mark.parametrize("login", [{}, LOGIN | {"ProxyPassword": "not-the-word"}])
def test_a_refused_login_is_explained_and_the_proxy_is_never_skipped(launch, proxy, login):
    with listener() as server:
        keys = initiator(server.getsockname()[1]) | {"ReconnectInterval": 0.02}
        program = launch(keys | proxy(LOGIN) | login, PEER)
        program.logs("through the proxy .*ProxyUser and ProxyPassword", times=2)
        server.setblocking(False)
        with pytest.raises(BlockingIOError):
            server.accept()
    assert "not-the-word" not in program.log()


@pytest.mark.parametrize(
    ("kind", "request_holds", "answer"),
    [
        ("http", b"CONNECT venue.invalid:9878 HTTP/1.1\r\n", b"HTTP/1.1 200 OK\r\nVia: p\r\n\r\n"),
        ("socks", b"\x03\x0dvenue.invalid\x26\x96", b"\x05\x00\x00\x03\x01p\x00\x00"),
    ],
)
def test_the_proxy_is_given_the_name_and_bytes_behind_its_answer_are_the_peers(
    launch, kind, request_holds, answer
):
    with listener() as server:
        launch(initiator(9878, "venue.invalid") | through(kind, server.getsockname()[1]), PEER)
        with server.accept()[0] as sock:
            peer = Peer(sock, "PEER")
            if kind == "socks":
                assert sock.recv(100) == b"\x05\x01\x00"
                sock.sendall(b"\x05\x00")
            assert request_holds in sock.recv(1000)
            sock.sendall(answer + peer.compose("A", "98=0|108=600|"))
            peer.expect("A")
            peer.trade("A")


def test_a_silent_proxy_is_given_up_after_the_timeout(launch):
    with listener() as server:
        keys = initiator(1) | through("http", server.getsockname()[1]) | {"ConnectTimeout": 0.1}
        launch(keys, PEER).logs("it made no tunnel within ConnectTimeout")


@pytest.mark.parametrize(
    ("keys", "cause"),
    [
        ({"ProxyHost": "127.0.0.1"}, "ProxyHost needs ProxyType"),
        ({"ProxyType": "http"}, "needs ProxyHost and ProxyPort"),
        (through("socks", 1) | {"ProxyVersion": 4}, "ProxyVersion=4 is not supported"),
        (through("http", 1) | {"ProxyUser": "a:b"}, "no colon"),
    ],
)
def test_half_a_proxy_stops_the_start(launch, keys, cause):
    program = launch(initiator(1) | keys, PEER)
    program.expected_status = 1
    assert program.process.wait(PATIENCE) == 1
    assert cause in program.log()
