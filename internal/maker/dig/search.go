package dig

import "sudoku.example/sudoku.git/internal/solve"

// What the solver takes from a budget: for each unit of its own work, and for each cell of a question.
const workPerSolverUnit, workPerCell = 4, 2

// Count returns the number of solutions of some clues, up to a limit, and one of them.
func (d *Digger) Count(s *solve.Session, clues []uint8, limit int) (n int, solution []uint8) {
	d.Fail(d.search(s, d.left(), func(budget int64) (err error) {
		n, solution, err = s.Count(d.ctx, solve.Assumptions{Clues: clues}, limit, budget)
		return err
	}))
	return n, solution
}

// StaysUnique reports whether clues that have just lost a group still have one solution.
// Any other must differ in that group, which leaves the solver less to prove.
func (d *Digger) StaysUnique(s *solve.Session, clues []uint8, group []int) bool {
	unique, err := d.staysUniqueWithin(d.left(), s, clues, group)
	d.Fail(err)
	return unique
}

func (d *Digger) staysUniqueWithin(work int64, s *solve.Session, clues []uint8, group []int) (unique bool, err error) {
	err = d.search(s, work, func(budget int64) (err error) {
		unique, err = s.Forced(d.ctx, solve.Assumptions{Clues: clues}, d.Solution, group, budget)
		return err
	})
	return unique, err
}

// search puts a question to a session, allows it some work, and pays for what it took.
func (d *Digger) search(s *solve.Session, work int64, question func(budget int64) error) error {
	if !d.MayContinue() {
		return d.err
	}
	before := s.Work()
	err := question(max(work/workPerSolverUnit, 1))
	d.Spend(workPerSolverUnit*(s.Work()-before) + workPerCell*int64(len(d.Puzzle)))
	return err
}
