package sudoku_test

import (
	"encoding"
	"testing"

	"sudoku.example/sudoku.git"
)

// textValue is a pointer to a type that is stored as text.
type textValue[T any] interface {
	*T
	encoding.TextMarshaler
	encoding.TextUnmarshaler
}

// checkReadsBack wants whatever is read from a text to be written as text that gives the same value.
func checkReadsBack[T comparable, P textValue[T]](t *testing.T, text string) {
	var read, again T
	if P(&read).UnmarshalText([]byte(text)) != nil {
		return
	}
	written, err := P(&read).MarshalText()
	if err == nil {
		err = P(&again).UnmarshalText(written)
	}
	if err != nil || again != read {
		t.Errorf("%q is the %T %q, which reads back as %v, %v", text, read, written, again, err)
	}
}

func FuzzOptionText(f *testing.F) {
	for _, seed := range []string{
		"6", "3×2", "samurai", "2x2~diagonal~killer=3@r1c1r1c2", "singles,X Wing", "everyday",
		"5-8m", "4m30s+", "-300", "7.2", "Hard", "rotate180", "carry", "shift",
	} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		checkReadsBack[sudoku.Shape](t, text)
		checkReadsBack[sudoku.TechniqueSet](t, text)
		checkReadsBack[sudoku.Technique](t, text)
		checkReadsBack[sudoku.EffortRange](t, text)
		checkReadsBack[sudoku.Rating](t, text)
		checkReadsBack[sudoku.Level](t, text)
		checkReadsBack[sudoku.Symmetry](t, text)
		checkReadsBack[sudoku.Method](t, text)
		checkReadsBack[sudoku.Pattern](t, text)
	})
}
