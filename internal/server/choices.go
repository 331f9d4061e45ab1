package server

import (
	"encoding/json"
	"net/http"
	"slices"

	"sudoku.example/sudoku.git"
	"sudoku.example/sudoku.git/internal/request"
	"sudoku.example/sudoku.git/internal/request/bookflags"
	"sudoku.example/sudoku.git/internal/rule"
)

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
