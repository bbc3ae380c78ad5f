"""The engine as Zig compiles it in a fresh clone, against this checkout's, which should be gcc's."""

import sys
import tempfile
import time
from pathlib import Path

from benchmarks.engine import best_rates
from tests.support import ROOT
from tests.support.fresh import sampler, set_up_without_a_compiler


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        began = time.perf_counter()
        clone, said = set_up_without_a_compiler(Path(folder))
        print(f"{said}The set-up took {time.perf_counter() - began:.0f} s.")
        with sampler(clone, clone / ".venv" / "bin" / "python") as zig, sampler(ROOT, sys.executable) as own:

            def batch(process) -> float:
                print(file=process.stdin, flush=True)
                return 1 / float(process.stdout.readline())

            print("Zig:", zig.stdout.readline(), "Own:", own.stdout.readline(), sep=" ", end="")
            rates = best_rates({"zig": lambda: batch(zig), "own": lambda: batch(own)}, 200)
    print(f"Zig's engine plays tacticians' games at {rates['zig'] / rates['own']:.2f}× the speed.")
