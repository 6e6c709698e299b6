"""Times as nanoseconds since 1970, UTC."""

from __future__ import annotations

import re
from datetime import UTC, datetime, timedelta
from functools import lru_cache

FIX_TIME = re.compile(rb"(\d{8}-\d\d:\d\d):([0-5]\d|60)(?:\.(\d{1,12}))?")

_EPOCH = datetime(1970, 1, 1, tzinfo=UTC)
_SECOND = 10**9
_LAST_SECOND = 253_402_300_799  # of the year 9999


def _since_epoch(moment: datetime) -> int:
    return (moment.replace(tzinfo=moment.tzinfo or UTC) - _EPOCH) // timedelta(seconds=1) * _SECOND


def _fraction(digits: str | None) -> int:
    return int(digits[:9]) * 10 ** (9 - len(digits[:9])) if digits else 0


@lru_cache(maxsize=256)
def _minute(text: bytes) -> int | None:
    try:
        return _since_epoch(datetime.strptime(text.decode(), "%Y%m%d-%H:%M"))
    except ValueError:
        return None


def from_fix(text: bytes) -> int | None:
    match = FIX_TIME.fullmatch(text)
    return match and from_match(match)


def from_match(match: re.Match[bytes]) -> int | None:
    """Of FIX_TIME."""
    minute, second, fraction = match.groups(b"")
    start = _minute(minute)
    return None if start is None else start + int((second + fraction).ljust(11, b"0")[:11])


def from_argument(text: str) -> int:
    """FIX's form, ISO 8601, or a time of today. Raises ValueError."""
    if (time := from_fix(text.encode())) is not None:
        return time
    if re.match(r"\d\d:\d\d", text):
        text = f"{datetime.now(UTC).date()}T{text}"
    fraction = re.search(r"[.,](\d+)", text)  # datetime stops at microseconds
    return _since_epoch(datetime.fromisoformat(text)) + _fraction(fraction and fraction[1])


@lru_cache(maxsize=16)
def _second(seconds: int) -> str:
    seconds = min(seconds, _LAST_SECOND)  # which a leap second can pass
    return (_EPOCH + timedelta(seconds=seconds)).isoformat()[:19]


def to_text(time: int) -> str:
    return f"{_second(time // _SECOND)}.{time % _SECOND:09}Z"
