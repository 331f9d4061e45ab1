package request

import (
	"errors"
	"math"
	"net/url"
	"slices"
	"strings"
	"testing"

	"sudoku.example/sudoku.git"
)

func parse(command Command, query string) (*Generation, error) {
	parsed, _ := url.ParseQuery(query)
	values := Values{}
	for name := range parsed {
		values[name] = parsed.Get(name)
	}
	return ParseGeneration(command, values, FrontEnd{})
}

func TestFaultsNameTheirFlag(t *testing.T) {
	for _, query := range []string{
		"nonsense=1", "number=1", "from=grids.txt", "mask=heart.txt", "n=1.5", "budget=0", "seed=",
		"digits=1234&size=6", "swaps=1&method=uniform", "start=18446744073709551615&n=2",
	} {
		name, _, _ := strings.Cut(query, "=")
		_, err := parse(Generate, query)
		if fault, ok := errors.AsType[*Error](err); !ok || fault.Name != name {
			t.Errorf("%s: got %v", query, err)
		}
	}
}

func TestAllCountsTheGridsThatAreLeft(t *testing.T) {
	for query, want := range map[string]uint64{
		"all=true": 362880, "all=true&start=80": 362800, "all=true&n=5": 5, "all=true&size=4&n=99": 24,
		"all=true&size=25": math.MaxUint64, "all=false": 1,
	} {
		if r, err := parse(Grid, query); err != nil || r.N != want {
			t.Errorf("%s: got %+v, %v", query, r, err)
		}
	}
}

func TestParseDigits(t *testing.T) {
	for text, want := range map[string][]int{"312": {3, 1, 2}, "9aP": {9, 10, 25}, "12, 1 3": {12, 1, 3}, "": nil, "10": nil, "1Q": nil, "1,26": nil} {
		if got, err := ParseDigits(text); !slices.Equal(got, want) || (err == nil) != (want != nil) {
			t.Errorf("%q: got %v, %v", text, got, err)
		}
	}
}

func FuzzGridRequest(f *testing.F) {
	f.Add("size=4&all=true&start=23")
	f.Add("number=6,670,903,752,021,072,936,959")
	f.Add("size=3x2&pattern=carry&digits=654321&swaps=2&seed=a&n=2")
	f.Fuzz(func(t *testing.T, query string) {
		r, err := parse(Grid, query)
		if err != nil {
			return
		}
		r.N = min(r.N, 2)
		grids, err := r.Grids(t.Context())
		if err != nil {
			return
		}
		for g, err := range grids {
			if err != nil || g.Validate() != nil || g == (sudoku.Grid{}) {
				t.Fatalf("%s gave %v, %v", query, g, err)
			}
		}
	})
}
