package rule

import (
	"errors"
	"slices"
	"strconv"

	"sudoku.example/sudoku.git/internal/rule/fjson"
	"sudoku.example/sudoku.git/internal/scene"
)

const (
	// extraRegion keeps its cells distinct. With as many cells as digits, it is a house.
	extraRegion = "extra-region"
	// windoku is short for the extra regions that lie one cell apart, as windows do.
	windoku = "windoku"
)

const aboutLetters = "Cells with the same small letter are one region, in which no digit repeats."

func init() {
	register(Kind{
		Name: extraRegion, Noun: "shaded region", About: "No digit repeats in a shaded region.",
		Listed: "No digit repeats in a region.",
		Phrasings: []Phrasing{
			{aboutLetters, lettered(func(n, all int) bool { return n == all })},
			{"No digit repeats in a shaded region, or in the cells with the same small letter.", lettered(func(n, _ int) bool { return n > 0 })},
		},
		Normalize: func(b Board, r Rule) ([]Rule, error) { return only(r, checkArea(b, r, 2, b.Size()), checkNoValue(r)) },
		Compile:   func(r Rule, b *Builder) { b.Distinct(r.Cells...) },
		Draw:      drawExtraRegion, Depth: shading,
		Relabel: anyLabels,

		Title: "Extra regions", Aliases: []string{windoku, "hyper"},
		FPuzzles: []Key{
			{
				// SudokuPad takes an "extraregion" of n cells to add to 1+2+…+n, so a smaller one gets a key of our own.
				Name: "smallregion", Form: areaForm,
				Takes: func(b Board, r Rule, inLink bool) bool { return inLink && len(r.Cells) < b.Size() },
				Twins: func(b Board, r Rule, _ bool) []Twin {
					return []Twin{{"cage", fjson.Item{Cells: fjson.Cells(b, r.Cells), Style: "extraregion", Unique: true}}}
				},
			},
			{Name: "extraregion", Form: areaForm, Shaded: true},
		},

		ISS:         []ISSKey{{Name: "AllDifferent", Read: issCells}},
		SudokuMaker: []MakerKey{{Type: 305, Read: func(it *MakerItem) []Rule { return linesOf("", [][]int{it.Cells}, 0) }}},
		Drawn: []Drawn{
			{ShadedArea, `windoku|extra regions?|(region|area)s?.* (contain the digits 1|(not|cannot) repeat)`, drawnBare},
			{PlainLine, `(not|cannot) repeat (along|on).* lines?`, drawnBare},
		},
	})
	register(Kind{Name: windoku, Noun: "windoku rule", Normalize: windows, ISS: []ISSKey{{Name: "Windoku", Read: issFlag}}})
	registerFixed(windoku, anyRelabelling)
}

// Windows returns the rule that makes houses of the four windows of a 9×9.
func Windows() Rule { return Rule{Kind: windoku} }

func windows(b Board, r Rule) (regions []Rule, err error) {
	if _, err := everywhere(b, r); err != nil {
		return nil, err
	}
	side := b.BoxRows
	if side != b.BoxCols {
		return nil, errors.New("it needs square boxes, as at 9×9 and 16×16")
	}
	for top := 1; top+side < b.Size(); top += side + 1 {
		for left := 1; left+side < b.Size(); left += side + 1 {
			window := Rule{Kind: extraRegion}
			for i := range b.Size() {
				window.Cells = append(window.Cells, (top+i/side)*b.Size()+left+i%side)
			}
			regions = append(regions, window)
		}
	}
	return regions, nil
}

// drawExtraRegion outlines the shading, so that regions which touch stay apart.
// Outlines can't tell scattered or overlapping regions, so those get letters, and scattered ones no more.
func drawExtraRegion(r Rule, d *Drawing) {
	regions := d.Of(extraRegion)
	if compare(r, regions[0]) != 0 {
		return // the first draws them all, so that no shading hides an outline
	}
	cover := coverOf(d.Board, regions)
	for _, region := range regions {
		if d.IsOnePiece(region.Cells) {
			for _, center := range d.centers(region.Cells...) {
				d.Below.Add(scene.Square(center, 1, scene.Shade))
			}
		}
	}
	letters, used := make([]string, d.Cells()), 0
	for _, region := range regions {
		if d.IsOnePiece(region.Cells) {
			for _, path := range scene.Outline(d.places(region.Cells), 0.04) {
				d.Below.Add(scene.Line{Points: path, Width: 0.06, Color: scene.Grey})
			}
		}
		if !needsLetters(d.Board, region, cover) {
			continue
		}
		for _, cell := range region.Cells {
			letters[cell] += regionLetter(used)
		}
		used++
		d.note(aboutLetters)
	}
	for cell, text := range letters {
		if text != "" {
			d.Above.Add(scene.Label{Text: text, At: d.center(cell).Add(0.42, 0.31), Size: 0.27, Anchor: scene.End, Color: scene.Ink})
		}
	}
}

func needsLetters(b Board, region Rule, cover []int) bool {
	return !b.IsOnePiece(region.Cells) || slices.ContainsFunc(region.Cells, func(cell int) bool { return cover[cell] > 1 })
}

// lettered fits extra regions by how many of them are drawn with letters.
func lettered(enough func(n, all int) bool) fit {
	return func(s Set, regions []Rule) (string, bool) {
		n, cover := 0, coverOf(s.Board, regions)
		for _, region := range regions {
			if needsLetters(s.Board, region, cover) {
				n++
			}
		}
		return "", enough(n, len(regions))
	}
}

// regionLetter counts a to z, and then a2 to z2 and so on.
func regionLetter(index int) string {
	const letters = 26
	letter := string(rune('a' + index%letters))
	if index < letters {
		return letter
	}
	return letter + strconv.Itoa(index/letters+1)
}
