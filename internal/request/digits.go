package request

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
)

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
