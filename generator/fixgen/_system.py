"""All that differs between POSIX and Windows. What only one has is imported where it is used."""

from __future__ import annotations

import errno
import glob
import io
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path


class LockedError(Exception):
    """Another process holds the lock."""


def create_private(path: str, flags: int) -> int:
    """An `opener` for files that only their owner may read. On Windows the folder decides."""
    return os.open(path, flags, 0o600)


def prepare_streams() -> None:
    """Text is UTF-8 with LF on every system, so that redirected output is the same bytes."""
    for stream, errors in ((sys.stdout, "surrogateescape"), (sys.stderr, "backslashreplace")):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors=errors, newline="\n")
            if sys.platform == "win32" and stream.isatty():
                _obey_escapes(stream.fileno())


def is_broken_pipe(error: OSError) -> bool:
    """Windows reports a write to a closed pipe as an invalid argument."""
    is_unnamed = sys.platform == "win32" and error.errno == errno.EINVAL and not error.filename
    return is_unnamed or isinstance(error, BrokenPipeError)


def matching_paths(path: Path) -> list[Path]:
    """Windows' shells leave wildcards to the program. There, no file's name has one."""
    if sys.platform != "win32" or not {"*", "?"} & set(str(path)):
        return [path]
    pattern = str(path).replace("[", "[[]")
    return sorted(map(Path, glob.glob(pattern))) or [path]  # noqa: PTH207 (it may be absolute)


def why_name_is_ambiguous(path: Path) -> str:
    """Why the system would take this name for another, or nothing. The engine asks the same."""
    if sys.platform == "win32" and path.name.endswith("."):
        return "Windows drops a dot from the end of a name"
    if sys.platform == "win32" and path.exists():
        names = [other.name for other in path.parent.iterdir() if other == path]
        if names and path.name not in names:
            return f"Windows ignores case, and {names[0]} is there already"
    return ""


if sys.platform == "win32":
    import ctypes
    import msvcrt
    from ctypes import wintypes

    _GENERIC_READ, _SHARE_ALL, _OPEN_EXISTING = 0x80000000, 7, 3
    _VIRTUAL_TERMINAL_PROCESSING = 4
    _LOCK_VIOLATION = 33

    _kernel = ctypes.WinDLL("kernel32", use_last_error=True)
    _kernel.CreateFileW.restype = ctypes.c_ssize_t

    def _handle(descriptor: int) -> wintypes.HANDLE:
        return wintypes.HANDLE(msvcrt.get_osfhandle(descriptor))

    def _error(path: str | Path) -> OSError:
        code = ctypes.get_last_error()
        return OSError(0, ctypes.FormatError(code).rstrip("."), str(path), code)

    def _obey_escapes(descriptor: int) -> None:
        console, mode = _handle(descriptor), wintypes.DWORD()
        if _kernel.GetConsoleMode(console, ctypes.byref(mode)):
            _kernel.SetConsoleMode(console, mode.value | _VIRTUAL_TERMINAL_PROCESSING)

    def _open_shared(path: str, _: int) -> int:
        access = wintypes.DWORD(_GENERIC_READ)
        handle = _kernel.CreateFileW(str(path), access, _SHARE_ALL, None, _OPEN_EXISTING, 0, None)
        if handle == -1:
            raise _error(path)
        return msvcrt.open_osfhandle(handle, os.O_RDONLY | os.O_NOINHERIT)

    def open_shared(path: Path) -> io.BufferedReader:
        """For reading, while the engine may still rename or delete the file."""
        return open(path, "rb", opener=_open_shared)

    @contextmanager
    def exclusive_lock(path: Path) -> Iterator[None]:
        """The engine's FileLock: on the file's first byte."""
        with path.open("ab") as file:
            handle = _handle(file.fileno())
            if not _kernel.LockFile(handle, 0, 0, 1, 0):
                raise LockedError if ctypes.get_last_error() == _LOCK_VIOLATION else _error(path)
            try:
                yield
            finally:
                _kernel.UnlockFile(handle, 0, 0, 1, 0)  # closing may free it only later

    def sync_folder(folder: Path) -> None:
        """Windows has no such call; NTFS logs the changes to a folder."""

else:

    def open_shared(path: Path) -> io.BufferedReader:
        return path.open("rb")

    @contextmanager
    def exclusive_lock(path: Path) -> Iterator[None]:
        """The engine's FileLock."""
        import fcntl

        with open(path, "ab", opener=create_private) as file:
            try:
                fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
            except BlockingIOError:
                raise LockedError from None
            yield

    def sync_folder(folder: Path) -> None:
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)
