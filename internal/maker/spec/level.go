package spec

// Level is a named range of ratings.
type Level uint8

// The levels, with the values of those in package sudoku.
const (
	NoLevel Level = iota
	Easy
	Medium
	Hard
	Expert
	Extreme
)

// levels is frozen: it steers seeds.
var levels = [...]struct {
	name    string
	ratings RatingRange
	// fourByFour stands in for the ratings at 4×4, where every puzzle falls to the
	// simplest techniques.
	fourByFour ClueRange
}{
	Easy:    {"easy", RatingRange{10, 12}, ClueRange{8, 16}},
	Medium:  {"medium", RatingRange{15, 23}, ClueRange{6, 7}},
	Hard:    {"hard", RatingRange{25, 44}, ClueRange{4, 5}},
	Expert:  {name: "expert", ratings: RatingRange{45, 69}},
	Extreme: {name: "extreme", ratings: RatingRange{70, 0}},
}

// String returns the level's name, which is empty for NoLevel.
func (l Level) String() string { return levels[l].name }

// Ratings returns the level's range of ratings.
func (l Level) Ratings() RatingRange { return levels[l].ratings }

// FourByFourClues returns the clue counts of a 4×4 puzzle from Easy to Hard.
func (l Level) FourByFourClues() ClueRange { return levels[l].fourByFour }

// LevelOf returns the level that a rating falls in.
func LevelOf(rating int) Level {
	level := Easy
	for level < Extreme && rating > level.Ratings().Max {
		level++
	}
	return level
}

// FourByFourLevel returns the level of a 4×4 puzzle with a number of clues.
func FourByFourLevel(clues int) Level {
	level := Easy
	for level < Hard && clues < level.FourByFourClues().Min {
		level++
	}
	return level
}
