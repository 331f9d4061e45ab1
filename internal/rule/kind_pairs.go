package rule

import (
	"errors"
	"slices"
	"strings"

	"sudoku.example/sudoku.git/internal/scene"
)

// pairs is a line with a table of its own, whose cells need not touch. Its Values are the allowed pairs of digits, one
// after another. Each cell and the next are such a pair, or with a value of 1 each cell and every later one.
const pairs = "pairs"

func init() {
	register(Kind{
		Name: pairs, Title: "Lines of pairs", Noun: "line of pairs", About: "On a line with a small letter, each digit and the next are one of that letter's pairs.",
		Listed:      "Read the list in twos, as ordered pairs of digits. The digits of each cell and the next must be one of those pairs.",
		ListedValue: "With the number 1, so must those of each cell and every later one.",
		Phrasings:   []Phrasing{{"On a line with a small letter, read the way that it points, the digits must form that letter's pairs: %s.", listTables}},
		Normalize:   normalizePairs, TakesValues: true, ValuesInTwos: true,
		Compile: func(r Rule, b *Builder) {
			var allowed relationTable
			for pair := range slices.Chunk(r.Values, 2) {
				allowed[pair[0]-1] |= 1 << (pair[1] - 1)
			}
			relation := b.Relation(func(x, y int) bool { return allowed[x-1]>>(y-1)&1 != 0 })
			for i, cell := range r.Cells {
				for _, later := range r.Cells[i+1 : min(i+2+r.Value*len(r.Cells), len(r.Cells))] {
					b.Relate(cell, later, relation)
				}
			}
		},
		Draw: drawPairs, Depth: wideLines,
		Relabel: relabelValues,

		Legend: func(b Board, r Rule) string {
			return pathName(b, r.Cells) + ":" + strings.ReplaceAll(tableText(r), " ", ",")
		},

		ISS: []ISSKey{
			{Name: "Pair", Read: issPairs(0, "-_")}, {Name: "PairX", Read: issPairs(1, "-_")},
			{Name: "Binary", Read: issPairs(0, "_-")}, {Name: "BinaryX", Read: issPairs(1, "_-")}, // the older names
		},
	})
}

// PairsOf returns a line on which each digit and the next pass a test. Given a Value of 1, each and every later one do.
func PairsOf(cells []int, size int, allowed func(first, second int) bool) Rule {
	r := Rule{Kind: pairs, Cells: cells}
	for i := range size * size {
		if first, second := i/size+1, i%size+1; allowed(first, second) {
			r.Values = append(r.Values, first, second)
		}
	}
	return r
}

// normalizePairs sorts the table, and turns the line to start at its earlier end.
func normalizePairs(b Board, r Rule) ([]Rule, error) {
	if len(r.Values) == 0 || len(r.Values)%2 != 0 {
		return nil, errors.New("it must list pairs of digits, as in pairs_1_2_2_4 for 1 then 2, or 2 then 4")
	}
	if turned := twoWay(r); !slices.Equal(turned.Cells, r.Cells) {
		r.Cells = turned.Cells
		slices.Reverse(r.Values)
	}
	r.Values = slices.Concat(slices.CompactFunc(slices.SortedFunc(slices.Chunk(r.Values, 2), slices.Compare), slices.Equal)...)
	most := b.Cells() + 1
	if r.Value != 0 {
		most = 2 * b.Size() // since their pairs grow as the square
	}
	return only(r, checkValue(r, "value", 0, 1), checkCount(r, 2, most), checkDigits(b, r.Values...))
}

func tableText(r Rule) string {
	var texts []string
	for pair := range slices.Chunk(r.Values, 2) {
		texts = append(texts, symbols(pair, ""))
	}
	if r.Value != 0 {
		return "any two: " + strings.Join(texts, " ")
	}
	return strings.Join(texts, " ")
}

// tablesOf lists the first of some lines to have each table.
func tablesOf(rules []Rule) (firsts []Rule) {
	for _, r := range rules {
		if !slices.ContainsFunc(firsts, r.hasTableOf) {
			firsts = append(firsts, r)
		}
	}
	return firsts
}

func (r Rule) hasTableOf(other Rule) bool {
	return r.Value == other.Value && slices.Equal(r.Values, other.Values)
}

func listTables(_ Set, rules []Rule) (string, bool) {
	var tables []string
	for i, r := range tablesOf(rules) {
		tables = append(tables, regionLetter(i)+" = "+tableText(r))
	}
	return strings.Join(tables, "; "), true
}

func drawPairs(r Rule, d *Drawing) {
	const brown = "#d2b48c"
	lines := d.Of(pairs)
	if compare(r, lines[0]) != 0 {
		return // the first draws them all, since they share their letters
	}
	tables := tablesOf(lines)
	for _, line := range lines {
		shaft := scene.Line{Points: d.centers(line.Cells...), Width: 0.12, Color: brown}
		d.Below.Add(shaft, shaft.Arrowhead(0.22))
		d.tagWith(regionLetter(slices.IndexFunc(tables, line.hasTableOf)), line.Cells, brown)
	}
	d.note(d.Sentence(kinds[pairs]).String())
}

// issPairs reads a table of the allowed pairs, six to a character of base 64 with the low bit first, and then
// lines of cells. An empty field or a name, which starts with "_", comes before each line.
func issPairs(value int, lastDigits string) func(*ISSItem) []Rule {
	return func(it *ISSItem) (rules []Rule) {
		key, base64 := it.next(), "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789"+lastDigits
		if strings.Trim(key, base64) != "" {
			it.failf("its table is not in base 64")
		}
		table := PairsOf(nil, it.Size(), func(first, second int) bool {
			bit := (first-1)*it.Size() + second - 1
			return bit/6 < len(key) && strings.IndexByte(base64, key[bit/6])>>(bit%6)&1 != 0
		})
		for i, field := range it.Fields {
			if strings.HasPrefix(field, "_") {
				it.Fields[i] = ""
			}
		}
		isNabner := value == 1 && slices.Equal(table.Values, PairsOf(nil, it.Size(), twoOrMoreApart).Values)
		for len(it.Fields) > 0 {
			switch cells := it.cellsUntil(""); {
			case len(cells) < 2:
			case isNabner && checkLine(it.Board, Rule{Cells: cells}, it.Size()/2) == nil:
				rules = append(rules, Rule{Kind: nabner, Cells: cells})
			default:
				rules = append(rules, Rule{Cells: cells, Value: value, Values: table.Values})
			}
		}
		return rules
	}
}
