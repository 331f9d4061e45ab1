package server

import (
	"net/http"
	"testing"
)

func TestAnotherOriginCanReadA404(t *testing.T) {
	const origin = "https://example.com"
	s := newServer(t, Config{Origins: []string{origin}})
	for request, status := range map[string]int{"GET /v1/absent": 404, "POST /v2/solve {}": 404, "OPTIONS /v2/solve": 204} {
		w := send(s, request, "Origin: "+origin)
		if w.Code != status || w.Header().Get("Access-Control-Allow-Origin") != origin {
			t.Errorf("%s gave %d with %v", request, w.Code, w.Header())
		}
	}
	if w := send(s, "OPTIONS /v2/solve", "Origin: https://example.org"); w.Code != 404 || w.Header().Get("Access-Control-Allow-Origin") != "" {
		t.Errorf("a stranger got %d with %v", w.Code, w.Header())
	}
}

func TestEveryIfNoneMatchLineIsRead(t *testing.T) {
	const request = "GET /v1/puzzles?seed=a"
	s := newServer(t, Config{})
	tag := send(s, request).Header().Get("ETag")
	for second, status := range map[string]int{tag: http.StatusNotModified, `"b"`: http.StatusOK} {
		if w := send(s, request, `If-None-Match: "a"`, "If-None-Match: "+second); w.Code != status {
			t.Errorf("a second line of %s gave %d", second, w.Code)
		}
	}
}
