// This runs in a project that has installed the package, beside native.json.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { load, startWorker, SudokuError } from "sudoku-wasm";

const sudoku = await load();
const classic = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";

test("seeds give the golden puzzles", () => {
  assert.equal(sudoku.generate({ seed: "2026-01-01" }).puzzle,
    "46...2..5.5.....1......3...53..............4.84..7.9.6....4..71...7...9...5.6.8..");
  assert.equal(sudoku.generate({ seed: "数独", size: 6, start: 3, symmetry: "rotate180" }).puzzle,
    "......31.5..5..32..63..5..4.31......");
});

const build = (name) => load(import.meta.resolve(`sudoku-wasm/${name}.wasm`));
const [small, full] = [await build("classic"), await build("sudoku")];

test("every answer of each build is the native server's", () => {
  const cases = JSON.parse(readFileSync("native.json", "utf8"));
  assert.ok(cases.length > 0);
  for (const { options, generate, rate, hint } of cases) {
    for (const engine of options.variant ? [sudoku] : [small, full]) {
      assert.deepEqual([engine.generate(options)], generate);
      const [{ puzzle, solution }] = generate;
      assert.deepEqual(engine.solve(puzzle), { puzzle, solution });
      assert.deepEqual(engine.rate(puzzle), rate);
      assert.deepEqual(engine.hint(puzzle), hint);
    }
  }
});

test("the classic build declines what it lacks, and the default goes on to the full one", async () => {
  const samurai = full.generate({ variant: "samurai", difficulty: "easy", seed: "a" }).puzzle;
  const hex = full.generate({ size: 16, difficulty: "easy", seed: "a" }).puzzle.replace(/\w/g, (d) => (parseInt(d, 17) - 1).toString(16).toUpperCase());
  for (const [name, request] of [
    ["generate", { variant: "samurai", difficulty: "easy", seed: "a" }],
    ["generate", { size: "samurai", difficulty: "easy", seed: "a" }],
    ["generate", { size: "2x2~odd@r1c1", seed: "a" }],
    ["generate", { rules: "~odd@r1c1".padStart(25, "."), seed: "a" }],
    ["candidates", { puzzle: ".".repeat(16), marks: [[1, 2], ...Array(15).fill([])] }],
    ["candidates", "1".padEnd(25, ".") + "~1x5"],
    ["solve", samurai],
    ["solve", hex],
    ["solve", JSON.stringify({ puzzle: classic })],
    ["convert", { puzzle: classic, format: "sudokupad" }],
  ]) {
    assert.throws(() => small[name](request), /needs sudoku.wasm/);
    assert.deepEqual((await load())[name](request), full[name](request));
  }
});

test("in a plain grid, A is 10 and 0 may be the blank", () => {
  for (const engine of [small, full]) {
    for (const blank of ".0") assert.equal(engine.convert("A".padEnd(256, blank)), "A".padEnd(256, "."));
  }
});

test("rules are objects, pictures are SVG, and a setter's words are kept", () => {
  const puzzle = "~killer=3@r1c1r1c2".padStart(34, ".");
  assert.deepEqual(sudoku.rules(puzzle).rules, [{ kind: "killer", cells: [{ row: 1, col: 1 }, { row: 1, col: 2 }], value: 3 }]);
  assert.deepEqual(small.rules(classic), { heading: "", rows: 9, cols: 9, rules: [], sentences: [] });
  assert.match(sudoku.convert({ puzzle, format: "svg" }), /^<svg .*dasharray.*>3<\/text>.*<\/svg>$/s);
  const set = { ...JSON.parse(sudoku.convert({ puzzle: classic, format: "fpuzzles" })), title: "Dawn", author: "A setter" };
  const { title, author } = sudoku.solve(sudoku.convert({ puzzle: JSON.stringify(set), format: "sudokupad" }));
  assert.deepEqual([title, author], ["Dawn", "A setter"]);
});

test("with no seed, two engines differ", async () => {
  const other = await load(readFileSync("node_modules/sudoku-wasm/sudoku.wasm"));
  assert.notEqual(sudoku.generate({ seed: undefined }).puzzle, other.generate().puzzle);
});

test("a file: address loads as text too", async () => {
  const other = await load(import.meta.resolve("sudoku-wasm/sudoku.wasm"));
  assert.equal(other.solve(classic).solution, sudoku.solve(classic).solution);
});

