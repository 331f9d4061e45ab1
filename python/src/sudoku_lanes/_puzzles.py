"""Puzzles as text or arrays, and the questions about them that take or give more than their JSON."""

import math
from collections.abc import Mapping
from typing import Any, Unpack, overload

import numpy as np

from ._library import Status, SudokuError, call, decode, run
from ._types import Cells, Clash, Clashes, Grid, Numbers, Progress, Puzzle, ReadOptions, SolveOptions

_SYMBOLS = ".123456789ABCDEFGHIJKLMNOP"
# These calls end too soon to be worth a thread that Ctrl-C can leave.
_QUICK = {"candidates", "canonical", "clashes", "convert", "verify"}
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

    An array is one classic grid of any size, or many of shape (n, 81) or (n, size, size), and
    its solutions have its shape. The first puzzle that fails raises SudokuError.
    """
    if isinstance(puzzle, str):
        return str(ask("solve", puzzle, options)["solution"])
    cells = _cells(puzzle, 25)
    if cells.ndim < 3 and cells.shape[1:] != (81,):
        line = solve(_text(cells), **options)
        return np.array([_SYMBOLS.index(symbol) for symbol in line], np.uint8).reshape(cells.shape)
    if cells.ndim == 3 and cells.shape[1:] != (9, 9):
        return np.array([solve(grid, **options) for grid in cells], np.uint8).reshape(cells.shape)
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


def clashes(puzzle: Grid, **progress: Unpack[Progress]) -> list[Clash]:
    """Returns what the clues and entries break, with no look at the solution."""
    return decode(Clashes, ask("clashes", puzzle, progress)).clashes


def verify(puzzle: Grid, answer: Grid, **options: Unpack[ReadOptions]) -> bool:
    """Reports whether an answer fills every cell, repeats the clues, and keeps every rule of the puzzle.

    The answer may be a model's whole reply, as for score(). An unreadable answer is only wrong,
    but an unreadable puzzle raises SudokuError.
    """
    puzzle = _text(puzzle)
    try:
        return bool(ask("verify", puzzle, {**options, "entries": answer}))
    except SudokuError:
        ask("clashes", puzzle, options)
        return False


def score(puzzle: Grid, reply: object, **options: Unpack[ReadOptions]) -> float:
    """Rewards the last answer in a model's whole reply, which may also be a grid of numbers or a chat's messages.

    Only a solution gets 1. Otherwise it is the share of the blanks that are right, less one blank for each clue
    that is not kept, and at least 0. A later answer counts as a correction, but different grids in one tag, or in a
    list of guesses, get 0. Only a bad puzzle raises SudokuError.
    """
    return float(ask("score", puzzle, {**options, "reply": _reply_text(reply)}))


def _reply_text(reply: object) -> str:
    match reply:
        case str():
            return reply
        case bytes():
            return reply.decode(errors="replace")
        case [*_, Mapping() as last]:  # a chat's messages, or the parts of one
            return _reply_text(last)
        case {"content": text} | {"text": text}:
            return _reply_text(text)
        case np.ndarray():
            return _reply_text(reply.tolist())
        case [*items]:
            return " ".join(map(_reply_text, items))
        case float():
            return f"{reply:g}"
    return str(reply)


def ask(name: str, puzzle: Grid, options: Mapping[str, Any]) -> Any:
    """Makes a call about a puzzle, and returns its JSON."""
    request = {**options, "puzzle": _text(puzzle)}
    if request.get("entries") is not None:
        request["entries"] = _text(request["entries"])
    return call(name, request, quick=name in _QUICK)


def _cells(numbers: Numbers, most: int) -> Cells:
    """Converts to bytes, and refuses what a cast would change in silence."""
    if isinstance(numbers, Puzzle):
        raise SudokuError(Status.INVALID, "give the Puzzle's .puzzle, which is its text")
    try:
        given = np.asarray(numbers)
    except ValueError as error:
        raise SudokuError(Status.INVALID, f"the numbers are not a grid: {error}") from error
    if given.dtype.kind == "U":
        raise SudokuError(Status.INVALID, "a list or array must hold numbers: give each text in a call of its own")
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
