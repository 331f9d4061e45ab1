package book

import (
	"cmp"
	"fmt"
	"iter"
	"slices"

	"sudoku.example/sudoku.git"
	"sudoku.example/sudoku.git/internal/scene"
)

// Section describes a part of a book. Its puzzles are still divided by variant, size and level.
type Section struct {
	// Title heads the part, in place of the names of its variant and level.
	Title string
	// LevelName stands beside each puzzle, in place of its level's name.
	LevelName string
	// PerPage overrides that of the book's options, unless it is 0.
	PerPage int
}

// StartSection puts the puzzles that come from now on after all those that the book has.
func (b *Book) StartSection(s Section) error {
	err := cmp.Or(b.checkRoom(0), checkPerPage(s.PerPage))
	if err == nil {
		err = b.design.tidyTexts(textField{"section's title", &s.Title, maxTextLength}, textField{"level's name", &s.LevelName, maxTextLength})
	}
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
	mixture      string // the variant's name, or none for classic
	entries      []entry
	first, count int
	span         int  // cells across a board, with its clues outside
	crowded      bool // some figure has text inside a cell

	// Its first pages. Each is 0 if there is none, as in a worksheet.
	rules, opener, techniques int
	puzzles, answers          run
}

// sectionsOf sorts entries, and divides them.
func (b *Book) sectionsOf(entries []entry) (sections []section) {
	entries = sorted(entries)
	for i := range entries {
		e := &entries[i]
		if i == 0 || e.place != entries[i-1].place {
			sections = append(sections, section{place: e.place, Section: b.parts[e.part], mixture: b.variants[e.variant], first: i, span: e.size})
		}
		s := &sections[len(sections)-1]
		s.count++
		s.entries = entries[s.first : i+1]
		if s.mixture != "" {
			board := e.scene()
			s.span, s.crowded = max(s.span, spanOf(board)), s.crowded || isCrowded(board)
		}
	}
	return sections
}

func sorted(entries []entry) []entry {
	return slices.SortedStableFunc(slices.Values(entries), func(a, b entry) int { return a.compare(b.place) })
}

func spanOf(s *scene.Scene) int {
	m := s.Margin()
	return max(m.Left+s.Cols+m.Right, m.Top+s.Rows+m.Bottom)
}

// isCrowded reports whether a cage's sum, or the like, shares a cell with its digit.
func isCrowded(s *scene.Scene) bool {
	return slices.ContainsFunc(s.Above, func(f scene.Figure) bool {
		label, isLabel := f.(scene.Label)
		return isLabel && label.Anchor == scene.Start
	})
}

// alike yields the runs of sections that are tiled alike.
func alike(sections []section) iter.Seq[[]section] {
	return func(yield func([]section) bool) {
		for len(sections) > 0 {
			first := sections[0]
			n := slices.IndexFunc(sections, func(s section) bool {
				return s.size != first.size || s.variant != first.variant || s.PerPage != first.PerPage
			})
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

// varies reports whether the sections differ in something.
func varies[T comparable](sections []section, of func(section) T) bool {
	return slices.ContainsFunc(sections, func(s section) bool { return of(s) != of(sections[0]) })
}

// isVariety reports whether the book has variants, or several sizes.
func (p *plan) isVariety() bool { return p.hasVariants() || p.hasSizes() }

func (p *plan) hasSizes() bool { return varies(p.sections, func(s section) int { return s.size }) }

func (p *plan) hasVariants() bool {
	return slices.ContainsFunc(p.sections, func(s section) bool { return s.mixture != "" })
}

func (d design) levelName(s section) string { return cmp.Or(s.LevelName, d.words.level(s.level)) }

// sectionName gives the variant and the size too where the book has several.
func (p *plan) sectionName(s section) string {
	name := p.levelName(s)
	if p.hasSizes() {
		name = fmt.Sprintf("%d×%[1]d %s", s.size, name)
	}
	part := slices.DeleteFunc(slices.Clone(p.sections), func(other section) bool { return other.part != s.part })
	if s.Title == "" && p.hasVariants() || varies(part, func(s section) int { return s.variant }) {
		name = p.words.variant(s.mixture) + " · " + name
	}
	switch {
	case s.Title == "":
		return name
	case len(part) == 1:
		return s.Title
	}
	return s.Title + " · " + name
}

func (p *plan) sectionRange(s section) string {
	if s.count == 1 {
		return fmt.Sprintf(p.words.Puzzle, s.first+1)
	}
	return fmt.Sprintf(p.words.PuzzleRange, s.first+1, s.first+s.count)
}
