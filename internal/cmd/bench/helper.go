package main

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"runtime"
	"strconv"

	"sudoku.example/sudoku.git"
)

// helperWord starts the arguments when the benchmark runs itself. A process of its
// own gives a library call its own kernel and its own CPU clock.
const helperWord = "helper"

func runHelper(args []string) error {
	switch {
	case len(args) == 2 && (args[0] == "batch" || args[0] == "single"):
		return timeSolving(args[1], args[0] == "batch")
	case len(args) == 3 && args[0] == "puzzle":
		return timePuzzles(args[1], args[2])
	case len(args) > 1 && args[0] == "memory":
		return watchMemory(args[1:])
	}
	return fmt.Errorf("the helper cannot do %q", args)
}

func timeSolving(path string, batch bool) error {
	lines, err := readLines(path)
	puzzles := make([]sudoku.Grid, len(lines))
	for i := 0; i < len(lines) && err == nil; i++ {
		puzzles[i], err = sudoku.Parse(lines[i])
	}
	if err != nil {
		return err
	}
	ctx := context.Background()
	return timeAnswers(len(puzzles), func(answers []answer) {
		if batch {
			i := 0
			for solution, err := range sudoku.SolveEach(ctx, puzzles) {
				answers[i] = answer{solution, err}
				i++
			}
			return
		}
		for i, puzzle := range puzzles {
			answers[i].grid, answers[i].err = sudoku.Solve(ctx, puzzle)
		}
	})
}

func timePuzzles(count, seed string) error {
	n, err := strconv.Atoi(count)
	if err != nil {
		return err
	}
	generator, err := sudoku.NewGenerator(sudoku.Options{Seed: seed, Threads: 1})
	if err != nil {
		return err
	}
	return timeAnswers(n, func(answers []answer) {
		for i := range answers {
			puzzle, err := generator.Puzzle(context.Background(), uint64(i))
			answers[i] = answer{puzzle.Grid, err}
		}
	})
}

type answer struct {
	grid sudoku.Grid
	err  error
}

// timeAnswers states the CPU time of work, and then prints its answers.
func timeAnswers(n int, work func([]answer)) error {
	answers := make([]answer, n)
	for i := range answers {
		answers[i].err = errors.ErrUnsupported // touch the pages before the clock starts
	}
	runtime.GC()
	start := cpuUsed()
	work(answers)
	fmt.Fprintln(os.Stderr, "cpu-seconds", (cpuUsed() - start).Seconds())

	out := bufio.NewWriter(os.Stdout)
	for _, a := range answers {
		line := a.grid.String()
		if errors.Is(a.err, sudoku.ErrMultipleSolutions) {
			line = "multiple"
		} else if a.err != nil {
			return a.err
		}
		_, _ = out.WriteString(line + "\n") // Flush reports the error
	}
	return out.Flush()
}

// watchMemory stands between the benchmark and a command, because Linux counts a
// parent's size at the fork toward its child's peak.
func watchMemory(command []string) error {
	cmd := exec.Command(command[0], command[1:]...)
	cmd.Stdout, cmd.Stderr = os.Stdout, os.Stderr
	if err := cmd.Run(); err != nil {
		return err
	}
	peak, err := peakBytes(cmd.ProcessState)
	fmt.Fprintln(os.Stderr, "peak-bytes", peak)
	return err
}
