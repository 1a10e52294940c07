"""Figures, and how they stand against their targets."""

import os

from benchmarks.live.measuring import Measurement, Usage, percentile

# Beyond this share of a core, the generator's own queue is part of what it measures.
GENERATOR_BOUND = 0.8


def describe(name: str, run: Measurement) -> None:
    print(
        f"{name}: {run.rate:,.0f} moves a second, {1e6 * run.cpu_per_move:,.0f} µs of server CPU"
        f" and {run.view_bytes / run.moves:,.0f} bytes of views a move ({run.moves:,} moves)"
    )
    p50, p99, slowest = (1000 * percentile(run.delays, percent) for percent in (50, 99, 100))
    print(f"  to the last view: p50 {p50:,.1f} ms, p99 {p99:,.1f} ms, slowest {slowest:,.1f} ms")
    describe_usage(run.usage)


def describe_usage(usage: Usage) -> None:
    servers, generator, machine = (seconds / usage.wall for seconds in usage[1:])
    print(
        f"  CPU, as a share of one core: server {servers:.0%}, generator {generator:.0%},"
        f" all else {max(0, machine - servers - generator):.0%}, of {os.cpu_count()} cores"
    )
    if generator > GENERATOR_BOUND:
        print("  THE GENERATOR WAS THE LIMIT: the server may be faster than this.")


def at_most(what: str, value: float, target: float, unit: str = "") -> None:
    _judge(value <= target, what, value, f"at most {target:,g}", unit)


def at_least(what: str, value: float, target: float, unit: str = "") -> None:
    _judge(value >= target, what, value, f"at least {target:,g}", unit)


def _judge(is_met: bool, what: str, value: float, target: str, unit: str) -> None:
    print(f"{'met   ' if is_met else 'MISSED'} {what}: {value:,.2f}{unit} ({target}{unit})")
