"""How the engine shares the machine: its cores, and its socket calls."""

import os
import subprocess
import time
from pathlib import Path

import pytest

from engine.wire import ACCEPTOR, Peer, eventually, order

SESSIONS = [{"TargetCompID": "THEM"}]

# Takes over one call, as a kernel-bypass library would, and says when it moved any bytes.
INTERPOSER = """
#include <dlfcn.h>
#include <cstdio>
extern "C" long CALL(int socket, void* bytes, unsigned long size, int flags) {
    const auto next = reinterpret_cast<decltype(CALL)*>(dlsym(RTLD_NEXT, __func__));
    const long moved = next(socket, bytes, size, flags);
    if (moved > 0) std::fprintf(stderr, "moved: %.*s\\n", int(moved), static_cast<char*>(bytes));
    return moved;
}
"""


@pytest.mark.parametrize("call", ["recv", "send"])
def test_a_preloaded_library_sees_the_socket_calls(launch, tmp_path, monkeypatch, call):
    library = tmp_path / "interposer.so"
    build = ["g++", "-shared", "-fPIC", f"-DCALL={call}", "-xc++", "-", "-o", library]
    subprocess.run(build, input=INTERPOSER, text=True, check=True)
    monkeypatch.setenv("LD_PRELOAD", str(library))
    program = launch(ACCEPTOR, SESSIONS)
    Peer(program.dial(), "THEM").log_on().trade("seen")
    assert program.logs("moved: .*11=(\\w+)") == "seen"


@pytest.mark.skipif(len(os.sched_getaffinity(0)) < 2, reason="needs a core to spare")
def test_other_threads_keep_off_a_workers_core(launch):
    core, *others = sorted(os.sched_getaffinity(0))
    program = launch(ACCEPTOR | {"CpuCore": core}, SESSIONS)
    Peer(program.dial(), "THEM").log_on().trade("A")

    def cores_by_thread():
        tasks = Path(f"/proc/{program.process.pid}/task").iterdir()
        return {(t / "comm").read_text().strip(): os.sched_getaffinity(int(t.name)) for t in tasks}

    def helpers():
        return {name: cores for name, cores in cores_by_thread().items() if "fixgen-" in name}

    eventually(lambda: all(cores == set(others) for cores in helpers().values()))
    assert {"fixgen-journal", "fixgen-evict", "fixgen-log"} <= helpers().keys()
    assert cores_by_thread()["echo_acceptor"] == {core}


@pytest.mark.parametrize("busy", ["Y", "N"])
def test_only_a_spinning_worker_with_no_spare_core_faults_in_journal_pages(launch, busy):
    one_core = {min(os.sched_getaffinity(0))}
    program = launch(
        ACCEPTOR | {"BusyPoll": busy}, SESSIONS, before=lambda: os.sched_setaffinity(0, one_core)
    )
    peer = Peer(program.dial(), "THEM").log_on()

    def workers_faults():
        pid = program.process.pid
        fields = Path(f"/proc/{pid}/task/{pid}/stat").read_text().split()
        return int(fields[9]) + int(fields[11])

    before = workers_faults()
    for _ in range(400):
        peer.send("D", order("A", f"58={'x' * 2000}|"))
        peer.expect("D")
        time.sleep(0.002)  # so that each new segment is ready in time
    # The journal has grown by over 400 pages.
    assert (workers_faults() - before > 100) == (busy == "Y")
