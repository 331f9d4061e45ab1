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
