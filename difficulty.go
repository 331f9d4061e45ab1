package sudoku

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"

	"sudoku.example/sudoku.git/internal/logic"
	"sudoku.example/sudoku.git/internal/maker/spec"
)

// Rating is a point on the Sudoku Explainer scale, in tenths: 42 is 4.2.
type Rating int

// ParseRating reads a rating such as "4.2" or "9".
func ParseRating(text string) (Rating, error) {
	whole, tenths, _ := strings.Cut(strings.TrimSpace(text), ".")
	tenths = cmp.Or(strings.TrimRight(tenths, "0"), "0")
	rating, err := strconv.ParseUint(whole+tenths, 10, 16)
	if err != nil || whole == "" || len(tenths) > 1 || rating > logic.MaxRating {
		return 0, fmt.Errorf("rating %q is not a number up to 20.0 with at most one decimal, such as 4.2", text)
	}
	return Rating(rating), nil
}

// String returns the rating with one decimal, such as "4.2".
func (r Rating) String() string { return spec.RatingText(int(r)) }

// MarshalText returns the text of [Rating.String].
func (r Rating) MarshalText() ([]byte, error) { return []byte(r.String()), nil }

// UnmarshalText reads what [ParseRating] reads.
func (r *Rating) UnmarshalText(text []byte) error { return unmarshal(r, text, ParseRating) }

// MarshalJSON writes the rating as a number, such as 4.2.
func (r Rating) MarshalJSON() ([]byte, error) { return r.MarshalText() }

// UnmarshalJSON reads a number or a string.
func (r *Rating) UnmarshalJSON(text []byte) error {
	if string(text) == "null" {
		return nil
	}
	return r.UnmarshalText([]byte(strings.Trim(string(text), `"`)))
}

// Level returns the level that the rating falls in.
func (r Rating) Level() Level { return Level(spec.LevelOf(int(r))) }

// Level is a named band of ratings. The zero value is no level.
type Level uint8

// The levels.
const (
	Easy    Level = iota + 1 // 1.0–1.2: scanning boxes
	Medium                   // 1.5–2.3: all singles; no pencil marks
	Hard                     // 2.5–4.4: locked candidates, subsets, fish, wings
	Expert                   // 4.5–6.9: uniqueness, quads, short chains
	Extreme                  // 7.0 and up: forcing chains
)

// ParseLevel reads a level's name, in any case. The empty text is no level.
func ParseLevel(text string) (Level, error) {
	for level := range Extreme + 1 {
		if strings.EqualFold(strings.TrimSpace(text), level.String()) {
			return level, nil
		}
	}
	return 0, fmt.Errorf("level %q is not one of easy, medium, hard, expert and extreme", text)
}

// String returns the level's name, such as "easy".
func (l Level) String() string {
	if l > Extreme {
		return fmt.Sprintf("Level(%d)", l)
	}
	return spec.Level(l).String()
}

// MarshalText returns the text of [Level.String].
func (l Level) MarshalText() ([]byte, error) { return []byte(l.String()), nil }

// UnmarshalText reads what [ParseLevel] reads.
func (l *Level) UnmarshalText(text []byte) error { return unmarshal(l, text, ParseLevel) }

// Difficulty returns the level's range of ratings.
func (l Level) Difficulty() Difficulty {
	if l > Extreme {
		return Difficulty{}
	}
	ratings := spec.Level(l).Ratings()
	return Difficulty{Rating(ratings.Min), Rating(ratings.Max)}
}

// Difficulty is a range of ratings, both ends included. An end that is 0 is
// open, so the zero value holds every rating.
type Difficulty struct{ Min, Max Rating }

// ParseDifficulty reads a level ("hard"), a rating ("4.2"), a range ("4.2-4.4",
// "medium-hard"), an open range ("9.0-", "9.0+", "-2.3") or "any".
func ParseDifficulty(text string) (Difficulty, error) {
	from, to, isAny := cutRange(text)
	if isAny {
		return Difficulty{}, nil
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

// parseRangeEnd reads a level or a rating. The empty text, which is no level, is an open end.
func parseRangeEnd(text string) (Difficulty, bool) {
	if level, err := ParseLevel(text); err == nil {
		return level.Difficulty(), true
	}
	rating, err := ParseRating(text)
	return Difficulty{rating, rating}, err == nil && rating != 0
}

// Contains reports whether the rating is in the range.
func (d Difficulty) Contains(r Rating) bool { return d.ratings().Contains(int(r)) }

func (d Difficulty) ratings() spec.RatingRange {
	return spec.RatingRange{Min: int(d.Min), Max: int(d.Max)}
}

// String returns text that [ParseDifficulty] reads as d, which is a
// level's name where d is a level.
func (d Difficulty) String() string { return d.ratings().String() }

// MarshalText returns the text of [Difficulty.String].
func (d Difficulty) MarshalText() ([]byte, error) { return []byte(d.String()), nil }

// UnmarshalText reads what [ParseDifficulty] reads.
func (d *Difficulty) UnmarshalText(text []byte) error { return unmarshal(d, text, ParseDifficulty) }
