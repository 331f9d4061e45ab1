// Command apilist prints the exported API of a package, a line for each name,
// field and method. It works from types and sorts by name, so moving a
// declaration to another file or editing a comment changes nothing.
package main

import (
	"context"
	"fmt"
	"go/importer"
	"go/token"
	"go/types"
	"io"
	"log"
	"os"
	"os/exec"
	"regexp"
	"strings"
)

func main() {
	log.SetFlags(0)
	if len(os.Args) != 2 {
		log.Fatal("usage: apilist IMPORT-PATH")
	}
	pkg, err := importer.ForCompiler(token.NewFileSet(), "gc", openCompiled).Import(os.Args[1])
	if err != nil {
		log.Fatal(err)
	}
	if _, err := fmt.Println(madeUpName.ReplaceAllString(strings.Join(list(pkg), "\n"), "")); err != nil {
		log.Fatal(err)
	}
}

// madeUpName matches what the compiler calls an unnamed result, which changes with a function's body.
var madeUpName = regexp.MustCompile(`#rv\d+ `)

func openCompiled(path string) (io.ReadCloser, error) {
	cmd := exec.CommandContext(context.Background(), "go", "list", "-export", "-f", "{{.Export}}", path)
	cmd.Stderr = os.Stderr
	file, err := cmd.Output()
	if err != nil {
		return nil, err
	}
	return os.Open(strings.TrimSpace(string(file)))
}

func list(pkg *types.Package) (lines []string) {
	qualify := func(other *types.Package) string {
		if other == pkg {
			return ""
		}
		return other.Name()
	}
	for _, name := range pkg.Scope().Names() {
		if !token.IsExported(name) {
			continue
		}
		switch object := pkg.Scope().Lookup(name).(type) {
		case *types.TypeName:
			lines = append(lines, definition(object, qualify)...)
			lines = append(lines, methods(object, qualify)...)
		case *types.Const:
			lines = append(lines, types.ObjectString(object, qualify)+" = "+object.Val().ExactString())
		default:
			lines = append(lines, types.ObjectString(object, qualify))
		}
	}
	return lines
}

// definition keeps a struct's fields in their order, which literals without keys depend on.
func definition(t *types.TypeName, qualify types.Qualifier) []string {
	head := "type " + t.Name() + " "
	fields, ok := t.Type().Underlying().(*types.Struct)
	if !ok {
		return []string{head + types.TypeString(t.Type().Underlying(), qualify)}
	}
	lines := []string{head + "struct"}
	if types.Comparable(fields) {
		lines[0] += ", comparable"
	}
	for i := range fields.NumFields() {
		if field := fields.Field(i); field.Exported() {
			kind := "field"
			if field.Embedded() {
				kind = "embedded"
			}
			line := fmt.Sprintf("%s %s.%s %s %s", kind, t.Name(), field.Name(), types.TypeString(field.Type(), qualify), fields.Tag(i))
			lines = append(lines, strings.TrimSpace(line))
		}
	}
	return lines
}

// methods includes those that come from embedded fields.
func methods(t *types.TypeName, qualify types.Qualifier) (lines []string) {
	ofValue := types.NewMethodSet(t.Type())
	for selection := range types.NewMethodSet(types.NewPointer(t.Type())).Methods() {
		method, receiver := selection.Obj(), t.Name()
		if !method.Exported() {
			continue
		}
		if ofValue.Lookup(method.Pkg(), method.Name()) == nil {
			receiver = "*" + receiver
		}
		signature := strings.TrimPrefix(types.TypeString(method.Type(), qualify), "func")
		lines = append(lines, fmt.Sprintf("method (%s) %s%s", receiver, method.Name(), signature))
	}
	return lines
}
