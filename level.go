package sudoku

import (
	"fmt"
	"strings"
)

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

func fourByFourLevel(clues int) Level {
	level := Easy
	for level < Hard && clues < fourByFourClues[level].fewest {
		level++
	}
	return level
}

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
