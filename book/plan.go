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
	// compact means that headings take the place of dividers, and that different kinds of puzzle may share a page.
	compact                             bool
	margins                             margins
	sheetTitle                          []typeset.Line
	sections                            []section
	batches, answerBatches              [][]section // of those same sections
	introduction, rules, answer, alsoBy int         // the first page of each part
	pages                               int
	wasted                              int     // pages that are blank or dividers
	misfit                              section // whose grids are too small, if the plan fails so
}

// The ways in which a plan fails.
var (
	errTooSmall     = errors.New("the grids are too small")
	errTooFewPages  = errors.New("too few pages")
	errTooManyPages = errors.New("too many pages")
)

// plan gives a book dividers if they and the blank pages are at most a tenth of it. Otherwise, and for sheets, the
// plan is compact, unless that fails: the grids may need the room of its headings, or a thin book the pages.
func (d design) plan(sections []section) (*plan, error) {
	spacious, err := d.planAs(false, sections)
	if err != nil || d.Worksheet || 10*spacious.wasted > spacious.pages {
		if compact, err := d.planAs(true, sections); err == nil {
			return compact, nil
		}
	}
	return spacious, err
}

// planAs lays out the sections with the puzzles a page that the options ask for.
// Where they leave that open, it keeps as near to a comfortable count as the page limits allow.
func (d design) planAs(compact bool, sections []section) (*plan, error) {
	p, err := d.planWith(compact, sections, d.PerPage)
	if d.PerPage != 0 || !errors.Is(err, errTooFewPages) && !errors.Is(err, errTooManyPages) {
		return p, err
	}
	choices := perPageChoices()
	if errors.Is(err, errTooFewPages) {
		slices.Reverse(choices)
	}
	for _, perPage := range choices {
		other, otherErr := d.planWith(compact, sections, perPage)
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
func (d design) planWith(compact bool, sections []section, perPage int) (*plan, error) {
	for _, gutter := range gutters {
		p := &plan{design: d, compact: compact, sections: slices.Clone(sections)}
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

func (p *plan) paginate() {
	if !p.Worksheet {
		p.pages = p.draft(func(draft *press) { p.introduction, p.rules = draft.frontMatter() })
		if p.Print && !p.hasCopyright() {
			p.wasted++ // the back of the title page
		}
	}
	explained, isVariety := map[string]bool{"": true}, hasVariants(p.sections) || hasSizes(p.sections)
	for _, batch := range p.batches {
		for i := 0; i < len(batch) && batch[i].mixed; i++ { // no page may come between their puzzles
			p.addOpeners(&batch[i], explained, p.Teach)
		}
		used := 0 // slots on the last page
		for i := range batch {
			s, before := &batch[i], p.pages
			if !s.mixed {
				p.addOpeners(s, explained, p.Teach || isVariety)
			}
			if p.pages > before || s.Title != "" || i > 0 && batch[i-1].Title != "" {
				used = 0
			}
			used = p.addRun(&s.puzzles, s.count, used)
		}
	}
	if !p.NoAnswers {
		p.answer = cmp.Or(p.addDivider(), p.pages+1)
		for _, batch := range p.answerBatches {
			used := 0
			for i := range batch {
				used = p.addRun(&batch[i].answers, batch[i].count, used)
			}
		}
	}
	if p.AlsoBy != "" {
		p.alsoBy = p.addOpener()
		p.pages = p.draft(func(draft *press) { draft.essay(p.alsoBy, p.words.say(alsoByTitle), p.AlsoBy) })
	}
	if p.Print && p.pages%2 == 1 { // a leaf has two sides
		p.pages, p.wasted = p.pages+1, p.wasted+1
	}
}

// draft returns the page on which some drawing would end.
func (p *plan) draft(draw func(*press)) int {
	draft := newPress(p, pdf.NewDraft())
	draw(draft)
	return draft.Page()
}

// addOpeners adds the pages that come before a section's puzzles. It is told which variants have had their rules.
func (p *plan) addOpeners(s *section, explained map[string]bool, teach bool) {
	if !explained[s.mixture] && (s.preface == nil || !p.Worksheet && hasExample(s.mixture)) {
		explained[s.mixture], s.rules = true, p.addOpener()
		p.pages = p.draft(func(draft *press) { draft.rulesOfVariant(s.rules, *s) })
	}
	if p.hasDividers() && s.rules != 0 { // which then faces the rules
		s.opener, p.pages, p.wasted = p.pages+1, p.pages+1, p.wasted+1
	} else {
		s.opener = p.addDivider()
	}
	if s.level >= sudoku.Hard && s.size > 4 && teach && !p.Worksheet {
		p.pages++
		s.techniques = p.pages
	}
}

func (p *plan) hasDividers() bool { return !p.compact && !p.Worksheet }

// addDivider adds a page that only announces a part, and returns it, or 0 if the plan has none.
func (p *plan) addDivider() int {
	if !p.hasDividers() {
		return 0
	}
	p.wasted++
	return p.addOpener()
}

// addOpener adds the first page of a part, on the right if the plan can spare a blank one.
func (p *plan) addOpener() int {
	p.pages++
	if p.hasDividers() && p.recto(p.pages) > p.pages {
		p.pages, p.wasted = p.pages+1, p.wasted+1
	}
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
