package parquet

import (
	"bytes"
	"encoding/binary"
	"fmt"
	"io"
	"os"
	"runtime"
	"slices"
	"strings"
	"testing"

	pq "github.com/parquet-go/parquet-go"
	"github.com/parquet-go/parquet-go/compress"
)

func read(file []byte) (string, error) {
	text, err := io.ReadAll(NewReader(bytes.NewReader(file), int64(len(file))))
	return string(text), err
}

func write(text string) ([]byte, error) {
	var file bytes.Buffer
	w := NewWriter(&file)
	if _, err := io.WriteString(w, text); err != nil {
		return nil, err
	}
	err := w.Close()
	return file.Bytes(), err
}

func sample(t testing.TB) []byte {
	file, err := os.ReadFile("testdata/puzzles.parquet")
	if err != nil {
		t.Fatal(err)
	}
	return file
}

func TestRowsReadBack(t *testing.T) {
	for text, want := range map[string]string{
		"": "",
		`{"z":"é\"","n":1,"x":2,"ok":true}` + "\n" + `{"x":2.5,"list":[1,{}]}` + "\n": `{"z":"é\"","n":1,"x":2.0,"ok":true,"list":null}` + "\n" +
			`{"z":null,"n":null,"x":2.5,"ok":null,"list":"[1,{}]"}` + "\n",
		`{"a":18446744073709551615,"b":1e999}` + "\n": `{"a":"18446744073709551615","b":"1e999"}` + "\n",
	} {
		file, err := write(text)
		if got, readErr := read(file); got != want || err != nil || readErr != nil {
			t.Errorf("%s reads back as %s: %v, %v", text, got, err, readErr)
		}
	}
}

func TestLargeIntegersAreNeverRounded(t *testing.T) {
	const large = `{"n":9007199254740993}` + "\n"
	padded := `,"text":"` + strings.Repeat("a", groupSize/16) + "\"}\n"
	for before, want := range map[string]string{
		`{"n":1}` + "\n":                      `"n":9007199254740993`,
		`{"n":0.5}` + "\n":                    `"n":"9007199254740993"`,
		strings.Repeat(`{"n":1`+padded, 16):   `"n":9007199254740993`,
		strings.Repeat(`{"n":0.5`+padded, 16): "item 17: ",
	} {
		file, err := write(before + large)
		got, _ := read(file)
		if !strings.Contains(got+fmt.Sprint(err), want) {
			t.Errorf("after %.20s there is no %s: %v", before, want, err)
		}
	}
}

func TestALateRowMustFit(t *testing.T) {
	first := strings.Repeat(`{"n":1,"text":"`+strings.Repeat("a", groupSize/8)+"\"}\n", 8)
	for _, late := range []string{`{"n":1.5}`, `{"new":1}`} {
		if _, err := write(first + late + "\n"); err == nil || !strings.Contains(err.Error(), "item 9: ") {
			t.Errorf("%s gave %v", late, err)
		}
	}
}

func withFooter(footer []byte) []byte {
	return append(binary.LittleEndian.AppendUint32(append([]byte("PAR1"), footer...), uint32(len(footer))), "PAR1"...)
}

func fileOf[T any](t *testing.T, rows ...T) []byte {
	var file bytes.Buffer
	if err := pq.Write(&file, rows, pq.Compression(&pq.Zstd), pq.SkipPageBounds("text"), pq.SkipPageStatistics("text")); err != nil {
		t.Fatal(err)
	}
	return file.Bytes()
}

