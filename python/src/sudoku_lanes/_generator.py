"""Puzzles by seed and index."""

import json
import math
import operator
import secrets
from typing import Unpack

import numpy as np

from ._library import call, decode, encode, run
from ._types import Cells, Options, Puzzle


class Generator:
    """The numbered puzzles of one seed: the same as `sudoku generate` makes with the same flags.

    It holds only its options, so it pickles, and threads may share it. With no seed it draws one.
    threads is the most cores that arrays() uses, or 0 for all. shape is the board's rows and columns.
    """

    def __init__(self, *, threads: int = 0, **options: Unpack[Options]) -> None:
        seed = options.get("seed")
        self.seed = secrets.token_hex(8) if seed is None else str(seed)
        self._options = {**options, "seed": self.seed}
        self._threads = min(operator.index(threads), 2**31 - 1)
        if reserved := {"start", "n"} & options.keys():
            raise TypeError(f"{reserved.pop()} is an argument of puzzles() and arrays(), and not an option")
        # This refuses wrong options here, and not in some worker.
        board = json.loads(run("sudoku_generate_cells", encode(self._options), 0, 0, 0, None, None, 1))
        self.shape: tuple[int, int] = board["rows"], board["cols"]

    def __repr__(self) -> str:
        return f"Generator({', '.join(f'{name}={value!r}' for name, value in self._options.items())})"

    def __getitem__(self, index: int) -> Puzzle:
        return self.puzzles(index, 1)[0]

    def puzzles(self, start: int, n: int) -> list[Puzzle]:
        """Returns items start to start+n-1, and at most 100,000, of any size or variant."""
        items = call("puzzles", {**self._options, "start": _whole("start", start), "n": _whole("n", n)})
        return decode(list[Puzzle], items)

    def arrays(self, start: int, n: int) -> tuple[Cells, Cells]:
        """Returns the clues and the solutions of items start to start+n-1, as uint8 of shape (n, rows, cols).

        A blank is 0, and so is a hole between overlapping grids. A variant's rules are only in puzzles().
        It releases the GIL, and stops on Ctrl-C.
        """
        start, n = _whole("start", start), _whole("n", n)
        puzzles, solutions = np.empty((n, *self.shape), np.uint8), np.empty((n, *self.shape), np.uint8)
        # An array's ctypes keeps it alive while a cancelled call winds down.
        buffers = math.prod(self.shape), puzzles.ctypes, solutions.ctypes
        run("sudoku_generate_cells", encode(self._options), start, n, *buffers, self._threads)
        return puzzles, solutions


def _whole(name: str, value: int) -> int:
    value = operator.index(value)
    if not 0 <= value < 2**64:
        raise ValueError(f"{name} is {value}, but it must be from 0 to 2**64-1")
    return value
