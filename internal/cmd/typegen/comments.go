package main

import (
	"cmp"
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"path/filepath"
	"reflect"
	"regexp"
	"strings"
)

// declared has the doc comment of each type and field, and the value of each constant, by folder and name.
var declared = map[string]map[string]string{}

// docOf returns the doc comment of a type, or of one of its fields, reworded for a reader of its JSON.
func docOf(t reflect.Type, fieldName string) string {
	folder := filepath.Join(root, strings.TrimPrefix(t.PkgPath(), "sudoku.example/sudoku.git"))
	if t.PkgPath() == "main" {
		folder = filepath.Join(root, "internal/cmd/typegen")
	}
	if declared[folder] == nil {
		declared[folder] = readDeclarations(folder)
	}
	text := strings.Join(strings.Fields(declared[folder][t.Name()+"."+fieldName]), " ")
	subject := regexp.MustCompile(`^` + cmp.Or(fieldName, t.Name()) + ` (is|are|has|holds|means that|says to) `)
	return sentence(goName.ReplaceAllStringFunc(subject.ReplaceAllString(text, ""), func(name string) string {
		if t.Kind() == reflect.Struct {
			if f, found := t.FieldByName(name); found && !f.Anonymous {
				key, _, _ := strings.Cut(f.Tag.Get("json"), ",")
				return "`" + key + "`"
			}
		}
		if link, found := strings.CutPrefix(name, "["); found {
			link = strings.TrimSuffix(link, "]")
			return cmp.Or(declared[folder][link], link)
		}
		return name
	}))
}

// goName matches a link, such as [WrongEntry], or a word that may be the name of a field.
var goName = regexp.MustCompile(`\[[A-Z][\w.]*\]|\b[A-Z]\w+`)

func readDeclarations(folder string) map[string]string {
	found := map[string]string{}
	paths, err := filepath.Glob(filepath.Join(folder, "*.go"))
	check(err)
	for _, path := range paths {
		if strings.HasSuffix(path, "_test.go") {
			continue
		}
		file, err := parser.ParseFile(token.NewFileSet(), path, nil, parser.ParseComments)
		check(err)
		var doc, typeName string
		ast.Inspect(file, func(node ast.Node) bool {
			switch node := node.(type) {
			case *ast.FuncDecl:
				return false
			case *ast.GenDecl:
				doc, typeName = node.Doc.Text(), ""
			case *ast.ValueSpec:
				if len(node.Values) == 1 {
					found[node.Names[0].Name] = types.ExprString(node.Values[0])
				}
			case *ast.TypeSpec:
				typeName = node.Name.Name
				found[typeName+"."] = cmp.Or(node.Doc.Text(), doc)
			case *ast.Field:
				embedded := types.ExprString(node.Type)
				name := strings.TrimPrefix(embedded[strings.LastIndex(embedded, ".")+1:], "*")
				if len(node.Names) > 0 {
					name = node.Names[0].Name
				}
				found[typeName+"."+name] = cmp.Or(node.Doc.Text(), node.Comment.Text())
			}
			return true
		})
	}
	return found
}

// sentence gives a phrase a capital and a full stop.
func sentence(phrase string) string {
	if phrase == "" {
		return ""
	}
	if !strings.HasSuffix(strings.TrimSuffix(phrase, `"`), ".") {
		phrase += "."
	}
	return strings.ToUpper(phrase[:1]) + phrase[1:]
}
