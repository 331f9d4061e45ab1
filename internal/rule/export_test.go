package rule

import "testing"

// RegisterTrial adds a kind of rule, which takes any cells and values, until a test ends.
func RegisterTrial(t *testing.T, name string, compile func(r Rule, b *Builder)) {
	t.Helper()
	hidden := kinds[name]
	kinds[name] = &Kind{Name: name, Noun: name, TakesValues: true, Compile: compile, Normalize: func(_ Board, r Rule) ([]Rule, error) { return only(r) }}
	t.Cleanup(func() {
		if delete(kinds, name); hidden != nil {
			kinds[name] = hidden
		}
	})
}
