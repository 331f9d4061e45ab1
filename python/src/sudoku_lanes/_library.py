"""The C library, through ctypes, which releases the GIL during each call."""

import contextlib
import ctypes
import enum
import functools
import json
import os
import threading
import warnings
from collections.abc import Callable, Mapping
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from types import UnionType
from typing import Any, TypeVar, cast, get_args, get_origin

T = TypeVar("T")


class Status(enum.IntEnum):
    """Why a call or a puzzle failed. The numbers are those of sudoku.h."""

    OK = 0
    BAD_REQUEST = 1
    INVALID = 2
    NONE = 3
    MULTIPLE = 4
    SOLVED = 5
    GAVE_UP = 6
    CANCELLED = 7
    FORKED = 8
    INTERNAL = 9
    UNSUPPORTED = 10


class SudokuError(Exception):
    """A call has no answer. The message names the cause."""

    def __init__(self, status: Status, message: str) -> None:
        super().__init__(status, message)  # both, so that it pickles
        self.status = status

    @property
    def code(self) -> str:
        """The status as HTTP and JavaScript spell it, such as "gave-up"."""
        return self.status.name.lower().replace("_", "-")

    def __str__(self) -> str:
        return str(self.args[1])


@functools.cache
def library() -> ctypes.CDLL:
    """Loads the library at its first use, so that a process which only imports it may still fork."""
    loaded = ctypes.CDLL(str(Path(__file__).with_name("libsudoku.so")))
    u64, size, text, pointer = ctypes.c_uint64, ctypes.c_size_t, ctypes.c_char_p, ctypes.c_void_p
    loaded.sudoku_token_new.restype = u64
    loaded.sudoku_cancel.argtypes = [u64]
    loaded.sudoku_call.argtypes = [u64, text, text, pointer, pointer]
    loaded.sudoku_generate_cells.argtypes = [u64, text, u64, size, size, pointer, pointer, ctypes.c_int, pointer]
    loaded.sudoku_solve.argtypes = [u64, pointer, size, pointer, pointer, pointer]
    loaded.sudoku_free.argtypes = [pointer]
    return loaded


def take(text: ctypes.c_char_p) -> str:
    """Copies and frees a string of the library's."""
    copy = (text.value or b"").decode(errors="backslashreplace")
    library().sudoku_free(text)
    return copy


def run(function: str, *args: object, quick: bool = False) -> str:
    """Calls a function of sudoku.h between its token and its last argument, and returns the text that it gives."""

    def attempt(token: int) -> tuple[Status, str]:
        text = ctypes.c_char_p()
        status = Status(getattr(library(), function)(token, *args, ctypes.byref(text)))
        return status, take(text)

    direct = quick or threading.current_thread() is not threading.main_thread()
    status, text = attempt(0) if direct else interruptibly(attempt)
    if status != Status.OK:
        raise SudokuError(status, text)
    return text


def interruptibly(attempt: Callable[[int], tuple[Status, str]]) -> tuple[Status, str]:
    """Works on another thread, since Python sees Ctrl-C only while its main thread is not in C."""
    token = library().sudoku_token_new()
    try:
        outcome = worker(os.getpid()).submit(attempt, token)
        while True:
            with contextlib.suppress(TimeoutError):
                return outcome.result(0.1)  # Windows does not interrupt an endless wait
    finally:
        library().sudoku_cancel(token)


@functools.cache
def worker(_process: int) -> ThreadPoolExecutor:
    """Keeps that thread, which costs more to start than most calls do. A forked child needs its own."""
    return ThreadPoolExecutor(1)


def encode(request: Mapping[str, object]) -> bytes:
    """Spells keywords as flags: from_ is from, and to_placement is to-placement."""
    flags = {name.rstrip("_").replace("_", "-"): value for name, value in request.items()}
    return json.dumps(flags, default=_plain).encode()


def _plain(value: Any) -> object:
    """Turns NumPy's arrays and numbers, and sets of pencil marks, into what JSON holds."""
    return value.tolist() if hasattr(value, "tolist") else list(value)


def decode(kind: type[T], answer: object) -> T:
    """Makes one of the types of _types.py from its JSON."""
    return cast(T, _decoder(cast(Any, kind))(answer))


@functools.cache
def _decoder(kind: Any) -> Callable[[Any], Any]:
    if get_origin(kind) is UnionType:  # with None, for a key that may be absent
        return _decoder(get_args(kind)[0])
    if get_origin(kind) is list:
        item = _decoder(get_args(kind)[0])
        return lambda values: [item(value) for value in values]
    if annotations := getattr(kind, "__annotations__", None):
        fields = [(name, name.rstrip("_"), _decoder(part)) for name, part in annotations.items()]
        return lambda keys: kind(**{name: read(keys[key]) for name, key, read in fields if key in keys})
    return lambda value: value


def call(name: str, request: Mapping[str, object], *, quick: bool = False) -> Any:
    """Makes a JSON call."""
    noted = ctypes.c_char_p()
    try:
        return json.loads(run("sudoku_call", name.encode(), encode(request), ctypes.byref(noted), quick=quick))
    finally:
        for warning in take(noted).splitlines():
            warnings.warn(warning, stacklevel=4)
