package rule

import (
	"fmt"
	"math/bits"
	"slices"
)

// jigsaw is one of the regions that together replace the boxes.
const jigsaw = "jigsaw"

func init() {
	register(Kind{
		Name: jigsaw, Noun: "jigsaw region", About: "Each outlined region holds every digit once, in place of the boxes.",
		Normalize: func(b Board, r Rule) ([]Rule, error) {
			return only(r, checkArea(b, r, b.Size(), b.Size()), checkNoValue(r))
		},
		CheckAll: checkRegions,
		Compile:  func(Rule, *Builder) {}, // Set.Compile makes a house of each of Set.Regions
		Draw:     func(Rule, *Drawing) {}, // and Set.Scene gives each its walls
		Relabel:  anyLabels,

		Aliases: []string{"irregular"}, Columns: []string{"region-map", "jigsaw-region"}, LooseColumns: []string{"region"},
		Wordings: []Wording{{Pattern: `(normal |standard )?(irregular|jigsaw)( sudoku)?( rules apply)?`}},

		ISS: []ISSKey{{Name: "Jigsaw", Read: issJigsaw}},
	})
	registerVariant(Variant{Name: jigsaw, survives: anyRelabelling, Invent: inventRegions, Layout: func(s *Sketch) []Rule {
		if s.Size() > 12 { // where a free layout is too slow to fill
			return nil
		}
		return inventRegions(s)
	}})
}

// RegionsOf returns the regions that replace the boxes, given a label for each cell.
func RegionsOf(labels []int) []Rule { return groupRules(jigsaw, labels) }

// IrregularRegions lists the rules whose regions replace the boxes.
func (s Set) IrregularRegions() []Rule { return s.Of(jigsaw) }

// IsRegion reports whether a rule is one of [Set.IrregularRegions].
func (r Rule) IsRegion() bool { return r.Kind == jigsaw }

// InventsRegions reports whether a variant replaces the boxes with regions of its own.
func (v *Variant) InventsRegions() bool { return v.Name == jigsaw }

// InventsRegions reports whether one of the variants does.
func (m Mixture) InventsRegions() bool { return slices.ContainsFunc(m, (*Variant).InventsRegions) }

func checkRegions(b Board, regions []Rule) error {
	for cell, n := range coverOf(b, regions) {
		if n != 1 {
			return fmt.Errorf("%s is in %d jigsaw regions, but each cell must be in one", b.Name(cell), n)
		}
	}
	return nil
}

// Regions returns the number of each cell's jigsaw region or box, or nil if there are neither. Callers must not change the list.
func (s Set) Regions() []int {
	irregular := s.Of(jigsaw)
	switch {
	case len(irregular) > 0:
	case min(s.BoxRows, s.BoxCols) == 1:
		return nil
	default:
		return s.Boxes()
	}
	regions := slices.Clone(s.Boxes())
	for i, r := range irregular {
		for _, cell := range r.Cells {
			regions[cell] = i
		}
	}
	return regions
}

// inventRegions starts from the boxes, or the rows if there are none. Neighbouring
// regions then trade random cells, so long as both stay in one piece, until none is
// a rectangle. If there is a solution already, the two cells must hold the same digit.
// If not, their images trade too, unless that keeps the layout plain for too long.
func inventRegions(s *Sketch) (rules []Rule) {
	j := regionDraft{Sketch: s, regionOf: make([]int, s.Cells()), met: make([]int, s.Cells())}
	for cell := range j.regionOf {
		j.regionOf[cell] = s.Box(cell)
	}
	j.cells = groupsOf(j.regionOf)
	// The boxes themselves may lack a symmetry, as those of 6×6 lack a quarter turn.
	images := slices.DeleteFunc(slices.Clone(s.Images), func(image []int) bool {
		return slices.ContainsFunc(j.cells, func(cells []int) bool { return !j.isSymmetric([][]int{image}, cells[0]) })
	})
	const rounds = 24
	for round := range rounds {
		if s.Solution != nil || round == rounds/2 {
			images = images[:1]
		}
		for range 12 * s.Cells() {
			j.tryTrade(images)
		}
		if j.rectangles() <= min(len(images)/4, 1) { // a quarter turn may hold the centre
			break
		}
	}
	for _, cells := range groupsOf(j.regionOf) {
		rules = append(rules, Rule{Kind: jigsaw, Cells: cells})
	}
	return rules
}

