package server

import (
	"encoding/json"
	"errors"
	"fmt"
	"net/http"

	"sudoku.example/sudoku.git/internal/errcode"
)

// The codes that only a server gives.
const (
	notFound    errcode.Code = "not-found"
	wrongMethod errcode.Code = "wrong-method"
	tooSlow     errcode.Code = "too-slow"
	tooLarge    errcode.Code = "too-large"
	tooMuchWork errcode.Code = "too-much-work"
	busy        errcode.Code = "busy"
)

// problem is an error as RFC 9457 describes it.
type problem struct {
	Type   string       `json:"type"`
	Title  string       `json:"title"`
	Status int          `json:"status"`
	Detail string       `json:"detail"`
	Code   errcode.Code `json:"code"`
}

func (p problem) Error() string { return p.Detail }

func problemf(status int, code errcode.Code, format string, args ...any) problem {
	return problem{"about:blank", http.StatusText(status), status, fmt.Sprintf(format, args...), code}
}

var errBusy = problemf(http.StatusServiceUnavailable, busy, "the server is busy: try again in a moment")

func writeProblem(w http.ResponseWriter, err error) {
	p, ok := errors.AsType[problem](err)
	if !ok {
		code, status := errcode.Of(err), http.StatusUnprocessableEntity
		if code == errcode.BadRequest {
			status = http.StatusBadRequest
		}
		p = problemf(status, code, "%v", err)
	}
	if p.Code == busy {
		w.Header().Set("Retry-After", "2")
	}
	w.Header().Set("Content-Type", "application/problem+json")
	w.Header().Set("Cache-Control", "no-store")
	w.WriteHeader(p.Status)
	_ = json.NewEncoder(w).Encode(p) // only a client that has left makes this fail
}
