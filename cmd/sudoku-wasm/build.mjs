// Builds the npm package: node cmd/sudoku-wasm/build.mjs [FOLDER]
import { execFileSync } from "node:child_process";
import { cpSync, existsSync, readFileSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { fileURLToPath } from "node:url";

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

// Inlining makes the download larger, so it is kept to the packages where the time goes.
const ours = ["fill", "geom", "lanes/...", "logic", "maker/...", "rng", "search"].map((name) => `sudoku.example/sudoku.git/internal/${name}`);
const hot = ["math/bits", "slices", "cmp", ...ours];
const inlining = ["-gcflags=all=-l", ...hot.map((pattern) => `-gcflags=${pattern}=`)];

const goroot = go("env", "GOROOT");
cpSync(join(here, "js"), out, { recursive: true });
go("build", "-trimpath", "-buildvcs=false", "-ldflags=-s -w", ...inlining, "-o", join(out, "sudoku.wasm"), ".");
// Copies are written afresh, because the toolchain's files may be read-only.
writeFileSync(join(out, "wasm_exec.js"), readFileSync(join(goroot, "lib", "wasm", "wasm_exec.js")));
writeFileSync(join(out, "LICENSE"), readFileSync(join(root, "LICENSE")));
writeFileSync(join(out, "README.md"), readFileSync(join(root, "docs", "wasm.md")));
writeFileSync(join(out, "NOTICE"), licences().join("\n\n"));
console.log(`Built ${out}`);
