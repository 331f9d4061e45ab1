package format_test

import (
	"bytes"
	"strings"
	"testing"

	"sudoku.example/sudoku.git/format"
)

func TestCSVHoldsBackBoundedBytes(t *testing.T) {
	var out bytes.Buffer
	w, _ := format.NewWriter(&out, format.CSV, format.WriteOptions{})
	long := format.Record{Comment: strings.Repeat("x", 1<<20)}
	for range 16 {
		if err := w.Write(&long); err != nil {
			t.Fatal(err)
		}
	}
	if rows := bytes.Count(out.Bytes(), []byte("\n")); rows != 17 {
		t.Errorf("after 16 MiB, %d lines are written, want the header and 16 rows", rows)
	}
	if err := w.Write(&format.Record{Name: "late"}); err == nil || !strings.Contains(err.Error(), "first 16 items") {
		t.Errorf("a late column gives %v", err)
	}
}

func TestReadStopsEarlyAtLongRecords(t *testing.T) {
	game := `<game data="` + strings.Repeat("0", 81) + `" note="` + strings.Repeat("x", 100_000) + `"/>`
	text := "<opensudoku>" + strings.Repeat(game, 20) + "</opensudoku>"
	r := format.NewReader(strings.NewReader(text), format.ReadOptions{})
	records, total := make([]format.Record, 20), 0
	for n, err := r.Read(records); err == nil; n, err = r.Read(records) {
		if total += n; n > 3 {
			t.Errorf("one call read %d long records", n)
		}
	}
	if total != 20 || r.InputOffset() != int64(len(text)) {
		t.Errorf("read %d records in %d bytes, want 20 in %d", total, r.InputOffset(), len(text))
	}
}

func TestTheLimitOnItemsCoversAWholeJSONValue(t *testing.T) {
	list := `["` + strings.Repeat(".", 81) + `"` + strings.Repeat(",{}", 40_000) + "]"
	var last format.Record
	count := 0
	for record, err := range format.NewReader(strings.NewReader(`{"a":`+list+`,"b":`+list+"}"), format.ReadOptions{}).All() {
		if last, count = record, count+1; err != nil {
			t.Fatal(err)
		}
	}
	if count != 40_002 || last.Err == nil || !strings.Contains(last.Err.Error(), "more than 65536 items") {
		t.Errorf("%d records, the last with %v", count, last.Err)
	}
}
