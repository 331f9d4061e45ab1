"""Rewards and the step environment."""

import pickle

import numpy as np
import pytest

import sudoku_lanes
from sudoku_lanes import Env, Generator, SudokuError, score

BOARDS = [{"size": 4}, {"size": "3x2", "variant": "thermo"}, {"size": 12}, {"variant": "twin"}]


@pytest.mark.parametrize("options", BOARDS)
def test_a_reply_in_the_prompts_own_form_scores(options):
    g = Generator(seed="a", difficulty="easy", **options)
    prompt = sudoku_lanes.convert(g[0].puzzle, format="prompt")
    [solution] = g.arrays(0, 1)[1]
    rows = "\n".join(" ".join(str(digit or "#") for digit in row) for row in solution)
    assert score(g[0].puzzle, prompt) == 0
    assert score(g[0].puzzle, g[0].solution) == 1
    for reply in rows, f"{prompt}\n{rows}", f"{prompt}\n<answer>\n{rows}\n</answer>", solution, solution.astype(float):
        assert score(g[0].puzzle, reply) == 1
    assert score(g[0].puzzle, [{"role": "assistant", "content": [{"type": "text", "text": rows}]}]) == 1


def test_only_a_puzzle_raises():
    item = Generator(seed="a")[0]
    for reply in None, "", "\0\ud800", b"\xff", 7, object(), [[1], [2, 3]], [], {"content": None}, "<answer>" * 100_000:
        assert score(item.puzzle, reply) == 0
    with pytest.raises(SudokuError):
        score("123", item.solution)
    with pytest.raises(SudokuError, match=r"\.puzzle"):
        score(item, item.solution)
    with pytest.raises(SudokuError, match="each text"):
        score([item.puzzle, item.puzzle], item.solution)


@pytest.mark.parametrize("options", BOARDS)
def test_an_episode_earns_one(options):
    env = Env(difficulty="easy", **options)
    board, info = env.reset(seed=3)
    [clues], [solution] = Generator(seed=3, difficulty="easy", **options).arrays(0, 1)
    assert np.array_equal(board, clues)
    assert info["prompt"] == sudoku_lanes.convert(info["puzzle"], format="prompt")
    total, terminated = 0.0, False
    for turn, (row, col) in enumerate(np.argwhere(clues != solution)):
        assert not terminated
        digit = int(solution[row, col])
        index = (row * board.shape[1] + col) * int(solution.max()) + digit - 1
        assert env.action_masks()[index]
        action = [(row + 1, col + 1, digit), index, f"Not r1c1=1, but R{row + 1}C{col + 1} = {digit}."][turn % 3]
        board, reward, terminated, truncated, _ = env.step(action)
        total += reward
        assert not truncated
    assert terminated and total == pytest.approx(1) and np.array_equal(board, solution)
    assert not env.action_masks().any() and "<svg" in env._repr_svg_()


def test_mistakes_cost_and_end_the_episode():
    env = Env(max_mistakes=6)
    with pytest.raises(RuntimeError, match="reset"):
        env.step(0)
    first, _ = env.reset(options={"puzzle": "..3434122143432."})
    for turn, action in enumerate([(1, 1, 2), (1, 3, 3), (0, 0, 1), -64, 10**9, "pass"], 1):
        board, *rest, info = env.step(action)
        assert np.array_equal(board, first) and rest == [-1 / 3, False, turn == 6] and info["mistakes"] == turn
    with pytest.raises(RuntimeError, match="reset"):
        env.step((1, 1, 1))


def test_episodes_are_a_seeds_puzzles():
    env, g = pickle.loads(pickle.dumps(Env())), Generator(seed=0)
    starts = [env.reset(seed=0), env.reset(), env.reset(options={"index": 7}), env.reset(), env.reset(seed=0)]
    assert [info["puzzle"] for _, info in starts] == [g[i].puzzle for i in (0, 1, 7, 8, 0)]
