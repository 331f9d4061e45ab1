package cli

import (
	"crypto/sha256"
	"encoding/hex"
	"io"
	"maps"
	"os"
	"slices"
	"strconv"
	"strings"

	"sudoku.example/sudoku.git/internal/dataset"
	"sudoku.example/sudoku.git/internal/request"
)

// describe records the options, with the defaults spelt out. Those that the first
// release lacked appear only when given, so that its manifests rebuild as they were.
func (d *datasetRun) describe(args []string) {
	m := &d.manifest
	m.Version, m.Seed, m.Options = version(), d.options.Seed, maps.Clone(d.generating)
	maps.Copy(m.Options, map[string]string{
		"seed": d.options.Seed, "test": d.test, "split-by": d.split.By.String(), "format": d.format, "symbols": d.symbols,
		"augment": strconv.FormatUint(d.options.Augment, 10), "steps": strconv.FormatBool(slices.Contains(d.options.Extra, "steps")),
	})
	m.Options["validation"] = d.validation
	if d.options.Rating != dataset.FreshRating {
		m.Options["rating"] = d.options.Rating
	}
	if slices.Contains(d.options.Extra, "trace") {
		m.Options["trace"] = "true"
	}
	if d.app.knownRules {
		m.Options[request.KnownRules] = "true"
	}
	m.Options["columns"] = strings.Join(slices.DeleteFunc(dataset.ExtraColumns(), func(name string) bool {
		return m.Options[name] == "true" || !slices.Contains(d.options.Extra, name)
	}), ",")
	maps.DeleteFunc(m.Options, func(_, value string) bool { return value == "" })
	for _, name := range slices.Sorted(maps.Keys(m.Options)) {
		m.Arguments = append(m.Arguments, flagName(name)+"="+m.Options[name])
	}
	for _, name := range d.against {
		m.Arguments = append(m.Arguments, "--against="+name)
	}
	if len(args) > 0 {
		m.Arguments = slices.Concat(m.Arguments, []string{"--"}, args)
	}
}

// noteInputs puts the files that some arguments name in the manifest.
func (d *datasetRun) noteInputs(in *input, args []string) error {
	sources, err := in.sources(args)
	for _, s := range sources {
		if s.argument > 0 {
			continue
		}
		noted := dataset.Input{Name: s.name}
		if s.file != nil && s.file.Mode().IsRegular() {
			if noted.SHA256, err = checksum(s.name); err != nil {
				return s.fault(err)
			}
		}
		d.manifest.Inputs = append(d.manifest.Inputs, noted)
	}
	return err
}

func checksum(path string) (string, error) {
	file, err := os.Open(path)
	if err != nil {
		return "", err
	}
	defer func() { _ = file.Close() }()
	sum := sha256.New()
	_, err = io.Copy(sum, file)
	return hex.EncodeToString(sum.Sum(nil)), err
}
