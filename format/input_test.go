package format_test

import (
	"bytes"
	"compress/gzip"
	"encoding/binary"
	"errors"
	"io"
	"math/rand/v2"
	"runtime"
	"strings"
	"testing"
	"testing/iotest"
	"unicode/utf16"

	"sudoku.example/sudoku.git/format"
)

func gzipped(text string) string {
	var packed bytes.Buffer
	w, _ := gzip.NewWriterLevel(&packed, gzip.BestSpeed)
	_, _ = io.WriteString(w, text)
	_ = w.Close()
	return packed.String()
}

// savings are what editors and systems do to a text file.
func savings() map[string]func(string) string {
	replace := func(pairs ...string) func(string) string { return strings.NewReplacer(pairs...).Replace }
	wide := func(order binary.ByteOrder, mark string) func(string) string {
		return func(text string) string {
			data, _ := binary.Append(nil, order, utf16.Encode([]rune(mark+text)))
			return string(data)
		}
	}
	return map[string]func(string) string{
		"CRLF":            replace("\n", "\r\n"),
		"CR":              replace("\n", "\r"),
		"trailing spaces": replace("\n", "  \n"),
		"no last newline": func(text string) string { return strings.TrimRight(text, "\n") },
		"empty lines":     func(text string) string { return "\n \n" + text + "\n\n" },
		"title":           func(text string) string { return "My 2 puzzles\n\n" + text },
		"DOS end mark":    func(text string) string { return text + "\x1a" },
		"byte-order mark": func(text string) string { return "\ufeff" + text },
		"UTF-16LE":        wide(binary.LittleEndian, "\ufeff"),
		"UTF-16BE":        wide(binary.BigEndian, "\ufeff"),
		"gzip":            gzipped,
		"UTF-16 in gzip":  func(text string) string { return gzipped(wide(binary.LittleEndian, "\ufeff")(text)) },
	}
}

func TestSavings(t *testing.T) {
	for how, save := range savings() {
		for name, layout := range layouts() {
			if testing.Short() && name != "line" && name != "frame" {
				continue
			}
			t.Run(how+"/"+name, func(t *testing.T) { expect(t, read(t, save(layout(first)+layout(second))), first, second) })
		}
	}
}

func TestWordProcessors(t *testing.T) {
	for how, pairs := range map[string][]string{
		"no-break spaces": {" ", "\u00a0"},
		"full width":      {"1", "１", "5", "５", "0", "０", ".", "．", " ", "\u3000", ",", "，"},
		"autocorrect":     {"...", "…", "-", "–"},
		"colors":          {"5", "\x1b[1;7m5\x1b[0m"},
		"invisible":       {"5", "5\u200b"},
	} {
		for _, name := range []string{"line", "line of -", "rated", "rows", "spaced", "commas", "frame", "euler"} {
			text := strings.NewReplacer(pairs...).Replace(layouts()[name](first))
			t.Run(how+"/"+name, func(t *testing.T) { expect(t, read(t, text+text), first, first) })
		}
	}
}

func TestTextThatIsNotUTF8(t *testing.T) {
	reader := format.NewReader(strings.NewReader("puzzle,title\n"+first+",Caf\xe9\n"), format.ReadOptions{})
	var records [2]format.Record
	n, _ := reader.Read(records[:])
	if warnings := reader.Warnings(); n != 1 || records[0].Grid != parse(t, first) || len(warnings) != 1 || warnings[0].Line != 2 {
		t.Errorf("read %+v, with the warnings %v", records[:n], warnings)
	}
	for _, text := range []string{`{"puzzle":"` + first + `","name":"Caf` + "\xe9" + `"}`, `<opensudoku><folder name="Caf` + "\xe9" + `">`} {
		if _, err := format.Parse(text, format.ReadOptions{}); err == nil || !strings.Contains(err.Error(), "UTF-8") {
			t.Errorf("%q gives %v", text, err)
		}
	}
}

// endless repeats a text for ever, and counts the bytes that were asked of it.
type endless struct {
	text string
	read int
}

func (e *endless) Read(into []byte) (n int, err error) {
	n = copy(into, e.text[e.read%len(e.text):])
	e.read += n
	return n, nil
}

func TestLimits(t *testing.T) {
	for name, c := range map[string]struct{ start, repeat, want string }{
		"line":          {first + "\n", "1", "line 2: the line is longer than 1 MiB"},
		"JSON value":    {`{"puzzle": "`, "1", "longer than 1 MiB"},
		"JSON nesting":  {"", "[", "deeper than 32"},
		"JSON commas":   {`[{"puzzle": "` + first + `"}`, " ,", "4 MiB"},
		"XML element":   {`<opensudoku><game data="`, "1", "longer than 1 MiB"},
		"XML nesting":   {"<opensudoku>", "<a>", "deeper than 32"},
		"comments":      {"", "# " + first + "\n", "4 MiB"},
		"zeros":         {"", "\x00", "binary"},
		"binary, later": {strings.Repeat(first+"\n", 100), "\x01\x02\x03\n", "binary"},
	} {
		t.Run(name, func(t *testing.T) {
			if testing.Short() && strings.Contains(c.want, "MiB") {
				t.Skip("reads megabytes")
			}
			rest := &endless{text: strings.Repeat(c.repeat, 1<<16/len(c.repeat))}
			_, err := readFrom(io.MultiReader(strings.NewReader(c.start), rest), format.ReadOptions{})
			if err == nil || !strings.Contains(err.Error(), c.want) || rest.read > 5<<20 {
				t.Errorf("got %v after %d bytes, want %q", err, rest.read, c.want)
			}
		})
	}
}

