package effort

// Tally is what a player did, before it is given a time.
type Tally struct {
	hasFigures bool
	rounds     []round // of all the habits
	light      int     // the sum of the squared ratings of the looks that need no pencil marks
	heavy      int     // the sum of the ratings of the rest
}

// A round places all the singles that a player sees at once. So it has no order, and
// the time is the same however the puzzle is turned or relabelled.
type round struct {
	blanks, filled int
	before, after  singles
}

// Ratings, in tenths.
const (
	boxSingleRating = 12
	pointingRating  = 26 // pencil marks are needed from here on
)

func (t *Tally) addLook(rating, cells int) {
	if rating < pointingRating {
		t.light += rating * rating
	} else {
		t.heavy += rating * min(cells, usualCells) / usualCells // a small board has fewer marks
	}
}

// Weights are the model's numbers.
type Weights struct {
	// These are milliseconds.
	Write  int64 // to enter a digit
	Search int64 // to find the one single that is open in a box, among 50 blanks
	Marks  int64 // for one step with pencil marks, as easy as pointing
	// These are ten-thousandths of a single in a box.
	Line int64 // how well a single in a row or column is seen
	Luck int64 // what is seen with neither; people hardly see a naked single
}

// Fitted has the weights that internal/cmd/effortfit finds.
var Fitted = Weights{Write: 3024, Search: 20714, Marks: 160000, Line: 2440, Luck: 1596}

const (
	usualBlanks = 50
	usualCells  = 81
	boxSingle   = 10_000 // how well one is seen
)

// Seconds returns the time of a tally, rounded.
func (w Weights) Seconds(t *Tally) int { return int((w.Milliseconds(t) + 500) / 1000) }

// Milliseconds returns the time of a tally.
func (w Weights) Milliseconds(t *Tally) int64 {
	always := w.Luck
	if t.hasFigures {
		always += boxSingle // some figure nearly always offers a way on
	}
	seen := func(open singles) int64 { return always + boxSingle*int64(open[inBox]) + w.Line*int64(open[inLine]) }
	var placing int64
	for _, r := range t.rounds {
		filled, before, after := int64(r.filled), seen(r.before), seen(r.after)
		for done := range filled { // what is open moves evenly from before to after
			inSight := before*(filled-done) + after*done
			placing += w.Write + w.Search*(int64(r.blanks)-done)*boxSingle*filled/(usualBlanks*inSight)
		}
	}
	light := w.Write * int64(t.light) / (boxSingleRating * boxSingleRating)
	// Each step with pencil marks adds less than the last, since the marks are there by then.
	heavy := squareRoot(w.Marks * w.Marks / pointingRating * int64(t.heavy))
	return placing/int64(len(habits)) + light + heavy
}

// squareRoot rounds down, by Newton's method.
func squareRoot(n int64) int64 {
	root := n
	for next := (n + 1) / 2; next < root; next = (root + n/root) / 2 {
		root = next
	}
	return root
}
