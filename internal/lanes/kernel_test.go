package lanes

import (
	"math/rand/v2"
	"os"
	"regexp"
	"strings"
	"testing"

	"sudoku.example/sudoku.git/internal/lanes/layout"
)

func TestChooseKernel(t *testing.T) {
	usable := []kernel{kernelAVX2, kernelPortable}
	for name, want := range map[string]string{
		"":         "avx2",
		"portable": "portable",
		"avx512":   "SUDOKU_KERNEL=avx512: this CPU or build cannot run that kernel; use avx2 or portable",
		"sse":      "SUDOKU_KERNEL=sse: no kernel has that name; use avx2 or portable",
	} {
		k, err := chooseKernel(name, usable)
		got := k.String()
		if err != nil {
			got = err.Error()
		}
		if got != want {
			t.Errorf("%q gives %q, want %q", name, got, want)
		}
	}
}

// The kernels come from one description, so they must agree bit for bit, on any bits.
func TestKernelsAgreeOnEveryRound(t *testing.T) {
	r := rand.New(rand.NewPCG(15, 16))
	for _, k := range usableKernels() {
		t.Log("kernel", k)
		wide, narrow := newBlock(k), newBlock(kernelPortable)
		for i := range k.lanes() {
			grid := randomClues(r, randomGrid(r), 20+r.IntN(30))
			wide.nodes[i].pack(&grid)
			cell := r.IntN(81)
			wide.nodes[i].bar(&slots[cell], grid[cell])
		}
		run := func(b *block) {
			copy(b.plane(layout.Fresh), b.plane(layout.Ones))
			b.round(hasty, usualPasses)
			b.round(thorough, usualPasses)
			b.writeSolutions()
		}
		run(wide)
		for w := range wide.words {
			copy(narrow.nodes[:], wide.nodes[64*w:])
			run(narrow)
			for i := range 64 {
				var got, want Cells
				wide.solutions[64*w+i].unpack(&got)
				if narrow.solutions[i].unpack(&want); got != want {
					t.Fatalf("%v, lane %d:\n got %x\nwant %x", k, 64*w+i, got, want)
				}
			}
			for plane := layout.Dead; plane < layout.Planes; plane++ {
				scratch := layout.Spills <= plane && plane < layout.Boxes
				if got, want := wide.plane(plane)[w], narrow.plane(plane)[0]; got != want && !scratch {
					t.Fatalf("%v, plane %d: got %x, want %x", k, plane, got, want)
				}
			}
		}
	}
}

// Go's assembler silently gives these an AVX-512 encoding, which an AVX2 CPU cannot run.
func TestAVX2UsesOnlyItsOwnRegisters(t *testing.T) {
	code, err := os.ReadFile("zz_avx2_amd64.s")
	if err != nil || !strings.Contains(string(code), "Y15") {
		t.Fatal("no AVX2 code found: ", err)
	}
	if bad := regexp.MustCompile(`\b([XY](1[6-9]|[23]\d)|[ZK]\d+|VPTERN\w+)\b`).Find(code); bad != nil {
		t.Errorf("the AVX2 kernel uses %s", bad)
	}
}
