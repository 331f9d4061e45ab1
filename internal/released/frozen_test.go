package released_test

import (
	"go/ast"
	"go/parser"
	"go/token"
	"io/fs"
	"os"
	"path"
	"slices"
	"strings"
	"testing"
)

// Some numbers steer only searches that take minutes, which the corpus cannot afford.
// So testdata/frozen.txt lists the numbers in each declaration that a comment calls
// frozen, and in all of the two makers whose every turn is frozen.
func TestFrozenNumbersStay(t *testing.T) {
	var found []string
	source := os.DirFS("../..")
	err := fs.WalkDir(source, ".", func(name string, _ fs.DirEntry, err error) error {
		if path.Base(name) == "node_modules" {
			return fs.SkipDir
		}
		if err != nil || path.Ext(name) != ".go" || strings.HasSuffix(name, "_test.go") {
			return err
		}
		file, err := parser.ParseFile(token.NewFileSet(), path.Join("../..", name), nil, parser.ParseComments)
		if err == nil {
			found = append(found, frozenNumbers(file, slices.Contains([]string{"targeted", "sized"}, file.Name.Name))...)
		}
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	text, err := os.ReadFile("testdata/frozen.txt")
	if err != nil {
		t.Fatal(err)
	}
	listed := strings.Split(strings.TrimSpace(string(text)), "\n")
	for _, line := range listed {
		if !slices.Contains(found, line) {
			t.Errorf("changed or gone: %s", line)
		}
	}
	for _, line := range found {
		if !slices.Contains(listed, line) {
			t.Errorf("not listed: %s", line)
		}
	}
}

// frozenNumbers returns lines such as "targeted.recall: 1 40 1".
func frozenNumbers(file *ast.File, whole bool) (lines []string) {
	add := func(name string, node ast.Node, comments ...*ast.CommentGroup) {
		var numbers []string
		ast.Inspect(node, func(n ast.Node) bool {
			if literal, ok := n.(*ast.BasicLit); ok && literal.Kind == token.INT {
				numbers = append(numbers, literal.Value)
			}
			return true
		})
		saysFrozen := func(c *ast.CommentGroup) bool { return strings.Contains(strings.ToLower(c.Text()), "frozen") }
		if numbers != nil && (whole || slices.ContainsFunc(comments, saysFrozen)) {
			lines = append(lines, file.Name.Name+"."+name+": "+strings.Join(numbers, " "))
		}
	}
	for _, declaration := range file.Decls {
		switch d := declaration.(type) {
		case *ast.FuncDecl:
			add(d.Name.Name, d, d.Doc)
		case *ast.GenDecl:
			for _, spec := range d.Specs {
				if value, ok := spec.(*ast.ValueSpec); ok {
					add(value.Names[0].Name, value, d.Doc, value.Doc, value.Comment)
				}
			}
		}
	}
	return lines
}
