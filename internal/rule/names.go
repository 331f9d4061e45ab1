package rule

import (
	"fmt"
	"slices"
	"strings"
)

// unknownKind is the error for a name that no kind of rule has.
func unknownKind(name string) error {
	if len(name) >= len("r1c1") && name[0] == 'r' && strings.Trim(name[1:], "0123456789") == "c" {
		return fmt.Errorf("%.40q is a cell, and no rule: a clue takes the place of its blank among the cells", name)
	}
	var meant []string
	for _, k := range Kinds() {
		if name == k.Noun || name == "kropki" && strings.HasSuffix(k.Name, "-dot") {
			meant = append(meant, k.Name)
		}
	}
	return unknownName("rule", name, KindNames(), meant...)
}

// unknownName is the error for a name that is not among some names. It offers those that are
// known to be meant, or else those that hold the name or are part of it, or else all.
func unknownName(what, name string, names []string, meant ...string) error {
	const shortest = 3 // fewer letters are part of too many names
	if meant == nil && len(name) >= shortest {
		meant = slices.DeleteFunc(slices.Clone(names), func(known string) bool {
			return !strings.Contains(known, name) && !strings.Contains(name, known)
		})
	}
	if len(meant) == 0 {
		return fmt.Errorf("the %s %.40q is not one of %s", what, name, strings.Join(names, ", "))
	}
	return fmt.Errorf("the %s %.40q is unknown: did you mean %s?", what, name, strings.Join(meant, " or "))
}
