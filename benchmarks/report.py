"""Collects the tables and the ratios, and judges these against their targets."""

import statistics
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field

from processes import Figures, Rounds

AT_LEAST = {
    "decode_er": 45,
    "decode_nos": 40,
    "decode_mixed": 40,
    "decode_book": 20,
    "encode_nos": 40,
    "prepared_nos": 55,
    "throughput_1": 0.85,
    "throughput_16": 30,
    "sync_throughput_32": 20,
}
AT_MOST = {
    "varied_report": 1.15,
    "varied_ticks": 1.15,
    "varied_book": 1.15,
    "varied_report_avx512": 0.85,
    "varied_ticks_avx512": 0.85,
    "varied_book_avx512": 0.85,
    "encode_unordered": 1.5,
    "encode_message": 4,
    "rules_order": 1.15,
    "rules_varied": 1.15,
    "rules_none": 1.03,
    "book_growth": 1.2,
    "tail_p999": 1.5,
    "tail_p9999": 3,
    "rtt_p50": 1.15,
    "rtt_p99": 1.5,
    "echo_rtt_p50": 1.15,
    "echo_rtt_p99": 1.5,
    "router_growth": 1.25,
    "compile_time": 0.75,
    "allocations_in_1000": 0.1,
    "fix50sp2_seconds": 5,
    "idle_session_kib": 256,
    "async_rtt": 1.1,
    "sync_rtt": 1.3,
}


@dataclass
class Report:
    ratios: Figures = field(default_factory=dict)
    spreads: dict[str, tuple[float, float]] = field(default_factory=dict)
    costs: Figures = field(default_factory=dict)  # those with a target that are no ratio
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

    def pooled_ratio(self, name: str, rounds: Rounds, at: str, above: str, below: str) -> None:
        """The ratio of a percentile over all samples. Its spread is that of the rounds' own."""
        self.ratio_of(name, rounds, f"rtt_{at}", above, below)
        self.ratios[name] = rounds[above][0][f"pooled_{at}"] / rounds[below][0][f"pooled_{at}"]

    def judge(self) -> list[str]:
        """Prints each figure beside its target, and returns the names of those that miss it."""
        print("\nTargets, with the quartiles of the rounds")
        missed = []
        for name, value in (self.ratios | self.costs).items():
            sign, target = (">=", AT_LEAST[name]) if name in AT_LEAST else ("<=", AT_MOST[name])
            met = value >= target if name in AT_LEAST else value <= target
            verdict = "met" if met else f"MISSED by {abs(value / target - 1):.1%}"
            spread = "({:.2f} to {:.2f})".format(*self.spreads[name]) if name in self.ratios else ""
            print(f"  {name:21} {value:7.2f} {spread:17} {sign} {target}: {verdict}")
            if not met:
                missed.append(name)
        return missed
