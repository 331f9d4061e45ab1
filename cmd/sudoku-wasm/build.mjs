// Builds the npm package: node cmd/sudoku-wasm/build.mjs [FOLDER]
import { execFileSync } from "node:child_process";
import { cpSync, existsSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { fileURLToPath } from "node:url";

import { joinSegments } from "./segments.mjs";

const here = fileURLToPath(new URL(".", import.meta.url));
const root = join(here, "..", "..");
const out = resolve(process.argv[2] ?? join(root, "dist", "npm"));

/** @param {string[]} args */
function go(...args) {
  const env = { ...process.env, GOOS: "js", GOARCH: "wasm" };
  return execFileSync("go", args, { cwd: here, env, encoding: "utf8" }).trim();
}

/** Returns the licences of the Go runtime and of each module in the binary. */
function licences() {
  const modules = go("list", "-deps", "-f", "{{with .Module}}{{if not .Main}}{{.Path}} {{.Dir}}{{end}}{{end}}", ".");
  const sources = [`Go ${goroot}`, ...new Set(modules.split("\n").filter(Boolean))];
  return sources.map((source) => {
    const [name] = source.split(" ");
    const folder = source.slice(name.length + 1);
    // Homebrew keeps Go's licence one folder up.
    const file = [folder, join(folder, "..")].map((place) => join(place, "LICENSE")).find(existsSync);
    return `${name}\n\n${file ? readFileSync(file, "utf8") : `See the source of ${name} for its licence.\n`}`;
  });
}

/** @param {string[]} names */
const ours = (...names) => names.map((name) => `sudoku.example/sudoku.git/internal/${name}`);

// Two things make the download larger. Inlining is kept to the packages where the time
// goes: -l turns it off. Checks of bounds and nil pointers stay in whatever reads or
// validates a request, and go from the rest of Go's library and from the engines and
// writers, which get only valid boards.
const unchecked = "-B -d=disablenil";
const textReaders = ["bytes", "encoding/...", "internal/strconv", "strconv", "strings", "syscall/js", "unicode/..."];
/** The compiler's flags, and their packages. Of the patterns that match, the last counts. */
const compilation = [
  { flags: `-l ${unchecked}`, patterns: ["all"] },
  { flags: "-l", patterns: [...textReaders, "sudoku.example/..."] },
  { flags: `-l ${unchecked}`, patterns: ours("deduce", "logic/everyday", "maker/practice", "minlex", "scene", "uniform") },
  { flags: `-l ${unchecked}`, patterns: ours("fpuzzles", "lzstring", "maker/invent", "maker/overlapped") },
  { flags: unchecked, patterns: ["slices", ...ours("fill", "lanes/...", "logic", "solve/...")] },
  { flags: unchecked, patterns: ours("maker/dig", "maker/minimal", "maker/sized", "maker/targeted") },
  { flags: "", patterns: ["cmp", "math/bits", ...ours("geom", "maker", "maker/spec", "rng")] },
];
const gcflags = compilation.flatMap(({ flags, patterns }) => patterns.map((pattern) => `-gcflags=${pattern}=${flags}`));

const goroot = go("env", "GOROOT");
cpSync(join(here, "js"), out, { recursive: true });
const wasm = join(out, "sudoku.wasm");
rmSync(wasm, { force: true }); // Go would keep an earlier build of the same source
go("build", "-trimpath", "-buildvcs=false", "-ldflags=-s -w", ...gcflags, "-o", wasm, ".");
writeFileSync(wasm, joinSegments(readFileSync(wasm)));
// Copies are written afresh, because the toolchain's files may be read-only.
writeFileSync(join(out, "wasm_exec.js"), readFileSync(join(goroot, "lib", "wasm", "wasm_exec.js")));
writeFileSync(join(out, "LICENSE"), readFileSync(join(root, "LICENSE")));
writeFileSync(join(out, "README.md"), readFileSync(join(root, "docs", "wasm.md")));
writeFileSync(join(out, "NOTICE"), licences().join("\n\n"));
console.log(`Built ${out}`);
