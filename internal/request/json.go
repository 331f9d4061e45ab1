package request

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"slices"
)

// DecodeValues reads flags from a JSON object of strings, numbers and booleans. A null is no flag.
func DecodeValues(body []byte) (Values, error) {
	values := Values{}
	return values, eachKey(body, values.setJSON)
}

// eachKey calls use for the keys of a JSON object, in alphabetical order, and adds the key to its error.
func eachKey(body []byte, use func(key string, value json.RawMessage) error) error {
	body = bytes.TrimPrefix(body, []byte("\uFEFF"))
	var object map[string]json.RawMessage
	err := json.Unmarshal(body, &object)
	if broken, ok := errors.AsType[*json.SyntaxError](err); ok && bytes.HasPrefix(bytes.TrimSpace(body), []byte("{")) {
		return fmt.Errorf("the JSON is broken at byte %d: %w", broken.Offset, err)
	}
	if object == nil {
		return errors.New("the request must be a JSON object, in UTF-8")
	}
	for _, key := range slices.Sorted(maps.Keys(object)) {
		if err := use(key, object[key]); err != nil {
			return &Error{key, err}
		}
	}
	return nil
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

// decodeAs reads a value into a field. Want says, for an error, what belongs there.
func decodeAs[T any](field *T, value json.RawMessage, want string) error {
	err := json.Unmarshal(value, field)
	if wrong, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		return fmt.Errorf("found %s where %s belongs", wrong.Value, want)
	}
	return err
}
