//go:build !purego

package lanes

import "golang.org/x/sys/cpu"

// usableKernels lists the kernels that this CPU can run, fastest first.
func usableKernels() (usable []kernel) {
	if cpu.X86.HasAVX512F && cpu.X86.HasAVX512BW {
		usable = append(usable, kernelAVX512)
	}
	if cpu.X86.HasAVX2 {
		usable = append(usable, kernelAVX2)
	}
	return append(usable, kernelPortable)
}
