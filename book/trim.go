package book

import (
	"cmp"
	"fmt"
	"math"
	"strconv"
	"strings"
)

// Trim is the size of a page, in inches. The zero value is A4.
type Trim struct{ Width, Height float64 }

const (
	inch             = 72 // points
	millimetre       = 1 / 25.4
	minTrim, maxTrim = 2, 48 // inches
)

var a4 = Trim{210 * millimetre, 297 * millimetre}

// namedTrims are the paper sizes, the smallest first.
var namedTrims = []struct {
	name string
	Trim
}{
	{"A5", Trim{148 * millimetre, 210 * millimetre}},
	{"A4", a4},
	{"Letter", Trim{8.5, 11}},
	{"A3", Trim{297 * millimetre, 420 * millimetre}},
}

// ParseTrim reads "A3", "A4", "A5", "Letter", or a width and height in inches,
// such as "6x9", or with a unit, such as "170x240mm" or "15,5x23cm". A side is
// from 2 to 48 inches.
func ParseTrim(text string) (Trim, error) {
	plain := strings.NewReplacer("×", "x", ",", ".", " ", "", `"`, "", "inches", "", "inch", "", "in", "").Replace(strings.ToLower(text))
	for _, paper := range namedTrims {
		if strings.EqualFold(plain, paper.name) {
			return paper.Trim, nil
		}
	}
	unit := 1.0
	if strings.HasSuffix(plain, "mm") {
		plain, unit = strings.ReplaceAll(plain, "mm", ""), millimetre
	} else if strings.HasSuffix(plain, "cm") {
		plain, unit = strings.ReplaceAll(plain, "cm", ""), 10*millimetre
	}
	first, second, _ := strings.Cut(plain, "x")
	width, widthErr := strconv.ParseFloat(first, 64)
	height, heightErr := strconv.ParseFloat(second, 64)
	if widthErr != nil || heightErr != nil {
		return Trim{}, fmt.Errorf("%q is not A3, A4, A5, Letter, or a width and height such as 6x9 (inches) or 170x240mm", text)
	}
	trim := Trim{width * unit, height * unit}
	if err := trim.check(); err != nil {
		return Trim{}, err
	}
	return trim, nil
}

func (t Trim) check() error {
	if min(t.Width, t.Height) >= minTrim && max(t.Width, t.Height) <= maxTrim {
		return nil
	}
	return fmt.Errorf("a page of %gx%g inches is not possible: each side is from %d to %d inches (for millimetres, write 170x240mm)",
		t.Width, t.Height, minTrim, maxTrim)
}

// String returns the paper's name, or its size in inches to three decimals.
func (t Trim) String() string {
	t = cmp.Or(t, a4)
	for _, paper := range namedTrims {
		if t == paper.Trim {
			return paper.name
		}
	}
	return fmt.Sprintf("%gx%g", math.Round(t.Width*1000)/1000, math.Round(t.Height*1000)/1000)
}

// MarshalText returns the text of [Trim.String].
func (t Trim) MarshalText() ([]byte, error) { return []byte(t.String()), nil }

// UnmarshalText reads what [ParseTrim] reads.
func (t *Trim) UnmarshalText(text []byte) error {
	trim, err := ParseTrim(string(text))
	if err == nil {
		*t = trim
	}
	return err
}
