package server

import (
	"fmt"
	"net/http"
	"net/url"
	"slices"
	"strings"
)

// normalOrigins returns origins as browsers send them.
func normalOrigins(origins []string) (normal []string, _ error) {
	for _, text := range origins {
		origin := strings.TrimSuffix(strings.ToLower(strings.TrimSpace(text)), "/")
		if origin != "*" {
			u, err := url.Parse(origin)
			if err != nil || u.Host == "" || origin != u.Scheme+"://"+u.Host || strings.Contains(u.Host, "*") {
				return nil, fmt.Errorf("%q is not an origin: give a scheme and a host, as in https://example.com, or *", text)
			}
			origin = strings.TrimSuffix(origin, map[string]string{"http": ":80", "https": ":443"}[u.Scheme])
		}
		normal = append(normal, origin)
	}
	return normal, nil
}

// shareAcrossOrigins sets the CORS headers, and reports whether that was the whole answer.
func (s *Server) shareAcrossOrigins(w http.ResponseWriter, r *http.Request, method string) (answered bool) {
	header, origin := w.Header(), r.Header.Get("Origin")
	switch {
	case len(s.config.Origins) == 0:
		return false
	case slices.Contains(s.config.Origins, "*"):
		origin = "*"
	default:
		header.Set("Vary", "Origin")
		if !slices.Contains(s.config.Origins, origin) {
			return false
		}
	}
	header.Set("Access-Control-Allow-Origin", origin)
	header.Set("Access-Control-Expose-Headers", "ETag, Retry-After, "+warningHeader)
	if r.Method != http.MethodOptions {
		return false
	}
	header.Set("Access-Control-Allow-Methods", method)
	header.Set("Access-Control-Allow-Headers", "Content-Type, If-None-Match")
	header.Set("Access-Control-Max-Age", "7200")
	w.WriteHeader(http.StatusNoContent)
	return true
}
