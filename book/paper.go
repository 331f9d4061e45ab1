package book

import (
	"fmt"
	"strings"
)

// Paper is the stock of a printed book. It sets the spine's width and the most pages. The zero value is White.
type Paper uint8

// The papers.
const (
	White Paper = iota
	Cream
)

// String returns "white" or "cream".
func (p Paper) String() string {
	if p > Cream {
		return fmt.Sprintf("Paper(%d)", p)
	}
	return [...]string{White: "white", Cream: "cream"}[p]
}

// MarshalText returns the text of [Paper.String].
func (p Paper) MarshalText() ([]byte, error) { return []byte(p.String()), nil }

// UnmarshalText reads "white" or "cream".
func (p *Paper) UnmarshalText(text []byte) error {
	for paper := range Cream + 1 {
		if strings.EqualFold(string(text), paper.String()) {
			*p = paper
			return nil
		}
	}
	return fmt.Errorf("paper %q is neither white nor cream", text)
}
