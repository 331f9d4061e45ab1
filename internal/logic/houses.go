package logic

import "sudoku.example/sudoku.git/internal/geom"

const (
	maxCells  = geom.MaxSize * geom.MaxSize
	maxHouses = 3 * geom.MaxSize
)

// A location is a cell's three houses and its position in each, by [geom.Kind].
type location struct{ house, pos [3]uint8 }

// A houseIndex adds to a geometry where each cell lies in its houses, and where houses cross.
type houseIndex struct {
	*geom.Geometry
	locations []location // by cell
	all       uint32     // every digit, or every position
	scanOrder []int      // the houses as the scale visits them: boxes, columns, rows (frozen)
	// intersections is indexed by pairing, then by i*Size + pos for a position in
	// the ith house of the pairing's base kind.
	intersections [len(pairings)][]intersection
}

// A pairing is a kind of house, the base, and a kind that crosses it, the cover.
// The numbering is the sequence in which the scale tries them, and is frozen.
const (
	boxAndColumn = iota
	boxAndRow
	columnAndBox
	rowAndBox
)

var pairings = [...]struct{ base, cover geom.Kind }{
	boxAndColumn: {geom.Box, geom.Column},
	boxAndRow:    {geom.Box, geom.Row},
	columnAndBox: {geom.Column, geom.Box},
	rowAndBox:    {geom.Row, geom.Box},
}

// An intersection is the cells that a base house shares with a cover house.
type intersection struct {
	inBase, inCover uint32 // those cells, as positions in each house
	cover           int    // the number of the cover house
}

func newHouseIndex(g *geom.Geometry) *houseIndex {
	l := &houseIndex{Geometry: g, locations: make([]location, g.Cells), all: bit(g.Size) - 1}
	for house, cells := range g.Houses {
		kind := house / g.Size
		for pos, cell := range cells {
			l.locations[cell].house[kind] = uint8(house)
			l.locations[cell].pos[kind] = uint8(pos)
		}
	}
	for _, kind := range [...]geom.Kind{geom.Box, geom.Column, geom.Row} {
		for i := range g.Size {
			l.scanOrder = append(l.scanOrder, int(kind)*g.Size+i)
		}
	}
	l.findIntersections()
	return l
}

func (l *houseIndex) findIntersections() {
	for pairing, kinds := range pairings {
		l.intersections[pairing] = make([]intersection, l.Cells)
		for _, at := range l.locations {
			base, shared := int(at.house[kinds.base]), intersection{cover: int(at.house[kinds.cover])}
			for pos, cell := range l.Houses[base] {
				if other := l.locations[cell]; int(other.house[kinds.cover]) == shared.cover {
					shared.inBase |= bit(pos)
					shared.inCover |= bit(int(other.pos[kinds.cover]))
				}
			}
			l.intersections[pairing][base%l.Size*l.Size+int(at.pos[kinds.base])] = shared
		}
	}
}

// boxInLines returns the positions of a cell's row, and of its column, that lie in its box.
func (l *houseIndex) boxInLines(at *location) (inRow, inColumn uint32) {
	i := int(at.house[geom.Box])*l.Size + int(at.pos[geom.Box])
	return l.intersections[boxAndRow][i].inCover, l.intersections[boxAndColumn][i].inCover
}

func (l *houseIndex) cellAt(house, pos int) int { return int(l.Houses[house][pos]) }

func (l *houseIndex) appendCells(cells []int, house int, positions uint32) []int {
	for ; positions != 0; positions &= positions - 1 {
		cells = append(cells, l.cellAt(house, lowest(positions)))
	}
	return cells
}

// sees reports whether two different cells share a house.
func (l *houseIndex) sees(a, b int) bool {
	x, y := &l.locations[a].house, &l.locations[b].house
	return a != b && (x[0] == y[0] || x[1] == y[1] || x[2] == y[2])
}

// sharedHouse returns the house of the given kind that holds all the cells, and
// their positions in it. These are 0 if there is no such house.
func (l *houseIndex) sharedHouse(kind int, cells []int) (house int, positions uint32) {
	house = int(l.locations[cells[0]].house[kind])
	for _, cell := range cells {
		if int(l.locations[cell].house[kind]) != house {
			return 0, 0
		}
		positions |= bit(int(l.locations[cell].pos[kind]))
	}
	return house, positions
}
