"""Puts the Go source in the sdist, and the library built from it in the wheel."""

import os
import re
import struct
import subprocess
import tempfile
from pathlib import Path
from typing import Any

from hatchling.builders.config import BuilderConfig
from hatchling.builders.hooks.plugin.interface import BuildHookInterface

COMMAND = "./cmd/libsudoku"
OLDEST_MACOS = "13.0"  # Go supports it, where the C compiler's default is the builder's own


def platform_tag(library: bytes, system: str, processor: str) -> str:
    """Names the oldest systems that can load a library, by what it needs. It takes Go's GOOS and GOARCH."""
    if system == "windows":
        return "win32" if processor == "386" else f"win_{processor}"
    if system == "darwin":
        return f"macosx_{oldest_macos(library)}_0_{processor.replace('amd64', 'x86_64')}"
    names = {"amd64": "x86_64", "arm64": "aarch64", "386": "i686", "arm": "armv7l", "loong64": "loongarch64"}
    machine = names.get(processor, processor)
    # The names of the symbol versions that it needs from glibc 2.
    needs = [int(minor) for minor in re.findall(rb"\0GLIBC_2\.(\d+)", library)]
    if system != "linux" or not needs:
        return f"{system}_{machine}"  # which promises nothing beyond the builder's machine
    if b"\0GLIBC_ABI_DT_RELR\0" in library:
        needs.append(36)
    return f"manylinux_2_{max(17, *needs)}_{machine}"


def oldest_macos(library: bytes) -> int:
    """Reads Mach-O's LC_BUILD_VERSION. A tag has only major versions, so it rounds up."""
    build_version, at = 0x32, 32  # the commands follow the header
    for _ in range(struct.unpack_from("<I", library, 16)[0]):
        command, size, _, version = struct.unpack_from("<4I", library, at)
        if command == build_version:
            return int(version + 0xFFFF) >> 16
        at += size
    raise ValueError("the library does not say which macOS it needs")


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
        files[str(library)] = f"sudoku_lanes/{library.name}"
        files[str(notice)] = f"sudoku_lanes-{self.metadata.version}.dist-info/licenses/{notice.name}"
        [target] = self.go("list", "-f", "{{context.GOOS}} {{context.GOARCH}}")
        build_data.update(pure_python=False, tag=f"py3-none-{platform_tag(library.read_bytes(), *target.split())}")

    def go(self, *args: str) -> list[str]:
        environment = {"MACOSX_DEPLOYMENT_TARGET": OLDEST_MACOS, **os.environ, "CGO_ENABLED": "1", "GOAMD64": "v1"}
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
            # The Go fonts, which label PNG pictures, keep their notice beside the font files.
            found = [*sorted(Path(folder).glob("LICEN[CS]E*")), *Path(folder).glob("font/gofont/ttfs/README")]
            texts = [file.read_text(encoding="utf-8") for file in found]
            parts.append("\n\n".join([name, *(texts or ["See its source for its licence."])]))
        return "\n\n".join(parts)
