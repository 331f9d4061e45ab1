package main

import (
	"encoding"
	"encoding/json"
	"log"
	"reflect"
	"slices"
	"strings"

	"sudoku.example/sudoku.git/internal/request"
)

// description is what the templates are filled from.
type description struct {
	Types    []*jsonType // those with names, each after its parts
	Position *jsonType
	Options  []field // the flags of generate
	Requests []*requestType
	Calls    []call
}

// jsonType is the type of a JSON value.
type jsonType struct {
	Name, Doc string
	Kind      string    // as JSON Schema has it, or "map", or "range" for a number or a text such as "28-32"
	Elem      *jsonType // of an array or a map
	Fields    []field
	Choices   []string // the values of a string, or if it is Open the usual ones
	Open      bool
	Or        *jsonType // another type that the value may have
}

type field struct {
	Key, Doc string
	Type     *jsonType
	Optional bool
}

// requestType is a position, less the keys that are Omitted, and some flags.
type requestType struct {
	Name    string // of the first call that takes it
	Omitted []string
	Flags   []field
}

type call struct {
	request.Call
	Request *requestType // nil if it takes no position, or nothing else
	Answer  *jsonType
}

func describeCalls() *description {
	d := &description{}
	d.typeOf(reflect.TypeFor[Grid]())
	d.Position = d.typeOf(reflect.TypeFor[request.Position]())
	for _, f := range request.FlagsOf(request.Generate) {
		d.Options = append(d.Options, flagField(f))
	}
	for _, c := range request.Calls() {
		d.Calls = append(d.Calls, call{c, d.requestOf(c), d.typeOf(c.Answer)})
	}
	return d
}

// requestOf gives calls with the same flags one type of request.
func (d *description) requestOf(c request.Call) *requestType {
	if !c.TakesPosition || len(c.Flags) == 0 {
		return nil
	}
	r := &requestType{Name: c.Name}
	if c.CluesOnly {
		r.Omitted = []string{"entries", "marks"}
	}
	for _, flag := range c.Flags {
		f := flagField(flag)
		for _, shared := range d.Position.Fields {
			if shared.Key == f.Key {
				f.Type.Or, f.Doc, r.Omitted = shared.Type, shared.Doc+" "+f.Doc, append(r.Omitted, f.Key)
			}
		}
		r.Flags = append(r.Flags, f)
	}
	for _, earlier := range d.Requests {
		if reflect.DeepEqual(earlier.Flags, r.Flags) {
			return earlier
		}
	}
	d.Requests = append(d.Requests, r)
	return r
}

func flagField(f request.Flag) field {
	const mostChoices = 10 // a longer list that is not complete only hides the other keys
	t := &jsonType{Kind: "string"}
	switch {
	case f.IsSwitch():
		t.Kind = "boolean"
	case f.IsWhole():
		t.Kind = "integer"
	case f.Value == "RANGE" || f.Value == "SIZE":
		t.Kind = "range"
	case f.Closed || len(f.Choices) <= mostChoices:
		t.Choices, t.Open = f.Choices, !f.Closed
	}
	return field{f.Name, sentence(f.UsageInCalls()), t, true}
}

var kinds = map[reflect.Kind]string{
	reflect.Bool: "boolean", reflect.Int: "integer", reflect.Int64: "integer", reflect.Uint64: "integer", reflect.Float64: "number",
	reflect.String: "string", reflect.Slice: "array", reflect.Array: "array", reflect.Map: "map", reflect.Struct: "object",
}

// typeOf describes the JSON of a Go type.
func (d *description) typeOf(goType reflect.Type) *jsonType {
	if goType.Kind() == reflect.Pointer {
		goType = goType.Elem()
	}
	if standIn, found := standIns[goType]; found {
		goType = standIn
	}
	t := &jsonType{Kind: kinds[goType.Kind()], Choices: enums[goType]}
	if t.Kind == "" || goType.Implements(reflect.TypeFor[json.Marshaler]()) || goType.Implements(reflect.TypeFor[encoding.TextMarshaler]()) {
		log.Fatalf("the JSON of %v is not known: give it a stand-in", goType)
	}
	if goType.PkgPath() != "" {
		t.Name, t.Doc = goType.Name(), docOf(goType, "")
	}
	switch t.Kind {
	case "array", "map":
		t.Elem = d.typeOf(goType.Elem())
	case "object":
		t.Fields = d.fieldsOf(goType)
	}
	if i := slices.IndexFunc(d.Types, func(known *jsonType) bool { return known.Name == t.Name }); i >= 0 && !reflect.DeepEqual(d.Types[i], t) {
		log.Fatalf("two types are named %s", t.Name)
	} else if i < 0 && t.Name != "" {
		d.Types = append(d.Types, t)
	}
	return t
}

func (d *description) fieldsOf(object reflect.Type) (fields []field) {
	for f := range object.Fields() {
		key, options, _ := strings.Cut(f.Tag.Get("json"), ",")
		switch {
		case f.Anonymous && f.Type.Kind() == reflect.Pointer:
			for _, inner := range d.fieldsOf(f.Type.Elem()) {
				fields = append(fields, field{inner.Key, docOf(object, f.Name) + " " + inner.Doc, inner.Type, true})
			}
		case f.Anonymous:
			fields = append(fields, d.fieldsOf(f.Type)...)
		case f.IsExported() && key != "-":
			if slices.Contains([]string{"puzzle", "solution", "entries"}, key) { // which Go may hold as text
				f.Type = reflect.TypeFor[Grid]()
			}
			fields = append(fields, field{key, docOf(object, f.Name), d.typeOf(f.Type), options != ""})
		}
	}
	return fields
}
