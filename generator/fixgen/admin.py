"""A client for an engine's admin port.

with Client.from_settings("engine.cfg") as engine:
    for session in engine.sessions():
        if session.state != "logged_on":
            engine.reconnect(session.session)
"""

from __future__ import annotations

import dataclasses
import json
import os
import re
import selectors
import socket
from pathlib import Path
from typing import Any, Self

from fixgen._tools.settings import SettingsError, SettingsFile

__all__ = ["AdminError", "Client", "SessionState"]

_LOOPBACK = "127.0.0.1"
_LARGEST_REPLY = 64 << 20
# Its groups are each side's CompID, with its SubIDs and without.
_COMP_IDS = re.compile(r"[^:]*:(([^/]*?)(?:/.*?)?)->(([^/:]*)[^:]*)(?::.*)?")


class AdminError(Exception):
    """A command failed. Nothing was changed, unless `code` is `no_reply`, which leaves that open.

    `code` is the engine's, or `unreachable`, `no_reply`, `bad_settings` or `ambiguous_session`.
    """

    def __init__(self, code: str, message: str) -> None:
        super().__init__(code, message)
        self.code = code

    def __str__(self) -> str:
        return str(self.args[1])


@dataclasses.dataclass(frozen=True, kw_only=True)
class SessionState:
    """A session at one moment. Each sequence number is the next one."""

    session: str
    role: str
    state: str
    enabled: bool
    in_schedule: bool
    recovering: bool
    peer: str | None
    incoming_sequence_number: int
    outgoing_sequence_number: int
    messages_received: int
    messages_sent: int
    send_queue_bytes: int
    last_disconnect: str | None
    last_disconnect_text: str | None
    stale: bool
    last_disconnect_time: str | None = None  # ISO 8601, in UTC
    suspended: bool = False
    suspension_reason: str | None = None


