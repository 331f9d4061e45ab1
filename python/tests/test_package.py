"""Tests of the installed wheel. SUDOKU_COMMAND names the sudoku command, to compare with."""

import dataclasses
import doctest
import importlib.metadata
import json
import multiprocessing
import os
import pickle
import re
import signal
import subprocess
import sys
import threading
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

import numpy as np
import pytest

import sudoku_lanes
from sudoku_lanes import Generator, Status, SudokuError

CLASSIC = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79"
SOLUTION = "534678912672195348198342567859761423426853791713924856961537284287419635345286179"
HARD = "71...2..4.8.........25..7......28.....3.5...689.3..5...4...1.....8.6.3.....7...9."
VARIANT = "................~diagonal@r1c1~diagonal@r1c4~killer=7@r2c1r3c1~thermo@r1c1r1c2r1c3r1c4"


def command(*args):
    output = subprocess.check_output([os.environ.get("SUDOKU_COMMAND", "sudoku"), *args, "--format", "jsonl"])
    return [json.loads(line) for line in output.splitlines()]


def array(line):
    return np.array([int(c) for c in line.replace(".", "0")]).reshape(9, 9)


def test_the_docstring():
    result = doctest.testmod(sudoku_lanes)
    assert result.attempted and not result.failed


@pytest.mark.parametrize(
    "options",
    [
        {},
        {"difficulty": "hard"},
        {"size": 6, "symmetry": "rotate180"},
        {"size": 16, "difficulty": "easy"},
        {"variant": "killer", "difficulty": "easy"},
        {"effort": "80-200"},
        {"needs": "skyscraper"},
    ],
)
def test_items_are_the_commands(options):
    flags = [f"--{name}={value}" for name, value in options.items()]
    items = command("generate", "--seed", "数独", "--start", "7", "-n", "2", *flags)
    g = Generator(seed="数独", **options)
    assert [g[7], g[np.int64(8)]] == g.puzzles(7, 2) == [sudoku_lanes.Puzzle(**item) for item in items]


def test_arrays_are_the_commands():
    items = command("generate", "--seed", "paper", "--start", "3", "-n", "5000")
    puzzles, solutions = Generator(seed="paper").arrays(3, 5000)
    assert puzzles.dtype == solutions.dtype == np.uint8
    assert np.array_equal(puzzles, [array(item["puzzle"]) for item in items])
    assert np.array_equal(solutions, [array(item["solution"]) for item in items])
    assert np.array_equal(sudoku_lanes.solve(puzzles), solutions)
    assert Generator().arrays(0, 0)[0].shape == (0, 9, 9)


@pytest.mark.parametrize(
    ("options", "shape"),
    [
        ({"size": 4}, (4, 4)),
        ({"size": "3x2"}, (6, 6)),
        ({"size": 16, "difficulty": "easy"}, (16, 16)),
        ({"variant": "killer", "difficulty": "easy"}, (9, 9)),
        ({"variant": "samurai", "difficulty": "easy"}, (21, 21)),
        ({"rules": VARIANT}, (4, 4)),
    ],
)
def test_arrays_of_any_board(options, shape):
    g = Generator(seed="a", **options)
    for cells, key in zip(g.arrays(5, 2), ("puzzle", "solution"), strict=True):
        lines = [getattr(item, key)[: shape[0] * shape[1]].replace(".", "0") for item in g.puzzles(5, 2)]
        assert cells.shape == (2, *shape)
        assert cells.ravel().tolist() == [int(symbol, 36) for symbol in "".join(lines)]


def test_pictures(tmp_path):
    item = Generator(seed="a", variant="killer", size=6)[0]
    for name in "a.svg", "a.PNG":
        sudoku_lanes.Picture(item.puzzle).save(tmp_path / name)
        theirs = [os.environ.get("SUDOKU_COMMAND", "sudoku"), "convert", item.puzzle, "--format", name[2:]]
        assert (tmp_path / name).read_bytes().strip() == subprocess.check_output(theirs).strip()
    assert item._repr_svg_() == (tmp_path / "a.svg").read_text(encoding="utf-8")
    with pytest.raises(ValueError, match="neither"):
        sudoku_lanes.Picture(array(CLASSIC)).save(tmp_path / "a.jpg")


