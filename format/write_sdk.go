package format

import (
	"strings"

	"sudoku.example/sudoku.git"
)

func init() {
	f := outputFormat{name: SDK, takesSymbols: true, writeNames: (*Writer).writeSDKHeaders}
	for _, header := range &sdkHeaders {
		f.fieldsNamed = append(f.fieldsNamed, header.key)
	}
	registerRows(f, func(w *Writer, _ *Record, g *sudoku.Grid) error {
		w.writeRows(g, func(digits []uint8) { w.writeCells(digits, '.') })
		return nil
	})
}

// writeSDKHeaders is only for WriteOptions.Names, since HoDoKu and QQWing take a header's digits for cells.
func (w *Writer) writeSDKHeaders(record *Record) {
	for _, header := range &sdkHeaders {
		if i := indexOfKey(record.Fields, header.key); i >= 0 {
			w.writeComment(header.prefix, strings.ReplaceAll(record.Fields[i].Value, "\n", " "))
		}
	}
	w.writeComment("#D", strings.ReplaceAll(record.Name, "\n", " "))
	w.writeComment("#C", record.Comment)
}
