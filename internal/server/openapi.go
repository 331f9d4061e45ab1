package server

import (
	"bytes"
	_ "embed"
	"encoding/json"
	"fmt"
	"net/http"
	"slices"
	"strings"

	"sudoku.example/sudoku.git/format"
	"sudoku.example/sudoku.git/internal/request"
	"sudoku.example/sudoku.git/internal/request/bookflags"
)

// outline is the description, less the flags, calls and answers, which come from their tables.
//
//go:embed openapi.json
var outline string

// answerSchemas is the object of the schemas of a position and of the answers, which package typegen writes.
//
//go:embed zz_schemas.json
var answerSchemas string

type schema struct {
	Ref         string   `json:"$ref,omitempty"`
	Type        string   `json:"type,omitempty"`
	Description string   `json:"description,omitempty"`
	Examples    []string `json:"examples,omitempty"`
	Maximum     int      `json:"maximum,omitempty"`
	Items       *schema  `json:"items,omitempty"`
	OneOf       []schema `json:"oneOf,omitempty"`
}

type parameter struct {
	Name        string `json:"name"`
	In          string `json:"in"`
	Description string `json:"description"`
	Schema      schema `json:"schema"`
}

func (s *Server) serveDescription(w http.ResponseWriter, r *http.Request) {
	puzzles := request.Flag{Name: "puzzles", Value: "FILE", Usage: "set these puzzles instead of generating any"}
	cover := request.Flag{Name: "cover", Usage: "give the cover of the book for print, in place of its pages"}
	var paths []string
	for _, call := range routedCalls() {
		paths = append(paths, s.describeCall(call))
	}
	filled := strings.NewReplacer(
		`"the flags of generate"`, jsonText(s.parameters(request.Generate)),
		`"the flags of grid"`, jsonText(s.parameters(request.Grid)),
		`"the flags of book"`, jsonText(s.properties(slices.Concat(bookflags.Layout(), bookflags.Generating(), []request.Flag{puzzles, cover}))),
		`"the paths": "of the calls"`, strings.Join(paths, ","),
		`"the schemas": "of the calls"`, strings.TrimSuffix(answerSchemas[1:], "}\n"),
	).Replace(outline)
	var body bytes.Buffer
	_ = json.Indent(&body, []byte(filled), "", "  ") // a test reads the result
	jsonReply(revalidate, bytes.TrimSpace(body.Bytes())).write(w, r)
}

func jsonText[T string | schema | []parameter | map[string]schema](value T) string {
	text, _ := json.Marshal(value) // these types cannot fail
	return string(text)
}

const schemas = "#/components/schemas/"

// describeCall returns a call's key and value among the paths.
func (s *Server) describeCall(call request.Call) string {
	answer := schema{Ref: schemas + call.Answer.Name()}
	if call.Answer.Name() == "" {
		answer = schema{Type: "array", Items: &schema{Ref: schemas + call.Answer.Elem().Name()}}
	}
	return fmt.Sprintf(`%s: {"post": {"operationId": %s, "summary": %s, "requestBody": %s, "responses": {
		"200": {"description": %s, "content": {"application/json": {"schema": %s}}},
		"default": {"$ref": "#/components/responses/Problem"}}}}`,
		jsonText(pathOf(call)), jsonText(call.Name), jsonText(call.Summary), s.describeBody(call), jsonText(call.Returns), jsonText(answer))
}

func (s *Server) describeBody(call request.Call) string {
	properties, required := s.properties(call.Flags), ""
	if call.TakesPosition {
		if len(properties) == 0 {
			return `{"$ref": "#/components/requestBodies/Position"}`
		}
		required = `"required": ["puzzle"],`
		for _, key := range request.PositionKeys() {
			value := schema{Ref: schemas + "Position/properties/" + key}
			if flag, shared := properties[key]; shared {
				value = schema{OneOf: []schema{value, flag}}
			}
			properties[key] = value
		}
	}
	return fmt.Sprintf(`{"required": true, "content": {"application/json": {"schema":
		{"type": "object", "additionalProperties": false, %s "properties": %s}}}}`, required, jsonText(properties))
}

// properties describes flags as the keys of an object.
func (s *Server) properties(flags []request.Flag) map[string]schema {
	properties := map[string]schema{}
	for _, f := range flags {
		properties[f.Name] = s.schemaOf(f)
	}
	return properties
}

// parameters describes a command's flags as those of a query.
func (s *Server) parameters(command request.Command) (list []parameter) {
	formats := request.Flag{Name: "format", Value: "NAME", Usage: "the format of the answer (default json)"}
	for _, f := range format.Formats() {
		formats.Choices = append(formats.Choices, string(f))
	}
	for _, f := range append(request.FlagsOf(command), formats) {
		value := s.schemaOf(f)
		description := value.Description
		value.Description = ""
		list = append(list, parameter{f.Name, "query", description, value})
	}
	return list
}

func (s *Server) schemaOf(f request.Flag) schema {
	usage := f.UsageInCalls()
	switch {
	case f.IsSwitch():
		return schema{Type: "boolean", Description: usage}
	case f.Name == "n":
		return schema{Type: "integer", Description: usage, Maximum: s.config.MaxCount}
	case f.IsWhole():
		return schema{Type: "integer", Description: usage}
	}
	return schema{Type: "string", Description: usage, Examples: f.Choices}
}
