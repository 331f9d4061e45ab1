"""Puts the Go source in the sdist, and the library built from it in the wheel."""

import os
import subprocess
import sysconfig
import tempfile
from pathlib import Path
from typing import Any

from hatchling.builders.config import BuilderConfig
from hatchling.builders.hooks.plugin.interface import BuildHookInterface

COMMAND = "./cmd/libsudoku"


class GoHook(BuildHookInterface[BuilderConfig]):
    """Runs the go command. The module is the folder go of an sdist, or else the checkout."""

    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        bundled = Path(self.root, "go")
        self.module = bundled if bundled.is_dir() else Path(self.root).parent
        files = build_data["force_include"]
        if self.target_name == "sdist":
            files.update({str(file): f"go/{file.relative_to(self.module).as_posix()}" for file in self.sources()})
            return
        self.scratch = tempfile.TemporaryDirectory()
        # ctypes loads a library by any name, so one serves every system.
        library, notice = Path(self.scratch.name, "libsudoku.so"), Path(self.scratch.name, "NOTICE")
        self.go("build", "-buildmode=c-shared", "-buildvcs=false", "-trimpath", "-ldflags=-s -w", "-o", str(library))
        notice.write_text(self.licences(), encoding="utf-8")
        files.update({str(file): f"sudoku_lanes/{file.name}" for file in (library, notice)})
        platform = sysconfig.get_platform().replace("-", "_").replace(".", "_")
        build_data.update(pure_python=False, tag=f"py3-none-{platform}")

    def go(self, *args: str) -> list[str]:
        environment = {**os.environ, "CGO_ENABLED": "1"}
        output = subprocess.check_output(["go", *args, COMMAND], cwd=self.module, env=environment, encoding="utf-8")
        return sorted(set(output.splitlines()) - {""})

    def sources(self) -> list[Path]:
        """Lists what the library is built from, for every system."""
        lists = [
            "GoFiles",
            "CgoFiles",
            "CFiles",
            "HFiles",
            "SFiles",
            "EmbedFiles",
            "IgnoredGoFiles",
            "IgnoredOtherFiles",
        ]
        each_file = "".join(f"{{{{range .{name}}}}}{{{{$.Dir}}}}/{{{{.}}}}\n{{{{end}}}}" for name in lists)
        names = self.go("list", "-deps", "-f", "{{if and .Module .Module.Main}}" + each_file + "{{end}}")
        files = [Path(name) for name in names if not name.endswith("_test.go")]
        return [*files, *(self.module / name for name in ("go.mod", "go.sum", "LICENSE"))]

    def licences(self) -> str:
        """Joins the licences of this module, of Go, and of each module in the library."""
        template = "{{with .Module}}{{.Path}}\t{{.Dir}}{{else}}{{with .Root}}Go\t{{.}}{{end}}{{end}}"
        parts = []
        for line in self.go("list", "-deps", "-f", template):
            name, folder = line.split("\t")
            texts = [file.read_text(encoding="utf-8") for file in sorted(Path(folder).glob("LICEN[CS]E*"))]
            parts.append("\n\n".join([name, *(texts or ["See its source for its licence."])]))
        return "\n\n".join(parts)
