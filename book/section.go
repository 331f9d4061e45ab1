package book

import (
	"cmp"
	"errors"
	"fmt"
	"iter"
	"slices"

	"sudoku.example/sudoku.git"
	"sudoku.example/sudoku.git/book/internal/typeset"
)

// Section describes a part of a book. Its puzzles are still divided by variant, size and level.
type Section struct {
	// Title heads the part, in place of the names of its variant and level. A worksheet has none.
	Title string
	// LevelName stands beside each puzzle, in place of its level's name.
	LevelName string
	// PerPage overrides that of the book's options, unless it is 0.
	PerPage int
}

// StartSection puts the puzzles that come from now on after all those that the book has.
func (b *Book) StartSection(s Section) error {
	if err := cmp.Or(b.checkRoom(0), checkPerPage(s.PerPage)); err != nil {
		return err
	}
	if b.design.Worksheet && s.Title != "" {
		return errors.New("plain sheets have no page for a section's title: a book needs a title of its own")
	}
	err := b.design.tidyTexts(textField{"section's title", &s.Title, maxTextLength}, textField{"level's name", &s.LevelName, maxTextLength})
	if err == nil {
		b.parts = append(b.parts, s)
	}
	return err
}

// placeFor returns the place of a puzzle that comes now. Variants keep the order in which they first came.
func (b *Book) placeFor(variant string, size int, level sudoku.Level) place {
	if !slices.Contains(b.variants, variant) {
		b.variants = append(b.variants, variant)
	}
	return place{len(b.parts) - 1, slices.Index(b.variants, variant), size, level}
}

// section is a run of puzzles that have one place.
type section struct {
	place
	Section
	needs
	name         string
	mixture      string // the variant's name, or none for classic
	entries      []entry
	first, count int

	mixed   bool           // it shares its pages with other kinds, so its rules stand under each grid
	preface []typeset.Line // the rules that head each of its pages, if any
	stated  needs          // whose rules those pages state, there or under the grids

	// Its first pages. Each is 0 if there is none, as in a worksheet.
	rules, opener, techniques int
	puzzles, answers          run
}

// firstOpener returns the first of the pages before its puzzles, or 0.
func (s section) firstOpener() int { return cmp.Or(s.rules, s.opener, s.techniques) }

// sectionsOf sorts entries, and divides them.
func (b *Book) sectionsOf(entries []entry) (sections []section) {
	entries = inOrder(entries)
	for i := range entries {
		e := &entries[i]
		if i == 0 || e.place != entries[i-1].place {
			sections = append(sections, section{place: e.place, Section: b.parts[e.part], mixture: b.variants[e.variant], first: i})
		}
		s := &sections[len(sections)-1]
		s.count++
		s.entries, s.needs = entries[s.first:i+1], s.with(e.needs)
	}
	b.design.nameSections(sections)
	return sections
}

// inOrder returns a copy of the entries, as the book numbers them.
func inOrder(entries []entry) []entry {
	return slices.SortedStableFunc(slices.Values(entries), func(a, b entry) int {
		return cmp.Or(a.compare(b.place), cmp.Compare(a.effort, b.effort))
	})
}

// runs yields the longest runs of sections that are the same in something.
func runs[T comparable](sections []section, of func(*section) T) iter.Seq[[]section] {
	return func(yield func([]section) bool) {
		for start, end := 0, 1; start < len(sections); end++ {
			if end == len(sections) || of(&sections[end]) != of(&sections[start]) {
				if !yield(sections[start:end]) {
					return
				}
				start = end
			}
		}
	}
}

// alike yields the runs of sections that are tiled alike.
func alike(sections []section) iter.Seq[[]section] {
	return runs(sections, func(s *section) [3]int { return [...]int{s.size, s.variant, s.PerPage} })
}

// merged returns the first of some sections, with the needs and the count of them all, and any title.
func merged(sections []section) section {
	all := sections[0]
	for _, s := range sections[1:] {
		all.needs, all.count = all.with(s.needs), all.count+s.count
		all.Title = cmp.Or(all.Title, s.Title)
	}
	return all
}

func hasSizes(sections []section) bool {
	return slices.ContainsFunc(sections, func(s section) bool { return s.size != sections[0].size })
}

func hasVariants(sections []section) bool {
	return slices.ContainsFunc(sections, func(s section) bool { return s.mixture != "" })
}

// nameSections gives the variant and the size too where the book has several.
func (d design) nameSections(sections []section) {
	withSize, withVariant := hasSizes(sections), hasVariants(sections)
	for part := range runs(sections, func(s *section) int { return s.part }) {
		title, isMixed := part[0].Title, part[0].variant != part[len(part)-1].variant
		for i := range part {
			s := &part[i]
			s.name = d.levelName(*s)
			if withSize {
				s.name = fmt.Sprintf("%d×%[1]d %s", s.size, s.name)
			}
			if isMixed || withVariant && title == "" {
				s.name = d.words.variant(s.mixture) + " · " + s.name
			}
			if title != "" && len(part) == 1 {
				s.name = title
			} else if title != "" {
				s.name = title + " · " + s.name
			}
		}
	}
}

// grids names a section's puzzles in a message, as in "9×9 killer grids".
func (s section) grids() string {
	switch {
	case s.mixture == "":
		return fmt.Sprintf("%d×%[1]d grids", s.size)
	case s.overlapping:
		return s.mixture + " grids"
	}
	return fmt.Sprintf("%d×%[1]d %s grids", s.size, s.mixture)
}

func (d design) levelName(s section) string { return cmp.Or(s.LevelName, d.words.level(s.level)) }

func (p *plan) sectionRange(s section) string {
	if s.count == 1 {
		return p.words.say(puzzleTitle, s.first+1)
	}
	return p.words.say("Puzzles %d–%d", s.first+1, s.first+s.count)
}
