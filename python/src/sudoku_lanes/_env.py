"""A puzzle solved digit by digit, for reinforcement learning."""

import operator
import re
from collections.abc import Mapping, Sequence
from typing import Any, SupportsIndex, Unpack

import numpy as np
import numpy.typing as npt

from ._generator import Generator
from ._pictures import Picture
from ._puzzles import _SYMBOLS, ask
from ._types import Cells, Options

Action = SupportsIndex | Sequence[int] | str
"""(row, column, digit), each from 1; a text that ends in a move such as "r1c2=5"; or an index of action_masks()."""


class Env:
    """An environment in Gymnasium's form. Each episode is the next puzzle of a Generator with these options.

    An observation is the board, with 0 for a blank. A right digit is placed, and earns 1/blanks. Any other
    action changes nothing, and costs as much. The episode is truncated after max_mistakes of those.
    """

    def __init__(self, *, max_mistakes: int = 10, **options: Unpack[Options]) -> None:
        if max_mistakes < 1:
            raise ValueError(f"max_mistakes is {max_mistakes}, but it must be at least 1")
        self.max_mistakes = max_mistakes
        self._options, self._generator, self._next = options, Generator(**options), 0
        self._board = self._solution = np.zeros((0, 0), np.uint8)
        self._puzzle, self._blanks, self._mistakes = "", 0, 0

    def reset(
        self, *, seed: int | str | None = None, options: Mapping[str, Any] | None = None
    ) -> tuple[Cells, dict[str, Any]]:
        """Starts an episode. A seed starts at its puzzle 0. options may name an "index", or a "puzzle" of your own."""
        options = options or {}
        if unknown := options.keys() - {"index", "puzzle"}:
            raise ValueError(f'reset takes the options "index" and "puzzle", and not {unknown.pop()!r}')
        if seed is not None:
            self._options["seed"] = seed
            self._generator, self._next = Generator(**self._options), 0
        if "puzzle" in options:
            solved = ask("solve", options["puzzle"], {})
            self._puzzle, solution = solved["puzzle"], solved["solution"]
        else:
            item = self._generator[options.get("index", self._next)]
            self._puzzle, solution, self._next = item.puzzle, item.solution, item.index + 1
        self._prompt = str(ask("convert", self._puzzle, {"format": "prompt"}))
        facts = ask("rules", self._puzzle, {})
        self._board, self._solution = (_array(line, facts["rows"], facts["cols"]) for line in (self._puzzle, solution))
        self._blanks, self._mistakes = int((self._board != self._solution).sum()), 0
        return self._board.copy(), self._info()

    def step(self, action: Action) -> tuple[Cells, float, bool, bool, dict[str, Any]]:
        """Returns the board, the reward, whether it is solved, whether the mistakes ran out, and some facts."""
        if self._is_solved() or self._mistakes >= self.max_mistakes:
            raise RuntimeError("there is no episode: call reset()")
        row, col, digit = self._move(action)
        rows, cols = self._board.shape
        is_blank = 0 < row <= rows and 0 < col <= cols and self._board[row - 1, col - 1] == 0
        is_right = is_blank and 0 < digit == self._solution[row - 1, col - 1]
        if is_right:
            self._board[row - 1, col - 1] = digit
        else:
            self._mistakes += 1
        reward = (1 if is_right else -1) / self._blanks
        return self._board.copy(), reward, self._is_solved(), self._mistakes >= self.max_mistakes, self._info()

    def action_masks(self) -> npt.NDArray[np.bool_]:
        """Says of each row, column and digit, flattened in that order, whether the digit is a candidate there."""
        masks = np.zeros((self._board.size, self._size()), np.bool_)
        for cell, digits in enumerate(ask("candidates", self.render(), {})):
            masks[cell, np.array(digits, np.intp) - 1] = True
        return masks.ravel()

    def render(self) -> str:
        """Returns the board so far as a puzzle's line, with its rules."""
        cells = (_SYMBOLS[digit] if digit else old for digit, old in zip(self._board.flat, self._puzzle, strict=False))
        return "".join(cells) + self._puzzle[self._board.size :]

    def close(self) -> None:
        """Does nothing, since an Env holds nothing to free."""

    def _repr_svg_(self) -> str | None:
        return Picture(self.render()).svg if self._puzzle else None

    def _size(self) -> int:
        return int(self._solution.max())

    def _is_solved(self) -> bool:
        return np.array_equal(self._board, self._solution)

    def _info(self) -> dict[str, Any]:
        return {"puzzle": self._puzzle, "prompt": self._prompt, "mistakes": self._mistakes}

    def _move(self, action: Action) -> tuple[int, int, int]:
        if isinstance(action, str):  # a model's text with no move is a mistake, and not an error
            moves = re.findall(r"r(\d\d?)c(\d\d?) *[=:] *(\d\d?)\b", action, re.IGNORECASE)
            row, col, digit = map(int, moves[-1]) if moves else (0, 0, 0)
        elif np.ndim(numbers := np.asarray(action)) == 0:
            cell, digit = divmod(operator.index(numbers.item()), self._size())
            row, col = divmod(cell, self._board.shape[1])
            return row + 1, col + 1, digit + 1
        else:
            row, col, digit = map(operator.index, numbers)
        return row, col, digit


def _array(line: str, rows: int, cols: int) -> Cells:
    digits = [int(symbol, 36) for symbol in line[: rows * cols].replace(".", "0")]
    return np.array(digits, np.uint8).reshape(rows, cols)
