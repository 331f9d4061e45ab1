// Builds the npm package: node cmd/sudoku-wasm/build.mjs [FOLDER]
import { execFileSync } from "node:child_process";
import { resolve } from "node:path";
import { fileURLToPath } from "node:url";

const root = fileURLToPath(new URL("../..", import.meta.url));
const folder = process.argv[2] ? resolve(process.argv[2]) : resolve(root, "dist", "npm");
execFileSync("go", ["run", "./internal/cmd/npm", folder], { cwd: root, stdio: "inherit" });
