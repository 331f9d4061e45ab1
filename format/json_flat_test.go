package format

import (
	"encoding/json"
	"slices"
	"strings"
	"testing"
)

// FuzzSplitFlat holds the one-pass reader to what the general one makes of the same text.
func FuzzSplitFlat(f *testing.F) {
	const line = `{"puzzle": "1234.6789 and more", "rating":7.1,"index":0,"ok":true,"no":null}`
	for i := range len(line) {
		f.Add(line[:i])
		for _, c := range []string{"", "0", `"`, `\`, "\n", "\x7f", "é", "}"} {
			f.Add(line[:i] + c + line[i+1:] + "\n")
		}
	}
	if _, _, end := splitFlat(line, nil, nil); end != len(line) {
		f.Fatalf("a flat object ends at %d", end)
	}
	f.Fuzz(func(t *testing.T, text string) {
		keys, items, end := splitFlat(text, nil, nil)
		if end == 0 {
			return
		}
		value := text[:end]
		if scanned, _, _ := scanJSON(text); scanned != end || !json.Valid([]byte(value)) || !isPlain(value) || strings.Contains(value, `\`) {
			t.Fatalf("%q is taken for flat", value)
		}
		if wantKeys, wantItems := members(value); !slices.Equal(keys, wantKeys) || !slices.Equal(items, wantItems) {
			t.Fatalf("%q is split into %q and %q", value, keys, items)
		}
	})
}
