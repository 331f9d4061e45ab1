//go:build !purego

package lanes

// usableKernels lists the kernels that this CPU can run, fastest first. Go
// itself needs NEON on arm64.
func usableKernels() []kernel { return []kernel{kernelNEON, kernelPortable} }
