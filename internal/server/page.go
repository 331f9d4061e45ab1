package server

import (
	"embed"
	"encoding/json"
	"net/http"
	"path"
	"slices"

	"sudoku.example/sudoku.git"
	"sudoku.example/sudoku.git/internal/request"
	"sudoku.example/sudoku.git/internal/request/bookflags"
	"sudoku.example/sudoku.git/internal/rule"
)

//go:embed page/*.html page/*.css page/*.js page/*.svg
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

// choices is what the page's forms offer, so that a new variant, technique or language needs no change there.
type choices struct {
	Variants   []string            `json:"variants"`
	Boards     []string            `json:"boards"` // those of several grids
	Techniques []sudoku.Technique  `json:"techniques"`
	Book       map[string][]string `json:"book"` // by flag
	MaxCount   int                 `json:"maxCount"`
}

func (s *Server) serveChoices(w http.ResponseWriter, r *http.Request) {
	c := choices{Variants: rule.VariantNames(), Boards: request.BoardNames(), Book: map[string][]string{}, MaxCount: s.config.MaxCount}
	// The forcing chains come last. They are searches, not patterns to practise.
	c.Techniques = sudoku.Everyday.Techniques()
	c.Techniques = c.Techniques[slices.Index(c.Techniques, "hidden-single"):slices.Index(c.Techniques, "nishio")]
	for _, flag := range slices.Concat(bookflags.Layout(), bookflags.Generating()) {
		if flag.Choices != nil {
			c.Book[flag.Name] = flag.Choices
		}
	}
	text, _ := json.Marshal(c) // strings and numbers cannot fail
	jsonReply(revalidate, text).write(w, r)
}
