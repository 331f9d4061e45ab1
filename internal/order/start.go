package order

import (
	"slices"

	"sudoku.example/sudoku.git/internal/lanes"
	"sudoku.example/sudoku.git/internal/rng"
)

// fullBatch is enough grids to keep the solver's lanes busy.
const fullBatch = 512

// draft is a fresh start: a grid dug at random, or seen through the mask.
type draft struct {
	Puzzle
	stream    rng.Stream
	want      int // the number of clues to aim at
	solutions int
}

// start gives each job up to n fresh starts. They are dug together and ahead of
// need, but each job looks at its own in order.
func start(jobs []*job, n int) {
	var drafts []draft
	for done := 0; done < n && len(jobs) > 0; {
		t, ahead := jobs[0], 1
		if t.digSingles() == 0 {
			ahead = max(1, min(n-done, int(t.started), fullBatch/len(jobs)))
		}
		drafts = slices.Grow(drafts[:0], ahead*len(jobs))[:ahead*len(jobs)]
		for i := range drafts {
			j := jobs[i/ahead]
			j.draw(&drafts[i], j.started+uint64(i%ahead))
		}
		err := t.ctx.Err()
		if err == nil {
			err = shape(jobs, drafts, ahead)
		}
		for i := range drafts {
			j, d := jobs[i/ahead], &drafts[i]
			j.fail(err)
			if j.spend(j.startWork(d)); !j.over() {
				if j.started++; d.solutions == 1 && filled(&d.Clues).size() <= j.Most {
					j.judged++
				}
				j.consider(d)
			}
			if j.OneTry {
				j.fail(ErrGaveUp)
			}
		}
		jobs, done = slices.DeleteFunc(jobs, (*job).over), done+ahead
	}
}

func (j *job) startWork(d *draft) int {
	if j.mask.empty() {
		return 2 * digWork
	}
	return singlesWork + countWork(d.solutions)
}

func (j *job) draw(d *draft, number uint64) {
	*d = draft{stream: j.key.Stream(number), solutions: 1}
	d.Solution = j.Draw(j.index, &d.stream)
	d.Clues, d.want = d.Solution, j.drawWant(&d.stream)
}

func (j *job) drawWant(stream *rng.Stream) int {
	if !j.Spread {
		return j.Fewest
	}
	return j.Fewest + stream.IntN(j.Most-j.Fewest+1)
}

// shape turns solved grids into starts. Each job has the same number of them.
func shape(jobs []*job, drafts []draft, each int) error {
	switch j := jobs[0]; {
	case !j.mask.empty():
		for i := range drafts {
			blank(&drafts[i].Clues, everyCell.without(j.mask))
		}
		if j.KeepGrid {
			return j.count(drafts, 2)
		}
		return j.count(drafts, manySolutions)
	case j.digSingles() != 0:
		for i := range drafts {
			jobs[i/each].digBySingles(&drafts[i])
		}
		return nil
	}
	return jobs[0].digMinimal(drafts, func(i int) Symmetry { return jobs[i/each].symmetry })
}

// digMinimal drops each group of clues in a random order, unless the puzzle
// would stop being unique.
func (t *tools) digMinimal(drafts []draft, symmetry func(int) Symmetry) error {
	digs, orders := make([]lanes.Dig, len(drafts)), make([][81]uint8, len(drafts))
	var buffer [81]set
	for i := range drafts {
		d, order := &drafts[i], orders[i][:0]
		for _, group := range symmetry(i).shuffled(&d.stream, &buffer) {
			if d.Clues[group.first()] != 0 {
				for cell := range group.all {
					order = append(order, uint8(cell)|lanes.Joined)
				}
				order[len(order)-1] &^= lanes.Joined
			}
		}
		digs[i] = lanes.Dig{Solution: d.Solution, Clues: d.Clues, Order: order}
	}
	err := lanes.DigAll(t.ctx, digs)
	for i := range drafts {
		drafts[i].Clues, drafts[i].Minimal = digs[i].Clues, true
	}
	return err
}

// digSingles returns the set of singles that steers the digging, or 0 if the
// order calls for more than singles.
func (o *Order) digSingles() int {
	for _, singles := range [...]int{allSingles, hiddenSingles, boxSingles, fullHouses} {
		if o.Lowest <= singles && singles <= o.Highest && o.Highest <= allSingles+1 && o.Mask == (Cells{}) {
			return singles
		}
	}
	return 0
}

// digBySingles drops each group of clues in a random order if singles bring it
// back, until there are as few as wanted. That also proves the puzzle unique.
func (j *job) digBySingles(d *draft) {
	var b board
	var buffer [81]set
	b.read(&d.Solution)
	singles, clues := j.digSingles(), 81
	for _, group := range j.symmetry.shuffled(&d.stream, &buffer) {
		if clues <= d.want {
			break
		}
		if clues-group.size() < j.Fewest {
			continue
		}
		for cell := range group.all {
			b.lift(cell, int(d.Solution[cell]-1))
		}
		if b.recovers(singles, group, int(d.Solution[group.first()]-1)) {
			clues -= group.size()
			continue
		}
		for cell := range group.all {
			b.place(cell, int(d.Solution[cell]-1))
		}
	}
	blank(&d.Clues, b.open)
}

// recovers reports whether singles fill the cells, and leaves the board as it is.
func (b *board) recovers(singles int, cells set, firstDigit int) bool {
	// Most clues come straight back, as the digit's one place in a box.
	if singles >= boxSingles && b.places(firstDigit).and(house[housesOf(cells.first())[2]]) == cells && cells.rest().empty() {
		return true
	}
	trial := *b
	trial.play(singles, cells, firstDigit)
	return !trial.open.meets(cells)
}
