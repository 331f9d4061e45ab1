package main

import (
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"strings"
	"testing"
)

func TestListIgnoresFilesAndPrivateNames(t *testing.T) {
	const (
		a = "type Cell struct { Row, Col int `json:\"n\"`; private int }; func (*Cell) Move(by int) {}; func helper() {}"
		b = "const Size = 9; type Spot = Cell; func (Cell) At() bool { return true }; func (Cell) private2() {}; var Zero Cell"

		want = `type Cell struct, comparable
field Cell.Row int json:"n"
field Cell.Col int json:"n"
method (Cell) At() bool
method (*Cell) Move(by int)
const Size untyped int = 9
type Spot struct, comparable
field Spot.Row int json:"n"
field Spot.Col int json:"n"
method (Spot) At() bool
method (*Spot) Move(by int)
var Zero Cell`
	)
	for _, sources := range [][]string{{a, b}, {b, a}, {b + ";" + a}} {
		set := token.NewFileSet()
		var files []*ast.File
		for _, source := range sources {
			file, err := parser.ParseFile(set, "", "package p;"+source, 0)
			if err != nil {
				t.Fatal(err)
			}
			files = append(files, file)
		}
		pkg, err := new(types.Config).Check("p", set, files, nil)
		if err != nil {
			t.Fatal(err)
		}
		if got := strings.Join(list(pkg), "\n"); got != want {
			t.Errorf("got\n%s\nwant\n%s", got, want)
		}
	}
}
