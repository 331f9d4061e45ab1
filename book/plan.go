package book

import (
	"cmp"
	"errors"
	"slices"

	"sudoku.example/sudoku.git"
	"sudoku.example/sudoku.git/book/internal/pdf"
	"sudoku.example/sudoku.git/book/internal/typeset"
)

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
	margins                             margins
	sheetTitle                          []typeset.Line
	sections                            []section
	introduction, rules, answer, alsoBy int // the first page of each part
	pages                               int
	misfit                              section // whose grids are too small, if the plan fails so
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
	for _, gutter := range gutters {
		p := &plan{design: d, sections: slices.Clone(sections)}
		if !p.tileSections(d.roomyMargins(gutter), perPage) && !p.tileSections(d.tightMargins(gutter), perPage) {
			return p, errTooSmall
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

// tileSections gives all the grids of one kind the same tiling, and reports whether they fit.
func (p *plan) tileSections(m margins, perPage int) bool {
	p.margins, p.sheetTitle = m, p.setSheetTitle(m)
	for group := range alike(p.sections) {
		all := merged(group)
		puzzles, answers, ok := p.choosePuzzleTiling(group, cmp.Or(all.PerPage, perPage)), tiling{}, true
		if !p.NoAnswers {
			answers, ok = p.tileAnswers(p.answerArea(1), all)
		}
		if !ok || !p.holdsAll(puzzles, group) {
			p.misfit = all
			return false
		}
		for i := range group {
			group[i].puzzles.tiling, group[i].answers.tiling = puzzles, answers
		}
	}
	return true
}

func (p *plan) choosePuzzleTiling(group []section, perPage int) tiling {
	area, all := p.puzzleArea(1), merged(group)
	if all.overlapping {
		perPage = 1
	}
	if perPage != 0 {
		return p.tilePuzzles(area, perPage, all.notes)
	}
	pages := func(perPage int) (pages int) {
		if p.Worksheet {
			return ceilDiv(all.count, perPage)
		}
		for _, s := range group {
			pages += ceilDiv(s.count, perPage)
		}
		return pages
	}
	best := p.tilePuzzles(area, 1, all.notes)
	for _, perPage := range perPageChoices() {
		t := p.tilePuzzles(area, perPage, all.notes)
		if pages(perPage) < pages(best.count()) && p.comfortable(t, all) && p.holdsAll(t, group) {
			best = t
		}
	}
	return best
}

func (p *plan) holdsAll(t tiling, group []section) bool {
	return !slices.ContainsFunc(group, func(s section) bool { return !p.holdsPuzzles(t, s) })
}

func (p *plan) paginate() {
	if !p.Worksheet {
		p.pages = p.draft(func(draft *press) { p.introduction, p.rules = draft.frontMatter() })
	}
	teach := p.Teach || hasVariants(p.sections) || hasSizes(p.sections)
	explained := []string{""} // the variants whose rules have come
	for group := range alike(p.sections) {
		used := 0 // slots on the last page
		for i := range group {
			if !p.Worksheet {
				p.addOpeners(&group[i], !slices.Contains(explained, group[i].mixture), teach)
				explained, used = append(explained, group[i].mixture), 0
			}
			used = p.addRun(&group[i].puzzles, group[i].count, used)
		}
	}
	if !p.NoAnswers {
		if !p.Worksheet {
			p.answer = p.addOpener()
		}
		for group := range alike(p.sections) {
			used := 0
			for i := range group {
				used = p.addRun(&group[i].answers, group[i].count, used)
			}
		}
	}
	if p.AlsoBy != "" {
		p.alsoBy = p.addOpener()
		p.pages = p.draft(func(draft *press) { draft.essay(p.alsoBy, p.words.say(alsoByTitle), p.AlsoBy) })
	}
	if p.Print {
		p.pages += p.pages % 2 // a leaf has two sides
	}
}

// draft returns the page on which some drawing would end.
func (p *plan) draft(draw func(*press)) int {
	draft := newPress(p, pdf.NewDraft())
	draw(draft)
	return draft.Page()
}

// addOpeners adds the pages that come before a section's puzzles.
func (p *plan) addOpeners(s *section, withRules, teach bool) {
	s.opener = p.addOpener()
	if withRules {
		s.rules = s.opener
		s.opener = 1 + p.draft(func(draft *press) { draft.rulesOfVariant(s.rules, *s) })
	}
	p.pages = s.opener
	if s.level >= sudoku.Hard && s.size > 4 && teach {
		p.pages++
		s.techniques = p.pages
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
