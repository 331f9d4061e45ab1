package sudoku

import (
	"fmt"
	"strconv"
	"strings"

	"sudoku.example/sudoku.git/internal/logic"
)

// Rating is a point on the Sudoku Explainer scale, in tenths: 42 is 4.2.
type Rating int

// ParseRating reads a rating such as "4.2" or "9".
func ParseRating(text string) (Rating, error) {
	whole, tenths, _ := strings.Cut(strings.TrimSpace(text), ".")
	if tenths = strings.TrimRight(tenths, "0"); tenths == "" {
		tenths = "0"
	}
	rating, err := strconv.ParseUint(whole+tenths, 10, 16)
	if err != nil || whole == "" || len(tenths) > 1 || rating > logic.MaxRating {
		return 0, fmt.Errorf("rating %q is not a number up to 20.0 with at most one decimal, such as 4.2", text)
	}
	return Rating(rating), nil
}

// String returns the rating with one decimal, such as "4.2".
func (r Rating) String() string {
	if r < 0 {
		return strconv.FormatFloat(float64(r)/10, 'f', 1, 64)
	}
	return strconv.Itoa(int(r/10)) + "." + strconv.Itoa(int(r%10))
}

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
func (r Rating) Level() Level {
	level := Easy
	for level < Extreme && r > levels[level].Max {
		level++
	}
	return level
}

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

var levels = [...]struct {
	name string
	Difficulty
}{
	Easy:    {"easy", Difficulty{10, 12}},
	Medium:  {"medium", Difficulty{15, 23}},
	Hard:    {"hard", Difficulty{25, 44}},
	Expert:  {"expert", Difficulty{45, 69}},
	Extreme: {"extreme", Difficulty{70, 0}},
}

// fourByFourClues gives the clue counts of each level at 4×4, where every
// puzzle falls to the simplest techniques.
var fourByFourClues = [...]struct{ fewest, most int }{Easy: {8, 16}, Medium: {6, 7}, Hard: {4, 5}}

// ParseLevel reads a level's name, in any case. The empty text is no level.
func ParseLevel(text string) (Level, error) {
	for level := range levels {
		if strings.EqualFold(strings.TrimSpace(text), levels[level].name) {
			return Level(level), nil
		}
	}
	return 0, fmt.Errorf("level %q is not one of easy, medium, hard, expert and extreme", text)
}

// String returns the level's name, such as "easy".
func (l Level) String() string {
	if l > Extreme {
		return fmt.Sprintf("Level(%d)", l)
	}
	return levels[l].name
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
	return levels[l].Difficulty
}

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
