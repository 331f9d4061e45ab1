package targeted

import (
	"sudoku.example/sudoku.git/internal/geom"
	"sudoku.example/sudoku.git/internal/rng"
)

// pad adds groups of clues in a random order, until the puzzle has as many as it
// aims at and is not too hard. It skips those that would lose the wanted step.
// It takes the puzzle's verdict and number of clues, and returns the new ones.
func (j *job) pad(a *attempt, v verdict, clues int) (verdict, int) {
	var buffer [81]geom.CellSet
	groups := j.symmetry.shuffled(&a.stream, &buffer)
	added := groups[:0] // it overwrites only groups that the loop has passed
	for _, group := range groups {
		if j.done() || clues >= a.clueAim && v.fits() {
			break
		}
		if a.clues[group.First()] != 0 || clues+group.Len() > j.Clues.Max {
			continue
		}
		trial := a.clues
		copyCells(&trial, &a.solution, group)
		next := j.judge(&trial, &a.solution)
		if next.fits() || next.paddable {
			a.clues, a.minimal, v = trial, false, next
			clues += group.Len()
			added = append(added, group)
		}
	}
	if v.fits() {
		clues = j.trim(a, added, clues)
	}
	return v, clues
}

// trim takes back the added groups that a fitting puzzle turns out not to need,
// and returns its new number of clues.
func (j *job) trim(a *attempt, added []geom.CellSet, clues int) int {
	for _, group := range added {
		if j.done() || clues-group.Len() < a.clueAim {
			continue
		}
		trial := a.clues
		blank(&trial, group)
		if j.judge(&trial, &a.solution).fits() {
			a.clues = trial
			clues -= group.Len()
		}
	}
	return clues
}

// addGroups gives a puzzle up to n more groups of clues, at random.
func (j *job) addGroups(p *puzzle, n int, stream *rng.Stream) {
	for range n {
		copyCells(&p.clues, &p.solution, j.symmetry.sets[stream.IntN(len(j.symmetry.sets))])
	}
}
