package sudoku

import (
	"encoding/json"
	"fmt"
	"slices"

	"sudoku.example/sudoku.git/internal/logic"
)

// Step is one move toward a puzzle's solution. Its JSON counts rows, columns and
// houses from 1.
type Step struct {
	Technique Technique `json:"technique"`
	Rating    Rating    `json:"rating"` // 0 for a player's mistake
	// Place holds the digit to enter, if any.
	Place []Candidate `json:"place"`
	// Remove holds the candidates to rub out, or for [WrongEntry] the entry. It
	// leaves out those that a placement clears.
	Remove  []Candidate `json:"remove"`
	Because Reason      `json:"because"`
	// Text says it all, in English unless a [Tutor] has another Language, as in
	// "In box 4, only r5c2 can hold a 7."
	Text string `json:"text"`
}

// Reason is what justifies a [Step].
type Reason struct {
	// Houses are those that the argument is about.
	Houses []House `json:"houses,omitempty"`
	// Cells are those of Candidates, and for a single also the filled cells that rule out its rivals.
	Cells []Cell `json:"cells,omitempty"`
	// Candidates form the pattern. For [MissingMark] it is the one to put back.
	Candidates []Candidate `json:"candidates,omitempty"`
	// Chains has the links of each branch, from its assumption to its end.
	Chains [][]Link `json:"chains,omitempty"`
	// Sets has the parts of a pattern that has several, in the order in which Text
	// names them: its colours, its almost locked sets, or a fish's body and then its fins.
	Sets [][]Candidate `json:"sets,omitempty"`
}

// Link is one statement of a chain: that a candidate is true, or that it is false.
type Link struct {
	Candidate Candidate `json:"candidate"`
	True      bool      `json:"true"`
	// From has the indexes in the chain of the links that this one follows from.
	From []int `json:"from,omitempty"`
	// By is the pattern or inner chain that the link needs, if any.
	By Technique `json:"by,omitempty"`
	// Group is set if the link is about one digit in several cells, of which Candidate
	// is the first. True then means that one of them holds it, and false that none does.
	Group []Candidate `json:"group,omitempty"`
}

// Candidate is a digit in a cell. Row and Col count from 0.
type Candidate struct{ Row, Col, Digit int }

// House is a row, column or box.
type House struct {
	Kind  string // "row", "column" or "box"
	Index int    // from 0; boxes run in reading order
}

// String names the house as people do, counting from 1, as in "box 4".
func (h House) String() string { return fmt.Sprint(h.Kind, " ", h.Index+1) }

func (s Shape) candidate(c logic.Candidate) Candidate {
	return Candidate{c.Cell / s.Size(), c.Cell % s.Size(), c.Digit + 1}
}

// candidates never returns nil, so that JSON gets a list.
func (s Shape) candidates(marks []logic.Marks) []Candidate {
	all := []Candidate{}
	for _, m := range marks {
		for digit := range s.Size() {
			if m.Digits>>digit&1 != 0 {
				all = append(all, s.candidate(logic.Candidate{Cell: m.Cell, Digit: digit}))
			}
		}
	}
	return all
}

func (s Shape) house(number int) House {
	return House{logic.KindNames[number/s.Size()], number % s.Size()}
}

// step turns a deduction that the rater has not yet applied into a Step.
func (s Shape) step(rater *logic.Rater, d *logic.Deduction, words logic.Words) Step {
	step := Step{
		Technique: Technique(d.Entry.Name), Rating: Rating(d.Rating), Text: rater.Explain(d, words),
		Place: []Candidate{}, Remove: s.candidates(d.Remove),
	}
	if d.Places {
		step.Place = append(step.Place, s.candidate(d.Place))
	}
	why := &step.Because
	for _, houses := range [][]int{d.Houses, d.Cover} {
		for _, house := range houses {
			if named := s.house(house); d.Technique != logic.None || !slices.Contains(why.Houses, named) {
				why.Houses = append(why.Houses, named)
			}
		}
	}
	for _, marks := range rater.Evidence(d) {
		why.Cells = append(why.Cells, s.cell(marks.Cell))
		why.Candidates = append(why.Candidates, s.candidates([]logic.Marks{marks})...)
	}
	for _, cell := range rater.Blockers(d) {
		why.Cells = append(why.Cells, s.cell(cell))
	}
	for _, chain := range d.Chains {
		links := make([]Link, len(chain))
		for i, link := range chain {
			links[i] = Link{Candidate: s.candidate(link.Candidate), True: link.True, From: link.From, By: Technique(link.By.String())}
			for _, cell := range link.Group {
				links[i].Group = append(links[i].Group, s.candidate(logic.Candidate{Cell: cell, Digit: link.Digit}))
			}
		}
		why.Chains = append(why.Chains, links)
	}
	for _, part := range d.Parts {
		why.Sets = append(why.Sets, s.candidates(part))
	}
	return step
}

type placeJSON struct {
	Row   int `json:"row"`
	Col   int `json:"col"`
	Digit int `json:"digit,omitempty"`
}

type houseJSON struct {
	Kind   string `json:"kind"`
	Number int    `json:"number"`
}

// MarshalJSON writes "row", "col" and "digit", counting from 1.
func (c Candidate) MarshalJSON() ([]byte, error) {
	return json.Marshal(placeJSON{c.Row + 1, c.Col + 1, c.Digit})
}

// UnmarshalJSON reads what MarshalJSON writes.
func (c *Candidate) UnmarshalJSON(text []byte) error {
	p := placeJSON{c.Row + 1, c.Col + 1, c.Digit}
	err := json.Unmarshal(text, &p)
	*c = Candidate{p.Row - 1, p.Col - 1, p.Digit}
	return err
}

// MarshalJSON writes "row" and "col", counting from 1.
func (c Cell) MarshalJSON() ([]byte, error) { return Candidate{Row: c.Row, Col: c.Col}.MarshalJSON() }

// UnmarshalJSON reads what MarshalJSON writes.
func (c *Cell) UnmarshalJSON(text []byte) error {
	place := Candidate{Row: c.Row, Col: c.Col}
	err := place.UnmarshalJSON(text)
	*c = Cell{place.Row, place.Col}
	return err
}

// MarshalJSON writes "kind" and "number", counting from 1.
func (h House) MarshalJSON() ([]byte, error) { return json.Marshal(houseJSON{h.Kind, h.Index + 1}) }

// UnmarshalJSON reads what MarshalJSON writes.
func (h *House) UnmarshalJSON(text []byte) error {
	read := houseJSON{h.Kind, h.Index + 1}
	err := json.Unmarshal(text, &read)
	*h = House{read.Kind, read.Number - 1}
	return err
}
