package cli

import "github.com/spf13/cobra"

// commands lists the commands.
func (a *app) commands() []*cobra.Command {
	return []*cobra.Command{
		// Making.
		a.generateCommand(),
		a.gridCommand(),
		a.datasetCommand(),

		// Answering.
		a.solveCommand(),
		a.checkCommand(),
		a.rateCommand(),
		a.hintCommand(),

		// Rewriting.
		a.convertCommand(),
		a.transformCommand(),
		a.canonCommand(),
		a.dedupeCommand(),

		// The rest.
		a.bookCommand(),
		a.serveCommand(),
		a.versionCommand(),
	}
}
