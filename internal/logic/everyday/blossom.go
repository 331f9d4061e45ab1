package everyday

import (
	"slices"

	"sudoku.example/sudoku.git/internal/logic"
)

// A death blossom is a cell, the stem, with an almost locked set, a petal, for each of its
// candidates, whose places for that digit all see the stem. Whichever the stem takes, that
// petal then holds all its other digits. So some petal holds a digit that they all share.
var deathBlossom = technique("death-blossom", 75, findDeathBlossoms, explainDeathBlossom)

// A blossom is the petals for a stem's lowest candidates, and the candidates of one digit that see them all.
type blossom struct {
	petals  []*als
	targets cellSet
}

func findDeathBlossoms(b *board) {
	sets := b.almostLockedSets()
	for size := 2; size <= b.Size; size++ {
		for stem := range b.Cells {
			if count(b.Candidates(stem)) != size || !b.spend(len(sets)) {
				continue
			}
			var petals [][]*als
			for digit := range logic.Members(b.Candidates(stem)) {
				var linked []*als
				for i := range sets {
					if sets[i].digits&bit(digit) != 0 && sets[i].seeing(digit).has(stem) {
						linked = append(linked, &sets[i])
					}
				}
				petals = append(petals, linked)
			}
			for z := range b.Size {
				if b.Candidates(stem)&bit(z) == 0 {
					b.offerBlossoms(stem, b.blossoms(z, petals))
				}
			}
		}
	}
}

// blossoms picks a petal from each list, in one way for each set of targets.
func (b *board) blossoms(z int, petals [][]*als) []blossom {
	blossoms := []blossom{{targets: b.holders[z]}}
	for _, choices := range petals {
		var grown []blossom
		for _, partial := range blossoms {
			for _, petal := range choices {
				if petal.digits&bit(z) == 0 || !petal.seeing(z).meets(&partial.targets) || !b.spend(1+len(grown)) {
					continue
				}
				targets := partial.targets.and(*petal.seeing(z))
				if !slices.ContainsFunc(grown, func(other blossom) bool { return other.targets == targets }) {
					grown = append(grown, blossom{append(slices.Clip(partial.petals), petal), targets})
				}
			}
		}
		blossoms = grown
	}
	return blossoms
}

func (b *board) offerBlossoms(stem int, blossoms []blossom) {
	for _, found := range blossoms {
		d := logic.Deduction{Cells: []int{stem}, Digits: b.Candidates(stem)}
		shared := ^d.Digits
		for _, petal := range found.petals {
			shared, d.Parts = shared&petal.digits, append(d.Parts, b.candidatesIn(petal.cells))
		}
		for z := range logic.Members(shared) {
			targets := b.holders[z]
			for _, petal := range found.petals {
				targets = targets.and(*petal.seeing(z))
			}
			if !targets.empty() {
				d.Subset, d.Remove = d.Subset|bit(z), append(d.Remove, marks(targets, bit(z))...)
			}
		}
		for digit := range logic.Members(d.Digits) {
			petal, z := found.petals[len(d.Chains)], lowest(d.Subset)
			links := []logic.Link{claim(digit, stem), claim(digit, petal.part(digit).places.list()...), claim(z, petal.part(z).places.list()...)}
			links[0].True, links[1].From, links[2].True, links[2].From = true, []int{0}, true, []int{1}
			d.Chains = append(d.Chains, links)
		}
		b.offer(d)
	}
}

func explainDeathBlossom(w logic.Words, _ logic.View, d *logic.Deduction) string {
	var petals []string
	for i, set := range d.Parts {
		petals = append(petals, w.Say("%s from %s", w.Digit(d.Chains[i][0].Digit), setName(w, set)))
	}
	return w.Say("Death blossom: whichever digit %s holds, it takes it from a set that has only one to spare: %s. So one of those sets holds %s.",
		w.Cell(d.Cells[0]), w.Join("%s; %s", petals), w.Digits(d.Subset))
}
