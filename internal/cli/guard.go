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
	sureLoss      string // why the run's output cannot stand for its input, if that is known
}

// access is the way in which a file is written.
type access int

const (
	noAccess  access = iota
	replacing        // by a rename, once the run has gone well
	extending        // by a rename, with all that it held and more
	appending        // through an open stream, as the run goes
)

type guardedInput struct {
	source source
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
		g.inputs = append(g.inputs, guardedInput{s, allows})
	}
	return g.check()
}

// willWrite refuses a path that leads to an input.
func (g *guard) willWrite(path string, by access) error {
	out := guardedOutput{name: path, by: by}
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
			if in.allows == out.by || !g.leadsTo(in.source, out.file) {
				continue
			}
			if out.by != appending {
				why := ""
				if g.sureLoss != "" {
					why = " (" + g.sureLoss + ")"
				}
				return usagef("%s is also an input, and would be lost%s: write to another file", out.name, why)
			}
			name := in.source.name
			if in.source.isStdin() {
				name = "the file on standard input"
			}
			problem := fmt.Sprintf("%s goes to %s, which is also an input", out.name, name)
			if out.file.Size() == 0 {
				problem += " (the shell's > empties a file before the command starts)"
			}
			return usagef("%s: write to another file", problem)
		}
	}
	return nil
}

// inputsAt returns the sources that lead to a file.
func (g *guard) inputsAt(file fs.FileInfo) (sources []source) {
	for _, in := range g.inputs {
		if g.leadsTo(in.source, file) {
			sources = append(sources, in.source)
		}
	}
	return sources
}

// replaces reports whether an output will take the place of a source.
func (g *guard) replaces(s source) bool {
	return slices.ContainsFunc(g.outputs, func(out guardedOutput) bool { return out.by == replacing && g.leadsTo(s, out.file) })
}

func (g *guard) leadsTo(s source, file fs.FileInfo) bool {
	return isSameRegularFile(s.file, file) || s.isStdin() && isSameRegularFile(g.stdin, file)
}

// isSameRegularFile passes over terminals and devices, which may well be both read and written.
func isSameRegularFile(a, b fs.FileInfo) bool {
	return a != nil && b != nil && a.Mode().IsRegular() && os.SameFile(a, b)
}
