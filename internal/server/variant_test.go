package server

import (
	"encoding/json"
	"net/url"
	"strings"
	"testing"
)

func TestUnseenRulesAreTold(t *testing.T) {
	s := newServer(t, Config{})
	object := `{"size":4,"ruleset":"Corners are odd.","antiknight":true,"grid":[[{},{},{},{}]` + strings.Repeat(",[{},{},{},{}]", 3) + "]}"
	body, _ := json.Marshal(map[string]string{"puzzle": object})
	if w := send(s, "POST /v1/solve "+string(body)); !strings.Contains(w.Header().Get("Sudoku-Warning"), "prose") {
		t.Errorf("got %v and %s", w.Header(), w.Body)
	}
	if w := send(s, "GET /v1/puzzles?rules="+url.QueryEscape(object)); !strings.Contains(w.Header().Get("Sudoku-Warning"), "prose") {
		t.Errorf("got %v and %s", w.Header(), w.Body)
	}
	if w := send(s, "POST /page/scene "+string(body)); !strings.Contains(w.Body.String(), "knight") {
		t.Errorf("the scene does not state the rule: %s", w.Body)
	}
}
