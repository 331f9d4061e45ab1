package dataset

import (
	"crypto/sha256"
	"fmt"
	"io"
	"io/fs"
	"strings"
)

// CardName is the file that tells Hugging Face's load_dataset, and people, what a set holds.
const CardName = "README.md"

var splitPromises = map[string]string{
	"solution": "No puzzle and no answer is in two splits, even turned, reordered or relabelled.",
	"puzzle":   "No puzzle is in two splits, even turned, reordered or relabelled. Different puzzles with one answer may be.",
	"exact":    "No puzzle is in two splits, but a turned, reordered or relabelled copy of it may be.",
}

// WriteCard describes a set whose files are set, and notes the card in the manifest. It holds no text of the user's.
func (m *Manifest) WriteCard(out io.Writer, o *Options) error {
	var files, splits, columns strings.Builder
	for side, f := range m.Files {
		if f.Rows > 0 { // load_dataset refuses an empty split
			fmt.Fprintf(&files, "  - split: %v\n    path: %s\n", Side(side), f.Name)
		}
		fmt.Fprintf(&splits, "| %v | %d | %d |\n", Side(side), f.Puzzles, f.Rows)
	}
	for _, c := range o.columns() {
		fmt.Fprintf(&columns, "| `%s` | %s |\n", c.name, c.about)
	}
	card := fmt.Sprintf(`---
pretty_name: Sudoku
tags:
- sudoku
- reasoning
configs:
- config_name: default
  data_files:
%s---

# Sudoku

Each puzzle has exactly one solution. %s

| Split | Puzzles | Rows, with disguises |
|---|---|---|
%s
| Column | Holds |
|---|---|
%s
The command sudoku %s wrote this set. %s has the arguments that rebuild it, and each file's checksum.
`, &files, splitPromises[m.Options["split-by"]], &splits, &columns, m.Version, ManifestName)
	m.Card = &Input{CardName, fmt.Sprintf("%x", sha256.Sum256([]byte(card)))}
	_, err := io.WriteString(out, card)
	return err
}

// CardIsEdited reports whether the card of the set in a folder has changed since it was written.
func CardIsEdited(dir fs.FS) bool {
	m := manifestIn(dir)
	if m == nil || m.Card == nil {
		return false
	}
	card, err := fs.ReadFile(dir, CardName)
	return err == nil && fmt.Sprintf("%x", sha256.Sum256(card)) != m.Card.SHA256
}
