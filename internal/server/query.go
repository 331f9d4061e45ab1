package server

import (
	"cmp"
	"context"
	"fmt"
	"net/http"
	"net/url"
	"unicode/utf8"

	"sudoku.example/sudoku.git/internal/request"
)

// byQuery returns the reader for a route that takes a command's flags in the query.
func byQuery(command request.Command, read func(context.Context, request.Values) (job, error)) reader {
	return func(r *http.Request, _ []byte) (job, error) {
		values, err := queryValues(r.URL.RawQuery, request.FlagsOf(command))
		if err != nil {
			return job{}, err
		}
		return read(r.Context(), values)
	}
}

func queryValues(query string, flags []request.Flag) (request.Values, error) {
	parsed, err := url.ParseQuery(query)
	if err != nil {
		return nil, fmt.Errorf("the query is broken: %w", err)
	}
	values := request.Values{}
	for name, texts := range parsed {
		switch {
		case len(texts) > 1:
			return nil, fmt.Errorf("%s: it is given %d times", name, len(texts))
		case !utf8.ValidString(texts[0]): // this also keeps gzip from the readers
			return nil, fmt.Errorf("%s: it is not text in UTF-8", name)
		}
		values[name] = texts[0]
	}
	for _, f := range flags {
		if text, given := values[f.Name]; given && f.IsSwitch() {
			values[f.Name] = cmp.Or(text, "true")
		}
	}
	return values, nil
}
