package main

import (
	"bufio"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"math"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strconv"
	"strings"

	"sudoku.example/sudoku.git"
	"sudoku.example/sudoku.git/format"
)

// The variants' times span five orders of magnitude, so their job has a table of its
// own, with geometric means, and takes turns with the peer puzzle by puzzle.
const variantsJob = "variants"

// variant is a line of the data file, and the mean seconds that it has taken.
type variant struct {
	Name, Solution string
	ISS            string
	Missing        []string // the newer kinds of rule that it has
	PeerMS         float64  `json:"iss_ms"` // as recorded, which fixes the groups

	line       string
	ours, peer float64
}

// A variantSolver returns a solution, and the CPU seconds that it and the proof of uniqueness took.
type variantSolver func() (solution string, seconds float64, err error)

func (b *bench) measureVariants() (markdown string, err error) {
	variants, err := readVariants(filepath.Join(b.data, "variants", "puzzles.jsonl"))
	if err != nil {
		return "", err
	}
	if newer, err := readVariants(filepath.Join(b.data, "variants", "more-rules.jsonl")); err == nil {
		variants = append(variants, slices.DeleteFunc(newer, func(v variant) bool {
			_, err := format.Parse(v.ISS, format.ReadOptions{})
			return v.PeerMS < 5 || err != nil
		})...)
	} else if !errors.Is(err, errNoData) {
		return "", err
	}
	var peer *linePeer
	if peers := b.peers[variantsJob]; len(peers) > 0 {
		if peer, err = startLinePeer(peers[0]); err != nil {
			return "", err
		}
		defer func() { err = errors.Join(err, peer.stop()) }()
	}
	// Round 0 has only the quick puzzles and does not count. It warms up a peer that compiles as it runs.
	for round := range b.rounds + 1 {
		for i := range variants {
			if v := &variants[i]; round > 0 || v.PeerMS < 100 {
				if err := timeVariant(v, peer, float64(min(round, 1))/float64(b.rounds)); err != nil {
					return "", fmt.Errorf("%s: %w", v.Name, err)
				}
			}
		}
	}
	for _, v := range variants {
		b.logf("%s: %s", v.Name, strings.Join(variantCells([]variant{v}, peer != nil)[1:], " | "))
	}
	return variantTable(variants, peer), nil
}

func readVariants(path string) ([]variant, error) {
	lines, err := readLines(path)
	variants := make([]variant, len(lines))
	for i := 0; i < len(lines) && err == nil; i++ {
		variants[i].line, err = lines[i], json.Unmarshal([]byte(lines[i]), &variants[i])
	}
	return variants, err
}

// timeVariant adds a share of one round's times.
func timeVariant(v *variant, peer *linePeer, share float64) error {
	source := v.line
	if v.Missing != nil { // whose link may only draw them
		source = v.ISS
	}
	record, err := format.Parse(source, format.ReadOptions{})
	if err != nil {
		return err
	}
	text := record.Grid.String()
	seconds, err := timeOnce(v.Solution, func() (string, float64, error) { return solveVariant(text) })
	if v.ours += share * seconds; err != nil || peer == nil {
		return err
	}
	if seconds, err = timeOnce(v.Solution, func() (string, float64, error) { return peer.solve(v.line) }); err != nil {
		return fmt.Errorf("%s: %w", peer.name, err)
	}
	v.peer += share * seconds
	return nil
}

// timeOnce checks a solver's answer. It makes no second run, which would find the rules compiled.
func timeOnce(want string, solve variantSolver) (float64, error) {
	solution, seconds, err := solve()
	if err == nil && solution != want {
		err = fmt.Errorf("the answer is %s, not %s", solution, want)
	}
	return seconds, err
}

// solveVariant starts from the one-line form, so that all set-up counts.
func solveVariant(text string) (solution string, seconds float64, err error) {
	runtime.GC() // drops the rules that were compiled when the puzzle was read
	start := cpuUsed()
	grid, err := sudoku.Parse(text)
	if err == nil {
		grid, err = sudoku.Solve(context.Background(), grid)
	}
	seconds = (cpuUsed() - start).Seconds()
	solution, _, _ = strings.Cut(grid.String(), "~")
	return solution, seconds, err
}

// linePeer is a running peer, which answers each line with a line.
type linePeer struct {
	name  string
	solve func(line string) (solution string, seconds float64, err error)
	stop  func() error
}

func startLinePeer(c contender) (*linePeer, error) {
	cmd := exec.Command(c.command[0], c.command[1:]...)
	in, inErr := cmd.StdinPipe()
	out, outErr := cmd.StdoutPipe()
	if err := errors.Join(inErr, outErr, cmd.Start()); err != nil {
		return nil, err
	}
	answers := bufio.NewReader(out)
	return &linePeer{
		name: c.name,
		solve: func(line string) (solution string, seconds float64, err error) {
			if _, err = fmt.Fprintln(in, line); err == nil {
				_, err = fmt.Fscanln(answers, &solution, &seconds)
			}
			return solution, seconds, err
		},
		stop: func() error { return errors.Join(in.Close(), cmd.Wait()) },
	}, nil
}

func variantTable(variants []variant, peer *linePeer) string {
	named := func(prefix string) func(variant) bool {
		return func(v variant) bool { return strings.HasPrefix(v.Name, prefix) }
	}
	var rows [][]string
	for _, group := range []struct {
		title string
		has   func(variant) bool
	}{
		{"Recorded at 5 ms or more", func(v variant) bool { return v.PeerMS >= 5 && v.Missing == nil }},
		{"The rest", func(v variant) bool { return v.PeerMS < 5 }},
		{"Mathemagic's killers", named("MATHEMAGIC")},
		{"tarek's killers", named("TAREK")},
		{"Newer rules, at 5 ms or more", func(v variant) bool { return v.Missing != nil }},
	} {
		if members := slices.DeleteFunc(slices.Clone(variants), func(v variant) bool { return !group.has(v) }); len(members) > 0 {
			rows = append(rows, append([]string{group.title}, variantCells(members, peer != nil)...))
		}
	}
	header := []string{"Variants", "Puzzles", "Ours"}
	if peer != nil {
		header = append(header, peer.name, "Our worst")
	}
	return table("Geometric means of the CPU time, and the speed as a multiple of the peer's.", header, rows)
}

func variantCells(variants []variant, hasPeer bool) []string {
	ours, peer, worst := 1.0, 1.0, math.Inf(1)
	for _, v := range variants {
		root := 1 / float64(len(variants))
		ours, peer, worst = ours*math.Pow(v.ours, root), peer*math.Pow(v.peer, root), min(worst, v.peer/v.ours)
	}
	cells := []string{strconv.Itoa(len(variants)), cpuTime.format(ours)}
	if hasPeer {
		cells[1] += ", **" + rounded(peer/ours, 2) + "×**"
		cells = append(cells, cpuTime.format(peer), rounded(worst, 2)+"×")
	}
	return cells
}
