package server

import (
	"embed"
	"encoding/json"
	"net/http"
	"path"
	"slices"

	"sudoku.example/sudoku.git/internal/request/bookflags"
)

//go:embed page/*.html page/*.css page/*.js page/*.svg page/board/*.js
var page embed.FS

// pageTypes stands in for package mime, which on Windows may call a script plain text.
var pageTypes = map[string]string{
	".html": "text/html; charset=utf-8",
	".css":  "text/css; charset=utf-8",
	".js":   "text/javascript; charset=utf-8",
	".svg":  "image/svg+xml",
}

func (s *Server) servePage(w http.ResponseWriter, r *http.Request) {
	name := r.URL.Path
	if name == "/" {
		name = "/index.html"
	}
	file, err := page.ReadFile("page" + name)
	if err != nil {
		// Another origin may read the 404 only if its preflight passes too.
		if answered := s.shareAcrossOrigins(w, r, "GET, POST"); !answered {
			writeProblem(w, problemf(http.StatusNotFound, notFound, "there is nothing at %s: /openapi.json lists the API", r.URL.Path))
		}
	} else if allow(w, r, http.MethodGet) {
		reply{contentType: pageTypes[path.Ext(name)], cacheControl: revalidate, body: file}.write(w, r)
	}
}

// bookChoices is what Print offers, so that a new theme or language needs no change there.
type bookChoices struct {
	Book     map[string][]string `json:"book"` // by flag
	MaxCount int                 `json:"maxCount"`
}

func (s *Server) serveBookChoices(w http.ResponseWriter, r *http.Request) {
	c := bookChoices{map[string][]string{}, s.config.MaxCount}
	for _, flag := range slices.Concat(bookflags.Layout(), bookflags.Generating()) {
		if flag.Choices != nil {
			c.Book[flag.Name] = flag.Choices
		}
	}
	text, _ := json.Marshal(c) // strings and numbers cannot fail
	jsonReply(never, text).write(w, r)
}
