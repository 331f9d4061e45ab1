"""Pictures of puzzles, for files and notebooks."""

import base64
import os
from pathlib import Path
from typing import Unpack

from ._puzzles import _text, ask
from ._types import Grid, ReadOptions


class Picture:
    """A puzzle as it is drawn, with its cages, lines and other figures. A notebook shows it."""

    def __init__(self, puzzle: Grid, **options: Unpack[ReadOptions]) -> None:
        self._puzzle, self._options = _text(puzzle), options
        self.svg = self._convert("svg")

    def _convert(self, format: str) -> str:
        return str(ask("convert", self._puzzle, {**self._options, "format": format}))

    @property
    def png(self) -> bytes:
        """The bytes of a PNG file."""
        return base64.b64decode(self._convert("png").partition(",")[2])

    def save(self, path: str | os.PathLike[str]) -> None:
        """Writes a file whose name ends in .svg or .png."""
        file = Path(path)
        if file.suffix.lower() not in (".svg", ".png"):
            raise ValueError(f"{file} ends in neither .svg nor .png")
        file.write_bytes(self.png if file.suffix.lower() == ".png" else self.svg.encode())

    def _repr_svg_(self) -> str:
        return self.svg
