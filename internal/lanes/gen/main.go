// Command gen writes the lane solver's kernels. They are described once, over a
// few vector operations, and emitted as AVX-512, AVX2, NEON and portable Go.
package main

import (
	"fmt"
	"go/format"
	"os"
	"slices"
	"strings"

	"sudoku.example/sudoku.git/internal/lanes/layout"
)

// kernel is a function of straight-line code, perhaps repeated at fixed strides.
type kernel struct {
	name     string
	describe func(*program)
	times    int
	params   []param
}

// param is a pointer, which moves on by some nodes or planes at each repeat.
type param struct {
	name          string
	nodes, planes int
}

func (p param) stride(t *target) int { return p.nodes*layout.NodeBytes + p.planes*t.vectorBytes }

func (k *kernel) paramNames() string {
	var names []string
	for _, p := range k.params {
		names = append(names, p.name)
	}
	return strings.Join(names, ", ")
}

var (
	work       = param{name: "work"}
	claimed    = param{name: "claimed"}
	byteParams = []param{work, {name: "nodes", nodes: 1}, {name: "bytes", planes: 1}}
	oneBox     = []param{work, {name: "box"}}
	boxAndRows = []param{work, {name: "box"}, {name: "top"}, {name: "middle"}, {name: "bottom"}}
	fiveBoxes  = []param{work, {name: "box"}, {name: "bandA"}, {name: "bandB"}, {name: "stackA"}, {name: "stackB"}}

	kernels = []*kernel{
		{"gatherBytes", gatherBytes, 8, byteParams},
		{"scatterBytes", scatterBytes, 8, byteParams},
		{"transposeBits", transposeBits, 2, []param{work, {name: "planes", planes: 8}}},
		{"impose", impose, 1, boxAndRows},
		{"narrow", narrow, 1, fiveBoxes},
		{"narrowAndJudge", narrowAndJudge, 1, fiveBoxes},
		{"fillTriads", fillTriads, 1, oneBox},
		{"nominateBest", nominateBest, 1, fiveBoxes},
		{"nominateFirst", nominateFirst, 1, oneBox},
		{"writeDigits", writeDigits, 1, boxAndRows},
		{"markPair", markPair, 1, []param{work, claimed, {name: "a"}, {name: "b"}}},
		{"markTriplet", markTriplet, 1, []param{work, claimed, {name: "a"}, {name: "b"}, {name: "c"}}},
		{"clearClaimed", clearClaimed, 1, []param{work, claimed, {name: "row"}}},
	}

	// wideKernels are only for vectors of 32 bytes or more.
	wideKernels = []*kernel{
		{"narrowFrontier", narrowFrontier, 1, []param{work}},
		{"nominateInFrontier", nominateInFrontier, 1, []param{work}},
	}
)

// target is an instruction set.
type target struct {
	name           string // as in Go identifiers
	vectorBytes    int
	registers      int
	memoryOperands bool
	ternary        bool
}

var (
	avx512 = &target{name: "AVX512", vectorBytes: 64, registers: 32, memoryOperands: true, ternary: true}
	avx2   = &target{name: "AVX2", vectorBytes: 32, registers: 16, memoryOperands: true}
	neon   = &target{name: "NEON", vectorBytes: 16, registers: 32}
	plain  = &target{name: "Portable", vectorBytes: 8}
)

func (t *target) kernels() []*kernel {
	if t.vectorBytes < 32 {
		return kernels
	}
	return slices.Concat(kernels, wideKernels)
}

func (t *target) symbol(k *kernel) string { return k.name + t.name }

func (t *target) compile(k *kernel) *program {
	p := newProgram(t)
	k.describe(p)
	if t.ternary {
		p.fuse()
	}
	p.prune()
	return p
}

// code returns all the kernels, as written by one emitter.
func (t *target) code(emit func(*strings.Builder, *kernel, *program)) string {
	var out strings.Builder
	for _, k := range t.kernels() {
		emit(&out, k, t.compile(k))
	}
	return out.String()
}

// dispatch returns a method for each kernel, which calls one target's version.
// A switch, unlike a function value, lets the compiler see that nothing escapes.
func dispatch(targets ...*target) string {
	var out strings.Builder
	for _, k := range append(targets, plain)[0].kernels() {
		params := k.paramNames()
		fmt.Fprintf(&out, "\nfunc (k kernel) %s(%s unsafe.Pointer) {\n", k.name, params)
		fallback := fmt.Sprintf("%s(%s)\n", plain.symbol(k), params)
		if len(targets) == 0 {
			out.WriteString(fallback + "}\n")
			continue
		}
		out.WriteString("switch k {\n")
		for _, t := range targets {
			fmt.Fprintf(&out, "case kernel%s:\n%s(%s)\n", t.name, t.symbol(k), params)
		}
		if slices.Contains(plain.kernels(), k) {
			out.WriteString("default:\n" + fallback)
		}
		out.WriteString("}\n}\n")
		for _, t := range targets {
			fmt.Fprintf(&out, "\n//go:noescape\nfunc %s(%s unsafe.Pointer)\n", t.symbol(k), params)
		}
	}
	return out.String()
}

type lineFunc func(format string, args ...any)

func lineWriter(out *strings.Builder) lineFunc {
	return func(format string, args ...any) { fmt.Fprintf(out, "\t"+format+"\n", args...) }
}

func main() {
	const (
		asmFile = "//go:build !purego\n\n#include \"textflag.h\"\n"
		goFile  = "package lanes\n\nimport \"unsafe\"\n"
	)
	for name, text := range map[string]string{
		"zz_avx512_amd64.s":    asmFile + avx512.code(amd64{avx512}.kernel),
		"zz_avx2_amd64.s":      asmFile + avx2.code(amd64{avx2}.kernel),
		"zz_neon_arm64.s":      asmFile + neon.code(arm64Kernel),
		"zz_portable.go":       "package lanes\n\nimport (\n\"encoding/binary\"\n\"unsafe\"\n)\n" + plain.code(portable{plain}.kernel),
		"zz_dispatch_amd64.go": "//go:build !purego\n\n" + goFile + dispatch(avx512, avx2),
		"zz_dispatch_arm64.go": "//go:build !purego\n\n" + goFile + dispatch(neon),
		"zz_dispatch_other.go": "//go:build purego || !(amd64 || arm64)\n\n" + goFile + dispatch(),
	} {
		if err := write(name, []byte("// Code generated by go run ./gen. DO NOT EDIT.\n\n"+text)); err != nil {
			fmt.Fprintf(os.Stderr, "%s: %v\n", name, err)
			os.Exit(1)
		}
	}
}

func write(name string, text []byte) (err error) {
	if strings.HasSuffix(name, ".go") {
		if text, err = format.Source(text); err != nil {
			return err
		}
	}
	return os.WriteFile(name, text, 0o644)
}
