"""Compares the CPU time of Generator.arrays with that of the command, which it may pass by a fifth.

Run it with the wheel installed: python python/benchmark.py PATH/TO/sudoku
"""

import os
import statistics
import subprocess
import sys
from typing import Any

import sudoku_lanes

LIMIT = 1.2
ROUNDS = 5
JOBS: list[tuple[int, dict[str, Any]]] = [  # each takes a second or so
    (300_000, {}),
    (10_000, {"difficulty": "hard"}),
    (500_000, {"size": 4}),
    (100_000, {"size": 6}),
    (1_000, {"variant": "killer"}),
]


def cpu_time() -> float:
    """Returns the seconds that this process and its finished children have used, in and out of the kernel."""
    return sum(os.times()[:4])


def measure(command: str, options: dict[str, Any], n: int) -> tuple[float, float]:
    """Returns the CPU time of the command, and then of arrays, for the same puzzles on one thread."""
    flags = ["--seed=paper", f"-n={n}", "--threads=1", *(f"--{name}={value}" for name, value in options.items())]
    start = cpu_time()
    subprocess.run([command, "generate", *flags], stdout=subprocess.DEVNULL, check=True)
    middle = cpu_time()
    sudoku_lanes.Generator(seed="paper", threads=1, **options).arrays(0, n)
    return middle - start, cpu_time() - middle


def main(command: str) -> int:
    ratios = []
    for n, options in JOBS:
        rounds = [measure(command, options, n) for _ in range(ROUNDS)]
        theirs, ours = (1e6 * statistics.mean(times) / n for times in zip(*rounds, strict=True))
        ratios.append(ours / theirs)
        print(f"{options}: command {theirs:.2f} µs, arrays {ours:.2f} µs, ratio {ratios[-1]:.2f}")
    return int(max(ratios) > LIMIT)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1]) if len(sys.argv) == 2 else __doc__)
