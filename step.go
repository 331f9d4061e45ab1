package sudoku

import (
	"encoding/json"
	"fmt"

	"sudoku.example/sudoku.git/internal/deduce"
	"sudoku.example/sudoku.git/internal/logic"
)

// Step is one move toward a puzzle's solution. Its JSON counts rows, columns and
// houses from 1.
type Step struct {
	// Technique is a name such as "x-wing", or for a player's mistake [WrongEntry] or [MissingMark].
	Technique Technique `json:"technique"`
	Rating    Rating    `json:"rating"` // 0 for a player's mistake
	// Place holds the digit to enter, if any.
	Place []Candidate `json:"place"`
	// Remove holds the candidates to rub out, or for [WrongEntry] the entry. It
	// leaves out those that a placement clears.
	Remove  []Candidate `json:"remove"`
	Because Reason      `json:"because"`
	// Text is the step in words, such as "In box 4, only r5c2 can hold a 7." It is in
	// English unless another language was asked for.
	Text string `json:"text"`
}

// Reason is what justifies a [Step].
type Reason struct {
	// Houses are those that the argument is about.
	Houses []House `json:"houses,omitempty"`
	// Regions has the cells of each other house that it is about, such as a jigsaw region or a diagonal.
	Regions [][]Cell `json:"regions,omitempty"`
	// Cells are those of Candidates or of a variant's rule, and for a single also the filled cells that rule out its rivals.
	Cells []Cell `json:"cells,omitempty"`
	// Candidates are those of the pattern. For [MissingMark] it is the one to put back.
	Candidates []Candidate `json:"candidates,omitempty"`
	// Chains has the links of each branch, from its assumption to its end.
	Chains [][]Link `json:"chains,omitempty"`
	// Sets has the parts of a pattern that has several, in the order in which the text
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
	Kind string // "row", "column" or "box"
	// Index counts from 0, and boxes run in reading order. On a board of several grids it runs
	// on through them: for a samurai, the corners in reading order and then the middle. A
	// shared box counts with the first of its grids.
	Index int
}

// String names the house as people do, counting from 1, as in "box 4".
func (h House) String() string { return fmt.Sprint(h.Kind, " ", h.Index+1) }

// house returns a row, column or box by its place in the shape's model.
func (s Shape) house(number int) House {
	h := s.board().Houses()[number]
	return House{h.Kind, h.Index}
}

// candidate takes a digit that counts from 0, as the engines' do.
func (s Shape) candidate(cell, digit int) Candidate {
	at := s.cell(cell)
	return Candidate{at.Row, at.Col, digit + 1}
}

// appendCandidates spells out the marks of either engine.
func appendCandidates[M logic.Marks | deduce.Marks](all []Candidate, s Shape, marks ...M) []Candidate {
	for _, each := range marks {
		m := logic.Marks(each)
		for digit := range logic.Members(m.Digits) {
			all = append(all, s.candidate(m.Cell, digit))
		}
	}
	return all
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
