"""Finding FIX messages in a stream of any text."""

from __future__ import annotations

import codecs
import re
from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import chain
from typing import NamedTuple

from fixgen._tools.fix import times
from fixgen._tools.fix.wire import SOH, framing_fault

MAX_MESSAGE = 16 << 20
CHUNK = 1 << 16

# Some loggers write SOH out, and people put spaces around a bar.
_DELIMITER = rb"\x01| ?\| ?|\^A|\\x01|\\u0001|\\001|<SOH>|\xe2\x90\x81"
# Any other delimiter counts where BodyLength follows it, and so does its loss in a copy.
_DELIMITER += rb"|[^\w.=\r\n]{1,4}(?=9=\d)|(?=9=\d{1,9}35=)"
_START = re.compile(rb"8=FIX[\w.]{0,20}(" + _DELIMITER + rb")(?:9=(\d{1,9})\1)?")
_NEVER_IN_VALUES = re.compile(rb"\x01|\^A|\\.+|<SOH>|\xe2\x90\x81")
_LINE_END = re.compile(rb"[\r\n]")
_PREFIX = 200  # what is kept of a line before its message, for the log's time


class Found(NamedTuple):
    message: bytes  # with SOH; empty for one that has no delimiters
    line: int
    time: int | None  # of the line, where it starts as QuickFIX's do


def _as_utf8(chunks: Iterable[bytes | None]) -> Iterator[bytes | None]:
    """Windows saves redirected output as UTF-16. All else stays as the bytes that were sent."""
    decoder = None
    for index, chunk in enumerate(chunks):
        if index == 0 and chunk and chunk.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
            decoder = codecs.getincrementaldecoder("utf-16")(errors="replace")
        yield decoder.decode(chunk).encode() if decoder and chunk else chunk


@lru_cache(maxsize=64)
def _trailer(delimiter: bytes) -> re.Pattern[bytes]:
    return re.compile(rb"%s10=(?:\d{1,9}(?=%s)|\d{3})" % ((re.escape(delimiter),) * 2))


def _end_of(data: bytes, start: re.Match[bytes], *, final: bool) -> int | None:
    """Where a message ends: by BodyLength if that holds, else by sight. None asks for more."""
    delimiter, body = start[1], start.end()
    if not delimiter:
        return body
    trailer = _trailer(delimiter)
    final = final or len(data) - body > MAX_MESSAGE
    if start[2] and (length := int(start[2])) <= MAX_MESSAGE:
        end, reach = body + length, body + length * len(delimiter)
        if len(delimiter) > 1 and end < len(data):
            count = data[body:reach].replace(delimiter, SOH).count(SOH, 0, length)
            end += count * (len(delimiter) - 1)
        if match := trailer.match(data, end - len(delimiter)):
            return match.end()
        if not final and len(data) < reach + 7:
            return None

    following = _START.search(data, body)
    limit = following.start() if following else len(data)
    line_end = _LINE_END.search(data, body, limit)
    limit = line_end.start() if line_end else limit
    if match := trailer.search(data, start.start(), limit):
        return match.end()
    return limit if following or line_end or final else None


def _with_soh(text: bytes, delimiter: bytes) -> bytes:
    if not delimiter:
        return b""
    if delimiter == SOH:
        return text if text.endswith(SOH) else text + SOH
    text = text.removesuffix(delimiter)
    message = text.replace(delimiter, SOH) + SOH
    if not _NEVER_IN_VALUES.fullmatch(delimiter) and framing_fault(message):
        # Unless the checksum says otherwise, a delimiter that no tag follows is part of a value.
        return re.sub(re.escape(delimiter) + rb" ?(?=-?\d+=)", SOH, text) + SOH
    return message


def find_messages(chunks: Iterable[bytes | None]) -> Iterator[Found | None]:
    """The result does not depend on how the text was split. A None, for "no more yet", passes."""
    data, line, ended, searched = b"", 1, object(), 0
    for chunk in chain(_as_utf8(chunks), [ended]):
        if isinstance(chunk, bytes):
            data += chunk
            if len(chunk) >= CHUNK and len(data) < 2 * searched:
                continue  # or a long message would be searched anew for each of its chunks
        at, final = 0, chunk is ended
        while start := _START.search(data, at):
            opening_is_whole = final or start[2] or len(data) > start.end() + 20
            end = _end_of(data, start, final=final) if opening_is_whole else None
            if end is None:
                break
            first = start.start()
            before = data[max(at, first - _PREFIX) : first]
            stamp = times.FIX_TIME.search(before.rpartition(b"\n")[2].rpartition(b"\r")[2])
            line += data.count(b"\n", at, first)
            message = _with_soh(data[first:end], start[1])
            yield Found(message, line, stamp and times.from_match(stamp))
            line += data.count(b"\n", first, end)
            at = end
        keep = max(at, (start.start() if start else len(data) - 40) - _PREFIX)
        line += data.count(b"\n", at, keep)
        data = data[keep:]
        searched = len(data)
        if chunk is None:
            yield None
