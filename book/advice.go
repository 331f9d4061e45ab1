package book

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"sort"
	"strings"
)

// advise turns the failure of a plan into an error that says what would fit.
func (d design) advise(sections []section, p *plan, failure error) error {
	n := countPuzzles(sections)
	var problem string
	var remedies []string
	switch {
	case errors.Is(failure, errTooSmall):
		problem = p.misfit.grids()
		if perPage := cmp.Or(p.misfit.PerPage, d.PerPage); perPage != 0 && !p.misfit.overlapping {
			problem += fmt.Sprintf(" at %d a page", perPage)
		}
		if d.AnswersPerPage != 0 {
			problem += fmt.Sprintf(", with %d answers a page,", d.AnswersPerPage)
		}
		problem += fmt.Sprintf(" do not fit a trim of %v with text of %g pt or more", d.Trim, d.leastSize())
		remedies = d.otherSections(sections, p.misfit)
	case errors.Is(failure, errTooFewPages):
		problem = fmt.Sprintf("KDP prints at least %d pages, and this book has %d", minPages, p.pages)
		extra := sort.Search(MaxPuzzles-n, func(extra int) bool {
			return !errors.Is(d.try(resized(sections, n+extra)), errTooFewPages)
		})
		remedies = append(remedies, fmt.Sprintf("%d puzzles or more", n+extra))
	default:
		problem = fmt.Sprintf("KDP prints at most %d pages at a trim of %v, and this book needs more", maxPages(d.Trim, d.Paper), d.Trim)
		fewer := sort.Search(n-len(sections), func(fewer int) bool {
			return !errors.Is(d.try(resized(sections, n-fewer)), errTooManyPages)
		})
		remedies = append(remedies, fmt.Sprintf("up to %d puzzles", n-fewer))
	}
	remedies = append(remedies, d.otherLayouts(sections)...)
	if len(remedies) == 0 {
		remedies = []string{"a larger trim, or smaller grids"}
	}
	return fmt.Errorf("%s; what would fit: %s", problem, strings.Join(remedies, ", or "))
}

// otherSections describes the changes to sections that would make one fit.
func (d design) otherSections(sections []section, misfit section) (remedies []string) {
	fitsAfter := func(change func(*section)) bool {
		changed := slices.Clone(sections)
		for i := range changed {
			change(&changed[i])
		}
		return d.try(changed) == nil
	}
	for _, perPage := range perPageNear(misfit.PerPage) {
		if misfit.PerPage != 0 && fitsAfter(func(s *section) { s.PerPage = min(s.PerPage, perPage) }) {
			remedies = append(remedies, fmt.Sprintf("%d a page in that section", perPage))
			break
		}
	}
	isRenamed := len(d.LevelNames) > 0 || slices.ContainsFunc(sections, func(s section) bool { return s.LevelName != "" })
	if isRenamed && fitsAfter(func(s *section) { s.LevelName = s.level.String() }) {
		remedies = append(remedies, "shorter names for the levels")
	}
	return remedies
}

// perPageNear returns the usual numbers of puzzles a page, the nearest to one first.
func perPageNear(wanted int) []int {
	distance := func(perPage int) int { return max(perPage-wanted, wanted-perPage) }
	return slices.SortedStableFunc(slices.Values(perPageChoices()), func(a, b int) int { return cmp.Compare(distance(a), distance(b)) })
}

// otherLayouts describes the changes to the options that would make the sections fit.
func (d design) otherLayouts(sections []section) (remedies []string) {
	other := d
	for _, other.PerPage = range perPageNear(d.PerPage) {
		if other.try(sections) == nil {
			remedies = append(remedies, fmt.Sprintf("%d a page", other.PerPage))
			break
		}
	}
	other = d
	for _, paper := range namedTrims {
		other.Trim = paper.Trim
		if (!d.Print || checkKDPTrim(other.Trim) == nil) && other.try(sections) == nil {
			remedies = append(remedies, "a trim of "+paper.name)
			break
		}
	}
	other = d
	other.AnswersPerPage = 0
	if d.AnswersPerPage != 0 && other.try(sections) == nil {
		remedies = append(remedies, "fewer answers a page")
	}
	other = d
	other.LargePrint = false
	if d.LargePrint && other.try(sections) == nil {
		remedies = append(remedies, "ordinary print")
	}
	return remedies
}

func (d design) try(sections []section) error {
	_, err := d.plan(sections)
	return err
}

func countPuzzles(sections []section) int {
	last := sections[len(sections)-1]
	return last.first + last.count
}

// resized returns the sections with n puzzles in all. It evens them out as it
// goes, so that equal shares stay as Generate would make them.
func resized(sections []section, n int) []section {
	sections = slices.Clone(sections)
	for total := countPuzzles(sections); total != n; {
		smallest, largest := 0, 0
		for i, s := range sections {
			if s.count < sections[smallest].count {
				smallest = i
			}
			if s.count >= sections[largest].count {
				largest = i
			}
		}
		if total < n {
			sections[smallest].count++
			total++
		} else {
			sections[largest].count--
			total--
		}
	}
	for i := 1; i < len(sections); i++ {
		sections[i].first = countPuzzles(sections[:i])
	}
	return sections
}
