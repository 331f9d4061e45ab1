package book

import (
	"cmp"
	"slices"

	"sudoku.example/sudoku.git/book/internal/typeset"
)

// This file says which sections share their pages, and how those are tiled. Such a run of sections is a batch.

// tileSections gives all the grids of a batch the same tiling, and reports whether they fit.
func (p *plan) tileSections(m margins, perPage int) bool {
	p.margins, p.sheetTitle = m, p.setSheetTitle(m)
	p.batches = p.join(func(_, last, next section) bool { return p.sharePuzzlePages(last, next, perPage) })
	for _, batch := range p.batches {
		p.stateRules(batch)
		t := p.choosePuzzleTiling(batch, cmp.Or(batch[0].PerPage, perPage))
		if !p.holdsAll(t, batch) {
			p.misfit = merged(batch)
			return false
		}
		for i := range batch {
			batch[i].puzzles.tiling = t
		}
	}
	if p.NoAnswers {
		return true
	}
	p.answerBatches = p.join(func(batch, _, next section) bool { return shareAnswerPages(batch, next) })
	for _, batch := range p.answerBatches {
		t, ok := p.tileAnswers(p.answerArea(1), merged(batch))
		if !ok {
			p.misfit = merged(batch)
			return false
		}
		for i := range batch {
			batch[i].answers.tiling = t
		}
	}
	return true
}

// join divides the sections into batches. Only a compact plan lets neighbours of different kinds share one.
// Share is given the whole batch so far, its last kind, and the next kind.
func (p *plan) join(share func(batch, last, next section) bool) (batches [][]section) {
	var batch, last section
	for group := range alike(p.sections) {
		all, n := merged(group), len(batches)
		if p.compact && n > 0 && !last.overlapping && !all.overlapping && share(batch, last, all) {
			batches[n-1] = batches[n-1][:len(batches[n-1])+len(group)]
			batch = merged([]section{batch, all})
		} else {
			batches, batch = append(batches, group), all
		}
		last = all
	}
	return batches
}

// sharePuzzlePages joins kinds that would not fill a page. Sheets that ask for a count get it on every page.
func (p *plan) sharePuzzlePages(a, b section, perPage int) bool {
	if a.PerPage != b.PerPage || a.Title+b.Title != "" {
		return false
	}
	asked := cmp.Or(a.PerPage, perPage)
	if p.Worksheet && asked != 0 {
		return true
	}
	most := cmp.Or(asked, p.mostComfortable(a))
	return max(a.count, b.count) < most && most == cmp.Or(asked, p.mostComfortable(b))
}

func shareAnswerPages(a, b section) bool {
	const few = 6
	return a.size == b.size && (a.span == b.span && a.crowded == b.crowded || max(a.count, b.count) < few)
}

// stateRules sets the rules that go on a batch's own pages: on sheets, where kinds are mixed,
// and where a page of their own would have no example to fill it. Classic rules go only on sheets for a class.
func (p *plan) stateRules(batch []section) {
	all := merged(batch)
	isMixed := slices.ContainsFunc(batch, func(s section) bool { return s.variant != all.variant || s.size != all.size })
	var preface []typeset.Line
	isForClass := p.Worksheet && p.NameLine
	if isForClass || p.compact && hasVariants(batch) && (isMixed || p.Worksheet || !hasExample(all.mixture)) {
		sentences := []string{p.words.basicRules(all)}
		if !isMixed {
			sentences = append(sentences, p.words.furtherRules(all.needs)...)
		}
		if !isMixed && (p.DigitStyle == Shapes || p.DigitStyle == Letters) {
			sentences = append(sentences, p.words.digitsOf(all.size, p.DigitStyle))
		}
		preface = p.setter.Wrap(p.words.join(sentences...), typeset.Regular, p.frame(p.margins, 1).Width/p.prefaceSize())
	}
	for i := range batch {
		s := &batch[i]
		s.mixed, s.preface, s.stated = isMixed, preface, all.needs
		if isMixed {
			s.stated = s.needs
		}
	}
}

// captionOf returns the paragraphs below one of a section's grids, given the grid's own notes.
func (d design) captionOf(s section, notes []string) (paragraphs []string) {
	if s.mixed {
		paragraphs = []string{d.words.join(d.words.furtherRules(s.needs)...)}
	}
	for _, note := range notes {
		if s.preface == nil || !s.stated.states(note) {
			paragraphs = append(paragraphs, d.words.say(note))
		}
	}
	return paragraphs
}

// mostComfortable returns the most puzzles a page that leave room to write. It takes no
// account of headings, which would otherwise halve the count on some trims.
func (p *plan) mostComfortable(s section) int {
	most := 1
	for _, perPage := range perPageChoices() {
		if p.comfortable(p.tilePuzzles(p.sheetArea(1), perPage, []section{s}), s) {
			most = perPage
		}
	}
	return most
}

// choosePuzzleTiling takes the count that is asked for, or else the largest comfortable grids that need the fewest pages.
func (p *plan) choosePuzzleTiling(batch []section, perPage int) tiling {
	area, all := p.puzzleArea(1, batch[0]), merged(batch)
	best := p.tilePuzzles(area, 1, batch)
	if all.overlapping { // which are never shrunk, but a wide board leaves room for another
		if two := p.tilePuzzles(area, 2, batch); perPage != 1 && all.count > 1 && two.side >= 0.97*best.side && p.holdsAll(two, batch) {
			return two
		}
		return best
	}
	if perPage != 0 {
		return p.tilePuzzles(area, perPage, batch)
	}
	pages := func(perPage int) (pages int) {
		if p.Worksheet || p.compact {
			return ceilDiv(all.count, perPage)
		}
		for _, s := range batch {
			pages += ceilDiv(s.count, perPage)
		}
		return pages
	}
	most := p.mostComfortable(all)
	for _, perPage := range perPageChoices() {
		if t := p.tilePuzzles(area, perPage, batch); perPage <= most && pages(perPage) < pages(best.count()) && p.holdsAll(t, batch) {
			best = t
		}
	}
	return best
}

func (p *plan) holdsAll(t tiling, batch []section) bool {
	return !slices.ContainsFunc(batch, func(s section) bool {
		return !p.holdsPuzzles(t, s) || p.hasRunningHead(s) && !p.holdsRunningHead(s.name)
	})
}
