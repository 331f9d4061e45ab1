package spec

import "strconv"

// ClueRange is a range of clue counts, both ends included. An end that is 0 is open.
type ClueRange struct{ Min, Max int }

// NoClues is the Max of the range that has only 0.
const NoClues = -1

// Contains reports whether the count is in the range.
func (r ClueRange) Contains(clues int) bool {
	return r.Min <= clues && (r.Max == 0 || clues <= max(r.Max, 0))
}

// String returns text such as "24", "28-34", "30-" or "any".
func (r ClueRange) String() string {
	if r == (ClueRange{Max: NoClues}) {
		return "0"
	}
	return rangeText(r.Min, r.Max, strconv.Itoa)
}

// FewestClues is the known minimum at 4×4, 6×6 and 9×9; McGuire, Tugemann and
// Civario proved the last in 2012. Elsewhere it is only what every puzzle needs:
// two digits that are both absent could trade places. Frozen: it steers seeds.
func FewestClues(size int) int {
	switch size {
	case 4:
		return 4
	case 6:
		return 8
	case 9:
		return 17
	}
	return size - 1
}

// RatingRange is a range of ratings in tenths, both ends included. An end that
// is 0 is open.
type RatingRange struct{ Min, Max int }

// Contains reports whether the rating is in the range.
func (r RatingRange) Contains(rating int) bool {
	return r.Min <= rating && (r.Max == 0 || rating <= r.Max)
}

// Level returns the level with exactly this range, or NoLevel.
func (r RatingRange) Level() Level {
	if level := LevelOf(r.Min); r == level.Ratings() {
		return level
	}
	return NoLevel
}

// String returns a level's name, or text such as "4.2", "4.2-4.4", "9.0-" or "any".
func (r RatingRange) String() string {
	if level := r.Level(); level != NoLevel {
		return level.String()
	}
	return rangeText(r.Min, r.Max, RatingText)
}

// RatingText returns a rating with one decimal: 42 is "4.2".
func RatingText(tenths int) string {
	if tenths < 0 {
		return strconv.FormatFloat(float64(tenths)/10, 'f', 1, 64)
	}
	return strconv.Itoa(tenths/10) + "." + strconv.Itoa(tenths%10)
}

func rangeText(low, high int, text func(int) string) string {
	switch {
	case low == 0 && high == 0:
		return "any"
	case low == high:
		return text(low)
	case high == 0:
		return text(low) + "-"
	case low == 0:
		return "-" + text(high)
	}
	return text(low) + "-" + text(high)
}
