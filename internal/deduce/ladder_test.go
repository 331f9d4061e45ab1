package deduce

import (
	"crypto/sha256"
	"fmt"
	"testing"
)

// A rare step steers few puzzles, so the golden tests of seeds could miss a change to it.
func TestLadderIsFrozen(t *testing.T) {
	hash := sha256.New()
	hash.Write(fmt.Appendln(nil, mostDerivedCells, maxFit, requiredFrom, tabledSize, tabledCount))
	for _, r := range ladder {
		hash.Write(fmt.Appendln(nil, r.rating, r.technique, r.size))
	}
	if digest, want := fmt.Sprintf("%x", hash.Sum(nil)[:8]), "e679df5749aadda2"; digest != want {
		t.Errorf("the ladder's digest is %s, not %s: ratings and seeds have changed", digest, want)
	}
}