func TestSmallFilesCannotAskForMuch(t *testing.T) {
	type plain struct {
		Text string `parquet:"text,plain"`
	}
	type prefixed struct {
		Text string `parquet:"text,delta"`
	}
	type list struct{ Numbers []int32 }
	largePage := sample(t)
	copy(largePage[6:], "\x15\xfe\xff\xff\xff\x0f\x15\x02\x00") // its first header, of a page that expands to 2 GiB
	for want, file := range map[string][]byte{
		"cut short":           sample(t)[:500],
		"damaged":             withFooter(bytes.Repeat([]byte{0x1c}, 1<<20)), // a struct in a struct in a struct
		"footer is too large": withFooter(append([]byte("\x49\xfc\x80\x80\x40"), make([]byte, 1<<20)...)),
		"over 256 MiB":        largePage,
		"a row is longer":     fileOf(t, plain{strings.Repeat("a", 2*maxRow)}),
		"longer than 1 MiB":   fileOf(t, list{make([]int32, maxRow)}),
		"DELTA_BYTE_ARRAY":    fileOf(t, prefixed{"a"}),
	} {
		var before, after runtime.MemStats
		runtime.ReadMemStats(&before)
		_, err := read(file)
		runtime.ReadMemStats(&after)
		if used := after.TotalAlloc - before.TotalAlloc; !strings.Contains(fmt.Sprint(err), want) || used > 64<<20 {
			t.Errorf("got %v after %d bytes, want %q", err, used, want)
		}
	}
}

func TestAFileCannotExpandWithoutEnd(t *testing.T) {
	type repeated struct {
		Text string `parquet:"text,dict"`
	}
	rows := make([]repeated, 200)
	for i := range rows {
		rows[i].Text = strings.Repeat("a", maxRow/2)
	}
	type zeros struct{ Numbers []int64 }
	for _, file := range [][]byte{fileOf(t, rows...), fileOf(t, slices.Repeat([]zeros{{make([]int64, 50_000)}}, 150)...)} {
		if _, err := io.Copy(io.Discard, NewReader(bytes.NewReader(file), int64(len(file)))); !strings.Contains(fmt.Sprint(err), "expands to over") {
			t.Errorf("%d bytes gave %v", len(file), err)
		}
	}
}

func TestAPageGetsOnlyTheRoomThatItAskedFor(t *testing.T) {
	for i, plain := range []compress.Codec{&pq.Snappy, &pq.Zstd, &pq.Brotli, &pq.Gzip, &pq.Lz4Raw} {
		page, _ := plain.Encode(nil, make([]byte, 1<<20))
		if got, err := boundedCodecs()[i].Decode(make([]byte, 1<<20), page); len(got) != 1<<20 {
			t.Errorf("%v gave %d bytes: %v", plain, len(got), err)
		}
		if got, _ := boundedCodecs()[i].Decode(make([]byte, 100), page); len(got) > 100 {
			t.Errorf("%v gave %d bytes", plain, len(got))
		}
	}
}

func FuzzReader(f *testing.F) {
	ours, _ := write(`{"puzzle":"1...","n":3,"x":1.5,"ok":true}` + "\n")
	f.Add(ours)
	f.Add(sample(f))
	f.Fuzz(func(t *testing.T, file []byte) {
		if text, _ := read(file); text != "" && !strings.HasSuffix(text, "}\n") {
			t.Errorf("a row is cut short: %q", text)
		}
	})
}

func TestStructsAndUUIDsKeepTheirMeaning(t *testing.T) {
	type inner struct{ Level int32 }
	type row struct {
		Meta inner
		Tags []string `parquet:",list"`
		ID   [16]byte `parquet:",uuid"`
	}
	const want = `{"Meta":{"Level":3},"Tags":["a"],"ID":"41000000-0000-0000-0000-000000000005"}` + "\n"
	if got, err := read(fileOf(t, row{inner{3}, []string{"a"}, [16]byte{0: 'A', 15: 5}})); got != want || err != nil {
		t.Errorf("got %s, %v", got, err)
	}
}

func TestHalfFloats(t *testing.T) {
	for bits, want := range map[uint16]float64{0: 0, 1: 0x1p-24, 0x3e00: 1.5, 0xc000: -2, 0x7bff: 65504} {
		if got := halfFloat(bits); got != want {
			t.Errorf("%#x is %v, not %v", bits, want, got)
		}
	}
}