class Client:
    """Connects when first used, and again once the engine has closed the connection.

    A command never runs twice. Every method raises AdminError. It is for one thread.
    A session may be given by a CompID that no other session has.
    """

    def __init__(
        self, port: int, host: str = _LOOPBACK, *, token: str | None = None, timeout: float = 10
    ) -> None:
        # The engine listens on IPv4 for this name, which a minimal system cannot look up.
        self._address = "127.0.0.1" if host.lower() == "localhost" else host, port
        self._name = f"[{host}]:{port}" if ":" in host else f"{host}:{port}"
        self._token = token
        self._timeout = timeout
        self._socket: socket.socket | None = None

    @classmethod
    def from_settings(
        cls,
        path: str | os.PathLike[str],
        *,
        port: int | None = None,
        host: str | None = None,
        token: str | None = None,
        timeout: float = 10,
    ) -> Self:
        """Takes AdminPort, AdminHost and AdminToken from a settings file, unless they are given."""
        try:
            settings = SettingsFile(Path(path))
            number = str(port or settings.get("AdminPort", "management_server_port"))
            host = host or settings.get("AdminHost", "management_server_nic_ip") or _LOOPBACK
            token = token or settings.get("AdminToken", verbatim=True)
        except SettingsError as error:
            raise AdminError("bad_settings", str(error)) from None
        if not (number.isdecimal() and len(number) < 10 and 0 < int(number) < 65536):
            raise AdminError("bad_settings", f"{path}: set AdminPort to a port from 1 to 65535")
        host = {"0.0.0.0": _LOOPBACK, "::": "::1"}.get(host, host)
        return cls(int(number), host, token=token, timeout=timeout)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        if self._socket is not None:
            self._socket.close()
            self._socket = None

    def run(self, command: str, *arguments: str | int) -> Any:
        """Runs any command, and returns the `result` of its reply."""
        try:
            return self._send(_request(command, *arguments))
        except AdminError as error:
            session = error.code == "unknown_session" and arguments and self._named(arguments[0])
            if not session:
                raise
        return self._send(_request(command, session, *arguments[1:]))

    def _named(self, comp_id: str | int) -> str | None:
        names: list[str] = [
            name
            for name in self._send(_request("get_sessions"))
            if (parts := _COMP_IDS.fullmatch(name)) and str(comp_id) in parts.groups()
        ]
        if len(names) > 1:
            some = ", ".join(names[:5]) + (f" and {len(names) - 5} more" if len(names) > 5 else "")
            raise AdminError("ambiguous_session", f"'{comp_id}' could be {some}; name one in full")
        return next(iter(names), None)

    def _send(self, request: bytes) -> Any:
        if self._socket is not None and _is_readable(self._socket):
            self.close()
        return self._exchange(self._socket or self._connect(), request)

    def sessions(self) -> list[SessionState]:
        return [_state(fields) for fields in self.run("get_all_session_states")]

    def session(self, session: str) -> SessionState:
        return _state(self.run("get_session_state", session))

    def enable_session(self, session: str) -> None:
        self.run("enable_session", session)

    def disable_session(self, session: str, text: str = "") -> None:
        self.run("disable_session", session, text)

    def suspend_session(self, session: str, reason: str = "") -> None:
        """Disables it until `enable_session`, through restarts."""
        self.run("suspend_session", session, reason)

    def reload(self, *, dry_run: bool = False) -> dict[str, Any]:
        """Returns the `changes` and the `warnings`."""
        return dict(self.run("reload", *(["--dry-run"] if dry_run else [])))

    def set_incoming_sequence_number(self, session: str, number: int) -> None:
        self.run("set_incoming_sequence_number", session, number)

    def set_outgoing_sequence_number(self, session: str, number: int) -> None:
        self.run("set_outgoing_sequence_number", session, number)

    def send_sequence_reset(self, session: str, number: int | None = None) -> None:
        self.run("send_sequence_reset", session, *([] if number is None else [number]))

    def logout(self, session: str, text: str = "") -> None:
        self.run("logout", session, text)

    def reconnect(self, session: str) -> None:
        self.run("reconnect", session)

    def request_resend(self, session: str, first: int, last: int = 0) -> None:
        self.run("request_resend", session, first, last)

    def reset(self, session: str) -> None:
        self.run("reset", session)

    def _connect(self) -> socket.socket:
        greeting = _request("auth", self._token) if self._token else None
        try:
            self._socket = socket.create_connection(self._address, self._timeout)
        except (OSError, UnicodeError) as error:
            raise AdminError(
                "unreachable",
                f"cannot connect to the admin port at {self._name}: {_cause(error)}; "
                "is the engine running, with that AdminPort?",
            ) from None
        connection = self._socket
        if greeting:
            self._exchange(connection, greeting)
        return connection

    def _exchange(self, connection: socket.socket, request: bytes) -> Any:
        # A reply that comes after we gave up must not pass for the next command's.
        self._socket = None
        try:
            connection.sendall(request)
            with connection.makefile("rb") as stream:
                line = stream.readline(_LARGEST_REPLY)
            match json.loads(line) if line.startswith(b"{") else None:
                case {"ok": True, "result": result}:
                    self._socket = connection
                    return result
                case {"ok": False, "code": str(code), "error": str(message)}:
                    raise AdminError(code, message)
            cause = "this is not an admin port" if line else "it closed the connection"
        except (OSError, ValueError) as error:
            cause = _cause(error)
        finally:
            if self._socket is None:
                connection.close()
        raise AdminError("no_reply", f"no reply from {self._name}: {cause}")


def _request(*words: str | int) -> bytes:
    texts = [str(word) for word in words]
    if any(character < " " and character != "\t" for text in texts for character in text):
        raise AdminError("bad_request", "a request may not hold a control character")
    quoted = ('"' + text.replace("\\", "\\\\").replace('"', '\\"') + '"' for text in texts)
    return " ".join(quoted).encode("utf-8", "surrogateescape") + b"\n"


def _is_readable(connection: socket.socket) -> bool:
    with selectors.DefaultSelector() as selector:
        selector.register(connection, selectors.EVENT_READ)
        return bool(selector.select(0))


def _cause(error: Exception) -> str:
    return str(getattr(error, "strerror", None) or error)


def _state(fields: dict[str, Any]) -> SessionState:
    """Leaves out what a newer engine has added, and what an older one lacks."""
    known = {field.name for field in dataclasses.fields(SessionState)}
    return SessionState(**{name: value for name, value in fields.items() if name in known})
