package lanes

import (
	"testing"

	"sudoku.example/sudoku.git/internal/geom"
)

func TestProbeRefutesJustWhatACluePrevents(t *testing.T) {
	for _, k := range usableKernels() {
		var places [9]geom.CellSet
		for d := range places {
			places[d] = geom.EveryCell.Without(geom.Only(40))
		}
		places[4] = geom.EveryCell // the centre holds a 5
		want := places
		want[4] = geom.EveryCell.Without(geom.Reach[40]).Or(geom.Only(40))
		if probeInLanes(k, &places); places != want {
			t.Errorf("%v leaves %v, want %v", k, places, want)
		}
	}
}
