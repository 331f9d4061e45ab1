package format

import (
	"strings"

	"sudoku.example/sudoku.git"
)

func init() {
	f := outputFormat{name: SDK, open: openSDK, takesSymbols: true, holdsNamed: nameAndComment}
	for _, header := range &sdkHeaders {
		f.fieldsNamed = append(f.fieldsNamed, header.key)
	}
	registerOutput(f)
}

func openSDK(w *Writer) encoder {
	return encoder{write: func(record *Record, g *sudoku.Grid) error {
		w.separateGrids()
		if record.Err != nil {
			w.add(status(record.Err), "\n")
			return nil
		}
		if w.options.Names { // HoDoKu and QQWing take a header's digits for cells
			w.writeSDKHeaders(record)
		}
		w.writeRows(g, func(digits []uint8) { w.writeCells(digits, '.') })
		return nil
	}}
}

func (w *Writer) writeSDKHeaders(record *Record) {
	for _, header := range &sdkHeaders {
		if i := indexOfKey(record.Fields, header.key); i >= 0 {
			w.writeComment(header.prefix, strings.ReplaceAll(record.Fields[i].Value, "\n", " "))
		}
	}
	w.writeComment("#D", strings.ReplaceAll(record.Name, "\n", " "))
	w.writeComment("#C", record.Comment)
}