test("the calls for games", () => {
  const [first, second] = sudoku.puzzles({ seed: "a", start: 4, n: 2 });
  assert.deepEqual(second, sudoku.generate({ seed: "a", start: 5 }));
  assert.equal(sudoku.steps(first.puzzle).flatMap((step) => step.place).length, 81 - first.clues);
  assert.deepEqual(sudoku.candidates(classic)[2], [1, 2, 4]);
  assert.ok(sudoku.verify({ puzzle: first.puzzle, entries: first.solution }));
  assert.equal(sudoku.canonical("4".padEnd(16, ".")), "1".padStart(16, "."));
  const { clashes } = sudoku.clashes({ puzzle: "~1x5~odd@r1c1".padStart(38, "."), entries: "2".padEnd(25, ".") });
  assert.deepEqual(clashes.map((clash) => clash.rule), ["odd"]);
});

test("a samurai is played as one grid is", () => {
  const { puzzle, solution, clues } = sudoku.generate({ variant: "samurai", difficulty: "easy", seed: "a" });
  const last = puzzle.lastIndexOf("0");
  const entries = solution.slice(0, last) + "0" + solution.slice(last + 1);
  assert.equal(sudoku.steps(puzzle).length, 369 - clues);
  assert.deepEqual(sudoku.hint({ puzzle, entries }).place.map((c) => c.digit), [Number(solution[last])]);
  assert.deepEqual(sudoku.candidates({ puzzle, entries })[last], [Number(solution[last])]);
  assert.ok(sudoku.verify({ puzzle, entries: solution }) && !sudoku.verify({ puzzle, entries }));
});

test("rows and zeros are read, and a hint starts from the player", () => {
  assert.equal(sudoku.solve(classic.replaceAll(".", "0").replace(/.{9}/g, "$&\r\n")).puzzle, classic);
  assert.equal(sudoku.hint({ puzzle: classic, entries: "..1".padEnd(81, ".") }).technique, "wrong-entry");
});

test("errors have codes, and the engine goes on", () => {
  for (const [call, code, message] of [
    [() => sudoku.solve("55" + classic.slice(2)), "invalid", /r1c1 and r1c2/],
    [() => sudoku.solve("123"), "invalid", /3 cells/],
    [() => sudoku.rate("531" + classic.slice(3)), "none", /no solution/],
    [() => sudoku.solve(".....1..1.43.31."), "multiple", /more than one/],
    [() => sudoku.hint(sudoku.solve(classic).solution), "solved", /solved/],
    [() => sudoku.generate({ seed: "a", clues: 19, budget: 1 }), "gave-up", /budget/],
    [() => sudoku.generate({ level: "hard" }), "bad-request", /level/],
    [() => sudoku.generate({ n: 2 }), "bad-request", /one puzzle/],
    [() => sudoku.solve(), "bad-request", /missing/],
  ]) {
    assert.throws(call, (error) => error instanceof SudokuError && error.code === code && message.test(error.message), code);
  }
});

test("a warning goes to the console, or to onwarning", async (t) => {
  const { puzzle: line } = full.generate({ variant: "whispers", seed: "a" });
  const { whispers, line: drawings, ...rest } = JSON.parse(full.convert({ puzzle: line, format: "fpuzzles" }));
  const drawn = JSON.stringify({ ...rest, line: drawings.map(({ lines, outlineC, width }) => ({ lines, outlineC, width })) });
  const [engine, heard, logged] = [await load(), [], t.mock.method(console, "warn", () => {}).mock];
  assert.equal(engine.rules(drawn).rules.length, whispers.length);
  assert.match(logged.calls[0].arguments[0], /inferred.*green lines: whispers/);
  engine.onwarning = (message) => heard.push(message);
  engine.hint(line);
  engine.hint(drawn);
  engine.onwarning = null;
  engine.hint(drawn);
  assert.deepEqual([logged.callCount(), heard.length], [1, 1]);
  assert.match(heard[0], /green lines: whispers/);
});

test("options in a second argument are refused, and a call can still be mapped", async () => {
  assert.throws(() => sudoku.convert(classic, "svg"), { code: "bad-request", message: /one argument/ });
  await assert.rejects(startWorker().hint(classic, { lang: "de" }), /one argument/);
  assert.deepEqual([classic].map(sudoku.convert), [classic]);
  assert.deepEqual(Array.from([classic], sudoku.convert), [classic]);
});

test("a generated puzzle in place of its text is told what to pass", () => {
  const made = sudoku.generate({ seed: "a" });
  assert.throws(() => sudoku.hint(made), { code: "bad-request", message: /\.puzzle/ });
  assert.ok(sudoku.hint(made.puzzle));
});

test("each condition of an export has its own default, since Vite 6 does not go on to the next", () => {
  const { exports } = JSON.parse(readFileSync("node_modules/sudoku-wasm/package.json", "utf8"));
  for (const name of [".", "./board"]) assert.equal(exports[name].browser.default, exports[name].default);
});

test("with no Web Worker, the error names load", async () => {
  await assert.rejects(startWorker().generate(), /in Node, use load/);
});
