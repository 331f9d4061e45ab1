// Package server is the HTTP API, and the page that uses it.
package server

import (
	"cmp"
	"context"
	"net"
	"net/http"
	"runtime"
	"time"

	"sudoku.example/sudoku.git/internal/request"
	"sudoku.example/sudoku.git/internal/request/pagecalls"
)

// The limits that have flags.
const (
	DefaultMaxCount = 1000
	DefaultTimeout  = 10 * time.Second
)

// The other limits. docs/server.md states them all.
const (
	maxBody     = 128 << 10
	maxHeader   = 16 << 10
	maxSeed     = 256 // bytes; every item repeats it
	maxRequests = 512 // at once, from the first byte of the body to the last of the answer
	maxWaiting  = 128 // in each lane
	maxWait     = 2 * time.Second
	quickTime   = 25 * time.Millisecond
	readTime    = 10 * time.Second
	writeTime   = 20 * time.Second
	idleTime    = time.Minute
)

// Config adjusts a Server. The zero value works.
type Config struct {
	// Origins may call the API from other sites. "*" is every origin.
	Origins []string
	// MaxCount is the most items in one answer.
	MaxCount int
	// Timeout limits the work for one request.
	Timeout time.Duration
	// Threads is the number of cores to use; 0 means all.
	Threads int
}

// Server is an [http.Handler] for the API and the page.
type Server struct {
	config   Config
	mux      *http.ServeMux
	requests semaphore
	slow     lane
	readTime time.Duration
}

// New checks the configuration, and returns a Server.
func New(config Config) (*Server, error) {
	var err error
	config.Origins, err = normalOrigins(config.Origins)
	if err != nil {
		return nil, err
	}
	config.MaxCount = cmp.Or(config.MaxCount, DefaultMaxCount)
	config.Timeout = cmp.Or(config.Timeout, DefaultTimeout)
	config.Threads = cmp.Or(config.Threads, runtime.GOMAXPROCS(0))
	s := &Server{
		config:   config,
		mux:      http.NewServeMux(),
		requests: make(semaphore, maxRequests),
		// One core stays free of slow work, so that quick requests stay quick.
		slow:     newLane(max(1, config.Threads-1), maxWaiting, config.Timeout),
		readTime: readTime,
	}
	for _, route := range s.routes() {
		s.mux.Handle(route.path, s.checked(route))
	}
	s.mux.HandleFunc("/", s.servePage)
	return s, nil
}

type route struct {
	method, path string
	handler      http.HandlerFunc
}

func (s *Server) routes() []route {
	routes := []route{
		{http.MethodGet, "/v1/puzzles", s.endpoint(s.itemsOf(request.Generate))},
		{http.MethodGet, "/v1/grids", s.endpoint(s.itemsOf(request.Grid))},
		{http.MethodPost, "/v1/book", s.endpoint(s.book)},
		{http.MethodGet, "/healthz", serveHealth},
		{http.MethodGet, "/openapi.json", s.serveDescription},
		{http.MethodPost, "/page/book-choices", s.serveBookChoices},
	}
	for _, call := range pagecalls.Calls() {
		routes = append(routes, route{http.MethodPost, "/" + call.Name, s.endpoint(s.byCall(call.Handler))})
	}
	for _, call := range routedCalls() {
		routes = append(routes, route{http.MethodPost, pathOf(call), s.endpoint(s.byCall(call.Handler))})
	}
	return routes
}

// ServeHTTP answers a request.
func (s *Server) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	w.Header().Set("X-Content-Type-Options", "nosniff")
	w.Header().Set("Content-Security-Policy", "default-src 'self'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'")
	s.mux.ServeHTTP(w, r)
}

// checked returns a route's handler, behind the checks of the request's origin and method.
func (s *Server) checked(route route) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		if answered := s.shareAcrossOrigins(w, r, route.method); !answered && allow(w, r, route.method) {
			route.handler(w, r)
		}
	}
}

// allow reports whether a request has the method, and refuses it if not.
func allow(w http.ResponseWriter, r *http.Request, method string) bool {
	allowed := method
	if method == http.MethodGet {
		allowed = "GET, HEAD"
	}
	if r.Method == method || r.Method == http.MethodHead && method == http.MethodGet {
		return true
	}
	w.Header().Set("Allow", allowed)
	writeProblem(w, problemf(http.StatusMethodNotAllowed, wrongMethod, "%s takes %s, not %s", r.URL.Path, method, r.Method))
	return false
}

func serveHealth(w http.ResponseWriter, r *http.Request) {
	jsonReply(never, []byte(`{"status":"ok"}`)).write(w, r)
}

// DrainTime is the longest that Serve goes on once its context has ended.
func (s *Server) DrainTime() time.Duration { return 2*maxWait + s.config.Timeout + time.Second }

// Serve answers on a listener until ctx ends. Then it takes no more requests, and
// finishes those that it has.
func (s *Server) Serve(ctx context.Context, listener net.Listener) error {
	server := &http.Server{
		Handler:        s,
		MaxHeaderBytes: maxHeader,
		ReadTimeout:    s.readTime,
		WriteTimeout:   s.readTime + s.DrainTime() + writeTime,
		IdleTimeout:    idleTime,
	}
	failed := make(chan error, 1)
	go func() { failed <- server.Serve(listener) }()
	select {
	case err := <-failed:
		return err
	case <-ctx.Done():
	}
	drain, cancel := context.WithTimeout(context.WithoutCancel(ctx), s.DrainTime())
	defer cancel()
	if server.Shutdown(drain) != nil {
		return server.Close() // only slow clients are left
	}
	return nil
}
