"""What the calls take and give. The names are those of the command's flags and JSON keys."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple, TypeAlias, TypedDict

import numpy as np
import numpy.typing as npt

Cells: TypeAlias = npt.NDArray[np.uint8]
Numbers: TypeAlias = npt.NDArray[np.number] | Sequence[int] | Sequence[Sequence[int]]
Grid: TypeAlias = str | Numbers
"""Text in any of the command's formats, or the numbers of one classic grid, flat or in rows."""


class ReadOptions(TypedDict, total=False):
    """With known_rules, a call goes on with the rules that are known, whatever a puzzle's prose and drawings say."""

    known_rules: bool


class Options(ReadOptions, total=False):
    """The flags of `sudoku generate`. Those that name a file there take its text here."""

    seed: str | int
    variant: str
    rules: str
    size: int | str
    difficulty: str
    needs: str
    techniques: str
    effort: int | str
    clues: int | str
    symmetry: str
    mask: str
    budget: int
    from_: str
    method: str
    pattern: str
    digits: str
    swaps: int


class SolveOptions(ReadOptions, total=False):
    """The flags of `sudoku solve`."""

    budget: int


class RateOptions(ReadOptions, total=False):
    """The flags of `sudoku rate`."""

    techniques: str
    effort: bool
    budget: int


class ConvertOptions(ReadOptions, total=False):
    """The format to write a puzzle in. The default is "line"."""

    format: Literal["line", "fpuzzles", "sudokupad"]


class Progress(ReadOptions, total=False):
    """How far a player has come: a grid of entries, and a list or set of pencil marks for each cell."""

    entries: Grid
    marks: Sequence[Collection[int]]


class HintOptions(ReadOptions, total=False):
    """A player's progress, and the flags of `sudoku hint`. For marks that are only notes, give "partial"."""

    entries: Grid
    marks: Sequence[Collection[int]] | Literal["complete", "partial"]
    techniques: str
    to_placement: bool
    lang: str


@dataclass(frozen=True, slots=True)
class Puzzle:
    """A generated puzzle. It is rated only if the options asked for a difficulty or a technique."""

    puzzle: str
    solution: str
    clues: int
    seed: str
    index: int
    minimal: bool | None = None
    rating: float | None = None
    level: str | None = None
    technique: str | None = None
    variant: str | None = None


@dataclass(frozen=True, slots=True)
class Grade:
    """How hard a puzzle is: at its hardest step, until its first digit (ep), and at its first step (ed)."""

    puzzle: str
    rating: float
    ep: float
    ed: float
    level: str
    technique: str
    at_least: bool
    effort: int | None = None
    steps: dict[str, int] | None = None
    effort_at_least: bool | None = None


class Cell(NamedTuple):
    """A place in a grid, counted from 1."""

    row: int
    col: int


class Candidate(NamedTuple):
    """A digit in a cell."""

    row: int
    col: int
    digit: int


class House(NamedTuple):
    """A row, column or box, counted from 1."""

    kind: str
    number: int


@dataclass(frozen=True, slots=True)
class Link:
    """One statement of a chain: that a candidate, or one of a group, is true or is false.

    from_ has the indexes of the links that it follows from, and by the pattern that it needs.
    """

    candidate: Candidate
    true: bool
    from_: list[int]
    by: str | None
    group: list[Candidate]


@dataclass(frozen=True, slots=True)
class Reason:
    """What a step rests on. A part that its technique lacks is empty."""

    houses: list[House]
    cells: list[Cell]
    candidates: list[Candidate]
    chains: list[list[Link]]
    sets: list[list[Candidate]]


@dataclass(frozen=True, slots=True)
class Step:
    """One move toward the solution."""

    technique: str
    rating: float
    place: list[Candidate]
    remove: list[Candidate]
    because: Reason
    text: str


@dataclass(frozen=True, slots=True)
class Clash:
    """Filled cells that break a rule. A row, column or box has no rule's name."""

    cells: list[Cell]
    text: str
    rule: str | None = None
