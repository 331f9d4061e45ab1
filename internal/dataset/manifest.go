package dataset

import (
	"encoding/json"
	"io"
	"io/fs"
)

// ManifestName is the name of the manifest's file.
const ManifestName = "manifest.json"

// Manifest records all that it takes to rebuild a set exactly. It holds no time
// and no thread count, so a rebuilt set has the same manifest too.
type Manifest struct {
	Version string            `json:"version"`
	Seed    string            `json:"seed,omitempty"`
	Options map[string]string `json:"options"`
	// Arguments rebuild the set when they follow "sudoku dataset -o DIR".
	Arguments []string `json:"arguments"`
	Inputs    []Input  `json:"inputs,omitempty"`
	Counts    Counts   `json:"counts"`
	Files     []File   `json:"files"`
	Card      *Input   `json:"card,omitempty"`
}

// Input is a file that a set was made from. A named pipe has no checksum.
type Input struct {
	Name   string `json:"name"`
	SHA256 string `json:"sha256,omitempty"`
}

// Counts says how many puzzles went where. It leaves out their disguises.
type Counts struct {
	Puzzles    uint64 `json:"puzzles"`
	Train      uint64 `json:"train"`
	Test       uint64 `json:"test"`
	Validation uint64 `json:"validation,omitempty"`
	Excluded   uint64 `json:"excluded,omitempty"` // to be kept out, or with an earlier row's solution
	Skipped    uint64 `json:"skipped"`            // unusable in the input, or not found within the budget
}

// SetFiles records the files, one for each side in use, and their counts.
func (m *Manifest) SetFiles(files []File) {
	m.Files = files
	counts := [...]*uint64{Train: &m.Counts.Train, Test: &m.Counts.Test, Validation: &m.Counts.Validation}
	for side, f := range files {
		*counts[side] = f.Puzzles
		m.Counts.Puzzles += f.Puzzles
	}
}

// File describes one side.
type File struct {
	Name    string `json:"name"`
	Puzzles uint64 `json:"puzzles"`
	// RatedAtLeast counts the puzzles whose rating is only a lower bound.
	RatedAtLeast uint64 `json:"rated_at_least,omitempty"`
	Rows         uint64 `json:"rows"` // with the disguises, without the header
	Bytes        uint64 `json:"bytes"`
	SHA256       string `json:"sha256"`
}

// manifestIn returns nil if a folder has no manifest, or if another program wrote it.
func manifestIn(dir fs.FS) *Manifest {
	const largest = 16 << 20 // above any command line, which is most of a manifest
	if info, err := fs.Stat(dir, ManifestName); err != nil || !info.Mode().IsRegular() || info.Size() > largest {
		return nil
	}
	var m Manifest
	text, err := fs.ReadFile(dir, ManifestName)
	if err != nil || json.Unmarshal(text, &m) != nil || m.Options["split-by"] == "" || len(m.Files) == 0 {
		return nil
	}
	return &m
}

// FilesIn names the files of the set in a folder, with the manifest and any card.
func FilesIn(dir fs.FS) []string {
	m := manifestIn(dir)
	if m == nil {
		return nil
	}
	names := []string{ManifestName}
	if m.Card != nil {
		names = append(names, CardName)
	}
	for _, f := range m.Files {
		names = append(names, f.Name)
	}
	return names
}

// Write writes the manifest as indented JSON.
func (m *Manifest) Write(out io.Writer) error {
	encoder := json.NewEncoder(out)
	encoder.SetIndent("", "  ")
	encoder.SetEscapeHTML(false)
	return encoder.Encode(m)
}
