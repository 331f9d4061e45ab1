"""Questions about puzzles."""

import math
from collections.abc import Mapping
from typing import Any, Unpack, overload

import numpy as np

from ._library import Status, SudokuError, call, run
from ._types import (
    Candidate,
    Cell,
    Cells,
    Clash,
    ConvertOptions,
    Grade,
    Grid,
    HintOptions,
    House,
    Link,
    Numbers,
    Progress,
    RateOptions,
    ReadOptions,
    Reason,
    SolveOptions,
    Step,
)

_SYMBOLS = ".123456789ABCDEFGHIJKLMNOP"
_FAILURES = {
    Status.INVALID: "its digits clash",
    Status.NONE: "it has no solution",
    Status.MULTIPLE: "it has more than one solution",
}


@overload
def solve(puzzle: str, **options: Unpack[SolveOptions]) -> str: ...
@overload
def solve(puzzle: Numbers, **options: Unpack[SolveOptions]) -> Cells: ...
def solve(puzzle: Grid, **options: Unpack[SolveOptions]) -> str | Cells:
    """Returns the one solution of a puzzle, as text for text.

    An array is one classic grid of any size, or many of shape (n, 81) or (n, 9, 9), and
    its solutions have its shape. The first puzzle that fails raises SudokuError.
    """
    if isinstance(puzzle, str):
        return str(_ask("solve", puzzle, options)["solution"])
    cells = _cells(puzzle, 25)
    if cells.ndim < 3 and cells.shape[1:] != (81,):
        line = solve(_text(cells), **options)
        return np.array([_SYMBOLS.index(symbol) for symbol in line], np.uint8).reshape(cells.shape)
    solutions, statuses = solve_each(cells)
    for index in np.flatnonzero(statuses):
        status = Status(statuses[index])
        raise SudokuError(status, f"puzzle {index}: {_FAILURES[status]}")
    return solutions


def solve_each(puzzles: Numbers) -> tuple[Cells, Cells]:
    """Solves 9×9 puzzles of shape (n, 81) or (n, 9, 9), and goes on past those that fail.

    It returns the solutions, with zeros for a failure, and each puzzle's Status.
    """
    cells = _cells(puzzles, 9)
    if cells.shape[1:] not in ((81,), (9, 9)):
        raise SudokuError(Status.INVALID, f"the array's shape is {cells.shape}, and not (n, 81) or (n, 9, 9)")
    solutions, statuses = np.empty_like(cells), np.empty(len(cells), np.uint8)
    run("sudoku_solve", cells.ctypes, len(cells), solutions.ctypes, statuses.ctypes)
    return solutions, statuses


def rate(puzzle: Grid, **options: Unpack[RateOptions]) -> Grade:
    """Grades a puzzle, as `sudoku rate` does."""
    return Grade(**_ask("rate", puzzle, options))


def hint(puzzle: Grid, **options: Unpack[HintOptions]) -> Step:
    """Returns the next step. A player's mistake comes first."""
    return _step(_ask("hint", puzzle, options))


def list_steps(puzzle: Grid, **options: Unpack[HintOptions]) -> list[Step]:
    """Returns every step that is open in this position, as `sudoku hint --list` does."""
    return [_step(step) for step in _ask("list", puzzle, options)]


def steps(puzzle: Grid, **options: Unpack[HintOptions]) -> list[Step]:
    """Returns every step to the solution."""
    return [_step(step) for step in _ask("steps", puzzle, options)]


def candidates(puzzle: Grid, **progress: Unpack[Progress]) -> list[list[int]]:
    """Returns the digits that each cell can still hold, in reading order. A filled cell has none."""
    return list(_ask("candidates", puzzle, progress, quick=True))


def clashes(puzzle: Grid, **progress: Unpack[Progress]) -> list[Clash]:
    """Returns what the clues and entries break, with no look at the solution."""
    found = _ask("clashes", puzzle, progress, quick=True)["clashes"]
    return [Clash(**{**clash, "cells": [Cell(**cell) for cell in clash["cells"]]}) for clash in found]


def canonical(puzzle: Grid, **options: Unpack[ReadOptions]) -> str:
    """Returns the form that all disguises of a classic grid share, up to 9×9."""
    return str(_ask("canonical", puzzle, options, quick=True))


def convert(puzzle: Grid, **options: Unpack[ConvertOptions]) -> str:
    """Writes a puzzle as our line, as f-puzzles' JSON, or as a link that opens it in SudokuPad."""
    return str(_ask("convert", puzzle, options, quick=True))


def verify(puzzle: Grid, answer: Grid, **options: Unpack[ReadOptions]) -> bool:
    """Reports whether an answer fills every cell, repeats the clues, and keeps every rule of the puzzle.

    It is for reward functions: an unreadable answer is only wrong.
    Of a reply with <answer> tags, the last answer counts. An unreadable puzzle still raises SudokuError.
    """
    puzzle = _text(puzzle)
    try:
        return bool(_ask("verify", puzzle, {**options, "entries": answer}, quick=True))
    except SudokuError:
        _ask("clashes", puzzle, options, quick=True)
        return False


def _ask(name: str, puzzle: Grid, options: Mapping[str, Any], *, quick: bool = False) -> Any:
    request = {**options, "puzzle": _text(puzzle)}
    if request.get("entries") is not None:
        request["entries"] = _text(request["entries"])
    return call(name, request, quick=quick)


def _step(step: dict[str, Any]) -> Step:
    because = step["because"]
    reason = Reason(
        houses=[House(**house) for house in because.get("houses", [])],
        cells=[Cell(**cell) for cell in because.get("cells", [])],
        candidates=_candidates(because.get("candidates", [])),
        chains=[[_link(link) for link in chain] for chain in because.get("chains", [])],
        sets=[_candidates(part) for part in because.get("sets", [])],
    )
    place, remove = _candidates(step["place"]), _candidates(step["remove"])
    return Step(step["technique"], step["rating"], place, remove, reason, step["text"])


def _link(link: dict[str, Any]) -> Link:
    candidate, group = Candidate(**link["candidate"]), _candidates(link.get("group", []))
    return Link(candidate, link["true"], link.get("from", []), link.get("by"), group)


def _candidates(objects: list[dict[str, int]]) -> list[Candidate]:
    return [Candidate(**each) for each in objects]


def _cells(numbers: Numbers, most: int) -> Cells:
    """Converts to bytes, and refuses what a cast would change in silence."""
    try:
        given = np.asarray(numbers)
    except ValueError as error:
        raise SudokuError(Status.INVALID, f"the numbers are not a grid: {error}") from error
    if given.dtype.kind not in "iuf":
        raise SudokuError(Status.INVALID, f"a grid is text or numbers, and this holds {given.dtype}")
    with np.errstate(invalid="ignore"):
        cells = np.ascontiguousarray(given, np.uint8)
    wrong = (cells != given) | (cells > most)
    if wrong.any():
        place = tuple(np.argwhere(wrong)[0].tolist())
        value = np.atleast_1d(given)[place]
        raise SudokuError(Status.INVALID, f"{value} at {place} is neither 0 nor a digit from 1 to {most}")
    return cells


def _text(grid: Grid) -> str:
    if isinstance(grid, str):
        return grid
    cells = _cells(grid, 25)
    size = math.isqrt(cells.size)
    if cells.shape not in ((size * size,), (size, size)):
        raise SudokuError(Status.INVALID, f"an array of shape {cells.shape} is not one grid")
    return "".join(_SYMBOLS[digit] for digit in cells.flat)
