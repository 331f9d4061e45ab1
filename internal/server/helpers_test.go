package server

import (
	"encoding/json"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
	"time"
)

const (
	classic         = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79"
	classicSolution = "534678912672195348198342567859761423426853791713924856961537284287419635345286179"
	// endless is a request that no machine fills while a test runs.
	endless = "/v1/puzzles?seed=a&clues=19&n=1000"
)

// newServer allows for slow machines, unless the configuration has a timeout.
func newServer(t testing.TB, config Config) *Server {
	t.Helper()
	if config.Timeout == 0 {
		config.Timeout = time.Minute
	}
	s, err := New(config)
	if err != nil {
		t.Fatal(err)
	}
	return s
}

// send takes a request as "METHOD PATH BODY", and headers as "Name: value".
func send(s *Server, request string, headers ...string) *httptest.ResponseRecorder {
	method, rest, _ := strings.Cut(request, " ")
	path, body, _ := strings.Cut(rest, " ")
	r, w := httptest.NewRequest(method, path, strings.NewReader(body)), httptest.NewRecorder()
	for _, header := range headers {
		name, value, _ := strings.Cut(header, ": ")
		r.Header.Add(name, value)
	}
	s.ServeHTTP(w, r)
	return w
}

func answerTo[T any](t *testing.T, s *Server, request string) (answer T) {
	t.Helper()
	w := send(s, request)
	if err := json.Unmarshal(w.Body.Bytes(), &answer); err != nil || w.Code != http.StatusOK {
		t.Fatalf("%.80s: status %d, %v: %s", request, w.Code, err, w.Body)
	}
	return answer
}

func problemIn(t *testing.T, w *httptest.ResponseRecorder) (p problem) {
	t.Helper()
	err := json.Unmarshal(w.Body.Bytes(), &p)
	if err != nil || p.Status != w.Code || p.Title == "" || w.Header().Get("Content-Type") != "application/problem+json" {
		t.Fatalf("status %d with %v is no problem document (%v): %.200s", w.Code, w.Header(), err, w.Body)
	}
	return p
}

func eventually(t *testing.T, what string, holds func() bool) {
	t.Helper()
	for deadline := time.Now().Add(30 * time.Second); !holds(); time.Sleep(time.Millisecond) {
		if time.Now().After(deadline) {
			t.Fatalf("still waiting until %s", what)
		}
	}
}

func about(puzzle string) string {
	body, _ := json.Marshal(map[string]string{"puzzle": puzzle})
	return string(body)
}
