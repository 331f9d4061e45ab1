package rule

const (
	// sameDifference is a line on which neighbours all differ by one amount, which may be 0.
	sameDifference = "same-difference"
	// sequence is such a line whose steps also have one sign.
	sequence = "sequence"
)

func init() {
	registerLine(Kind{
		Name: sameDifference, Noun: "same-difference line", About: "Neighbours on a same-difference line all differ by one amount, which each line has for itself.",
		Normalize: anyLine,
		Compile:   func(r Rule, b *Builder) { AddAutomaton(b, r.Cells, equalSteps{}) },
		Tag:       "SD",

		Title: "Same difference", Colors: []string{"turquoise", "grey"},
		Wordings: []Wording{{Pattern: `same[ -]difference( lines?)?|(each pair of )?(adjacent|neighbou?ring) digits ON (turquoise|GREY|same difference) lines? (must )?(have|has) the same difference`}},

		Drawn: []Drawn{{PlainLine, `same difference`, drawnBare}},
	}, "samedifferenceline", "#8fe8dc")

	registerLine(Kind{
		Name: sequence, Title: "Sequence lines", Noun: "sequence line", About: "Along a sequence line, the digits rise or fall by equal steps, or stay the same.",
		Normalize: anyLine,
		Compile:   func(r Rule, b *Builder) { AddAutomaton(b, r.Cells, equalSteps{signed: true}) },
		Tag:       "SQ",

		Colors:   []string{"slate grey", "grey"},
		Wordings: []Wording{{Pattern: `sequences?( lines?)?|DIGITS ON (GREY|sequence) lines? (must )?(form|be in|are in) an arithmetic (sequence|progression)`}},

		SudokuMaker: []MakerKey{{Type: 405, Read: makerLines}},
		Drawn:       []Drawn{{PlainLine, `arithmetic (sequence|progression)|sequence lines?`, drawnBare}},
	}, "sequenceline", "#a4b4c4")
}

// equalSteps reads digits that are all one step from the last, with or without its sign.
type equalSteps struct{ signed bool }

type stepState struct {
	last, step int
	hasStep    bool
}

func (equalSteps) Start() stepState       { return stepState{} }
func (equalSteps) Accepts(stepState) bool { return true }
func (m equalSteps) Next(s stepState, digit int) (stepState, bool) {
	if s.last == 0 {
		return stepState{last: digit}, true
	}
	step := digit - s.last
	if !m.signed {
		step = max(step, -step)
	}
	return stepState{digit, step, true}, !s.hasStep || step == s.step
}
