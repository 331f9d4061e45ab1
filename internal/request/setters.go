package request

import (
	"encoding"
	"errors"
	"fmt"
	"math"
	"strconv"
)

// SetSwitch returns the Set of a switch.
func SetSwitch[R any](field func(*R) *bool) func(*R, string) error {
	return func(r *R, text string) (err error) {
		*field(r), err = parseSwitch(text)
		return err
	}
}

func parseSwitch(text string) (bool, error) {
	on, err := strconv.ParseBool(text)
	if err != nil {
		return false, fmt.Errorf("%q is neither true nor false", text)
	}
	return on, nil
}

// SetPositive returns the Set of a flag that takes a whole number from 1 up.
func SetPositive[R any](field func(*R) *int) func(*R, string) error {
	return func(r *R, text string) error {
		n, err := parseWhole(text, 1, math.MaxInt)
		*field(r) = int(n)
		return err
	}
}

// SetText returns the Set of a flag that takes any text.
func SetText[R any](field func(*R) *string) func(*R, string) error {
	return func(r *R, text string) error {
		*field(r) = text
		return nil
	}
}

// SetParsed returns the Set of a flag whose type parses its own text.
func SetParsed[R any](field func(*R) encoding.TextUnmarshaler) func(*R, string) error {
	return func(r *R, text string) error { return field(r).UnmarshalText([]byte(text)) }
}

// parseWhole reads a whole number from least to most.
func parseWhole(text string, least, most uint64) (uint64, error) {
	n, err := strconv.ParseUint(text, 10, 64)
	switch {
	case errors.Is(err, strconv.ErrRange) || err == nil && n > most:
		return 0, fmt.Errorf("%s is too large: the most is %d", text, most)
	case err != nil || n < least:
		return 0, fmt.Errorf("%q is not a whole number from %d up", text, least)
	}
	return n, nil
}
