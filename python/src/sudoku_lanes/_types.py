"""What the calls take and give. The names are those of the command's flags and JSON keys."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple, NotRequired, TypeAlias, TypedDict

import numpy as np
import numpy.typing as npt

Cells: TypeAlias = npt.NDArray[np.uint8]
Numbers: TypeAlias = npt.NDArray[np.number] | Sequence[int] | Sequence[Sequence[int]]
Grid: TypeAlias = str | Numbers
"""Text in any of the command's formats, or the numbers of one classic grid, flat or in rows."""


class Options(TypedDict, total=False):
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


class RateOptions(TypedDict, total=False):
    """The flags of `sudoku rate`."""

    techniques: str
    effort: bool


class Progress(TypedDict, total=False):
    """How far a player has come: a grid of entries, and a list of pencil marks for each cell."""

    entries: Grid
    marks: Sequence[Sequence[int]]


class HintOptions(Progress, total=False):
    """A player's progress, and the flags of `sudoku hint`."""

    techniques: str
    marking: Literal["complete", "partial"]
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
    effort: int | None = None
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


class Cell(NamedTuple):
    """A place in a grid, counted from 1."""

    row: int
    col: int


class Candidate(NamedTuple):
    """A digit in a cell."""

    row: int
    col: int
    digit: int


class House(TypedDict):
    """A row, column, box or other house."""

    kind: str
    number: int


Link = TypedDict(
    "Link",
    {
        "candidate": dict[str, int],
        "true": bool,
        "from": NotRequired[list[int]],
        "by": NotRequired[str],
        "group": NotRequired[list[dict[str, int]]],
    },
)


class Reason(TypedDict, total=False):
    """What a step rests on, as its JSON has it."""

    houses: list[House]
    cells: list[dict[str, int]]
    candidates: list[dict[str, int]]
    chains: list[list[Link]]
    sets: list[list[dict[str, int]]]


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
