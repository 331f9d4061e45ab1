package format

import (
	"errors"
	"io"
	"slices"
	"strconv"
	"strings"

	"sudoku.example/sudoku.git"
	"sudoku.example/sudoku.git/internal/board"
	"sudoku.example/sudoku.git/internal/fpuzzles"
	"sudoku.example/sudoku.git/internal/rule"
	"sudoku.example/sudoku.git/internal/variant"
)

// This file reads the form in which collections of logic puzzles keep a board: a line such as "9 9", and rows of
// numbers with "-" for a blank or a hole. A second block of rows labels each cell with its region or cage.

func init() {
	registerFile(fileFormat{asLine: true, asList: true, magic: startsBlocks,
		open: func(in *input, d *decoder) document { return &blocksDocument{in, d} }})
}

// blocks is the start of a text, as far as it has that form.
type blocks struct {
	rows, cols    int // the height is 0 where no line states it
	lines         [][]string
	ends          []int // of each of the lines, in the text
	isStatedShape bool
	isOpen        bool // more text may add to it
}

// maxBlocksText is enough for two blocks of the largest board.
const maxBlocksText = 16 << 10

func scanBlocks(text string, isAll bool) (b blocks) {
	for at, gaps := 0, 0; len(b.lines) < 2*board.MaxSide && gaps < 2; {
		length := lineEnd(text[at:])
		if length < 0 && (!isAll || at == len(text)) {
			b.isOpen = !isAll
			break
		}
		if length < 0 {
			length = len(text) - at
		}
		line := text[at : at+length]
		fields := strings.Fields(line)
		switch {
		case !only(line, decimal+letters+"abcdefghijklmnopqrstuvwxyz-. \t"):
			return b
		case at == 0 && len(fields) == 2:
			b.rows, _ = strconv.Atoi(fields[0])
			b.cols, _ = strconv.Atoi(fields[1])
			if b.isStatedShape = min(b.rows, b.cols) >= 4; !b.isStatedShape {
				return b
			}
		case len(fields) == 0 && b.isStatedShape && len(b.lines) == b.rows:
			gaps++
		case at == 0, len(fields) == b.cols:
			b.cols, b.lines, b.ends = len(fields), append(b.lines, fields), append(b.ends, at+length)
		default:
			return b
		}
		if at += length; strings.HasPrefix(text[at:], "\r\n") {
			at++
		}
		at = min(at+1, len(text))
	}
	return b
}

// labels returns the second block, if each label in it is one piece. Under a line of sizes, runs of equal labels are enough.
func (b *blocks) labels() (labels []int) {
	if len(b.lines) < 2*b.cols || b.cols < 4 || b.cols > len(fromOne) {
		return nil
	}
	names, grid := slices.Concat(b.lines[b.cols:2*b.cols]...), board.Board{BoxRows: 1, BoxCols: b.cols}
	for _, name := range names {
		labels = append(labels, slices.Index(names, name))
	}
	isPieces := slices.Equal(labels, grid.Areas(func(p, q int) bool { return names[p] == names[q] }))
	hasRuns := b.isStatedShape && len(slices.Compact(slices.Clone(names))) < len(names)-b.cols && !slices.Contains(names, "0")
	if slices.Contains(names, "-") || slices.Contains(names, ".") || !isPieces && !hasRuns {
		return nil
	}
	return labels
}

// layout returns the one board of several grids that the first rows fit, and its places. A larger digit tells a single grid.
func (b *blocks) layout() (found *overlap, text string) {
	for _, o := range overlaps() {
		if o.Cols() != b.cols || len(b.lines) < o.Rows() || b.isStatedShape && b.rows != o.Rows() || !b.isStatedShape && !o.HasHoles() {
			continue
		}
		places := strings.NewReplacer("-", ".", "0", ".").Replace(strings.Join(slices.Concat(b.lines[:o.Rows()]...), ""))
		if empty := strings.Join(o.emptyRows, ""); len(places) == len(empty) && fitsRow(places, empty) {
			if found != nil {
				return nil, ""
			}
			found, text = o, places
		}
	}
	return found, text
}

// startsBlocks takes a text with no line of sizes only if it has dashes, and is more than one plain grid.
func startsBlocks(start string) (matches, sure bool) {
	const longestLine = 100
	first := start[:min(len(start), longestLine)]
	if start[0] != '-' && !isDigit(start[0]) || len(first) > 3 && !strings.Contains(first[:3], " ") {
		return false, true
	}
	end := lineEnd(first)
	if end < 0 || end > len("21 33 ") && !strings.Contains(first[:end], "-") {
		return false, end >= 0 || len(first) == longestLine
	}
	b := scanBlocks(start, false)
	if b.isClaimed() || !b.isOpen || len(start) >= 1000 {
		return b.isClaimed(), true
	}
	b = scanBlocks(start, true) // the text may end with no line's end
	return b.isClaimed(), false
}

func (b *blocks) isClaimed() bool {
	o, _ := b.layout()
	return b.isStatedShape && len(b.lines) > 0 || o != nil || b.labels() != nil
}

type blocksDocument struct {
	in *input
	*decoder
}

func (s *blocksDocument) next(records []Record, _ bool) ([]Record, error) {
	text := s.in.text[:min(len(s.in.text), maxBlocksText)]
	b := scanBlocks(text, len(text) == maxBlocksText || errors.Is(s.in.err, io.EOF))
	if b.isOpen {
		return records, errNeedInput
	}
	record, used := s.fromBlocks(&b)
	record.Line = s.in.line
	if used > 0 {
		s.in.skip(b.ends[used-1])
	}
	rest, _ := s.in.peekLine()
	s.in.skipLine(len(rest))
	return append(records, record), errEndOfDocument
}

// fromBlocks also returns how many of the lines it has used.
func (d *decoder) fromBlocks(b *blocks) (_ Record, used int) {
	size := b.cols
	if o, places := b.layout(); o != nil {
		return d.fromPlaces(places, o.shape), o.Rows()
	}
	if b.isStatedShape && b.rows != size || len(b.lines) < size {
		return failure("found %d rows of %d cells, which fit neither one grid nor overlapping ones", len(b.lines), size), len(b.lines)
	}
	cells, labels := slices.Concat(b.lines[:size]...), b.labels()
	if labels == nil {
		return d.fromTokens(cells, nil), size
	}
	shape, err := labelledShape(size, cells, labels)
	if err != nil {
		return failure("with its second block as the labels of regions or cages: %w", err), 2 * size
	}
	return d.fromTokens(cells, &shape), 2 * size
}

// labelledShape takes labels for regions if each has a cell for every digit. Otherwise they are cages, whose sums it takes out of the cells.
func labelledShape(size int, cells []string, labels []int) (_ sudoku.Shape, err error) {
	set := rule.Set{Board: fpuzzles.UsualBoard(size)}
	if slices.ContainsFunc(rule.RegionsOf(labels), func(r rule.Rule) bool { return len(r.Cells) != size }) {
		sums := make([]int, len(cells))
		for i := range cells {
			sums[i], _ = strconv.Atoi(cells[i]) // or 0, for a blank
			cells[i] = "."
		}
		set.Rules, err = cagesWithSums(set.Board, labels, sums)
	} else {
		set.Board, set.Rules = rule.BoardOfRegions(set.Board, labels)
	}
	if err != nil {
		return sudoku.Shape{}, err
	}
	return variant.ShapeOf(set)
}