func TestLimitsOfOneItem(t *testing.T) {
	expect(t, read(t, `{"puzzle":"`+first+`"`+strings.Repeat(`,"a":1`, 1000)+"}\n"+second), "!more than 1000 fields", second)
	if !testing.Short() {
		expect(t, read(t, `{"puzzles":["`+first+`"`+strings.Repeat(",{}", 1<<16)+"]}\n"+second), "!more than 65536", second)
	}
}

func TestUnreadableInput(t *testing.T) {
	noise := make([]byte, 1<<14)
	_, _ = rand.NewChaCha8([32]byte{}).Read(noise)
	picture := write(t, format.PNG, format.WriteOptions{}, puzzles(t, "4", 1)...)
	for want, text := range map[string]string{
		"binary":           string(noise),
		"picture":          picture,
		"save it as CSV":   "PK\x03\x04" + first,
		"gzip inside gzip": gzipped(gzipped(first)),
		"cut short":        gzipped(first + "\n")[:30],
		"longer than":      gzipped(strings.Repeat("0", 2<<20)),
		"this is <svg>":    write(t, format.SVG, format.WriteOptions{}, format.Record{}),
		"line 2: bad XML":  "<opensudoku>\n<game data=\"1",
	} {
		records, err := readFrom(strings.NewReader(text), format.ReadOptions{})
		if len(records) > 0 || err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %q and %v, want only an error with %q", outcomes(records), err, want)
		}
	}

	// What came whole before a fault is kept, and the part of a line is not.
	broken := errors.New("broken")
	for _, text := range []string{first + "\n" + second[:64], rows(first) + "12", `["` + first + `", "1`} {
		records, err := readFrom(io.MultiReader(strings.NewReader(text), iotest.ErrReader(broken)), format.ReadOptions{})
		if expect(t, records, first); !errors.Is(err, broken) {
			t.Errorf("the error is %v", err)
		}
	}
	records, err := readFrom(strings.NewReader(`["`+first+`",`), format.ReadOptions{})
	if expect(t, records, first); err == nil {
		t.Error("an array that never closes gave no error")
	}
}

// turns gives one text for each call of Read.
type turns []string

func (t *turns) Read(into []byte) (int, error) {
	if len(*t) == 0 {
		return 0, errors.New("the reader waited for more than it needed")
	}
	n := copy(into, (*t)[0])
	if (*t)[0] = (*t)[0][n:]; (*t)[0] == "" {
		*t = (*t)[1:]
	}
	return n, nil
}

func TestSlowPipe(t *testing.T) {
	var pipe turns
	r, batch := format.NewReader(&pipe, format.ReadOptions{}), make([]format.Record, 8)
	for _, turn := range []string{
		first + "\n", first + "\r", "\n" + first + "\n# a comment\n" + first[:9], first[9:] + " 1.2\n", first[1:] + "\n", "12345\n", "hello\n",
		".....1..1.43.31.\n", "1......2.3....4.\n", `{"puzzle":"` + first + "\"}\n", "2x2:b3c1b1c4b\n", rows(first) + "\n",
	} {
		pipe = turns{turn}
		if n, err := r.Read(batch); n != 1 || err != nil {
			t.Fatalf("%q gives %d records and %v", turn, n, err)
		}
	}
	pipe = turns{first + "\n"}
	if n, err := r.Read(batch); n != 1 {
		t.Errorf("the reader ran ahead: %v", err)
	}
}

func TestMemoryIsFlat(t *testing.T) {
	if testing.Short() {
		t.Skip("reads megabytes")
	}
	for _, c := range []struct{ start, repeat string }{
		{"", first + "\n"}, {"[", `"` + first + `",`}, {"<opensudoku>", `<game data="` + first + `"/>`}, {"", rows(first)},
	} {
		rest := &endless{text: strings.Repeat(c.repeat, 1000)}
		r, batch := format.NewReader(io.MultiReader(strings.NewReader(c.start), rest), format.ReadOptions{}), make([]format.Record, 64)
		heapAt := func(offset int) uint64 {
			for rest.read < offset {
				if _, err := r.Read(batch); err != nil || batch[0].Err != nil {
					t.Fatal(err, batch[0].Err)
				}
			}
			runtime.GC()
			var stats runtime.MemStats
			runtime.ReadMemStats(&stats)
			return stats.HeapAlloc
		}
		if early, late := heapAt(1<<19), heapAt(3<<20); late > early+3<<19 {
			t.Errorf("%.20q: the heap grew from %d to %d bytes", c.start+c.repeat, early, late)
		}
		runtime.KeepAlive(r)
	}
}

func TestPlainLinesDoNotAllocate(t *testing.T) {
	r := format.NewReader(&endless{text: strings.Repeat(first+"\n", 4000)}, format.ReadOptions{})
	w, _ := format.NewWriter(io.Discard, format.Line, format.WriteOptions{})
	batch := make([]format.Record, 1)
	if n := testing.AllocsPerRun(5000, func() {
		if _, err := r.Read(batch); err != nil || w.Write(&batch[0]) != nil {
			t.Fatal(err)
		}
	}); n != 0 {
		t.Errorf("%v allocations a line", n)
	}
}