def test_solve_keeps_the_form():
    assert sudoku_lanes.solve(CLASSIC) == SOLUTION
    assert sudoku_lanes.solve(VARIANT) == "1234341243212143"
    puzzles, solutions = Generator(seed=1, size=6).arrays(0, 3)
    assert np.array_equal(sudoku_lanes.solve(puzzles), solutions)
    for shape in (9, 9), (81,), (1, 81), (1, 9, 9):
        solution = sudoku_lanes.solve(array(CLASSIC).astype(float).reshape(shape))
        assert np.array_equal(solution, array(SOLUTION).reshape(shape))
    assert np.array_equal(sudoku_lanes.solve(array(CLASSIC)[None].transpose(0, 2, 1))[0], array(SOLUTION).T)


def test_a_batch_goes_on_past_failures():
    puzzles = [array(line) for line in ("55" + CLASSIC[2:], CLASSIC, "." * 81, "531" + CLASSIC[3:])]
    solutions, statuses = sudoku_lanes.solve_each(puzzles)
    assert list(statuses) == [Status.INVALID, Status.OK, Status.MULTIPLE, Status.NONE]
    assert np.array_equal(solutions.sum(axis=(1, 2)), [0, 405, 0, 0])
    with pytest.raises(SudokuError, match="puzzle 1: it has more than one"):
        sudoku_lanes.solve(puzzles[1:])


def test_questions():
    assert sudoku_lanes.rate(CLASSIC) == sudoku_lanes.rate(array(CLASSIC))
    assert sudoku_lanes.rate(CLASSIC).rating == command("rate", CLASSIC)[0]["rating"]
    steps = sudoku_lanes.steps(CLASSIC)
    assert steps[0] == sudoku_lanes.hint(CLASSIC) and len(steps) == CLASSIC.count(".")
    assert all(array(SOLUTION)[row - 1, col - 1] == digit for step in steps for row, col, digit in step.place)
    assert sudoku_lanes.hint(CLASSIC, entries=array("..1".ljust(81, "."))).technique == "wrong-entry"
    assert sudoku_lanes.candidates(CLASSIC)[:3] == [[], [], [1, 2, 4]]
    assert sudoku_lanes.candidates(CLASSIC, marks=[{1, 4, 9}] * 81)[2] == [1, 4]
    assert sudoku_lanes.canonical(CLASSIC) == sudoku_lanes.canonical(array(CLASSIC).T)
    killer = sudoku_lanes.Generator(seed="link", variant="killer")[0].puzzle
    link = sudoku_lanes.convert(killer, format="sudokupad")
    assert link.startswith("https://sudokupad.app/")
    assert sudoku_lanes.convert(link) == killer
    [clash] = sudoku_lanes.clashes(VARIANT, entries="21" + "." * 14)
    assert (clash.rule, clash.cells) == ("thermo", [(1, 1), (1, 2)])


def test_flags_of_questions():
    puzzle = "697.....2..1972.63..3..679.912...6.737426.95.8657.9.241486932757.9.24..6..68.7..9"
    assert {step.technique for step in sudoku_lanes.list(puzzle, techniques="skyscraper")} == {"skyscraper"}
    assert sudoku_lanes.steps(puzzle, to_placement=True, marks="partial")[-1].place
    assert sudoku_lanes.rate(HARD, effort=True, budget=1).effort_at_least
    assert sudoku_lanes.rate(CLASSIC, effort=True).steps == command("rate", "--effort", CLASSIC)[0]["steps"]


def test_a_reason_is_the_commands():
    def as_json(value):
        if isinstance(value, list):
            return [as_json(each) for each in value]
        if dataclasses.is_dataclass(value):
            parts = {field.name.rstrip("_"): getattr(value, field.name) for field in dataclasses.fields(value)}
            return {key: as_json(part) for key, part in parts.items() if part not in ([], None)}
        return value._asdict() if isinstance(value, tuple) else value

    puzzle = Generator(seed="a", needs="grouped-chain")[0].puzzle
    reasons = [as_json(step.because) for step in sudoku_lanes.steps(puzzle, techniques="everyday")]
    assert reasons == [step["because"] for step in command("hint", "--all", "--techniques", "everyday", puzzle)]
    assert '"group"' in json.dumps(reasons)


def test_rules_in_prose_get_no_verdict():
    puzzle = json.dumps({"size": 4, "grid": [[{}] * 4] * 4, "ruleset": "Digits on a fox add to 7."})
    with pytest.raises(SudokuError, match="fox") as refusal:
        sudoku_lanes.verify(puzzle, "1234341221434321")
    assert refusal.value.code == "unsupported"
    assert sudoku_lanes.verify(puzzle, "1234341221434321", known_rules=True)
    assert "fox" in sudoku_lanes.convert(puzzle, format="fpuzzles")


