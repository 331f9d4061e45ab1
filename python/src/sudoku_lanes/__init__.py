"""Generate, solve and rate Sudoku and its variants.

A grid is a line of text, with 1-9 and then A-P for digits and . for a blank, or an array
with 0 for a blank. A variant is text, since its rules follow its cells. Rows and columns count from 1.

>>> g = Generator(seed="2026-01-01")
>>> g[0].puzzle[:9]
'46...2..5'
>>> verify(g[0].puzzle, solve(g[0].puzzle))
True
"""

from ._generator import Generator
from ._library import Status, SudokuError
from ._puzzles import (
    candidates,
    canonical,
    clashes,
    convert,
    hint,
    list_steps,
    rate,
    solve,
    solve_each,
    steps,
    verify,
)
from ._types import Candidate, Cell, Clash, Grade, Grid, House, Link, Puzzle, Reason, Step

# The name of the flag and of the call. It stays out of __all__, or "import *" would hide the built-in.
list = list_steps

__all__ = [
    "Candidate",
    "Cell",
    "Clash",
    "Generator",
    "Grade",
    "Grid",
    "House",
    "Link",
    "Puzzle",
    "Reason",
    "Status",
    "Step",
    "SudokuError",
    "candidates",
    "canonical",
    "clashes",
    "convert",
    "hint",
    "rate",
    "solve",
    "solve_each",
    "steps",
    "verify",
]
