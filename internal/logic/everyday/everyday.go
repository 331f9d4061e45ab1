// Package everyday holds the techniques that players know by name, a file for each
// family, and the list that tries them from the easiest up.
//
// Most are new names in the table of package logic. A few, such as x-chain, are wider
// forms of a technique of the ladder: they keep its name, and make at once all the
// removals that the ladder makes in several steps. Any list but the scale uses them.
//
// The list, and the conclusion that each finder offers first, are frozen. They decide a
// puzzle's hardest technique and its effort, and so which puzzles a seed gives.
package everyday

import (
	"cmp"
	"slices"

	"sudoku.example/sudoku.git/internal/logic"
)

// list is easiest first. Of two entries with one rating, the earlier is the easier.
var list = slices.Concat(
	fromLadder("full-house", "hidden-single", "naked-single", "pointing", "claiming"),
	registered(nakedPair), fromLadder("x-wing", "hidden-pair"), registered(nakedTriplet), fromLadder("swordfish", "hidden-triplet"),
	registered(remotePair, skyscraper, kite), fromLadder("xy-wing"), registered(emptyRectangle), fromLadder("xyz-wing"), registered(wWing),
	registered(uniqueRectangle, hiddenRectangle, avoidableRectangle, finnedXWing, sashimiXWing),
	fromLadder("naked-quad"), registered(simpleColoring), fromLadder("jellyfish"), registered(finnedSwordfish), fromLadder("hidden-quad"),
	registered(sashimiSwordfish), fromLadder("bug"), registered(finnedJellyfish, sashimiJellyfish, multiColoring),
	registered(xChain, xyChain, sueDeCoq, frankenFish, alternatingChain, groupedChain),
	registered(alsXZ, alsXYWing, alsChain, deathBlossom, groupedChainWithSets),
	forcing,
)

// forcing is the scale's forcing chains, which finish what the patterns cannot.
var forcing = fromLadder("nishio", "cell-chain", "region-chain", "dynamic-chain", "dynamic-plus-chain", "nested-chain")

func fromLadder(names ...string) (entries []*logic.Entry) {
	for _, name := range names {
		entries = append(entries, logic.Lookup(name))
	}
	return entries
}

// registered adds entries to the table of package logic, except wider forms of those that it has, and returns them.
func registered(entries ...*logic.Entry) []*logic.Entry {
	for _, e := range entries {
		if logic.Lookup(e.Name) == nil {
			logic.Register(*e)
		}
	}
	return entries
}

// List returns the everyday techniques, easiest first. The caller must not change it.
func List() []*logic.Entry { return list }

// Singles returns the three techniques that place a digit at sight.
func Singles() []*logic.Entry { return list[:3:3] }

// IsForcing reports whether an entry is one of the scale's forcing chains.
func IsForcing(e *logic.Entry) bool { return slices.Contains(forcing, e) }

// Select returns the techniques of the table that have the given names, in their
// widest forms: the singles, and then the rest from the easiest up.
func Select(names []string) (entries []*logic.Entry) {
	for _, e := range list {
		if slices.Contains(names, e.Name) {
			entries = append(entries, e)
		}
	}
	for _, e := range logic.Table() {
		if slices.Contains(names, e.Name) && !slices.Contains(Names(entries), e.Name) {
			entries = append(entries, e)
		}
	}
	rank := func(e *logic.Entry) int {
		if slices.Contains(Singles(), e) {
			return 0
		}
		return e.Rating
	}
	slices.SortStableFunc(entries, func(a, b *logic.Entry) int { return cmp.Compare(rank(a), rank(b)) })
	return entries
}

// Ratings returns the ratings of a technique's easiest and hardest forms, or zeros if there is no such technique.
func Ratings(name string) (lowest, highest int) {
	forms := Select([]string{name})
	if len(forms) == 0 {
		return 0, 0
	}
	return forms[0].Rating, forms[len(forms)-1].Rating
}

// Names returns each name that the entries have, once.
func Names(entries []*logic.Entry) (names []string) {
	for _, e := range entries {
		if !slices.Contains(names, e.Name) {
			names = append(names, e.Name)
		}
	}
	return names
}
