package cli

import (
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"iter"
	"maps"
	"slices"
	"strconv"
	"strings"

	"sudoku.example/sudoku.git"
	"sudoku.example/sudoku.git/internal/dataset"
	"sudoku.example/sudoku.git/internal/request"
	"sudoku.example/sudoku.git/internal/seen"
)

// mixedFlags take lists. A mix has a part for each choice of one entry from each list.
var mixedFlags = []string{"variant", "difficulty", "size"}

func (d *datasetRun) mixesSizes() bool { return strings.Contains(d.generating["size"], ",") }

const mostParts = 100

// A part is one generator of a set. The parts of a mix take turns.
type part struct {
	name      string // such as "/killer/hard", for the rows' source; empty if there is no mix
	values    request.Values
	generator *sudoku.Generator
}

// partsOf spreads the lists among some flags. The order is frozen: it decides each row.
func partsOf(values request.Values) ([]part, error) {
	parts := []part{{values: maps.Clone(values)}}
	for _, flag := range mixedFlags {
		if !strings.Contains(values[flag], ",") {
			continue
		}
		entries := strings.Split(strings.ToLower(values[flag]), ",")
		if len(parts)*len(entries) > mostParts {
			return nil, usagef("--%s: a mix has at most %d parts", flag, mostParts)
		}
		var spread []part
		for _, p := range parts {
			for _, entry := range entries {
				next := part{name: p.name + "/" + strings.TrimSpace(entry), values: maps.Clone(p.values)}
				next.values[flag] = strings.TrimSpace(entry)
				if next.values[flag] == "" || slices.ContainsFunc(spread, func(p part) bool { return p.name == next.name }) {
					return nil, usagef("--%s: the list %q has an empty or a repeated entry", flag, values[flag])
				}
				spread = append(spread, next)
			}
		}
		parts = spread
	}
	if len(parts) > 1 && values["from"] != "" {
		return nil, usagef("--from does not go with a mix, whose parts would share its grids")
	}
	return parts, nil
}

// generated feeds a set with new puzzles.
func (d *datasetRun) generated(ctx context.Context) (feed, error) {
	values := d.generating
	if values["n"] == "" && values["from"] == "" {
		return nil, usagef("give -n, the number of puzzles to make")
	}
	parts, err := partsOf(values)
	if err != nil {
		return nil, err
	}
	var r *request.Generation
	for i := range parts {
		p := &parts[i]
		if i > 0 {
			p.values["seed"] = d.options.Seed
		}
		r, err = d.app.generation(ctx, request.Generate, p.values)
		if err != nil {
			return nil, err
		}
		d.options.Seed = r.Options.Seed
		p.generator, err = sudoku.NewGenerator(r.Options)
		if err != nil {
			return nil, usageError{err}
		}
	}
	d.options.Tutor = r.Options.Tutor()
	if r.Options.Mask.Clues() > 0 {
		values["mask"], values["size"] = r.Options.Mask.String(), r.Options.Shape.String() // so that no file is needed
	}
	for _, flag := range []string{"from", "near", "rules"} {
		if values[flag] == "" {
			continue
		}
		if err := d.noteInputs(&input{app: d.app}, []string{values[flag]}); err != nil {
			return nil, err
		}
	}
	return func(ctx context.Context, w *dataset.Writer) error { return d.addGenerated(ctx, w, parts, r.Start, r.N) }, nil
}

func (d *datasetRun) addGenerated(ctx context.Context, w *dataset.Writer, parts []part, start, n uint64) error {
	progress := d.app.startProgress(n)
	defer progress.stop()
	var solutions seen.Set
	made := uint64(0)
	for e, err := range inTurn(ctx, parts, start, n) {
		if errors.Is(err, sudoku.ErrGaveUp) && made > 0 {
			d.manifest.Counts.Skipped = n - made
			d.missed = fmt.Errorf("%w; the set has %d of %d puzzles, and a higher --budget searches for longer", err, made, n)
			return nil
		}
		if err != nil {
			return err
		}
		made++
		progress.add(1)
		// The parts share a solution only by chance, but small grids have few to choose from.
		if len(parts) > 1 && !solutions.Add(sha256.Sum256(e.Solution.Digits())) {
			d.manifest.Counts.Excluded++
			continue
		}
		key, err := d.split.Key(ctx, e.Puzzle, e.Solution)
		if err == nil {
			err = d.add(w, e, key)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// inTurn yields a set's items from start on: with k parts, item i is puzzle i/k of part i mod k.
func inTurn(ctx context.Context, parts []part, start, n uint64) iter.Seq2[dataset.Example, error] {
	return func(yield func(dataset.Example, error) bool) {
		k := uint64(len(parts))
		var turns []func() (sudoku.Puzzle, error, bool)
		for i := range min(k, n) {
			next, stop := iter.Pull2(parts[(start+i)%k].generator.Puzzles(ctx, (start+i)/k, (n-i-1)/k+1))
			defer stop()
			turns = append(turns, next)
		}
		for i := range n {
			p, err, _ := turns[i%k]()
			source := "generated" + parts[(start+i)%k].name + ":" + strconv.FormatUint(p.Index, 10)
			if !yield(dataset.Example{Source: source, Puzzle: p.Grid, Solution: p.Solution}, err) || err != nil {
				return
			}
		}
	}
}
