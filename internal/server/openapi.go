package server

import (
	"bytes"
	_ "embed"
	"encoding/json"
	"net/http"
	"strings"

	"sudoku.example/sudoku.git/format"
	"sudoku.example/sudoku.git/internal/bookparams"
	"sudoku.example/sudoku.git/internal/params"
)

// outline is the description, less the flags, which come from their tables.
//
//go:embed openapi.json
var outline string

type schema struct {
	Type        string   `json:"type"`
	Description string   `json:"description,omitempty"`
	Examples    []string `json:"examples,omitempty"`
	Maximum     int      `json:"maximum,omitempty"`
}

type parameter struct {
	Name        string `json:"name"`
	In          string `json:"in"`
	Description string `json:"description"`
	Schema      schema `json:"schema"`
}

func (s *Server) serveDescription(w http.ResponseWriter, r *http.Request) {
	puzzles := params.Param{Name: "puzzles", Value: "FILE", Usage: "set these puzzles instead of generating any"}
	steps := params.Param{Name: "steps", Usage: "for shift: an item for the board after each digit and each swap"}
	bookFlags := map[string]schema{}
	for _, p := range append(append(bookparams.Layout(), bookparams.Generating()...), puzzles) {
		bookFlags[p.Name] = s.schemaOf(p)
	}
	filled := strings.NewReplacer(
		`"the flags of generate"`, jsonText(s.parameters(params.For(params.Generate))),
		`"the flags of grid"`, jsonText(s.parameters(append(params.For(params.Grid), steps))),
		`"the flags of book"`, jsonText(bookFlags),
	).Replace(outline)
	var body bytes.Buffer
	_ = json.Indent(&body, []byte(filled), "", "  ") // a test reads the result
	reply{"application/json", revalidate, body.Bytes()}.write(w, r)
}

func jsonText[T []parameter | map[string]schema](value T) string {
	text, _ := json.Marshal(value) // these types cannot fail
	return string(text)
}

func (s *Server) parameters(flags []params.Param) (list []parameter) {
	formats := params.Param{Name: "format", Value: "NAME", Usage: "the format of the answer (default json)"}
	for _, f := range format.Formats() {
		formats.Choices = append(formats.Choices, string(f))
	}
	for _, p := range append(flags, formats) {
		value := s.schemaOf(p)
		description := value.Description
		value.Description = ""
		list = append(list, parameter{p.Name, "query", description, value})
	}
	return list
}

func (s *Server) schemaOf(p params.Param) schema {
	switch {
	case p.Value == "":
		return schema{Type: "boolean", Description: p.Usage}
	case p.Name == "n":
		return schema{Type: "integer", Description: p.Usage, Maximum: s.config.MaxCount}
	case (p.Value == "N" || p.Value == "I") && p.Name != "number": // a grid's number can pass 64 bits
		return schema{Type: "integer", Description: p.Usage}
	case p.Value == "FILE":
		return schema{Type: "string", Description: p.Usage + "; give the text, not a file's name"}
	}
	return schema{Type: "string", Description: p.Usage, Examples: p.Choices}
}
