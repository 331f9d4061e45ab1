package server

import (
	"context"
	"encoding/json"
	"net/http"
	"net/http/httptest"
	"net/url"
	"strings"
	"testing"

	"sudoku.example/sudoku.git/internal/request/records"
)

func TestUnknownRulesGetNoVerdict(t *testing.T) {
	s := newServer(t, Config{})
	object := `{"size":4,"ruleset":"Corners are odd.","antiknight":true,"grid":[[{},{},{},{}]` + strings.Repeat(",[{},{},{},{}]", 3) + "]}"
	body, _ := json.Marshal(map[string]string{"puzzle": object})
	puzzle := strings.TrimSuffix(string(body), "}")
	for request, want := range map[string]string{
		"POST /v1/solve " + puzzle + "}":                                         `"unsupported"`,
		"POST /v1/verify " + puzzle + "}":                                        `"unsupported"`,
		"POST /v1/convert " + puzzle + "}":                                       `"unsupported"`,
		"POST /page/scene " + puzzle + "}":                                       `"unsupported"`,
		"GET /v1/puzzles?rules=" + url.QueryEscape(object):                       `"unsupported"`,
		"POST /v1/book " + strings.Replace(puzzle, "puzzle", "puzzles", 1) + "}": `"unsupported"`,

		"POST /v1/solve " + puzzle + `,"known-rules":true}`:                                         `"multiple"`,
		"POST /v1/convert " + puzzle + `,"format":"fpuzzles"}`:                                      "Corners are odd.",
		"GET /v1/puzzles?known-rules&rules=" + url.QueryEscape(object):                              "~anti-knight",
		"POST /v1/book " + strings.Replace(puzzle, "puzzle", "puzzles", 1) + `,"known-rules":true}`: `"multiple"`,
	} {
		if w := send(s, request); !strings.Contains(w.Body.String(), want) || w.Header().Get(warningHeader) != "" {
			t.Errorf("%.30s: got %v and %s", request, w.Header(), w.Body)
		}
	}
	body, _ = json.Marshal(map[string]string{"puzzle": strings.Replace(object, "Corners are odd.", "", 1)})
	if w := send(s, "POST /page/scene "+string(body)); !strings.Contains(w.Body.String(), "knight") {
		t.Errorf("the scene does not state the rule: %s", w.Body)
	}
}

func TestASlowReadingMovesToTheSlowLane(t *testing.T) {
	readings := 0
	handler := newServer(t, Config{}).endpoint(func(r *http.Request, _ []byte) (job, error) {
		if readings++; readings == 1 {
			<-r.Context().Done()
			_, err := records.FrontEndWithin(r.Context(), nil).ReadGrids(`{"ruleset":"Odd.","grid":[[{},{},{},{}]`+strings.Repeat(",[{},{},{},{}]", 3)+"]}", nil, 1)
			return job{}, err
		}
		return job{warnings: []string{"read"}, work: func(context.Context) (reply, error) { return jsonReply(never, []byte("1")), nil }}, nil
	})
	w := httptest.NewRecorder()
	handler(w, httptest.NewRequestWithContext(t.Context(), http.MethodPost, "/", nil))
	if w.Code != http.StatusOK || readings != 2 || w.Header().Get(warningHeader) != "read" {
		t.Errorf("after %d readings, got %v and %s", readings, w.Header(), w.Body)
	}
}
