package request

import (
	"encoding"
	"errors"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"
)

// SetSwitch returns the Set of a switch.
func SetSwitch(field *bool) func(string) error {
	return func(text string) (err error) {
		*field, err = parseSwitch(text)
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
func SetPositive(field *int) func(string) error {
	return func(text string) error {
		n, err := parseWhole(text, 1, math.MaxInt)
		*field = int(n)
		return err
	}
}

// setWhole returns the Set of a flag that takes any whole number.
func setWhole(field *uint64) func(string) error {
	return func(text string) (err error) {
		*field, err = parseWhole(text, 0, math.MaxUint64)
		return err
	}
}

// SetText returns the Set of a flag that takes any text.
func SetText(field *string) func(string) error {
	return func(text string) error {
		*field = text
		return nil
	}
}

// SetParsed returns the Set of a flag whose type parses its own text.
func SetParsed(field encoding.TextUnmarshaler) func(string) error {
	return func(text string) error { return field.UnmarshalText([]byte(text)) }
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

// ParseDigits reads an order of the digits: a character for each, with A-P above 9,
// or numbers with commas or spaces between them.
func ParseDigits(text string) ([]int, error) {
	words, base := strings.Fields(strings.ReplaceAll(text, ",", " ")), 10
	if len(words) == 0 {
		return nil, errors.New("give each digit once, as in 738145692")
	}
	if len(words) == 1 {
		words, base = strings.Split(words[0], ""), 26
	}
	var digits []int
	for _, word := range words {
		digit, err := strconv.ParseUint(word, base, 8)
		switch {
		case err != nil || digit == 0 || digit > 25:
			return nil, fmt.Errorf("%q is not a digit: give each digit once, as in 738145692", word)
		case slices.Contains(digits, int(digit)):
			return nil, fmt.Errorf("digit %s is in the order twice: give each digit once", word)
		}
		digits = append(digits, int(digit))
	}
	return digits, nil
}
