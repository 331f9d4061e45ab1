//go:build purego || !(amd64 || arm64)

package lanes

func usableKernels() []kernel { return []kernel{kernelPortable} }
