package server

import (
	"net/http"
	"slices"
	"strings"
	"testing"
)

func TestSceneFollowsThePuzzlesBoxes(t *testing.T) {
	s := newServer(t, Config{})
	for box, firstRow := range map[string][]int{"": {0, 0, 0, 1, 1, 1}, " 3x2": {0, 0, 1, 1, 2, 2}} {
		got := answerTo[struct{ Scene struct{ Regions []int } }](t, s, "POST /page/scene "+about(strings.Repeat(".", 36)+box)).Scene
		if len(got.Regions) != 36 || !slices.Equal(got.Regions[:6], firstRow) {
			t.Errorf("boxes of %q gave the regions %v", box, got.Regions)
		}
	}
	for _, size := range []int{4, 9, 12, 16, 25} { // the page asks about empty boards
		got := answerTo[struct{ Scene struct{ Rows int } }](t, s, "POST /page/scene "+about(strings.Repeat(".", size*size))).Scene
		if got.Rows != size {
			t.Errorf("a board of size %d has %d rows", size, got.Rows)
		}
	}
	for _, body := range []string{"[", "{}", `{"puzzle":1}`} {
		w := send(s, "POST /page/scene "+body)
		if w.Code != http.StatusBadRequest {
			t.Errorf("%s gave %d: %s", body, w.Code, w.Body)
		}
	}
}

func TestSceneHasAVariantsGroupsAndRules(t *testing.T) {
	got := answerTo[struct {
		Groups [][]int
		Rules  []struct{ Name, About string }
	}](t, newServer(t, Config{}), "POST /page/scene "+about(strings.Repeat(".", 81)+"~killer=9@r3c3r3c4r4c4"))
	if len(got.Groups) != 28 || !slices.Equal(got.Groups[27], []int{20, 21, 30}) {
		t.Errorf("the groups are %v", got.Groups)
	}
	if len(got.Rules) != 1 || got.Rules[0].Name != "killer" || !strings.Contains(got.Rules[0].About, "cage") {
		t.Errorf("the rules are %v", got.Rules)
	}
}
