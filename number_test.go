package sudoku_test

import (
	"errors"
	"fmt"
	"math/big"
	"strings"
	"testing"

	"sudoku.example/sudoku.git"
)

func ExampleGridByNumber() {
	last, _ := new(big.Int).SetString("6670903752021072936959", 10)
	for _, number := range []*big.Int{big.NewInt(0), last} {
		grid, _ := sudoku.GridByNumber(number)
		back, _ := sudoku.GridNumber(grid)
		fmt.Println(grid, back)
	}
	// Output:
	// 147369258258147369369258147471693582582471693693582471714936825825714936936825714 0
	// 235749861146328795987165234719853426654291378328476159891537642463982517572614983 6670903752021072936959
}

func TestGridByNumberRefusesNumbersOutOfRange(t *testing.T) {
	count, _ := new(big.Int).SetString("6670903752021072936960", 10)
	for _, number := range []*big.Int{nil, big.NewInt(-1), count} {
		if _, err := sudoku.GridByNumber(number); err == nil || !strings.Contains(err.Error(), "0 to 6670903752021072936959") {
			t.Errorf("number %v gave %v", number, err)
		}
	}
}

func TestGridNumberRefusals(t *testing.T) {
	grid, _ := sudoku.GridByNumber(big.NewInt(1))
	blank, _ := grid.With(8, 7, 0)
	if _, err := sudoku.GridNumber(blank); err == nil || !strings.Contains(err.Error(), "r9c8 is blank") {
		t.Errorf("a blank gave %v", err)
	}
	neighbour, _ := grid.At(8, 8)
	clashing, _ := grid.With(8, 7, neighbour)
	if _, err := sudoku.GridNumber(clashing); !errors.As(err, new(*sudoku.ClashError)) {
		t.Errorf("a clash gave %v", err)
	}
	small, _ := sudoku.Parse("1234341221434321")
	if _, err := sudoku.GridNumber(small); !errors.Is(err, errors.ErrUnsupported) {
		t.Errorf("4×4 gave %v", err)
	}
}
