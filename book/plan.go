package book

import (
	"errors"
	"iter"
	"slices"

	"sudoku.example/sudoku.git"
	"sudoku.example/sudoku.git/book/internal/pdf"
	"sudoku.example/sudoku.git/book/internal/typeset"
)

// section is a run of puzzles of one shape and level.
type section struct {
	shape        sudoku.Shape
	level        sudoku.Level
	first, count int

	opener           int // the page that announces it; 0 in a worksheet
	puzzles, answers run
}

// run is consecutive slots, which may begin part of the way down a page.
type run struct {
	tiling
	page, slot int
}

// at returns the place of the run's i-th grid.
func (r run) at(i int) (page, slot int) {
	return r.page + (r.slot+i)/r.count(), (r.slot + i) % r.count()
}

// plan says on which page, and where on it, everything goes.
type plan struct {
	design
	margins       margins
	sheetTitle    []typeset.Line
	sections      []section
	rules, answer int // the first page of each part
	pages         int
}

// The ways in which a plan fails.
var (
	errTooSmall     = errors.New("the grids are too small")
	errTooFewPages  = errors.New("too few pages")
	errTooManyPages = errors.New("too many pages")
)

// plan lays out the sections with the puzzles a page that the options ask for.
// Where they leave that open, it keeps as near to a comfortable count as the page limits allow.
func (d design) plan(sections []section) (*plan, error) {
	p, err := d.planWith(sections, d.PerPage)
	if d.PerPage != 0 || !errors.Is(err, errTooFewPages) && !errors.Is(err, errTooManyPages) {
		return p, err
	}
	choices := perPageChoices()
	if errors.Is(err, errTooFewPages) {
		slices.Reverse(choices)
	}
	for _, perPage := range choices {
		other, otherErr := d.planWith(sections, perPage)
		if otherErr == nil {
			return other, nil
		}
		if errors.Is(otherErr, err) {
			p = other // the nearest miss so far
		}
	}
	return p, err
}

// planWith finds the margins. A wider gutter may need more pages, and more pages a wider gutter.
func (d design) planWith(sections []section, perPage int) (*plan, error) {
	for _, gutter := range gutters() {
		p := &plan{design: d, sections: slices.Clone(sections)}
		if !p.tileSections(d.roomyMargins(gutter), perPage) && !p.tileSections(d.tightMargins(gutter), perPage) {
			return nil, errTooSmall
		}
		p.paginate()
		switch {
		case d.Print && p.pages < minPages:
			return p, errTooFewPages
		case !d.Print || p.pages <= min(gutter.pages, maxPages(d.Trim, d.Paper)):
			return p, nil
		case p.pages > maxPages(d.Trim, d.Paper):
			return p, errTooManyPages
		}
	}
	return nil, errTooManyPages
}

// tileSections gives all the grids of one size the same tiling, and reports whether they fit.
func (p *plan) tileSections(m margins, perPage int) bool {
	p.margins, p.sheetTitle = m, p.setSheetTitle(m)
	for group := range bySize(p.sections) {
		last := group[len(group)-1]
		size, n := last.shape.Size(), last.first+last.count-group[0].first
		puzzles, answers, ok := p.choosePuzzleTiling(group, perPage, n), tiling{}, true
		if !p.NoAnswers {
			answers, ok = p.tileAnswers(p.answerArea(1), size, n, last.first+last.count)
		}
		if !ok || !p.holdsAll(puzzles, group) {
			return false
		}
		for i := range group {
			group[i].puzzles.tiling, group[i].answers.tiling = puzzles, answers
		}
	}
	return true
}

func (p *plan) choosePuzzleTiling(group []section, perPage, n int) tiling {
	area := p.puzzleArea(1)
	if perPage != 0 {
		return p.tilePuzzles(area, perPage)
	}
	pages := func(perPage int) (pages int) {
		if p.Worksheet {
			return ceilDiv(n, perPage)
		}
		for _, s := range group {
			pages += ceilDiv(s.count, perPage)
		}
		return pages
	}
	best := p.tilePuzzles(area, 1)
	for _, perPage := range perPageChoices() {
		t := p.tilePuzzles(area, perPage)
		if pages(perPage) < pages(best.count()) && p.comfortable(t, group[0].shape.Size()) && p.holdsAll(t, group) {
			best = t
		}
	}
	return best
}

func (p *plan) holdsAll(t tiling, group []section) bool {
	return !slices.ContainsFunc(group, func(s section) bool { return !p.holdsPuzzles(t, s) })
}

// bySize yields the runs of sections that have one size of grid.
func bySize(sections []section) iter.Seq[[]section] {
	return func(yield func([]section) bool) {
		for len(sections) > 0 {
			n := slices.IndexFunc(sections, func(s section) bool { return s.shape.Size() != sections[0].shape.Size() })
			if n < 0 {
				n = len(sections)
			}
			if !yield(sections[:n]) {
				return
			}
			sections = sections[n:]
		}
	}
}

func (p *plan) paginate() {
	if !p.Worksheet {
		draft := newPress(p, pdf.NewDraft())
		p.rules = draft.frontMatter()
		p.pages = draft.Page()
	}
	for group := range bySize(p.sections) {
		used := 0 // slots on the last page
		for i := range group {
			if !p.Worksheet {
				group[i].opener, used = p.addOpener(), 0
			}
			used = p.addRun(&group[i].puzzles, group[i].count, used)
		}
	}
	if !p.NoAnswers {
		if !p.Worksheet {
			p.answer = p.addOpener()
		}
		for group := range bySize(p.sections) {
			used := 0
			for i := range group {
				used = p.addRun(&group[i].answers, group[i].count, used)
			}
		}
	}
	if p.Print {
		p.pages += p.pages % 2 // a leaf has two sides
	}
}

func (p *plan) addOpener() int {
	p.pages = p.recto(p.pages + 1)
	return p.pages
}

// recto moves a page of a printed book to the right-hand side.
func (d design) recto(page int) int {
	if d.Print {
		return page | 1
	}
	return page
}

// addRun places n grids after the slots that the last page has used, and returns the same for the next run.
func (p *plan) addRun(r *run, n, used int) int {
	r.page, r.slot = p.pages, used
	if used == 0 {
		r.page++
	}
	p.pages, _ = r.at(n - 1)
	return (used + n) % r.count()
}
