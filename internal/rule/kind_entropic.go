package rule

import (
	"fmt"
	"slices"
	"strings"
)

const (
	// entropic is a line on which any three successive cells hold a low, a middle and a high digit.
	entropic = "entropic"
	// globalEntropy puts a digit of each of those thirds in every 2×2 block.
	globalEntropy = "global-entropy"
)

func init() {
	registerLine(Kind{
		Name: entropic, Title: "Entropic lines", Noun: "entropic line", About: "Any three successive cells of an entropic line hold a low, a middle and a high digit.",
		Phrasings: []Phrasing{{"Any three successive cells of an entropic line hold, in any order, a low, a middle and a high digit: %s.", nameThirds}},
		Normalize: func(b Board, r Rule) ([]Rule, error) { return only(twoWay(r), checkCycle(b, r, 3), checkNoValue(r)) },
		Compile:   func(r Rule, b *Builder) { b.cycle(r.Cells, 3, func(digit int) int { return thirdOf(b.Size(), digit) }) },
		Tag:       "E",

		Colors: []string{"peach", "orange", "beige", "gold"}, Aliases: []string{"entropy"},
		Wordings: []Wording{
			{Pattern: `NORMALentrop(ic|y)( lines?)?APPLY`},
			{Pattern: `THREE ON (peach |orange |entropic |entropy )?lines? HOLD THIRDS`, Holds: hasThirds(entropic)},
		},

		ISS:         []ISSKey{{Name: "Entropic", Read: issCells}},
		SudokuMaker: []MakerKey{{Type: 406, Read: makerClassLines}},
		Drawn:       []Drawn{{PlainLine, `entrop|\b(low|high)\b.*\b(mid|medium|middle)\b.*\b(high|low)\b`, drawnBare}},
	}, "entropicline", "#ffccaa")

	register(Kind{
		Name: globalEntropy, Noun: "entropy rule", About: "Every 2×2 block holds a low, a middle and a high digit.",
		Phrasings: []Phrasing{{"Every 2×2 block holds a low, a middle and a high digit: %s.", nameThirds}},
		Normalize: everywhere,
		Compile: func(_ Rule, b *Builder) {
			var needs []Need
			for third := range 3 {
				needs = append(needs, Need{digitsWhere(b.Size(), func(digit int) bool { return thirdOf(b.Size(), digit) == third }), 1, 4})
			}
			for p, q := range b.PairsApart([2]int{1, 1}) {
				b.Add(&Contains{b.group(p, p+1, q-1, q), needs})
			}
		},

		Title: "Global entropy",
		Wordings: []Wording{
			{Pattern: `global entropy`},
			{Pattern: `(every|each) 2x2 (square|block|area|region)( of cells)? HOLD THIRDS`, Holds: hasThirds(globalEntropy)},
		},
		FPuzzles: []Key{{Name: "globalentropy", Flag: noCells, Rank: 7}},

		ISS:         []ISSKey{{Name: "GlobalEntropy", Read: issFlag}},
		SudokuMaker: []MakerKey{{Type: 16, Read: makerGlobalEntropy}},
		Drawn:       []Drawn{{NoFigure, `global entropy|2(x|×)2.*\blow\b.*\bhigh\b`, stated}},
	})
	registerLines(entropic, reversing, Style{shortest: 5, longest: 9, cover: 68, takesClues: true, Clues: 14})
}

// thirdOf returns 0, 1 or 2 for a low, middle or high digit. The low and the high ones are equally many.
func thirdOf(size, digit int) int {
	switch outer := (size + 1) / 3; {
	case digit <= outer:
		return 0
	case digit <= size-outer:
		return 1
	}
	return 2
}

// nameThirds fits any set, and lists its thirds, as in "123, 456, 789".
func nameThirds(s Set, _ []Rule) (string, bool) {
	return nameThreeClasses(s.Size(), func(digit int) int { return thirdOf(s.Size(), digit) }), true
}

func nameThreeClasses(size int, classOf func(digit int) int) string {
	var classes [3]string
	for digit := 1; digit <= size; digit++ {
		classes[classOf(digit)] += symbolOf(digit)
	}
	return strings.Join(classes[:], ", ")
}

// hasThirds asks for rules of a kind, and that any list of the high digits end with the size.
func hasThirds(kind string) condition {
	return func(s Set, numbers []string) bool { return s.Uses(kind) && hasSize(s, numbers) }
}

// checkCycle checks a line whose digits go round some classes, which a loop must do a whole number of times.
func checkCycle(b Board, r Rule, classes int) error {
	if cells, isLoop := openLoop(r.Cells); isLoop && len(cells)%classes != 0 {
		return fmt.Errorf("as a loop its number of cells must be a multiple of %d, not %d", classes, len(cells))
	}
	return checkLine(b, r, b.Cells()+1)
}

// cycle says that any successive cells of a line, as many as there are classes of digit, differ in class.
func (b *Builder) cycle(line []int, classes int, classOf func(digit int) int) {
	cells, isLoop := openLoop(line)
	relate := func(apart int, relation *Relation) {
		for i, cell := range cells {
			if isLoop || i+apart < len(cells) {
				b.Relate(cell, cells[(i+apart)%len(cells)], relation)
			}
		}
	}
	differ := b.Relation(func(x, y int) bool { return classOf(x) != classOf(y) })
	for apart := 1; apart < classes; apart++ {
		relate(apart, differ)
	}
	if classes > 2 { // implied, but not by any one pair
		relate(classes, b.Relation(func(x, y int) bool { return classOf(x) == classOf(y) }))
	}
}

// makerClassLines reads lines on which each run of cells has a digit of every group: thirds, or remainders.
func makerClassLines(it *MakerItem) []Rule {
	size, groups := it.Board.Size(), it.digitGroups()
	switch {
	case it.hasThirds():
		return linesOf(entropic, it.Lines, 0)
	case len(groups) > 1 && len(groups) <= size && slices.Equal(groups, digitsByClass(size, func(digit int) int { return digit % len(groups) })):
		return linesOf(modular, it.Lines, len(groups))
	}
	it.failf("its groups of digits are not supported")
	return nil
}

func makerGlobalEntropy(it *MakerItem) []Rule {
	if !it.hasThirds() {
		it.failf("its groups of digits are not supported")
	}
	return []Rule{{}}
}

func (it *MakerItem) hasThirds() bool {
	size := it.Board.Size()
	return slices.Equal(it.digitGroups(), digitsByClass(size, func(digit int) int { return thirdOf(size, digit) }))
}