def test_what_is_left_out_is_a_warning():
    with pytest.warns(UserWarning, match="damaged solution"):
        sudoku_lanes.solve(json.dumps({"puzzle": CLASSIC, "solution": "1" * 80}))


def test_verify():
    assert sudoku_lanes.verify(CLASSIC, SOLUTION) and sudoku_lanes.verify(array(CLASSIC), array(SOLUTION))
    assert sudoku_lanes.verify(VARIANT, "1234\n3412\n4321\n2143")
    assert not sudoku_lanes.verify(VARIANT, "1234341221434321")  # a classic grid that breaks the rules
    assert sudoku_lanes.verify(CLASSIC, f"<think>{CLASSIC}</think> <answer>{SOLUTION}</answer>")
    other_grid = SOLUTION.translate(str.maketrans("12", "21"))
    for wrong in CLASSIC, "." + SOLUTION[1:], other_grid, SOLUTION[1:], "", "I give up", "\ud800", [[1], [2, 3]], None:
        assert not sudoku_lanes.verify(CLASSIC, wrong)
    with pytest.raises(SudokuError):
        sudoku_lanes.verify("123", SOLUTION)


@pytest.mark.parametrize(
    ("action", "code", "words"),
    [
        (lambda: Generator(level="hard"), "bad-request", "level"),
        (lambda: Generator(clues=16), "bad-request", "at least 17"),
        (lambda: Generator(seed="a", clues=19, budget=1).arrays(0, 1), "gave-up", "budget"),
        (lambda: sudoku_lanes.solve(array(CLASSIC) + 256), "invalid", r"261 at \(0, 0\)"),
        (lambda: sudoku_lanes.solve(array(CLASSIC) / 2), "invalid", "2.5"),
        (lambda: sudoku_lanes.solve(np.zeros((2, 3, 4))), "invalid", "shape"),
        (lambda: sudoku_lanes.hint(SOLUTION), "solved", "solved"),
    ],
)
def test_errors(action, code, words):
    with pytest.raises(SudokuError, match=words) as caught:
        action()
    assert pickle.loads(pickle.dumps(caught.value)).code == code


def test_ctrl_c_stops_the_work():
    # The timer could not run if the call held the GIL.
    threading.Timer(0.2, os.kill, (os.getpid(), signal.SIGINT)).start()
    with pytest.raises(KeyboardInterrupt):
        Generator(seed="a", clues=17).arrays(0, 1000)
    # If the work went on, the next call would wait behind it for many minutes.
    assert Generator(seed="2026-01-01")[0].puzzle.startswith("46...2..5")


def test_a_generator_works_in_a_spawned_process():
    g = Generator(difficulty="medium")
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as pool:
        assert pool.submit(g.puzzles, 5, 2).result() == g.puzzles(5, 2)


@pytest.mark.parametrize(("before", "want"), [("", "46...2..5"), ("sudoku_lanes.Generator()", "spawn")])
def test_a_forked_child_works_or_names_spawn(before, want):
    script = f"""
import os, sudoku_lanes
{before}
if os.fork():
    os.wait()
else:
    try:
        print(sudoku_lanes.Generator(seed="2026-01-01")[0].puzzle)
    except sudoku_lanes.SudokuError as error:
        print(error)
"""
    assert want in subprocess.check_output([sys.executable, "-c", script], text=True, timeout=120)


def test_dask_shards_equal_one_run():
    from dask.distributed import Client, LocalCluster

    manual = (Path(__file__).parents[2] / "docs" / "python.md").read_text(encoding="utf-8")
    [recipe] = re.findall(r"```python\n(import numpy.*?client\.gather.*?)```", manual, re.S)
    names = {}
    with LocalCluster(n_workers=2, threads_per_worker=1, dashboard_address=None) as cluster:
        small = recipe.replace("100_000", "200").replace("10_000_000", "1000")
        exec(small.replace('"SCHEDULER"', repr(cluster.scheduler_address)), names)
        assert isinstance(names["client"], Client)
        names["client"].close()
    puzzles, solutions = names["g"].arrays(0, 1000)
    assert np.array_equal(names["puzzles"], puzzles) and np.array_equal(names["solutions"], solutions)


def test_version_is_the_installed_one():
    assert sudoku_lanes.__version__ == importlib.metadata.version("sudoku-lanes")
