package main

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
)

// A build is the programs of one version of this module.
type build struct {
	sudoku string
	bench  string // whose helper times the library; empty if there is only the command
}

// runs reports whether the build has the program that a row's command starts with.
func (p build) runs(command string) bool {
	if strings.HasPrefix(command, "library ") {
		return p.bench != ""
	}
	return p.sudoku != ""
}

// findPrograms sets up our build and any other, and keeps the kernels that ours runs.
func (b *bench) findPrograms(other string, kernels []string) (err error) {
	if b.ours.bench, err = os.Executable(); err != nil {
		return err
	}
	if b.ours.sudoku == "" {
		if b.ours.sudoku, err = b.compile(".", "cmd/sudoku", "sudoku"); err != nil {
			return err
		}
	}
	if other != "" {
		if b.other, err = b.findBuild(other); err != nil {
			return fmt.Errorf("-build: %w", err)
		}
	}
	for _, kernel := range kernels {
		version := exec.Command(b.ours.sudoku, "version")
		version.Env = append(os.Environ(), "SUDOKU_KERNEL="+kernel)
		if output, err := version.Output(); err == nil && strings.Contains(string(output), "kernel: "+kernel) {
			b.kernels = append(b.kernels, kernel)
		}
	}
	if len(b.kernels) == 0 {
		return fmt.Errorf("%s runs with none of the kernels %s", b.ours.sudoku, strings.Join(kernels, ", "))
	}
	return nil
}

// findBuild takes a sudoku program as it is, and compiles a checkout.
func (b *bench) findBuild(path string) (p build, err error) {
	info, err := os.Stat(path)
	if err != nil {
		return p, err
	}
	if !info.IsDir() {
		p.sudoku, err = filepath.Abs(path)
		return p, err
	}
	if p.sudoku, err = b.compile(path, "cmd/sudoku", "other-sudoku"); err != nil {
		return p, err
	}
	p.bench, err = b.compile(path, "internal/cmd/bench", "other-bench")
	return p, err
}

// compile builds a package of the checkout in a folder, and returns the program.
func (b *bench) compile(folder, pkg, name string) (string, error) {
	program := filepath.Join(b.temp, name+".exe")
	cmd := exec.Command("go", "build", "-o", program, "sudoku.example/sudoku.git/"+pkg)
	cmd.Dir = folder
	if output, err := cmd.CombinedOutput(); err != nil {
		return "", fmt.Errorf("building %s in %s: %w\n%s", pkg, folder, err, output)
	}
	return program, nil
}
