package rule

import "slices"

// The names that callers still use. Each goes with its last caller.
const (
	Arrow, Candidates, Diagonal, Jigsaw, Killer, LittleKiller    = arrow, candidates, diagonal, jigsaw, killer, littleKiller
	WhiteDot, BlackDot, NegativeRatio, NegativeXV, XV, Odd, Even = whiteDot, blackDot, negativeRatio, negativeXV, xv, odd, even
	Maximum, Minimum, Windoku, ExtraRegion, Thermo, GreaterThan  = maximum, minimum, windoku, extraRegion, thermo, greaterThan
	Renban, Whispers                                             = renban, whispers
)

// Has reports whether the mixture has a variant.
func (m Mixture) Has(name string) bool { return slices.Contains(m, variants[name]) }
