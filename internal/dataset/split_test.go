package dataset

import (
	"math"
	"strconv"
	"strings"
	"testing"
)

// FuzzShare compares the exact reading of a share with one in floating point.
func FuzzShare(f *testing.F) {
	for _, seed := range []string{"0.1", "12.5%", "1/3", "1e-2", "1", "010%", "3/2"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		share, err := parseShare(text)
		if err != nil || len(text) > 100 {
			return
		}
		above, below, isRatio := strings.Cut(strings.Replace(text, "%", "/100", 1), "/")
		if !isRatio {
			below = "1"
		}
		numerator, _ := strconv.ParseFloat(above, 64)
		denominator, _ := strconv.ParseFloat(below, 64)
		if got := float64(share) / (1 << 63); got > 1 || math.Abs(got-numerator/denominator) > 1e-12 {
			t.Errorf("%q is read as %v", text, got)
		}
	})
}
