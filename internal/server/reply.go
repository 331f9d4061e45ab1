package server

import (
	"crypto/sha256"
	"fmt"
	"net/http"
	"slices"
	"strconv"
	"strings"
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
