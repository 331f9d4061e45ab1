"""The command's Parquet, against pyarrow's."""

import datetime
import decimal
import json
import os
import subprocess

import pyarrow as pa
import pyarrow.parquet as pq
import pytest


def run(*args):
    return subprocess.check_output([os.environ.get("SUDOKU_COMMAND", "sudoku"), *map(str, args)])


def objects(text):
    return [json.loads(line) for line in text.splitlines()]


def test_pyarrow_reads_a_set(tmp_path):
    flags = "-n 40 --seed a --size 6,9 --variant classic,killer --difficulty easy --test 0.3 --split-by puzzle"
    for name in "parquet", "jsonl":
        run("dataset", *flags.split(), "--columns=prompt,variant,level,effort", "--format", name, "-o", tmp_path / name)
    for side in "train", "test":
        table = pq.read_table(tmp_path / "parquet" / f"{side}.parquet")
        assert table.to_pylist() == objects((tmp_path / "jsonl" / f"{side}.jsonl").read_bytes()) != []
        assert " ".join(table.column_names) == "source question answer rating prompt variant level effort"
        assert table.schema.field("rating").type == table.schema.field("effort").type == pa.int64()


def test_pyarrow_reads_a_list_of_several_row_groups(tmp_path):
    flags = ["generate", "--seed=7", "-n=100000"]
    run(*flags, "-o", tmp_path / "a.parquet")
    assert pq.ParquetFile(tmp_path / "a.parquet").num_row_groups > 1
    assert pq.read_table(tmp_path / "a.parquet").to_pylist() == objects(run(*flags, "--format=jsonl"))


@pytest.mark.parametrize("compression", ["none", "snappy", "gzip", "brotli", "zstd", "lz4"])
@pytest.mark.parametrize(
    "options",
    [
        {},
        {"data_page_version": "2.0", "row_group_size": 70, "data_page_size": 500, "write_batch_size": 7},
        {"use_dictionary": False, "column_encoding": {"puzzle": "DELTA_LENGTH_BYTE_ARRAY", "n": "DELTA_BINARY_PACKED"}},
    ],
)
def test_we_read_what_pyarrow_writes(tmp_path, compression, options):
    items = objects(run("generate", "--seed=a", "-n=200", "--format=jsonl"))
    rows = [{"puzzle": item["puzzle"], "n": -i, "tags": [[i], [1, 2]], "by": "é\n"} for i, item in enumerate(items)]
    pq.write_table(pa.Table.from_pylist(rows), tmp_path / "a.parquet", compression=compression, **options)
    assert objects(run("convert", tmp_path / "a.parquet", "--format=jsonl")) == rows


def test_types_keep_their_meaning(tmp_path):
    columns = {
        "quiz": [[[0, 2, 3, 4], [3, 4, 1, 2], [2, 1, 4, 3], [4, 3, 2, 1]]],
        "rating": [decimal.Decimal("-12.50")],
        "day": [datetime.date(2026, 1, 2)],
        "at": [datetime.datetime(2026, 1, 2, 3, 4, 5)],
        "big": pa.array([2**64 - 1], pa.uint64()),
        "share": pa.array([1.2], pa.float32()),
        "lost": [float("nan")],
        "none": [None],
        "ok": [True],
        "about": [{"a": 1, "b": ["x"]}],
    }
    pq.write_table(pa.table(columns), tmp_path / "a.parquet")
    assert objects(run("convert", tmp_path / "a.parquet", "--format=jsonl")) == [
        {
            "puzzle": ".234341221434321",
            "rating": -12.5,
            "day": "2026-01-02",
            "at": "2026-01-02T03:04:05Z",
            "big": 2**64 - 1,
            "share": 1.2,
            "lost": None,
            "none": None,
            "ok": True,
            "about": {"a": 1, "b.list.element": ["x"]},
        }
    ]
