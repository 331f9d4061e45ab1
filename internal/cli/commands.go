package cli

import "github.com/spf13/cobra"

// commands builds the command that the arguments start with, or else all of them.
// Building only one shortens the start.
func (a *app) commands(args ...string) (built []*cobra.Command) {
	all := []struct {
		name  string
		build func() *cobra.Command
	}{
		// Making.
		{"generate", a.generateCommand},
		{"grid", a.gridCommand},
		{"series", a.seriesCommand},
		{"dataset", a.datasetCommand},

		// Answering.
		{"solve", a.solveCommand},
		{"check", a.checkCommand},
		{"rate", a.rateCommand},
		{"hint", a.hintCommand},
		{"suggest", a.suggestCommand},

		// Rewriting.
		{"convert", a.convertCommand},
		{"transform", a.transformCommand},
		{"canon", a.canonCommand},
		{"dedupe", a.dedupeCommand},

		// The rest.
		{"book", a.bookCommand},
		{"serve", a.serveCommand},
		{"site", a.siteCommand},
		{"version", a.versionCommand},
	}
	for _, c := range all {
		if len(args) > 0 && args[0] == c.name {
			return []*cobra.Command{c.build()}
		}
	}
	for _, c := range all {
		built = append(built, c.build())
	}
	return built
}
