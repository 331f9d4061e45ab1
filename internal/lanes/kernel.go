package lanes

import (
	"fmt"
	"os"
	"slices"
	"strings"
	"sync"
)

//go:generate go run ./gen

// kernel is an instruction set for which the pass has been generated.
type kernel uint8

const (
	kernelPortable kernel = iota
	kernelNEON
	kernelAVX2
	kernelAVX512
)

var kernelNames = [...]string{"portable", "neon", "avx2", "avx512"}

func (k kernel) String() string { return kernelNames[k] }

const maxLanes = 64 << int(kernelAVX512)

// lanes returns the number of bits in the kernel's vector.
func (k kernel) lanes() int { return 64 << k }

// Kernel names the kernel in use.
func Kernel() (string, error) {
	k, err := chosenKernel()
	if err != nil {
		return "", err
	}
	return k.String(), nil
}

var chosenKernel = sync.OnceValues(func() (kernel, error) {
	return chooseKernel(os.Getenv("SUDOKU_KERNEL"), usableKernels())
})

// chooseKernel returns the kernel with a name, or with no name the first.
func chooseKernel(name string, usable []kernel) (kernel, error) {
	var names []string
	for _, k := range usable {
		if name == "" || name == k.String() {
			return k, nil
		}
		names = append(names, k.String())
	}
	cause := "no kernel has that name"
	if slices.Contains(kernelNames[:], name) {
		cause = "this CPU or build cannot run that kernel"
	}
	return 0, fmt.Errorf("SUDOKU_KERNEL=%s: %s; use %s", name, cause, strings.Join(names, " or "))
}
