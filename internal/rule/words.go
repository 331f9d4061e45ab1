package rule

import (
	"cmp"
	"maps"
	"slices"
	"strconv"
	"strings"
)

// hyphenated has the first words of the names that keep their hyphen in a heading.
var hyphenated = []string{"anti", "non", "odd", "greater", "gattai", "x"}

// Title returns the heading for a variant or a kind of rule, as in "Little killer".
func Title(name string) string {
	if kind := kinds[name]; kind != nil && kind.Title != "" {
		return kind.Title
	}
	if v := variants[name]; v != nil && v.title != "" {
		return v.title
	}
	if first, _, _ := strings.Cut(name, "-"); !slices.Contains(hyphenated, first) {
		name = strings.ReplaceAll(name, "-", " ")
	}
	return strings.ToUpper(name[:1]) + strings.ReplaceAll(name[1:], " xv", " XV")
}

// VariantName names a set by its rules, as in "diagonal+kropki". It is empty if there are none.
func (s Set) VariantName() string {
	names := map[string]string{} // by kind
	for _, kind := range s.Kinds() {
		names[kind.Name] = cmp.Or(kind.Family, kind.Name)
	}
	for _, shorthand := range kinds {
		if shorthand.Compile != nil {
			continue
		}
		rules, _ := shorthand.Normalize(s.Board, Rule{Kind: shorthand.Name}) // none where it suits no such board
		if len(rules) > 0 && !slices.ContainsFunc(rules, func(r Rule) bool { return !s.Has(r.Cells, r.Kind) }) {
			names[rules[0].Kind] = shorthand.Name
		}
	}
	switch hasWhite, hasBlack := s.Uses(whiteDot), s.Uses(blackDot); {
	case s.Uses(nonConsecutive) && s.Uses(negativeRatio) && (hasWhite || hasBlack):
		names[whiteDot], names[blackDot], names[nonConsecutive], names[negativeRatio] = kropkiAll, kropkiAll, kropkiAll, kropkiAll
	case s.Uses(nonConsecutive) && hasWhite && !hasBlack:
		names[whiteDot], names[nonConsecutive] = consecutive, consecutive
	}
	if s.Uses(negativeXV) && s.Uses(xv) {
		names[xv], names[negativeXV] = xvAll, xvAll
	}
	return strings.Join(slices.Compact(slices.Sorted(maps.Values(names))), "+")
}

// Legend lists a rule that has cells in a few characters, as in "r1c1-r1c2:10".
func (s Set) Legend(r Rule) string {
	switch kind := kinds[r.Kind]; {
	case kind.Legend != nil:
		return kind.Legend(s.Board, r)
	case kind.Outside:
		return endsName(s.Board, r.Cells) + ":" + strconv.Itoa(r.Value)
	case r.Value != 0:
		return pathName(s.Board, r.Cells) + ":" + strconv.Itoa(r.Value)
	}
	return pathName(s.Board, r.Cells)
}

func pathName(b Board, cells []int) string { return strings.ReplaceAll(b.Name(cells...), " ", "-") }

func endsName(b Board, cells []int) string {
	return b.Name(cells[0]) + "…" + b.Name(cells[len(cells)-1])
}
