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
	hash.Write(fmt.Appendln(nil, maxPiece, maxPieceBlanks, maxTies, mostShared, mostCombined, mostMeeting, fairTrials, fairClaims, fairSearch))
	for _, r := range Standard().rungs {
		hash.Write(fmt.Appendln(nil, r.rating, r.technique, r.limit))
	}
	if digest, want := fmt.Sprintf("%x", hash.Sum(nil)[:8]), "3010c03307938573"; digest != want {
		t.Errorf("the ladder's digest is %s, not %s: ratings and seeds have changed", digest, want)
	}
}
