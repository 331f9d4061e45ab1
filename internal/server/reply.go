package server

import (
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"slices"
	"strconv"
	"strings"

	"sudoku.example/sudoku.git/internal/errcode"
)

// How long an answer may be kept.
const (
	never      = "no-store"
	revalidate = "no-cache"
	// Only a release can change a seed's items, or add keys to their JSON.
	forADay = "public, max-age=86400"
)

// reply is a whole answer. Nothing is streamed, so that an error late in the work
// still gets its status, and a slow reader holds no worker.
type reply struct {
	contentType  string
	cacheControl string
	body         []byte
	warnings     []string // that turned up during the work
}

const warningHeader = "Sudoku-Warning"

// addWarnings sends each warning once. Browsers do not read a header as UTF-8, so × becomes x.
func addWarnings(header http.Header, warnings []string) {
	for _, warning := range slices.Compact(slices.Sorted(slices.Values(warnings))) {
		header.Add(warningHeader, strings.ReplaceAll(warning, "×", "x"))
	}
}

// jsonReply is an answer in JSON, on a line of its own.
func jsonReply(cacheControl string, text []byte) reply {
	return reply{contentType: "application/json", cacheControl: cacheControl, body: append(text, '\n')}
}

func (a reply) write(w http.ResponseWriter, r *http.Request) {
	header := w.Header()
	header.Set("Cache-Control", a.cacheControl)
	if a.cacheControl != never {
		sum := sha256.Sum256(a.body)
		tag := fmt.Sprintf(`"%x"`, sum[:12])
		header.Set("ETag", tag)
		matches := func(known string) bool { return known == "*" || strings.Contains(known, tag) }
		if slices.ContainsFunc(r.Header.Values("If-None-Match"), matches) {
			w.WriteHeader(http.StatusNotModified)
			return
		}
	}
	header.Set("Content-Type", a.contentType)
	header.Set("Content-Length", strconv.Itoa(len(a.body)))
	_, _ = w.Write(a.body) // only a client that has left makes this fail
}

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
