package cli

import (
	"os"
	"path/filepath"
	"strings"
)

// expandWildcards puts the files that match an argument such as *.txt in its place, as the shells of
// Windows do not. As there, case is ignored and only * and ? are special. An argument that matches nothing stays.
func expandWildcards(args []string) (expanded []string) {
	escape := strings.NewReplacer("[", "[[]").Replace
	for _, arg := range args {
		var matches []string
		if _, err := os.Stat(arg); err != nil && strings.ContainsAny(arg, "*?") {
			folder, name := filepath.Split(escape(arg))
			files, _ := filepath.Glob(folder + "*") // a bad pattern matches nothing
			for _, file := range files {
				if ok, _ := filepath.Match(strings.ToLower(name), strings.ToLower(filepath.Base(file))); ok {
					matches = append(matches, file)
				}
			}
		}
		if matches == nil {
			matches = []string{arg}
		}
		expanded = append(expanded, matches...)
	}
	return expanded
}
