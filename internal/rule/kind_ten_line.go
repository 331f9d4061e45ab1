package rule

import (
	"cmp"
	"slices"
)

// tenLine is a line that can be cut into runs which each add to its value: 10 by default. A loop may be cut anywhere.
const tenLine = "ten-line"

const mostRunTotal = 63 // so that a word has a bit for each part of it

func init() {
	registerLine(Kind{
		Name: tenLine, Noun: "ten line", About: "A ten line can be cut into runs of cells that each add to 10, or to the line's number.",
		Phrasings:  []Phrasing{{"A ten line can be cut into runs of cells that each add to %s.", oneValue}},
		UsualValue: func(Board) int { return 10 },
		Normalize: func(b Board, r Rule) ([]Rule, error) {
			r.Value = cmp.Or(r.Value, 10)
			return only(twoWay(r), checkLine(b, r, b.Cells()+1), checkValue(r, "sum", 1, mostRunTotal))
		},
		Compile: func(r Rule, b *Builder) {
			cells, isLoop := openLoop(r.Cells)
			AddAutomaton(b, cells, equalRuns{r.Value, isLoop})
		},
		Tag: "T",

		Title: "Ten lines", Colors: []string{"orange", "grey"},
		Wordings: []Wording{{
			Pattern: `(ten|10)[ -]lines?|(each |a )?(GREY |orange )?lines? (must|can) be (divided|split|broken) into( one or more)?( non-overlapping| contiguous)* ` +
				`(groups|segments|strings)( of cells)? (that|which) each sums? to (10|ten)`,
			Holds: hasValue(tenLine, 10),
		}},

		ISS:   []ISSKey{{Name: "SumLine", Read: issSumLine}},
		Drawn: []Drawn{{PlainLine, `(ten|10).lines?|(group|segment|string|run)s.* (sums?|add|add up) to (10|ten)\b`, drawnBare}},
	}, "tenline", "#ffb347")
}

// equalRuns reads runs with one total. The first run of a loop may start with any sum from its last cells.
type equalRuns struct {
	total  int
	isLoop bool
}

type runState struct {
	sum     int    // of all the digits so far, modulo the total
	partial uint64 // a bit for each sum that the open run may have
}

func (m equalRuns) Start() runState {
	if m.isLoop {
		return runState{0, 1<<m.total - 1}
	}
	return runState{0, 1}
}

func (equalRuns) Accepts(s runState) bool { return s.sum == 0 }

func (m equalRuns) Next(s runState, digit int) (runState, bool) {
	sums := s.partial << digit
	next := runState{(s.sum + digit) % m.total, sums&(1<<m.total-1) | sums>>m.total&1}
	return next, next.partial != 0
}

// issSumLine reads a total and a line, which a last field "LOOP" closes.
func issSumLine(it *ISSItem) []Rule {
	isLoop := slices.Contains(it.Fields, "LOOP")
	r := Rule{Value: it.number(), Cells: it.cellsUntil("LOOP")}
	if isLoop && len(r.Cells) > 0 {
		r.Cells = append(r.Cells, r.Cells[0])
	}
	return []Rule{r}
}
