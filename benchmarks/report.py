"""Collects the tables and the ratios, and judges these against their targets."""

import statistics
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field

from processes import Figures, Rounds

AT_LEAST = {
    "decode_er": 33,
    "decode_nos": 26,
    "decode_mixed": 20,
    "decode_book": 20,
    "encode_nos": 40,
    "prepared_nos": 55,
    "throughput_1": 0.85,
    "throughput_16": 30,
}
AT_MOST = {
    "book_growth": 1.2,
    "rtt_p50": 1.15,
    "rtt_p99": 1.5,
    "echo_rtt_p50": 1.15,
    "echo_rtt_p99": 1.5,
    "router_growth": 1.25,
    "compile_time": 0.75,
}


@dataclass
class Report:
    ratios: Figures = field(default_factory=dict)
    spreads: dict[str, tuple[float, float]] = field(default_factory=dict)
    tables: dict[str, dict[str, Figures]] = field(default_factory=dict)

    def table(self, title: str, rows: Mapping[str, Figures], digits: int = 1) -> None:
        self.tables[title] = dict(rows)
        columns = list(dict.fromkeys(column for row in rows.values() for column in row))
        first = max(map(len, rows)) + 2
        print(f"\n{title}\n{'':{first}}", *(f"{column:>11}" for column in columns))
        for name, row in rows.items():
            cells = (
                f"{row[column]:{max(11, len(column))},.{digits}f}"
                if column in row
                else " " * max(11, len(column))
                for column in columns
            )
            print(f"  {name:{first - 2}}", *cells, flush=True)

    def ratio(self, name: str, above: Iterable[float], below: Iterable[float]) -> None:
        """The median of each round's own ratio. Its spread is from quartile to quartile."""
        each = [top / bottom for top, bottom in zip(above, below, strict=True)]
        low, _, high = statistics.quantiles(each, n=4, method="inclusive")
        self.ratios[name] = statistics.median(each)
        self.spreads[name] = (low, high)

    def ratio_of(self, name: str, rounds: Rounds, figure: str, above: str, below: str) -> None:
        self.ratio(name, *([one[figure] for one in rounds[who]] for who in (above, below)))

    def print_ratios(self) -> None:
        print("\nRatios: median (quartiles)")
        for name, value in self.ratios.items():
            low, high = self.spreads[name]
            if name in AT_LEAST:
                target, met = f">= {AT_LEAST[name]}", value >= AT_LEAST[name]
            else:
                target, met = f"<= {AT_MOST[name]}", value <= AT_MOST[name]
            verdict = "met" if met else "MISSED"
            print(f"  {name:14} {value:7.2f} ({low:.2f} to {high:.2f})  {target}: {verdict}")
