package main

import (
	"bytes"
	"errors"
	"fmt"
	"math"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"
)

// metric is what a row measures.
type metric int

const (
	cpuTime metric = iota
	wallTime
	peakMemory
)

// contender is one program on one row, and what it has cost so far.
type contender struct {
	name    string
	kernel  string // empty for a peer
	build   build  // likewise
	command []string

	size   int     // the {n} of a run, or the repeats of its input
	start  float64 // the cost of a run of size 1
	total  float64 // in seconds or bytes
	items  int
	remark string
}

func (c contender) each() float64 { return c.total / float64(c.items) }

type result struct {
	row
	ours, others []contender
	otherBuild   []contender // none, or one for each of ours
}

// measure sizes and checks each contender, and then runs them in turn, round
// after round, so that a change in the machine's speed falls on all alike.
func (b *bench) measure(r row) (res result, err error) {
	var input []string
	if r.input != nil {
		if input, err = r.input(b.data); err != nil {
			return res, err
		}
		if len(input) == 0 {
			return res, errors.New("the input is empty")
		}
	}
	res = b.contenders(r)
	if len(res.otherBuild) > 0 && b.refuses(r, res.otherBuild[0], input) {
		b.logf("%s: the other build does not have this command", r.name)
		res.otherBuild = nil
	}
	var all []*contender
	for _, list := range [][]contender{res.ours, res.otherBuild, res.others} {
		for i := range list {
			all = append(all, &list[i])
		}
	}
	var first []string
	for i, c := range all {
		lines, err := b.calibrate(r, c, input)
		if i == 0 {
			first = lines
		}
		if err == nil && r.check != nil {
			c.remark, err = r.check(lines, first)
		}
		if err == nil && c.kernel != "" && c.build == b.other {
			_, err = sameLines(lines, first) // seeds and ratings never change
		}
		if err != nil {
			return res, fmt.Errorf("%s: %w", c.name, err)
		}
	}
	for round := range b.rounds {
		for _, c := range all {
			cost, err := b.runOnce(r, c, input, round+1, nil)
			if err != nil {
				return res, fmt.Errorf("%s: %w", c.name, err)
			}
			items := c.size * max(1, len(input))
			if r.base != "" {
				items = 1
			} else if c.kernel == "" && input == nil && c.size >= 10 {
				cost, items = cost-c.start, items-1 // a peer does not pay for its start-up
			}
			c.total, c.items = c.total+cost, c.items+items
		}
	}
	return res, nil
}

// contenders returns a row's result, with nothing measured yet.
func (b *bench) contenders(r row) result {
	res, kernels := result{row: r, others: slices.Clone(b.peers[r.job])}, b.kernels
	if !r.everyKernel {
		kernels = kernels[:1]
	}
	for _, kernel := range kernels {
		c := contender{name: kernel, kernel: kernel, build: b.ours, command: strings.Fields(r.ours), size: r.fixed}
		res.ours = append(res.ours, c)
		if r.base == "" && b.other.runs(r.ours) {
			c.name, c.build = "the other build with "+kernel, b.other
			res.otherBuild = append(res.otherBuild, c)
		}
	}
	if r.base != "" {
		res.others = []contender{{name: "base", kernel: kernels[0], build: b.ours, command: strings.Fields(r.base), size: r.fixedBase}}
	}
	return res
}

// refuses reports whether a build takes a row's command for a usage error, as it does a later flag.
func (b *bench) refuses(r row, c contender, input []string) bool {
	const usageError = 2
	c.size = 1
	_, err := b.runOnce(r, &c, input[:min(len(input), 1)], 0, nil)
	exit, ok := errors.AsType[*exec.ExitError](err)
	return ok && exit.ExitCode() == usageError
}

// calibrate finds the size that fills the run time, and returns the lines of a trial run.
func (b *bench) calibrate(r row, c *contender, input []string) ([]string, error) {
	fixed := c.size > 0
	for c.size = max(c.size, 1); ; c.size *= 8 {
		var output bytes.Buffer
		cost, err := b.runOnce(r, c, input, 0, &output)
		if err != nil {
			return nil, err
		}
		if c.size == 1 {
			c.start = cost
		}
		if aim := b.runTime.Seconds(); fixed || cost > aim/2 || cost-c.start > aim/10 {
			lines := strings.Split(strings.TrimSpace(output.String()), "\n")
			if want := c.size * max(1, len(input)); len(lines) != want && r.check != nil {
				return nil, fmt.Errorf("it wrote %d lines, not %d", len(lines), want)
			}
			if !fixed {
				c.size = max(1, int(math.Round(float64(c.size)*aim/cost)))
			}
			return lines, nil
		}
		if c.size > 1<<24 {
			return nil, errors.New("its time does not grow with {n} or {file}")
		}
	}
}

// runOnce returns the cost of one run. With no buffer, the output goes to the null device.
func (b *bench) runOnce(r row, c *contender, input []string, seed int, output *bytes.Buffer) (float64, error) {
	file := filepath.Join(b.temp, "input.txt")
	if input != nil {
		if err := os.WriteFile(file, bytes.Repeat([]byte(strings.Join(input, "\n")+"\n"), c.size), 0o666); err != nil {
			return 0, err
		}
	}
	fill := strings.NewReplacer("{n}", strconv.Itoa(c.size), "{seed}", "bench-"+strconv.Itoa(seed), "{file}", file)
	var words []string
	for _, word := range c.command {
		words = append(words, fill.Replace(word))
	}
	switch {
	case c.kernel == "":
	case words[0] == "library":
		words = append([]string{c.build.bench, helperWord}, words[1:]...)
	default:
		words[0] = c.build.sudoku
	}
	if r.metric == peakMemory {
		words = append([]string{b.ours.bench, helperWord, "memory"}, words...)
	}

	cmd := exec.Command(words[0], words[1:]...)
	cmd.Env = append(os.Environ(), "SUDOKU_KERNEL="+c.kernel)
	var stderr bytes.Buffer
	if cmd.Stderr = &stderr; output != nil {
		cmd.Stdout = output
	}
	start := time.Now()
	if err := cmd.Run(); err != nil {
		return 0, fmt.Errorf("%s: %w: %.300s", strings.Join(words, " "), err, stderr.String())
	}
	if r.metric == wallTime {
		return time.Since(start).Seconds(), nil
	}
	if stated := regexp.MustCompile(`(?m)^(?:cpu-seconds|peak-bytes) (\S+)`).FindSubmatch(stderr.Bytes()); stated != nil {
		return strconv.ParseFloat(string(stated[1]), 64)
	}
	return (cmd.ProcessState.UserTime() + cmd.ProcessState.SystemTime()).Seconds(), nil
}
