package request

import (
	"strings"
	"testing"
)

func TestTheVariantFlag(t *testing.T) {
	// A + in a URL's query arrives as a space.
	g, err := ParseGeneration(Generate, Values{"variant": "Thermo jigsaw", "size": "7"}, FrontEnd{})
	if err != nil || g.Options.Variant != "jigsaw+thermo" || g.Options.Shape.Size() != 7 {
		t.Fatalf("got %+v, %v", g, err)
	}
	for want, values := range map[string]Values{
		"has no boxes":  {"variant": "thermo", "size": "7"},
		"is not one of": {"variant": "kiler"},
		"only classic":  {"variant": "killer", "number": "5"},
	} {
		if _, err := ParseGeneration(Grid, values, FrontEnd{}); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%v gave %v", values, err)
		}
	}
}
