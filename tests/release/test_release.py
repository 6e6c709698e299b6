"""The release's examples, from git's history, build and run unchanged, and its journals open."""

import re
import signal
import socket
import subprocess
import sys
from pathlib import Path

import pytest

from engine.wire import ACCEPTOR, ROOT, Peer, Program, initiator, listener, order, timestamp
from generator.toolchain import ENVIRONMENT, run

RELEASE = "fb8d97e"
FIXGEN = Path(sys.executable).with_name("fixgen")

pytestmark = pytest.mark.release


@pytest.fixture(scope="module")
def release() -> Path:
    """The release's tree. It and the builds stay in build/, so that a second run is quick."""
    tree = ROOT / "build/release" / RELEASE
    if not tree.exists():
        archive = tree.with_suffix(".tar")
        archive.parent.mkdir(parents=True, exist_ok=True)
        if subprocess.run(["git", "archive", "-o", archive, RELEASE], cwd=ROOT).returncode != 0:
            pytest.skip(f"this checkout's history lacks the release, {RELEASE}")
        run("tar", "-xf", archive, f"--one-top-level={tree}")
    return tree


def build(release: Path, tree: Path, name: str, target: str) -> Path:
    folder = release.with_name(name)
    environment = ENVIRONMENT | {"PYTHONPATH": str(tree / "generator")}
    options = [f"-DTREE={tree}", f"-DRELEASE={release}", f"-DFIXGEN_EXECUTABLE={FIXGEN}"]
    options += ["-DCMAKE_BUILD_TYPE=None", "-DCMAKE_CXX_FLAGS=-O0 -Wall -Wextra -Werror"]
    project = Path(__file__).with_name("project")
    run("cmake", "-S", project, "-B", folder, "-G", "Ninja", *options, env=environment)
    run("cmake", "--build", folder, "--target", target, env=environment)
    return folder / "bin"


@pytest.fixture(scope="module")
def programs(release: Path) -> Path:
    return build(release, ROOT, "with-this-tree", "all")


def test_the_demo_trades(release: Path, programs: Path, tmp_path: Path) -> None:
    environment = ENVIRONMENT | {"FIXGEN_BIN": str(programs)}
    output = run(release / "scripts/demo.sh", tmp_path, env=environment)
    assert "50 @ 4.130, Filled, filled 150, open 0" in output


def test_the_signed_logon_succeeds(release: Path, programs: Path) -> None:
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    environment = ENVIRONMENT | {"FIXGEN_BIN": str(programs), "PORT": str(port)}
    assert "Logged on" in run(release / "examples/signed_logon/run.sh", env=environment)


def test_the_validator_gives_a_verdict(programs: Path) -> None:
    with socket.socket() as unused:
        peer = Peer(unused, "A")
        lines = [peer.compose("D", order("A")), peer.compose("D", order("A", "9999=x|"))]
    verdicts = subprocess.check_output([programs / "validator"], input=b"\n".join(lines))
    assert verdicts.decode().splitlines() == ["ok", "reject 0 9999"]


@pytest.mark.parametrize("threads", [{}, {"Workers": 2, "HandlerThreads": 2}], ids=str)
def test_the_router_routes(programs: Path, tmp_path: Path, threads: dict[str, int]) -> None:
    with listener() as server:
        to_venue = initiator(server.getsockname()[1]) | {"TargetCompID": "V"}
        sessions = [ACCEPTOR | {"TargetCompID": "C"}, to_venue]
        router = Program(tmp_path, programs / "router", threads, sessions)
        try:
            venue = Peer(server.accept()[0], "V").answer_logon()
            router.sockets.append(venue.sock)
            router.logs("V: Logged on")
            client = Peer(router.dial(), "C").log_on()
            client.send("D", order("A"))
            assert venue.expect("D")[11] == "A"
            venue.send("8", "37=O|17=E|150=0|39=0|11=A|55=X|54=1|151=10|14=0|6=0|")
            assert client.expect("8")[11] == "A"
        finally:
            assert router.stop() == 0


def test_a_reload_gives_the_router_no_session_that_it_is_not_ready_for(
    programs: Path, tmp_path: Path
) -> None:
    with listener() as server:
        to_venue = initiator(server.getsockname()[1]) | {"TargetCompID": "V"}
        sessions = [to_venue, ACCEPTOR | {"TargetCompID": "C"}]
        router = Program(tmp_path, programs / "router", {"ReloadOnSighup": "Y"}, sessions)
        try:
            Peer(router.dial(), "C").log_on()
            settings = tmp_path / "settings.cfg"
            text = settings.read_text()
            added = text[text.rindex("[SESSION]") :].replace("=C\n", "=NEW\n")
            settings.write_text(text + added)
            router.process.send_signal(signal.SIGHUP)
            router.logs("changed nothing: .*US->NEW .* set ExpectNewSessions=Y")

            settings.write_text(text.replace("[DEFAULT]", "[DEFAULT]\nExpectNewSessions=Y") + added)
            router.process.send_signal(signal.SIGHUP)
            router.logs("US->NEW.* added")
        finally:
            assert router.stop() == 0


def test_a_journal_that_the_release_wrote_is_checked_resent_and_continued(
    release: Path, programs: Path, tmp_path: Path
) -> None:
    def start(folder: Path, next_number: int) -> tuple[Program, Peer]:
        sessions = [{"TargetCompID": "A"}]
        exchange = Program(tmp_path, folder / "exchange_simulator", ACCEPTOR, sessions)
        trader = Peer(exchange.dial(), "A")
        trader.number = next_number
        return exchange, trader

    def trade(trader: Peer, name: object) -> str:
        trader.send("D", f"11={name}|54=2|38=1|40=2|44=5|55=X|60={timestamp()}|")
        return trader.expect("8").text

    def body(text: str) -> str:
        return re.sub(r"\|(9|10|43|52|122)=[^|]*", "", text)

    exchange, trader = start(build(release, release, "with-the-release", "exchange_simulator"), 1)
    try:
        trader.log_on()
        reports = [trade(trader, number) for number in range(1000)]
    finally:
        exchange.process.kill()
        exchange.stop()
    assert len(list(tmp_path.rglob("*.journal"))) > 1
    assert "next outbound 1002; ok" in run(FIXGEN, "journal", "verify", tmp_path / "store")

    exchange, trader = start(programs, trader.number)
    try:
        trader.log_on().send("2", "7=2|16=1001|")
        assert [body(trader.expect("8").text) for _ in reports] == list(map(body, reports))
        assert "|34=1003|" in trade(trader, "new")
    finally:
        assert exchange.stop() == 0
