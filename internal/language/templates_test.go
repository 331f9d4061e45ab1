package language_test

import (
	"go/ast"
	"go/parser"
	"go/token"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"sudoku.example/sudoku.git/internal/rule"
)

// singleWords reach Words.Say by way of a variable: counts, and the patterns that a link can need.
var singleWords = strings.Fields(`one two three four five six seven eight nine
	pointing claiming naked-pair hidden-pair x-wing x-chain mixed-chain cell-chain region-chain dynamic-chain dynamic-plus-chain`)

// englishOfHints reads the source for all that a hint can say.
func englishOfHints(t *testing.T) map[string]bool {
	t.Helper()
	all := slices.Concat(singleWords, templatesUnder(t, false, "../.."), templatesUnder(t, true, "../logic", "../logic/everyday", "../deduce"))
	for _, name := range rule.KindNames() {
		kind, _ := rule.KindNamed(name)
		all = append(all, kind.Noun)
	}
	return setOf(all)
}

// englishOfBooks does the same for a book's own words.
func englishOfBooks(t *testing.T) map[string]bool {
	t.Helper()
	all := append(templatesUnder(t, true, "../../book"), "Samurai", "Fortress", "Each 9×9 grid lies between four brackets.")
	for _, name := range rule.KindNames() {
		kind, _ := rule.KindNamed(name)
		all = append(all, kind.About, rule.Title(name))
		for _, p := range kind.Phrasings {
			all = append(all, p.Text)
		}
	}
	for _, name := range rule.VariantNames() {
		all = append(all, rule.Title(name))
	}
	return setOf(all)
}

func setOf(texts []string) map[string]bool {
	set := map[string]bool{}
	for _, text := range texts {
		set[text] = true
	}
	delete(set, "")
	return set
}

func templatesUnder(t *testing.T, anyProse bool, folders ...string) (all []string) {
	t.Helper()
	for _, folder := range folders {
		paths, _ := filepath.Glob(folder + "/*.go")
		for _, path := range slices.DeleteFunc(paths, func(path string) bool { return strings.HasSuffix(path, "_test.go") }) {
			file, err := parser.ParseFile(token.NewFileSet(), path, nil, 0)
			if err != nil {
				t.Fatal(err)
			}
			all = append(all, templatesIn(file, anyProse)...)
		}
	}
	return all
}

var prose = regexp.MustCompile(`%s|[a-z] [a-zA-Z]|^[A-Z].*[a-z]`)

// templatesIn returns the constants that a file says, or with anyProse also those that only look like words.
func templatesIn(file *ast.File, anyProse bool) (all []string) {
	ast.Inspect(file, func(node ast.Node) bool {
		if call, ok := node.(*ast.CallExpr); ok {
			method, _ := call.Fun.(*ast.SelectorExpr)
			if method != nil && strings.EqualFold(method.Sel.Name, "say") {
				if text, ok := constant(call.Args[0]); ok {
					all = append(all, text)
				}
			}
			return method == nil || !slices.Contains([]string{"Sprintf", "Errorf", "New"}, method.Sel.Name)
		}
		text, ok := constant(node)
		if ok && anyProse && prose.MatchString(text) {
			all = append(all, text)
		}
		return !ok
	})
	return all
}

func constant(node ast.Node) (string, bool) {
	switch e := node.(type) {
	case *ast.BasicLit:
		text, err := strconv.Unquote(e.Value)
		return text, err == nil && e.Kind == token.STRING
	case *ast.BinaryExpr:
		left, leftOK := constant(e.X)
		right, rightOK := constant(e.Y)
		return left + right, leftOK && rightOK
	}
	return "", false
}
