package sudoku

import (
	"fmt"
	"strconv"
	"strings"
)

// ClueRange is a range of clue counts, both ends included. An end that is 0 is
// open, so the zero value holds every count.
type ClueRange struct{ Min, Max int }

// ParseClueRange reads a count ("24"), a range ("28-34"), an open range ("30-",
// "30+", "-22") or "any".
func ParseClueRange(text string) (ClueRange, error) {
	plain := strings.NewReplacer("–", "-", "..", "-").Replace(strings.ToLower(strings.TrimSpace(text)))
	if plain == "" || plain == "any" {
		return ClueRange{}, nil
	}
	if from, isOpen := strings.CutSuffix(plain, "+"); isOpen {
		plain = from + "-"
	}
	from, to, isRange := strings.Cut(plain, "-")
	if !isRange {
		to = from
	}
	low, lowOK := parseClueCount(from)
	high, highOK := parseClueCount(to)
	switch {
	case !lowOK || !highOK || from+to == "":
		return ClueRange{}, fmt.Errorf("clues %q is neither a count from 1 up, such as 24, nor a range, such as 28-34", text)
	case high != 0 && low > high:
		return ClueRange{}, fmt.Errorf("clues %q runs backwards: put the smaller count first", text)
	}
	return ClueRange{low, high}, nil
}

func parseClueCount(text string) (int, bool) {
	count, err := strconv.ParseUint(strings.TrimSpace(text), 10, 16)
	return int(count), text == "" || err == nil && count > 0
}

// Contains reports whether the count is in the range.
func (r ClueRange) Contains(clues int) bool { return r.Min <= clues && (r.Max == 0 || clues <= r.Max) }

// String returns text that [ParseClueRange] reads as r.
func (r ClueRange) String() string {
	switch {
	case r == ClueRange{}:
		return "any"
	case r.Min == r.Max:
		return strconv.Itoa(r.Min)
	case r.Max == 0:
		return fmt.Sprintf("%d-", r.Min)
	case r.Min == 0:
		return fmt.Sprintf("-%d", r.Max)
	}
	return fmt.Sprintf("%d-%d", r.Min, r.Max)
}

// MarshalText returns the text of [ClueRange.String].
func (r ClueRange) MarshalText() ([]byte, error) { return []byte(r.String()), nil }

// UnmarshalText reads what [ParseClueRange] reads.
func (r *ClueRange) UnmarshalText(text []byte) error { return unmarshal(r, text, ParseClueRange) }

// usualClues gives beginners' levels more clues than their logic needs, since
// beginners find sparse puzzles hard whatever their rating.
func usualClues(shape Shape, level Level) ClueRange {
	size := shape.Size()
	// Digging by singles ends near this share of the cells, in thousandths.
	sparse := 240 + 8*size
	if min(shape.BoxRows(), shape.BoxCols()) == 2 {
		sparse += 25
	}
	above := func(from, to int) ClueRange {
		return ClueRange{size * size * (sparse + from) / 1000, size * size * (sparse + to) / 1000}
	}
	switch {
	case size == 9 && level == Easy:
		return ClueRange{36, 42}
	case size == 9 && level == Medium:
		return ClueRange{28, 34}
	case size == 4 && level == Easy:
		return ClueRange{8, 10}
	case size == 4:
		return ClueRange{}
	case size == 6 && level == Easy:
		return ClueRange{18, 22}
	case level == Easy:
		return above(130, 210)
	case level == Medium:
		return above(30, 100)
	}
	return ClueRange{}
}
