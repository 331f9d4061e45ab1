//go:build purego || !amd64

package lanes

// countInFrontier reports false: only x86 has the kernels of a frontier.
func countInFrontier(kernel, *Cells, int) (found int, ok bool) { return 0, false }
