package cli

import (
	"fmt"
	"io/fs"
	"os"
	"slices"
)

// guard keeps a run from writing to a file that it reads. It is told of each
// input and output as they turn up, in any order, and compares the files
// themselves, so links and redirected streams cannot hide a match.
type guard struct {
	stdin, stdout fs.FileInfo // nil if unknown
	inputs        []guardedInput
	outputs       []guardedOutput
}

// access is the way in which a file is written.
type access int

const (
	noAccess  access = iota
	replacing        // by a rename, once the run has gone well
	appending        // through an open stream, as the run goes
)

type guardedInput struct {
	name   string
	file   fs.FileInfo
	allows access
}

type guardedOutput struct {
	name string
	file fs.FileInfo
	by   access
}

func newGuard(stdin, stdout, stderr *os.File) guard {
	var g guard
	g.stdin, _ = stdin.Stat()
	g.stdout, _ = stdout.Stat()
	file, _ := stderr.Stat()
	g.outputs = []guardedOutput{{"standard error", file, appending}}
	return g
}

// willRead refuses sources that the run writes to, other than in the way allowed.
func (g *guard) willRead(sources []source, allows access) error {
	for _, s := range sources {
		in := guardedInput{s.name, s.file, allows}
		if s.isStdin() {
			in.name, in.file = "the file on standard input", g.stdin
		}
		g.inputs = append(g.inputs, in)
	}
	return g.check()
}

// willWrite refuses a path that leads to an input.
func (g *guard) willWrite(path string) error {
	out := guardedOutput{name: path, by: replacing}
	out.file, _ = os.Stat(path)
	if isOpenStream(path) {
		out.by = appending
	}
	g.outputs = append(g.outputs, out)
	return g.check()
}

// willPrint refuses a standard output that leads to an input.
func (g *guard) willPrint() error {
	g.outputs = append(g.outputs, guardedOutput{"standard output", g.stdout, appending})
	return g.check()
}

func (g *guard) check() error {
	for _, out := range g.outputs {
		for _, in := range g.inputs {
			if in.allows == out.by || !isSameRegularFile(in.file, out.file) {
				continue
			}
			if out.by == replacing {
				return usagef("%s is also an input, and would be lost: write to another file", out.name)
			}
			problem := fmt.Sprintf("%s goes to %s, which is also an input", out.name, in.name)
			if out.file.Size() == 0 {
				problem += " (the shell's > empties a file before the command starts)"
			}
			return usagef("%s: write to another file", problem)
		}
	}
	return nil
}

// reads reports whether a file is among the inputs.
func (g *guard) reads(file fs.FileInfo) bool {
	return slices.ContainsFunc(g.inputs, func(in guardedInput) bool { return isSameRegularFile(in.file, file) })
}

// isSameRegularFile passes over terminals and devices, which may well be both read and written.
func isSameRegularFile(a, b fs.FileInfo) bool {
	return a != nil && b != nil && a.Mode().IsRegular() && os.SameFile(a, b)
}
