package sudoku

import (
	"fmt"
	"slices"
)

// correct puts right the player's entries and marks, and returns a step for each mistake.
func (s Shape) correct(cells []uint8, marks []uint32, solution []uint8, names []rune) (steps []Step) {
	for cell, digit := range cells {
		if digit != 0 && digit != solution[cell] {
			steps, cells[cell] = append(steps, s.wrongEntry(cells, cell, solution, names)), 0
		}
	}
	for cell, digits := range marks {
		if digit := solution[cell]; cells[cell] == 0 && digits != 0 && digits>>(digit-1)&1 == 0 {
			at := s.cell(cell)
			marks[cell] |= 1 << (digit - 1)
			steps = append(steps, Step{
				Technique: MissingMark, Place: []Candidate{}, Remove: []Candidate{},
				Because: Reason{Cells: []Cell{at}, Candidates: []Candidate{{at.Row, at.Col, int(digit)}}},
				Text:    fmt.Sprintf("The pencil marks of %v lack the %c, which nothing rules out. Put it back.", at, names[digit-1]),
			})
		}
	}
	return steps
}

func (s Shape) wrongEntry(cells []uint8, cell int, solution []uint8, names []rune) Step {
	at, digit, g := s.cell(cell), cells[cell], s.geometry()
	step := Step{
		Technique: WrongEntry, Place: []Candidate{}, Remove: []Candidate{{at.Row, at.Col, int(digit)}},
		Because: Reason{Cells: []Cell{at}},
	}
	why := "the puzzle cannot be finished with it"
	for _, house := range g.HousesOf[cell] {
		members := g.Houses[house]
		if i := slices.IndexFunc(members, func(c uint16) bool { return cells[c] == digit && solution[c] == digit }); i >= 0 {
			other := s.cell(int(members[i]))
			step.Because = Reason{Houses: []House{s.house(int(house))}, Cells: []Cell{at, other}}
			why = fmt.Sprintf("%v already has one, in %v", s.house(int(house)), other)
			break
		}
	}
	step.Text = fmt.Sprintf("The %c in %v is wrong: %s. Rub it out.", names[digit-1], at, why)
	return step
}
