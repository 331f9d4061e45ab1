package drawing

import (
	"sudoku.example/sudoku.git"
	"sudoku.example/sudoku.git/internal/rule/samurai"
	"sudoku.example/sudoku.git/internal/scene"
)

// SamuraiStepPicture is [StepPicture] for a samurai.
func SamuraiStepPicture(p sudoku.SamuraiPosition, step sudoku.Step) (*Picture, error) {
	p, err := p.After(sudoku.Step{}) // gathers every digit in Entries
	if err != nil {
		return nil, err
	}
	f := newStepFigures(samurai.Scene(), step, usualAlphabet, samurai.Size)
	f.addTints(func(house sudoku.House) scene.Figure {
		grid := samurai.Grids[house.Index/samurai.Size]
		house.Index %= samurai.Size
		return tintOfHouse(scene.Point{X: float64(grid.Left), Y: float64(grid.Top)}, sudoku.Shape{}, house)
	})
	candidates, _ := p.Candidates() // After has checked the position
	unmarked, _ := sudoku.SamuraiPosition{Clues: p.Entries}.Candidates()
	if !needsMarks(step, candidates, unmarked) {
		candidates = nil
	}
	return f.picture(p.Clues.Digits(), p.Entries.Digits(), candidates), nil
}
