package sudoku

import (
	"fmt"
	"slices"
	"strings"
)

// enum names the values of a type that counts from 0.
type enum[T ~uint8] struct {
	kind  string // as in the type's name
	names []string
}

func (e *enum[T]) name(value T) string {
	if int(value) >= len(e.names) {
		return fmt.Sprintf("%s(%d)", e.kind, uint8(value))
	}
	return e.names[value]
}

func (e *enum[T]) parse(text string) (T, error) {
	i := slices.Index(e.names, strings.ToLower(text))
	if i < 0 {
		return 0, fmt.Errorf("%s %q is not one of %s", strings.ToLower(e.kind), text, strings.Join(e.names, ", "))
	}
	return T(i), nil
}