// regionDraft is a jigsaw in the making.
type regionDraft struct {
	*Sketch
	regionOf []int
	cells    [][]int // of each region
	met      []int   // of each cell: the last walk that reached it
	walk     int
}

func (j *regionDraft) tryTrade(images [][]int) {
	p := j.Stream.IntN(j.Cells())
	other := j.regionOf[j.Neighbours(p)[j.Stream.IntN(len(j.Neighbours(p)))]]
	if other == j.regionOf[p] {
		return
	}
	q := j.cells[other][j.Stream.IntN(j.Size())]
	if j.Solution != nil {
		q = j.cells[other][slices.IndexFunc(j.cells[other], func(cell int) bool { return j.digit(cell) == j.digit(p) })]
	}
	if slices.ContainsFunc(j.Neighbours(q), func(cell int) bool { return cell != p && j.regionOf[cell] == j.regionOf[p] }) {
		j.tradeIfWhole(images, p, q)
	}
}

// rectangles counts the regions that are as plain as a box or a row.
func (j *regionDraft) rectangles() (count int) {
	for _, cells := range j.cells {
		var rows, cols uint32
		for _, cell := range cells {
			row, col := j.RowCol(cell)
			rows, cols = rows|1<<row, cols|1<<col
		}
		if bits.OnesCount32(rows)*bits.OnesCount32(cols) == j.Size() {
			count++
		}
	}
	return count
}

// tradeIfWhole trades two cells and their images, unless that breaks a region or the symmetry.
func (j *regionDraft) tradeIfWhole(images [][]int, p, q int) {
	traded := make([]int, 0, 16)
	for _, image := range images {
		if !slices.Contains(traded, image[p]) && !slices.Contains(traded, image[q]) {
			traded = append(traded, image[p], image[q])
			j.trade(image[p], image[q])
		}
	}
	if slices.ContainsFunc(traded, func(cell int) bool { return !j.isWhole(cell) || !j.isSymmetric(images[1:], cell) }) {
		for pair := range slices.Chunk(traded, 2) {
			j.trade(pair[0], pair[1])
		}
	}
}

func (j *regionDraft) trade(p, q int) {
	first, second := j.cells[j.regionOf[p]], j.cells[j.regionOf[q]]
	i, k := slices.Index(first, p), slices.Index(second, q)
	first[i], second[k] = q, p
	j.regionOf[p], j.regionOf[q] = j.regionOf[q], j.regionOf[p]
}

// isWhole reports whether a cell's region is in one piece.
func (j *regionDraft) isWhole(cell int) bool {
	j.walk++
	return j.reach(cell) == j.Size()
}

func (j *regionDraft) reach(cell int) (count int) {
	j.met[cell] = j.walk
	for _, other := range j.Neighbours(cell) {
		if j.met[other] != j.walk && j.regionOf[other] == j.regionOf[cell] {
			count += j.reach(other)
		}
	}
	return count + 1
}

// isSymmetric reports whether each image of a cell's region is a region.
func (j *regionDraft) isSymmetric(images [][]int, cell int) bool {
	for _, image := range images {
		for _, other := range j.cells[j.regionOf[cell]] {
			if j.regionOf[image[other]] != j.regionOf[image[cell]] {
				return false
			}
		}
	}
	return true
}

// issJigsaw reads a label for each cell. Where the boxes hold too, the regions are extra ones.
func issJigsaw(it *ISSItem) []Rule {
	var labels []int
	for len(it.Fields) > 0 { // a size may come first
		labels = labels[:0]
		for _, label := range it.next() {
			labels = append(labels, int(label))
		}
	}
	if len(labels) != it.Cells() {
		it.failf("it has %d labels, not %d", len(labels), it.Cells())
	}
	if it.HasBoxes {
		return groupRules(extraRegion, labels)
	}
	return RegionsOf(labels)
}
