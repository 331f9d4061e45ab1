package format

import (
	"strings"

	"sudoku.example/sudoku.git"
)

func init() {
	registerLine(containing("sudokuexchange."), linkDecoder((*decoder).fromShortLink))
	registerLines(outputFormat{name: URL, classicOnly: true}, func(w *Writer, _ *Record, g *sudoku.Grid) error {
		w.add("https://sudokuexchange.com/play/?s=")
		w.writeCells(g.Digits(), '0')
		return nil
	})
}

// shortDigits are the characters of a shortened link. Number n stands for the cell
// n mod 10, and n div 10 blanks after it.
const shortDigits = decimal + "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwx"

func (d *decoder) fromShortLink(address string) (Record, bool) {
	short := queryValue(address, "s")
	if short == "" || len(short) >= classicCells || !only(short, shortDigits) {
		return Record{}, false
	}
	var cells []byte
	for i := range len(short) {
		n := strings.IndexByte(shortDigits, short[i])
		cells = append(append(cells, decimal[n%10]), "00000"[:n/10]...)
	}
	return d.fromText(string(cells), &sudoku.Shape{}), true
}
