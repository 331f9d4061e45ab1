// Package api reads requests and answers them, for the HTTP server and for
// WebAssembly alike. It imports neither net/http nor package format, since
// either would take the WebAssembly past its size limit.
package api

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"reflect"
	"strings"

	"sudoku.example/sudoku.git"
)

// Code tells programs why a request failed.
type Code string

// The codes that do not depend on a server.
const (
	BadRequest Code = "bad-request"
	Invalid    Code = "invalid" // an unreadable puzzle, or clashing clues
	None       Code = "none"
	Multiple   Code = "multiple"
	Solved     Code = "solved" // a hint for a full grid
	GaveUp     Code = "gave-up"
)

// CodeOf returns the code for an error of this package or of the library.
func CodeOf(err error) Code {
	switch {
	case errors.Is(err, sudoku.ErrNoSolution):
		return None
	case errors.Is(err, sudoku.ErrMultipleSolutions):
		return Multiple
	case errors.Is(err, sudoku.ErrSolved):
		return Solved
	case errors.Is(err, sudoku.ErrGaveUp):
		return GaveUp
	case errors.As(err, new(*sudoku.ClashError)), errors.As(err, new(Unreadable)):
		return Invalid
	}
	return BadRequest
}

// Unreadable is a fault in the text of a grid.
type Unreadable struct{ Err error }

func (e Unreadable) Error() string { return e.Err.Error() }

// decode reads one JSON object, and words its errors for the caller.
func decode[T any](body []byte) (object T, err error) {
	body = bytes.TrimPrefix(body, []byte("\uFEFF"))
	if !bytes.HasPrefix(bytes.TrimSpace(body), []byte("{")) {
		return object, errors.New("the request must be a JSON object, in UTF-8")
	}
	decoder := json.NewDecoder(bytes.NewReader(body))
	decoder.DisallowUnknownFields()
	err = decoder.Decode(&object)
	if wrong, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		kinds := map[reflect.Kind]string{reflect.String: "a string", reflect.Slice: "an array"}
		return object, fmt.Errorf("%s: found %s where %s belongs", wrong.Field, wrong.Value, cmp.Or(kinds[wrong.Type.Kind()], "a digit"))
	}
	if broken, ok := errors.AsType[*json.SyntaxError](err); ok {
		return object, fmt.Errorf("the JSON is broken at byte %d: %w", broken.Offset, err)
	}
	switch {
	case errors.Is(err, io.ErrUnexpectedEOF):
		return object, errors.New("the JSON ends too soon")
	case err != nil:
		return object, errors.New(strings.TrimPrefix(err.Error(), "json: "))
	case len(bytes.TrimSpace(body[decoder.InputOffset():])) > 0:
		return object, fmt.Errorf("text follows the JSON object at byte %d", decoder.InputOffset())
	}
	return object, nil
}
