// Installs the npm package in a new project, and runs that in Chromium under each bundler.
import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { fileURLToPath } from "node:url";
import { createServer, preview } from "vite";
import { bundlerAdvice } from "../../cmd/sudoku-wasm/js/calls.js";

const tool = (path) => fileURLToPath(new URL(path, import.meta.url));
const root = mkdtempSync(join(tmpdir(), "sudoku-"));
after(() => rmSync(root, { recursive: true, maxRetries: 10 }));
const run = (program, ...args) => execFileSync(program, args, { cwd: root, encoding: "utf8" }).trim();

run("node", tool("../../cmd/sudoku-wasm/build.mjs"), "built");
writeFileSync(join(root, "package.json"), "{}");
run("npm", "install", "--offline", "--no-audit", "--no-fund", run("npm", "pack", "--silent", "--offline", "./built"));
const page = '<script type="module" src="./game.js"></script>';
writeFileSync(join(root, "index.html"), page);
writeFileSync(join(root, "game.js"), `
  import { load, startWorker } from "sudoku-wasm";
  import "sudoku-wasm/board";
  const attempt = async (start) => {
    const sudoku = await start(), { puzzle } = await sudoku.generate({ seed: "2026-01-01" });
    return puzzle.slice(0, 9) + (await sudoku.generate({ size: 4, variant: "killer" })).variant;
  };
  const board = new Promise((resolve) => {
    addEventListener("sudoku-ready", ({ detail }) => resolve(detail.entries.length));
    addEventListener("sudoku-error", ({ detail }) => resolve(detail.message));
    document.body.innerHTML = "<sudoku-board daily></sudoku-board>";
  });
  Promise.all([...[load, startWorker].map((start) => attempt(start).catch(String)), board])
    .then((results) => fetch("/report?" + encodeURIComponent(JSON.stringify(results))));
`);

/** Returns what load, startWorker and a board gave in a browser, from one of Vite's two servers. */
async function play(serve, settings = {}) {
  let report;
  const reported = new Promise((resolve) => (report = resolve));
  const listen = ({ middlewares }) => void middlewares.use("/report", (request, response) => {
    report(JSON.parse(decodeURIComponent(request.url.split("?")[1])));
    response.end();
  });
  const address = { host: "127.0.0.1", port: 0 };
  const plugins = [{ name: "report", configureServer: listen, configurePreviewServer: listen }];
  const server = await serve({ root, logLevel: "warn", server: address, preview: address, plugins, ...settings });
  await server.listen?.();
  const browser = spawn("chromium", [
    "--headless", "--disable-gpu", "--disable-quic", "--no-first-run", "--disable-background-networking",
    "--disable-component-update", "--disable-sync", `--user-data-dir=${mkdtempSync(join(root, ".profile"))}`,
    "--remote-debugging-port=0", // which keeps it open
    ...(process.getuid?.() === 0 ? ["--no-sandbox"] : []), server.resolvedUrls.local[0],
  ], { stdio: "ignore", timeout: 120_000 });
  const exited = once(browser, "exit");
  const results = await Promise.race([reported, exited]);
  browser.kill();
  await Promise.all([exited, server.close()]);
  return results;
}

function esbuild(outDir, ...flags) {
  run(tool("node_modules/.bin/esbuild"), "game.js", "--bundle", `--outdir=${outDir}`, "--log-level=error", ...flags);
  writeFileSync(join(root, outDir, "index.html"), page);
  return play(preview, { build: { outDir } });
}

const golden = ["46...2..5killer", "46...2..5killer", 81];

test("vite dev", async () => assert.deepEqual(await play(createServer), golden));

test("vite build", async () => {
  run(tool("node_modules/.bin/vite"), "build", "--logLevel=error");
  assert.deepEqual(await play(preview), golden);
});

test("esbuild fails with advice, and works once that is taken", async () => {
  for (const error of await esbuild("plain", "--format=esm")) assert.ok(error.includes(bundlerAdvice), error);
  assert.deepEqual(await esbuild("advised", ...bundlerAdvice.split("add: ")[1].split(" ")), golden);
});

test("esbuild works with only the full build", async () => {
  const flags = "sudoku-wasm/worker.js sudoku-wasm/sudoku.wasm --loader:.wasm=copy --entry-names=[name] --format=esm";
  assert.deepEqual(await esbuild("full", ...flags.split(" ")), golden);
});
