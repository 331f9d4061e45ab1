// Package effort says how many seconds a casual player needs for a puzzle. docs/contributing/rater.md
// defines the model. It decides the puzzles of a seed, so it is frozen, and uses only integers.
//
// A [Player] goes through a puzzle and leaves a [Tally], which [Weights] turn into time. The
// player finds singles alone, and takes any other step from a solver. So one model serves
// every board and rule.
package effort

import "slices"

// Board is what a player knows of a puzzle's rules.
type Board struct {
	// Houses hold each digit once. IsLine tells the rows and columns from those that are as easy to scan as a box.
	Houses [][]uint16
	IsLine func(house int) bool
	// Peers has for each cell those that cannot repeat its digit.
	Peers [][]uint16
	// HasFigures means that there are cages, lines or the like, which show where to look.
	HasFigures bool
}

// Marks is a set of digits in a cell, with bit d-1 for digit d.
type Marks struct {
	Cell   int
	Digits uint32
}

// Step is one step of a solver.
type Step struct {
	Technique string
	Rating    int   // in tenths
	Figure    []int // the cells that it looks at; with none, it is always a look of its own
	Fills     []int
	Removes   []Marks
}

// The kinds of single, from the easiest to see. The last blank of any house counts as one in a box.
const (
	noSingle uint8 = iota
	inBox
	inLine
	naked
)

// singles counts the cells that are open, each under its easiest kind.
type singles [naked + 1]int

// Player follows a solver through a puzzle. After each call it has no single left to place.
type Player struct {
	Tally
	// Steps counts the solver's steps by technique.
	Steps map[string]int

	board      Board
	solution   []uint8
	candidates []uint32 // none in a filled cell
	blanks     int
	kinds      []uint8 // of each cell's single, at the last scan
	// lookedAt has for each cell the highest rating at which it was studied since the last digit.
	lookedAt []int
}

// NewPlayer starts on a puzzle. It keeps the candidates, of which a filled cell must have none.
func NewPlayer(b Board, candidates []uint32, solution []uint8) *Player {
	p := &Player{
		Steps: map[string]int{}, board: b, solution: solution, candidates: candidates,
		kinds: make([]uint8, len(candidates)), lookedAt: make([]int, len(candidates)),
	}
	p.hasFigures, p.rounds = b.HasFigures, make([]round, 0, len(candidates)/2)
	for _, digits := range candidates {
		if digits != 0 {
			p.blanks++
		}
	}
	p.placeSingles()
	return p
}

// Take takes the solver's next step. It costs nothing if the player is past it already.
func (p *Player) Take(s Step) {
	p.Steps[s.Technique]++
	blanks, helps := p.blanks, false
	for _, m := range s.Removes {
		helps = helps || p.candidates[m.Cell]&m.Digits != 0
		p.candidates[m.Cell] &^= m.Digits
	}
	for _, cell := range s.Fills {
		if p.candidates[cell] != 0 {
			p.fill(cell)
		}
	}
	if !helps && p.blanks == blanks {
		return
	}
	if p.isNewLook(s) {
		p.addLook(s.Rating, len(p.candidates))
	}
	p.placeSingles()
	if p.blanks < blanks {
		clear(p.lookedAt)
	}
}

// isNewLook notes a step's figure, and reports whether it goes beyond those that were studied since
// the last digit. A solver comes back to a figure after each small change, where a person stays on it.
func (p *Player) isNewLook(s Step) bool {
	isNew := len(s.Figure) == 0
	for _, cell := range s.Figure {
		if p.lookedAt[cell] < s.Rating {
			p.lookedAt[cell], isNew = s.Rating, true
		}
	}
	return isNew
}

// placeSingles places singles until none is left. It does so once in each habit, and both end alike.
func (p *Player) placeSingles() {
	if p.scan() == (singles{}) {
		return
	}
	candidates, blanks := slices.Clone(p.candidates), p.blanks
	for _, plainKinds := range habits {
		copy(p.candidates, candidates)
		p.blanks = blanks
		for open := p.scan(); open != (singles{}); {
			upTo := plainKinds
			for upTo < naked && slices.Max(open[:upTo+1]) == 0 {
				upTo++
			}
			r := round{blanks: p.blanks, before: open}
			for cell, kind := range p.kinds {
				if kind != noSingle && kind <= upTo {
					p.fill(cell)
				}
			}
			open = p.scan()
			r.filled, r.after = r.blanks-p.blanks, open
			p.rounds = append(p.rounds, r)
		}
	}
}

// habits has the hardest kind of single that each sort of player takes while an easier one is open.
var habits = [...]uint8{inBox, inLine}

// scan finds the open singles.
func (p *Player) scan() (open singles) {
	candidates, kinds := p.candidates, p.kinds
	for cell, digits := range candidates {
		if kinds[cell] = noSingle; digits != 0 && digits&(digits-1) == 0 {
			kinds[cell] = naked
		}
	}
	for house, cells := range p.board.Houses {
		var once, twice uint32
		for _, cell := range cells {
			once, twice = once|candidates[cell], twice|once&candidates[cell]
		}
		if once == twice {
			continue
		}
		kind := inBox
		if once&(once-1) != 0 && p.board.IsLine(house) {
			kind = inLine
		}
		for _, cell := range cells {
			if candidates[cell]&^twice != 0 && kinds[cell] != inBox {
				kinds[cell] = kind
			}
		}
	}
	for _, kind := range kinds {
		if kind != noSingle {
			open[kind]++
		}
	}
	return open
}

func (p *Player) fill(cell int) {
	p.candidates[cell] = 0
	p.blanks--
	digit := uint32(1) << (p.solution[cell] - 1)
	for _, peer := range p.board.Peers[cell] {
		p.candidates[peer] &^= digit
	}
}
