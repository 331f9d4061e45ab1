package server

import (
	"context"
	"net/http"
	"slices"

	"sudoku.example/sudoku.git/internal/request"
	"sudoku.example/sudoku.git/internal/request/records"
)

// routedCalls lists the calls of package request that the server answers.
func routedCalls() []request.Call {
	return slices.DeleteFunc(request.Calls(), func(call request.Call) bool { return call.NoRoute })
}

func pathOf(call request.Call) string { return "/v1/" + call.Name }

// byCall returns the reader for a call's route.
func (s *Server) byCall(call request.Handler) reader {
	return func(r *http.Request, body []byte) (job, error) {
		var warnings []string
		answer, err := call.Read(body, s.frontEnd(r.Context(), &warnings))
		return job{warnings: warnings, work: func(ctx context.Context) (reply, error) {
			text, err := answer(ctx)
			return jsonReply(never, text), err
		}}, err
	}
}

// frontEnd reads grids from a request's own text, and keeps it within the limits.
func (s *Server) frontEnd(ctx context.Context, warnings *[]string) request.FrontEnd {
	front := records.FrontEndWithin(ctx, warnings)
	front.Limit = func(g *request.Generation) error {
		if len(g.Options.Seed) > maxSeed {
			return problemf(http.StatusBadRequest, tooLarge, "seed: it is over this server's limit of %d bytes", maxSeed)
		}
		return s.checkCount(g.N)
	}
	return front
}

func (s *Server) checkCount(n uint64) error {
	if n > uint64(s.config.MaxCount) {
		return problemf(http.StatusBadRequest, tooLarge,
			"%d items are over this server's limit of %d in one answer", n, s.config.MaxCount)
	}
	return nil
}
