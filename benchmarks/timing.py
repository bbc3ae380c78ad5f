"""Timing that survives a machine whose speed changes."""

import time
from collections.abc import Callable, Mapping


def best_seconds(jobs: Mapping[str, Callable[[], object]], rounds: int = 15) -> dict[str, float]:
    """Run the jobs in turn, again and again, and keep the best time of each."""
    best = dict.fromkeys(jobs, float("inf"))
    for _ in range(rounds):
        for name, job in jobs.items():
            start = time.perf_counter()
            job()
            best[name] = min(best[name], time.perf_counter() - start)
    return best
