package cli

import (
	"fmt"
	"net"

	"github.com/spf13/cobra"

	"sudoku.example/sudoku.git/internal/server"
)

func (a *app) serveCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "serve",
		Short: "Play, build and print in a browser, and serve an HTTP API",
		Long: `Serve a page to play, build and print Sudoku, and an HTTP API.

/openapi.json describes the API. Only this computer can reach the server unless
--addr says otherwise. Ctrl-C or SIGTERM lets the requests in hand finish.`,
		Example: `  sudoku serve
  sudoku serve --addr :8080 --cors https://games.example.com
  curl 'http://127.0.0.1:8080/v1/puzzles?difficulty=hard&seed=2026-01-01'`,
		Args: noArguments,
	}
	var config server.Config
	flags := cmd.Flags()
	addr := flags.String("addr", "127.0.0.1:8080", "listen on `HOST:PORT`; port 0 picks a free one")
	flags.StringSliceVar(&config.Origins, "cors", nil, "let pages of these `ORIGINS` call the API, or * for all (default none)")
	flags.IntVar(&config.MaxCount, "max-count", server.DefaultMaxCount, "give at most `N` items in one answer")
	flags.DurationVar(&config.Timeout, "timeout", server.DefaultTimeout, "work on one request for at most this `TIME`")
	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		_, port, _ := net.SplitHostPort(*addr)
		switch {
		case port == "":
			return usagef("--addr: %q is not a host and a port, such as 127.0.0.1:8080, or :8080 for every network", *addr)
		case config.MaxCount < 1:
			return usagef("--max-count: %d is below 1", config.MaxCount)
		case config.Timeout <= 0:
			return usagef("--timeout: %v leaves no time for work", config.Timeout)
		}
		config.Threads = a.threads
		s, err := server.New(config)
		if err != nil {
			return usagef("--cors: %w", err)
		}
		listener, err := new(net.ListenConfig).Listen(cmd.Context(), "tcp", *addr)
		if err != nil {
			return fmt.Errorf("%w; choose another address with --addr", err)
		}
		a.extraGrace.Store(int64(s.DrainTime()))
		a.warnf("Serving on http://%s/", listener.Addr())
		return s.Serve(cmd.Context(), listener)
	}
	return cmd
}
