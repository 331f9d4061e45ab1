package server

import (
	"encoding/json"
	"maps"
	"path"
	"reflect"
	"slices"
	"strings"
	"testing"

	"sudoku.example/sudoku.git"
	"sudoku.example/sudoku.git/internal/request"
)

type description struct {
	Paths      map[string]map[string]operation
	Components struct{ Schemas map[string]jsonSchema }
}

type operation struct {
	Parameters  []parameter
	RequestBody media
	Responses   map[string]media
}

type media struct {
	Content map[string]struct{ Schema jsonSchema }
}

// jsonSchema is the part of JSON Schema that the description uses.
type jsonSchema struct {
	Ref        string `json:"$ref"`
	Type       string
	Enum       []string
	Required   []string
	Properties map[string]jsonSchema
	Items      *jsonSchema
	OneOf      []jsonSchema

	AdditionalProperties json.RawMessage // false, or the schema of the keys that Properties lacks
}

func TestDescriptionMatchesRoutes(t *testing.T) {
	s := newServer(t, Config{})
	d := answerTo[description](t, s, "GET /openapi.json")
	var described, routed []string
	for path, methods := range d.Paths {
		for method, op := range methods {
			request := strings.ToUpper(method) + " " + path
			described = append(described, request)
			var probes []string
			for _, p := range op.Parameters {
				probes = append(probes, request+"?"+p.Name+"=1")
			}
			for name := range op.RequestBody.Content["application/json"].Schema.Properties {
				stop := ""
				if path == "/v1/book" {
					stop = `,"size":1` // no book has that size, so none is made
				}
				probes = append(probes, request+` {"`+name+`":"1"`+stop+"}")
			}
			for _, probe := range probes {
				if body := send(s, probe).Body.String(); strings.Contains(body, `no such option"`) {
					t.Errorf("%s gave %s", probe, body)
				}
			}
		}
	}
	for _, route := range s.routes() {
		if !strings.HasPrefix(route.path, "/page/") {
			routed = append(routed, route.method+" "+route.path)
		}
	}
	slices.Sort(described)
	slices.Sort(routed)
	if !slices.Equal(described, routed) {
		t.Errorf("described %q, but routed %q", described, routed)
	}
}

func TestDescriptionOfACallWithFlags(t *testing.T) {
	call := request.Call{Name: "steps", Handler: request.Handler{TakesPosition: true, Answer: reflect.TypeFor[[]sudoku.Step](), Flags: []request.Flag{
		{Name: "list"}, {Name: "marks", Value: "KIND"},
	}}}
	var paths map[string]map[string]operation
	if err := json.Unmarshal([]byte("{"+newServer(t, Config{}).describeCall(call)+"}"), &paths); err != nil {
		t.Fatal(err)
	}
	op := paths["/v1/steps"]["post"]
	keys := op.RequestBody.Content["application/json"].Schema.Properties
	if marks := keys["marks"].OneOf; len(keys) != 5 || keys["list"].Type != "boolean" || len(marks) != 2 ||
		marks[0].Ref != "#/components/schemas/Position/properties/marks" || marks[1].Type != "string" {
		t.Errorf("the request is described as %+v", keys)
	}
	answer := op.Responses["200"].Content["application/json"].Schema
	if answer.Type != "array" || answer.Items.Ref != "#/components/schemas/Step" {
		t.Errorf("the answer is described as %+v", answer)
	}
}

func TestAnswersMatchDescription(t *testing.T) {
	const chain = "1....7.9..3..2...8..96..5....53..9...1..8...26....4...3......1..4......7..7...3.."
	s := newServer(t, Config{})
	d := answerTo[description](t, s, "GET /openapi.json")
	requests := []string{
		"GET /v1/puzzles?n=2", "GET /v1/puzzles?size=16&difficulty=easy", "GET /v1/grids?steps",
		"GET /v1/grids", "GET /v1/grids?number=1", "GET /healthz", "GET /v1/grids?n=x",
		"GET /v1/puzzles?variant=killer&size=4",
		`POST /v1/clashes {"puzzle":"................~odd@r1c1","entries":"22.............."}`,
		`POST /v1/rate {"puzzle":"` + classic + `","effort":true}`,
		`POST /v1/solve {"puzzle":"` + classic + `","entries":"` + classic + `","marks":[[1]` + strings.Repeat(",[]", 80) + "]}",
	}
	for _, call := range routedCalls() {
		body := "{}"
		if call.TakesPosition {
			body = about(classic)
		}
		requests = append(requests, "POST "+pathOf(call)+" "+body)
	}
	if !testing.Short() {
		requests = append(requests, `POST /v1/hint {"puzzle":"`+chain+`","entries":"`+strings.Repeat(".", 65)+"1"+strings.Repeat(".", 15)+`"}`)
	}
	for _, request := range requests {
		w, words := send(s, request), strings.Fields(strings.Replace(request, "?", " ", 1))
		schema := d.Paths[words[1]][strings.ToLower(words[0])].Responses["200"].Content["application/json"].Schema
		if strings.HasSuffix(request, "n=x") {
			schema = jsonSchema{Ref: "Problem"}
		}
		d.check(t, words[1], schema, w.Body.Bytes())
	}
}

// check reports where a value differs from its schema, and any key that the schema lacks.
func (d description) check(t *testing.T, place string, schema jsonSchema, value json.RawMessage) {
	t.Helper()
	if schema.Ref != "" {
		schema = d.Components.Schemas[path.Base(schema.Ref)]
	}
	var (
		object map[string]json.RawMessage
		array  []json.RawMessage
		text   string
	)
	target := map[string]any{
		"object": &object, "array": &array, "string": &text, "integer": new(int), "number": new(float64), "boolean": new(bool),
	}[schema.Type]
	if json.Unmarshal(value, target) != nil || string(value) == "null" || schema.Enum != nil && !slices.Contains(schema.Enum, text) {
		t.Errorf("%s is %s, but described as %+v", place, value, schema)
	}
	for _, item := range array {
		d.check(t, place+"[]", *schema.Items, item)
	}
	for _, key := range append(slices.Collect(maps.Keys(object)), schema.Required...) {
		property, named := schema.Properties[key]
		if !named && json.Unmarshal(schema.AdditionalProperties, &property) != nil {
			t.Errorf("%s has the key %s, which is not described", place, key)
			continue
		}
		d.check(t, place+"."+key, property, object[key])
	}
}
