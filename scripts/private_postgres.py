"""A PostgreSQL server of our own, in a temporary folder and on a free port."""

from __future__ import annotations

import os
import shutil
import socket
import subprocess
import tempfile
from pathlib import Path
from typing import Self

PASSWORD = "open-sesame"


def free_port() -> int:
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return int(probe.getsockname()[1])


def url_of(*ports: int, database: str = "postgres") -> str:
    hosts = ",".join(f"127.0.0.1:{port}" for port in ports)
    return f"postgresql://fixgen:{PASSWORD}@{hosts}/{database}"


def _program(name: str) -> Path:
    # Debian keeps the server's programs off the PATH.
    installed = sorted(Path("/usr/lib/postgresql").glob(f"*/bin/{name}"))
    if not (found := installed[-1] if installed else shutil.which(name)):
        raise RuntimeError(f"PostgreSQL's {name} is missing; run scripts/packages.sh postgres")
    return Path(found)


class Server:
    """With `primary`, it is that server's synchronous replica. Without `syncs` it is quicker, and
    would not survive a power loss."""

    def __init__(self, primary: Server | None = None, *, syncs: bool = True) -> None:
        self.port = free_port()
        self.folder = Path(tempfile.mkdtemp(prefix="fixgen-postgres-"))
        self._data = self.folder / "data"
        # The server refuses to run as root.
        self._user = "nobody" if os.geteuid() == 0 else None
        (self.folder / "password").write_text(PASSWORD)
        if self._user:
            shutil.chown(self.folder, self._user)
            shutil.chown(self.folder / "password", self._user)
        if primary:
            copy = ["--write-recovery-conf", "--checkpoint=fast", "--no-sync"]
            self._run("pg_basebackup", "-D", self._data, "-d", primary.url, *copy)
        else:
            access = ["--username=fixgen", "--pwfile=password", "--auth=scram-sha-256"]
            self._run("initdb", "-D", self._data, "--no-sync", "--no-locale", *access)
        with (self._data / "postgresql.conf").open("a") as settings:
            settings.write(
                f"listen_addresses = '127.0.0.1'\nport = {self.port}\n"
                f"unix_socket_directories = ''\nfsync = {syncs}\n"
            )
        self.start()
        if primary:
            primary.sql("ALTER SYSTEM SET synchronous_standby_names = '*'")
            primary.sql("SELECT pg_reload_conf()")

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.crash()
        shutil.rmtree(self.folder)

    @property
    def url(self) -> str:
        return url_of(self.port)

    def start(self) -> None:
        self._run("pg_ctl", "start", "-D", self._data, "-l", self.folder / "log", "-t", "120")

    def crash(self) -> None:
        if (self._data / "postmaster.pid").exists():
            self._run("pg_ctl", "stop", "-D", self._data, "--mode=immediate")

    def promote(self) -> None:
        self._run("pg_ctl", "promote", "-D", self._data)

    def sql(self, statement: str, database: str = "postgres") -> str:
        return self._run("psql", "-XqAt", "-c", statement, url_of(self.port, database=database))

    def time_statement(self, statement: str, count: int) -> list[int]:
        """The microseconds that each run takes, prepared and in a transaction of its own."""
        (self.folder / "statement").write_text(statement)
        (self.folder / "statement").chmod(0o644)
        options = ["--no-vacuum", "--protocol=prepared", "--file=statement", "--log"]
        self._run("pgbench", *options, f"--transactions={count}", self.url)
        (log,) = self.folder.glob("pgbench_log.*")
        times = [int(line.split()[2]) for line in log.read_text().splitlines()]
        log.unlink()
        return times

    def _run(self, name: str, *arguments: str | Path) -> str:
        done = subprocess.run(
            [_program(name), *arguments],
            cwd=self.folder,
            user=self._user,
            env={"PATH": os.defpath, "HOME": str(self.folder)},
            capture_output=True,
            text=True,
        )
        if done.returncode != 0:
            raise RuntimeError(f"{name} failed: {done.stdout}{done.stderr}")
        return done.stdout.strip()
