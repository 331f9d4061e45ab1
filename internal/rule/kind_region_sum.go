package rule

// regionSum is a line that the borders of boxes or jigsaw regions cut into runs with one sum.
// A line that comes back to a box starts a new run there, unless it closes a loop.
const regionSum = "region-sum"

func init() {
	registerLine(Kind{
		Name: regionSum, Title: "Region sum lines", Noun: "region sum line", About: "The thick borders cut a region sum line into parts that all have the same sum.",
		Listed:    "Cut a line wherever it passes from one box or region into another. Its parts all have the same sum.",
		Normalize: anyLine,
		Compile:   func(r Rule, b *Builder) { b.EqualSums(regionRuns(b.Regions(), r.Cells)) },
		Tag:       "RS",

		Colors: []string{"light blue", "blue"},
		Wordings: []Wording{
			{Pattern: `NORMALregion[ -]sum( lines?)?APPLY|different lines (may|can) have different (sums|totals)`},
			{Pattern: `(the )?(3x3 )?box borders divide (each |a |the )?(blue |region sum )?lines? into segments (with|of|(which|that) (each |all )?have) (the same|an equal|equal) (sum|total)`},
			{Pattern: `DIGITS ON (blue |region sum )?lines? (must )?have (an equal|the same) sum( n)? (with)?in each (3x3 )?(box|region) (it|they|the line) pass(es)? through`},
			{Pattern: `ON (blue )?line the digits in (each|every) (box|region) it passes through have the same sum`},
			{Pattern: `the sum of the digits ON (blue )?line is the same (with)?in (each|every) (box|region) it passes through`},
		},

		ISS:         []ISSKey{{Name: "RegionSumLine", Read: issCells}},
		SudokuMaker: []MakerKey{{Type: 404, Read: makerRegionSums}},
		Drawn:       []Drawn{{PlainLine, `region.sum|(box|region).*(same|equal) (sum|total)|(same|equal) (sum|total).*(box|region)|\bsum.* (each|every) .*(box|region).* (same|equal)`, drawnBare}},
	}, "regionsumline", "#2ecbff")
	registerLines(regionSum, 0, Style{shortest: 3, longest: 7, cover: 76, takesClues: true, Clues: FewClues, suits: func(s *Sketch, line []int) bool {
		runs := regionRuns(s.Regions(), line)
		return len(runs) > 1 && len(runs) < len(line)
	}})
}

// regionRuns cuts a line where it leaves a region. With no regions it returns nothing.
func regionRuns(regions, line []int) (runs [][]int) {
	if regions == nil {
		return nil
	}
	cells, isLoop := openLoop(line)
	runs = make([][]int, 0, len(cells))
	for start, end := 0, 1; end <= len(cells); end++ {
		if end == len(cells) || regions[cells[end]] != regions[cells[start]] {
			runs, start = append(runs, cells[start:end:end]), end
		}
	}
	if last := len(runs) - 1; isLoop && last > 0 && regions[cells[0]] == regions[runs[last][0]] {
		runs[0], runs = append(runs[last], runs[0]...), runs[:last]
	}
	return runs
}

func makerRegionSums(it *MakerItem) []Rule {
	if it.SingleRegionTotals {
		it.failf("one total for each region is not supported")
	}
	return makerLines(it)
}
