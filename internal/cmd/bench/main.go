// Bench times the sudoku command, the library and any peers side by side, checks
// their answers, and prints the tables of docs/performance.md.
//
//	go run ./internal/cmd/bench [-rows REGEXP] [-peers FILE] [-build PATH]
//
// Each line of the peers file is a job, a name and a command:
//
//	solve     other  /opt/other/solver {file}
//	generate  other  /opt/other/generator -n {n}
//
// -list shows each row's job. A command writes a line for each item: a grid in any
// format that sudoku reads, "multiple" for a puzzle with several solutions, or for
// the job rate a line with "ED=" and the rating. If it also writes "cpu-seconds S" on
// standard error, then S is its time, which lets it leave out reading and writing.
//
// The peer of the job variants keeps running. It gets a line of variants/puzzles.jsonl
// at a time, and answers with the solution, once proved unique, and its CPU seconds.
//
// -build takes another build of sudoku as a peer, such as the last release. It runs our
// own commands with each kernel, and must give the very same answers. The path is a
// program, or a checkout, which also allows the rows that time the library.
package main

import (
	"errors"
	"flag"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"time"
)

func main() {
	var err error
	if len(os.Args) > 1 && os.Args[1] == helperWord {
		err = runHelper(os.Args[2:])
	} else {
		err = run(os.Args[1:], os.Stdout, os.Stderr)
	}
	if err != nil && !errors.Is(err, flag.ErrHelp) {
		fmt.Fprintln(os.Stderr, "bench:", err)
		os.Exit(1)
	}
}

// bench is one run of the benchmark.
type bench struct {
	ours, other build  // the other is empty without -build
	data, temp  string // folders
	kernels     []string
	peers       map[string][]contender // by job
	runTime     time.Duration
	rounds      int
	log         io.Writer
}

func run(args []string, stdout, stderr io.Writer) (err error) {
	b := &bench{log: stderr}
	flags := flag.NewFlagSet("bench", flag.ContinueOnError)
	flags.StringVar(&b.ours.sudoku, "sudoku", "", "the sudoku `program` (default built from this module)")
	flags.StringVar(&b.data, "data", filepath.Join("..", "shared", "data"), "the `folder` of the public puzzle sets")
	flags.DurationVar(&b.runTime, "time", 400*time.Millisecond, "the CPU time that a run aims for")
	flags.IntVar(&b.rounds, "rounds", 3, "how often each program runs on each row")
	pattern := flags.String("rows", "", "run only the rows whose names match this `regexp`")
	kernels := flags.String("kernels", "avx512,avx2,neon,portable", "the kernels to run, where the CPU has them")
	peers := flags.String("peers", "", "the `file` that lists the peers' commands")
	other := flags.String("build", "", "the `path` of another build to compare with: a sudoku program, or a checkout")
	list := flags.Bool("list", false, "list the rows and their jobs")
	if err := flags.Parse(args); err != nil {
		return err
	}
	wanted, err := regexp.Compile(*pattern)
	if err != nil {
		return err
	}
	rows := slices.DeleteFunc(allRows(), func(r row) bool { return !wanted.MatchString(r.name) })
	if len(rows) == 0 || b.rounds < 1 || flags.NArg() > 0 {
		return errors.New("nothing to run: see -list and -help")
	}
	if *list {
		for _, r := range append([]row{{name: "ROW", job: "JOB", title: "TITLE"}}, rows...) {
			_, err = fmt.Fprintf(stdout, "%-22s %-16s %s\n", r.name, r.job, r.title)
		}
		return err
	}
	if b.peers, err = readPeers(*peers); err != nil {
		return err
	}
	if b.temp, err = os.MkdirTemp("", "sudoku-bench"); err != nil {
		return err
	}
	defer func() { err = errors.Join(err, os.RemoveAll(b.temp)) }()
	if err := b.findPrograms(*other, strings.Split(*kernels, ",")); err != nil {
		return err
	}

	var results []result
	var variants string // their table
	var failures error
	for _, r := range rows {
		var res result
		if r.job == variantsJob {
			variants, err = b.measureVariants()
		} else {
			res, err = b.measure(r)
		}
		switch {
		case errors.Is(err, errNoData):
			b.logf("%s: skipped: %v", r.name, err)
		case err != nil:
			b.logf("%s: FAILED: %v", r.name, err)
			failures = errors.Join(failures, fmt.Errorf("%s: %w", r.name, err))
		case r.job != variantsJob:
			b.logf("%s: %v", r.name, res)
			results = append(results, res)
		}
	}
	_, err = io.WriteString(stdout, b.tables(results)+variants)
	return errors.Join(failures, err)
}

func (b *bench) logf(format string, args ...any) { _, _ = fmt.Fprintf(b.log, format+"\n", args...) }

func readPeers(path string) (map[string][]contender, error) {
	peers := map[string][]contender{}
	if path == "" {
		return peers, nil
	}
	text, err := os.ReadFile(path)
	for i, line := range strings.Split(string(text), "\n") {
		words := strings.Fields(line)
		switch {
		case len(words) == 0 || words[0][0] == '#':
		case len(words) < 3:
			return nil, fmt.Errorf("%s:%d: want a job, a name and a command", path, i+1)
		case !slices.ContainsFunc(allRows(), func(r row) bool { return r.job == words[0] }):
			return nil, fmt.Errorf("%s:%d: there is no job %q: see -list", path, i+1, words[0])
		default:
			peers[words[0]] = append(peers[words[0]], contender{name: words[1], command: words[2:]})
		}
	}
	return peers, err
}
