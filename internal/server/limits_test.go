package server

import (
	"context"
	"errors"
	"io"
	"net"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
	"testing/synctest"
	"time"
)

// lasting returns work that takes some time.
func lasting(d time.Duration) work {
	return func(ctx context.Context) (reply, error) {
		select {
		case <-time.After(d):
			return reply{contentType: "text/plain", cacheControl: never, body: []byte("done")}, nil
		case <-ctx.Done():
			return reply{}, ctx.Err()
		}
	}
}

// addSleeper adds the route /sleep?TIME, whose work takes that long.
func addSleeper(s *Server) {
	s.mux.Handle("/sleep", s.endpoint(func(r *http.Request, _ []byte) (job, error) {
		d, err := time.ParseDuration(r.URL.RawQuery)
		return job{work: lasting(d)}, err
	}))
}

func TestQuickRequestsPassSlowOnes(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s := newServer(t, Config{Threads: 2})
		addSleeper(s)
		answers := make(chan *httptest.ResponseRecorder, 5)
		for range cap(answers) {
			go func() { answers <- send(s, "GET /sleep?5s") }()
		}
		time.Sleep(time.Second)
		start := time.Now()
		if w := send(s, "GET /sleep?1ms"); w.Code != http.StatusOK || time.Since(start) != time.Millisecond {
			t.Errorf("a quick request gave %d after %v", w.Code, time.Since(start))
		}
		for range cap(answers) - 1 {
			if w := <-answers; problemIn(t, w).Status != http.StatusServiceUnavailable || w.Header().Get("Retry-After") == "" {
				t.Errorf("a request that found no worker gave %d with %v", w.Code, w.Header())
			}
		}
		if w := <-answers; w.Code != http.StatusOK {
			t.Errorf("the request that had the worker gave %d", w.Code)
		}
	})
}

func TestFullLaneRefusesAtOnce(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		l := newLane(1, 1, time.Minute)
		done := make(chan error)
		for range 2 {
			go func() { _, err := l.run(t.Context(), lasting(time.Second)); done <- err }()
		}
		synctest.Wait()
		start := time.Now()
		if _, err := l.run(t.Context(), lasting(0)); !errors.Is(err, errBusy) || time.Since(start) != 0 {
			t.Errorf("got %v after %v", err, time.Since(start))
		}
		if err := errors.Join(<-done, <-done); err != nil {
			t.Errorf("the job at work and the one that waited gave %v", err)
		}
	})
}

func TestRequestsAtOnceAreLimited(t *testing.T) {
	s := newServer(t, Config{})
	for range maxRequests {
		s.requests.tryAcquire()
	}
	if p := problemIn(t, send(s, "GET /v1/grids")); p != errBusy || send(s, "GET /healthz").Code != http.StatusOK {
		t.Errorf("got %#v", p)
	}
}

func TestWorkIsLimited(t *testing.T) {
	s := newServer(t, Config{Timeout: 20 * time.Millisecond})
	for _, request := range []string{"GET " + endless, `POST /v1/book {"n":1000,"difficulty":"9.0-"}`} {
		if p := problemIn(t, send(s, request)); p.Code != tooMuchWork || !strings.Contains(p.Detail, "20ms") {
			t.Errorf("%s gave %#v", request, p)
		}
	}
}

// serve runs a server on loopback, and returns its address and a function that drains it.
func serve(t *testing.T, s *Server) (address string, drain func() error) {
	t.Helper()
	listener, err := new(net.ListenConfig).Listen(t.Context(), "tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	ctx, stop := context.WithCancel(t.Context())
	done := make(chan error, 1)
	go func() { done <- s.Serve(ctx, listener) }()
	return listener.Addr().String(), func() error { stop(); return <-done }
}

// dial opens a connection, and sends some text on it.
func dial(t *testing.T, address, text string) net.Conn {
	t.Helper()
	conn, err := new(net.Dialer).DialContext(t.Context(), "tcp", address)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = conn.Close() })
	_ = conn.SetDeadline(time.Now().Add(30 * time.Second))
	if _, err := io.WriteString(conn, strings.ReplaceAll(text, "\n", "\r\n")); err != nil {
		t.Fatal(err)
	}
	return conn
}

func TestWorkStopsWhenTheClientLeaves(t *testing.T) {
	s := newServer(t, Config{Timeout: time.Hour})
	address, _ := serve(t, s)
	conn := dial(t, address, "GET "+endless+" HTTP/1.1\nHost: test\n\n")
	eventually(t, "the work starts", func() bool { return len(s.slow.working) == 1 })
	_ = conn.Close()
	eventually(t, "the work stops", func() bool { return len(s.slow.working) == 0 })
}

func TestSlowClientsTimeOut(t *testing.T) {
	s := newServer(t, Config{})
	s.readTime = 300 * time.Millisecond
	address, _ := serve(t, s)
	slowHeader := dial(t, address, "GET /healthz HTTP/1.1\n")
	slowBody := dial(t, address, "POST /v1/solve HTTP/1.1\nHost: test\nContent-Length: 100\n\n{")
	if _, err := io.ReadAll(slowHeader); err != nil {
		t.Errorf("half a header: %v", err)
	}
	if answer, err := io.ReadAll(slowBody); err != nil || !strings.HasPrefix(string(answer), "HTTP/1.1 408") {
		t.Errorf("half a body: %v, %s", err, answer)
	}
}

func TestDrainFinishesRequests(t *testing.T) {
	s := newServer(t, Config{})
	addSleeper(s)
	address, drain := serve(t, s)
	conn := dial(t, address, "GET /sleep?300ms HTTP/1.1\nHost: test\n\n")
	eventually(t, "the work starts", func() bool { return len(s.slow.working) == 1 })
	if err := drain(); err != nil || len(s.slow.working) != 0 {
		t.Errorf("the drain gave %v, with %d jobs at work", err, len(s.slow.working))
	}
	if answer, err := io.ReadAll(conn); err != nil || !strings.HasSuffix(string(answer), "done") {
		t.Errorf("got %v, %s", err, answer)
	}
}
