package cli

import (
	"cmp"
	"fmt"
	"runtime"
	"runtime/debug"

	"github.com/spf13/cobra"

	"sudoku.example/sudoku.git"
)

func (a *app) versionCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "version",
		Short: "Show the version and the kernel in use",
		Long: `Show the version, and the kernel that solves and digs 9×9 grids.

It is the fastest that the CPU has, unless SUDOKU_KERNEL names another: avx512,
avx2, neon or portable. All of them give the same output.`,
		Example: `  sudoku version
  SUDOKU_KERNEL=portable sudoku version`,
		Args: noArguments,
		RunE: func(*cobra.Command, []string) error {
			kernel, err := sudoku.Kernel()
			if err == nil {
				_, err = fmt.Fprintf(a.stdout, "sudoku %s (%s %s/%s)\nkernel: %s\n",
					version(), runtime.Version(), runtime.GOOS, runtime.GOARCH, kernel)
			}
			return err
		},
	}
}

// release is set by the linker in a release archive's build.
var release string

func version() string {
	if info, ok := debug.ReadBuildInfo(); release == "" && ok && info.Main.Version != "" {
		return info.Main.Version
	}
	return cmp.Or(release, "(devel)")
}
