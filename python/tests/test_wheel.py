"""What the wheel says of itself. SUDOKU_WHEEL names its file."""

import os
import re
import struct
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest

from hatch_build import platform_tag

ROOT = Path(__file__).parents[2]


@pytest.mark.skipif(sys.platform != "linux", reason="auditwheel is for Linux")
def test_auditwheel_agrees_with_the_tag():
    wheel = Path(os.environ["SUDOKU_WHEEL"])
    report = " ".join(subprocess.check_output([sys.executable, "-m", "auditwheel", "show", wheel], text=True).split())
    [theirs] = re.findall(r'following platform tag: "manylinux_2_(\d+)_(\w+)"', report)
    [ours] = re.findall(r"manylinux_2_(\d+)_(\w+)\.whl", wheel.name)
    assert int(ours[0]) >= int(theirs[0]) and ours[1] == theirs[1]


def test_the_licences_and_the_readme():
    with zipfile.ZipFile(os.environ["SUDOKU_WHEEL"]) as wheel:
        texts = {Path(name).name: wheel.read(name).decode() for name in wheel.namelist() if ".dist-info/" in name}
    assert texts["LICENSE"] == (ROOT / "LICENSE").read_text(encoding="utf-8")
    assert "The Go Authors" in texts["NOTICE"] and "See its source" not in texts["NOTICE"]
    examples = re.findall(r"```python\n(.*?)```", texts["METADATA"], re.S)
    assert examples
    exec("\n".join(examples), {})


def mach_o(version):
    return struct.pack("<16xI12x", 2) + struct.pack("<2I16x", 0x1B, 24) + struct.pack("<4I8x", 0x32, 24, 1, version)


@pytest.mark.parametrize(
    ("library", "target", "tag"),
    [
        (b"\0GLIBC_2.2.5\0GLIBC_2.34\0GLIBC_2.4\0", "linux amd64", "manylinux_2_34_x86_64"),
        (b"\0GLIBC_2.3.2\0", "linux amd64", "manylinux_2_17_x86_64"),
        (b"\0GLIBC_2.34\0GLIBC_ABI_DT_RELR\0", "linux arm64", "manylinux_2_36_aarch64"),
        (b"\0libc.musl-x86_64.so.1\0", "linux amd64", "linux_x86_64"),
        (mach_o(0x0D0000), "darwin arm64", "macosx_13_0_arm64"),
        (mach_o(0x0E0200), "darwin amd64", "macosx_15_0_x86_64"),
        (b"", "windows amd64", "win_amd64"),
    ],
)
def test_tags(library, target, tag):
    assert platform_tag(library, *target.split()) == tag
