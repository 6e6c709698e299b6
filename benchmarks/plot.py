"""Draws latency by percentile, as SVG."""

import math
from collections.abc import Mapping

from processes import Figures

_COLOURS = ("#6e7781", "#0969da", "#cf222e")
_LEFT, _RIGHT, _TOP, _BOTTOM = 60, 560, 40, 280


def _nines(percentile: str) -> float:
    return -math.log10(1 - float(percentile.removeprefix("p")) / 100)


def _text(x: float, y: float, words: str, anchor: str = "middle", colour: str = "#24292f") -> str:
    return f'<text x="{x:.0f}" y="{y:.0f}" text-anchor="{anchor}" fill="{colour}">{words}</text>'


def svg(title: str, curves: Mapping[str, Figures]) -> str:
    values = [value for curve in curves.values() for value in curve.values()]
    low = math.floor(math.log10(min(values)))
    high = math.ceil(math.log10(max(values)))

    def x(percentile: str) -> float:
        return _LEFT + (_RIGHT - _LEFT) * _nines(percentile) / 4

    def y(value: float) -> float:
        return _BOTTOM - (_BOTTOM - _TOP) * (math.log10(value) - low) / (high - low)

    parts = [
        '<svg xmlns="http://www.w3.org/2000/svg" width="640" height="310" font-size="12"'
        ' font-family="sans-serif">',
        '<rect width="640" height="310" fill="white"/>',
        _text(320, 20, title),
    ]
    for power in range(low, high + 1):
        level = y(10.0**power)
        parts.append(f'<path d="M{_LEFT} {level:.0f}H{_RIGHT}" stroke="#d0d7de"/>')
        parts.append(_text(_LEFT - 6, level + 4, f"{10.0**power:,.0f}", "end"))
    parts += [_text(x(at), _BOTTOM + 18, at) for at in ("p50", "p90", "p99", "p99.9", "p99.99")]
    for index, (name, curve) in enumerate(curves.items()):
        colour = _COLOURS[index]
        points = " ".join(f"{x(at):.1f},{y(value):.1f}" for at, value in curve.items())
        parts.append(
            f'<polyline points="{points}" fill="none" stroke="{colour}" stroke-width="2"/>'
        )
        parts.append(_text(_RIGHT + 10, _TOP + 16 * index + 4, name, "start", colour))
    return "\n".join([*parts, "</svg>\n"])
