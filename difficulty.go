package sudoku

import (
	"fmt"
	"strings"
)

// Difficulty is a range of ratings, both ends included. An end that is 0 is
// open, so the zero value holds every rating.
type Difficulty struct{ Min, Max Rating }

// ParseDifficulty reads a level ("hard"), a rating ("4.2"), a range ("4.2-4.4",
// "medium-hard"), an open range ("9.0-", "9.0+", "-2.3") or "any".
func ParseDifficulty(text string) (Difficulty, error) {
	plain := strings.ToLower(strings.TrimSpace(text))
	if plain == "" || plain == "any" {
		return Difficulty{}, nil
	}
	if from, isOpen := strings.CutSuffix(plain, "+"); isOpen {
		plain = from + "-"
	}
	from, to, isRange := strings.Cut(strings.NewReplacer("–", "-", "..", "-").Replace(plain), "-")
	if !isRange {
		to = from
	}
	low, lowOK := parseRangeEnd(from)
	high, highOK := parseRangeEnd(to)
	d := Difficulty{low.Min, high.Max}
	switch {
	case !lowOK || !highOK || strings.TrimSpace(from+to) == "":
		return Difficulty{}, fmt.Errorf("difficulty %q is neither a level (easy, medium, hard, expert, extreme) "+
			"nor ratings from 1.0 to 20.0, such as 4.2, 4.2-4.4 or 9.0-", text)
	case d.Max != 0 && d.Min > d.Max:
		return Difficulty{}, fmt.Errorf("difficulty %q runs backwards: put the easier end first", text)
	}
	return d, nil
}

func parseRangeEnd(text string) (Difficulty, bool) {
	if level, err := ParseLevel(text); err == nil {
		return level.Difficulty(), true
	}
	rating, err := ParseRating(text)
	return Difficulty{rating, rating}, err == nil && rating != 0
}

// Contains reports whether the rating is in the range.
func (d Difficulty) Contains(r Rating) bool { return d.Min <= r && (d.Max == 0 || r <= d.Max) }

// level returns the level with exactly this range, or 0.
func (d Difficulty) level() Level {
	if level := d.Min.Level(); d == level.Difficulty() {
		return level
	}
	return 0
}

// String returns text that [ParseDifficulty] reads as d, which is a
// level's name where d is a level.
func (d Difficulty) String() string {
	switch {
	case d == Difficulty{}:
		return "any"
	case d.level() != 0:
		return d.level().String()
	case d.Min == d.Max:
		return d.Min.String()
	case d.Max == 0:
		return d.Min.String() + "-"
	case d.Min == 0:
		return "-" + d.Max.String()
	}
	return d.Min.String() + "-" + d.Max.String()
}

// MarshalText returns the text of [Difficulty.String].
func (d Difficulty) MarshalText() ([]byte, error) { return []byte(d.String()), nil }

// UnmarshalText reads what [ParseDifficulty] reads.
func (d *Difficulty) UnmarshalText(text []byte) error { return unmarshal(d, text, ParseDifficulty) }
