package request

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"maps"
	"reflect"
	"slices"
	"strings"
)

// DecodeValues reads flags from a JSON object of strings, numbers and booleans. A null is no flag.
func DecodeValues(body []byte) (Values, error) {
	object, err := decode[map[string]json.RawMessage](body)
	if err != nil {
		return nil, err
	}
	values := Values{}
	for _, name := range slices.Sorted(maps.Keys(object)) {
		if err := values.setJSON(name, object[name]); err != nil {
			return nil, fmt.Errorf("%s: %w", name, err)
		}
	}
	return values, nil
}

// splitFlags takes some flags out of a JSON object, and returns the object that is left.
// Where a flag and a position share a key, as with marks, a list is the position's.
func splitFlags(body []byte, flags []Flag) (values Values, rest []byte, err error) {
	if len(flags) == 0 {
		return nil, body, nil
	}
	object, err := decode[map[string]json.RawMessage](body)
	if err != nil {
		return nil, nil, err
	}
	values = Values{}
	for _, f := range flags {
		value, given := object[f.Name]
		if !given || value[0] == '[' && slices.Contains(PositionKeys(), f.Name) {
			continue
		}
		if err := values.setJSON(f.Name, value); err != nil {
			return nil, nil, fmt.Errorf("%s: %w", f.Name, err)
		}
		delete(object, f.Name)
	}
	rest, err = json.Marshal(object)
	return values, rest, err
}

func (v Values) setJSON(name string, value json.RawMessage) error {
	text := string(value)
	switch text[0] {
	case 'n': // null
		return nil
	case '[', '{':
		return errors.New("give a string, a number, true or false")
	case '"':
		if err := json.Unmarshal(value, &text); err != nil {
			return err
		}
	}
	v[name] = text
	return nil
}

func withoutBOM(body []byte) []byte { return bytes.TrimPrefix(body, []byte("\uFEFF")) }

// decode reads one JSON object, and words its errors for the caller.
func decode[T any](body []byte) (object T, err error) {
	body = withoutBOM(body)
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
