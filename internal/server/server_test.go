package server

import (
	"bytes"
	"encoding/json"
	"fmt"
	"io/fs"
	"net/http"
	"net/http/httptest"
	"net/url"
	"regexp"
	"strings"
	"testing"
	"time"

	"sudoku.example/sudoku.git"
	"sudoku.example/sudoku.git/internal/errcode"
	"sudoku.example/sudoku.git/internal/request"
)

type solved struct{ Puzzle, Solution sudoku.Grid }

func TestSolveReadsAnyFormat(t *testing.T) {
	s := newServer(t, Config{})
	rows := regexp.MustCompile(".{9}").ReplaceAllString(classic, "$0\r\n")
	for _, text := range []string{classic, "Grid 01\r\n" + rows, "https://sudokuexchange.com/play/?s=" + strings.ReplaceAll(classic, ".", "0")} {
		got := answerTo[solved](t, s, "POST /v1/solve "+about(text))
		if got.Puzzle.String() != classic || got.Solution.String() != classicSolution {
			t.Errorf("%q gave %+v", text, got)
		}
	}
}

func TestRate(t *testing.T) {
	got := answerTo[request.Grade](t, newServer(t, Config{}), "POST /v1/rate "+about(classic))
	if got.Rating != 12 || got.Level != sudoku.Easy || got.Technique != "hidden-single" {
		t.Errorf("got %+v", got)
	}
}

func TestHintStartsFromThePlayer(t *testing.T) {
	s := newServer(t, Config{})
	for position, want := range map[string]string{
		`"entries":"53.` + classicSolution[3:] + `","marks":null`:    "full-house",
		`"entries":"..1` + strings.Repeat(".", 78) + `"`:             "wrong-entry",
		`"marks":[[],[],[1,2]` + strings.Repeat(",[]", 78) + `]`:     "missing-mark",
		`"marks":[[],[],[1,2,4]` + strings.Repeat(",null", 78) + `]`: "hidden-single",
	} {
		step := answerTo[sudoku.Step](t, s, `POST /v1/hint {"puzzle":"`+classic+`",`+position+"}")
		if string(step.Technique) != want {
			t.Errorf("%s gave %+v, want %s", position, step, want)
		}
	}
}

func TestPuzzlesFromGivenGrids(t *testing.T) {
	got := answerTo[[]solved](t, newServer(t, Config{}), "GET /v1/puzzles?from="+url.QueryEscape(classicSolution+"\n"+classic))
	if len(got) != 2 || got[0].Solution.String() != classicSolution || got[1].Solution != got[0].Solution || got[0].Puzzle.Clues() > 35 {
		t.Errorf("got %+v", got)
	}
}

func TestBook(t *testing.T) {
	s := newServer(t, Config{})
	samurai := send(s, "GET /v1/puzzles?variant=samurai&difficulty=easy&seed=a&format=line").Body.String()
	for _, body := range []string{
		`{"n":2,"size":4,"title":"Cats","name-line":true}`, `{"puzzles":"` + classic + `","trim":"a5"}`,
		`{"puzzles":"` + strings.ReplaceAll(samurai, "\n", `\n`) + `"}`,
	} {
		w := send(s, "POST /v1/book "+body)
		if w.Header().Get("Content-Type") != "application/pdf" || !bytes.HasPrefix(w.Body.Bytes(), []byte("%PDF-")) {
			t.Errorf("%s gave status %d: %.100q", body, w.Code, w.Body)
		}
	}
}

func TestABookTellsItsWarnings(t *testing.T) {
	s := newServer(t, Config{})
	for body, want := range map[string]string{
		`{"n":2,"size":4}`: "",
		`{"n":1,"size":16,"difficulty":"easy","per-page":6,"trim":"a5"}`: "the cells of the 16x16 grids, at 6 a page, are",
		`{"puzzles":"` + strings.Repeat(classic+`\n`, 3) + `"}`:          "repeated puzzles are left out: 2, from line 2 on",
	} {
		w := send(s, "POST /v1/book "+body)
		if got := w.Header().Get(warningHeader); w.Code != http.StatusOK || !strings.HasPrefix(got, want) || (got == "") != (want == "") {
			t.Errorf("%s gave status %d and the warning %q: %.100q", body, w.Code, got, w.Body)
		}
	}
}

func TestProblems(t *testing.T) {
	s := newServer(t, Config{MaxCount: 5})
	for _, c := range []struct {
		request string
		status  int
		code    errcode.Code
		detail  string
	}{
		{"GET /v2/puzzles", 404, notFound, "/v2/puzzles"},
		{"GET /v1/solve", 405, wrongMethod, "takes POST"},
		{"POST /", 405, wrongMethod, "takes GET"},
		{"GET /v1/puzzles?level=hard", 400, errcode.BadRequest, "level: there is no such option"},
		{"GET /v1/puzzles?n=-1", 400, errcode.BadRequest, "n: "},
		{"GET /v1/puzzles?n=1&n=2", 400, errcode.BadRequest, "2 times"},
		{"GET /v1/puzzles?seed=%zz", 400, errcode.BadRequest, "query"},
		{"GET /v1/puzzles?from=%1f%8b", 400, errcode.BadRequest, "UTF-8"},
		{"GET /v1/puzzles?clues=16", 400, errcode.BadRequest, "17"},
		{"GET /v1/puzzles?format=png&n=2", 400, errcode.BadRequest, "one"},
		{"GET /v1/puzzles?from=server_test.go", 422, errcode.Invalid, "from: "}, // text, never a file
		{"GET /v1/puzzles?clues=19&budget=1&seed=a", 422, errcode.GaveUp, "budget"},
		{"GET /v1/puzzles?n=6", 400, tooLarge, "limit of 5"},
		{"GET /v1/grids?steps", 400, tooLarge, "limit of 5"},
		{"GET /v1/grids?seed=" + strings.Repeat("a", maxSeed+1), 400, tooLarge, "256 bytes"},
		{"GET /v1/grids?all", 400, tooLarge, "362880"},
		{"POST /v1/solve " + classic, 400, errcode.BadRequest, "JSON object"},
		{"POST /v1/solve {}", 400, errcode.BadRequest, "missing"},
		{`POST /v1/solve {"puzzle":`, 400, errcode.BadRequest, "broken at byte 10: unexpected end"},
		{`POST /v1/solve {puzzle}`, 400, errcode.BadRequest, "byte 2"},
		{`POST /v1/solve {"puzzle":7}`, 400, errcode.BadRequest, "puzzle: found number where a string belongs"},
		{`POST /v1/solve {"grid":""}`, 400, errcode.BadRequest, "grid: there is no such option"},
		{"POST /v1/solve " + about(classic) + "{}", 400, errcode.BadRequest, "broken at byte 95"},
		{"POST /v1/solve " + about(strings.Repeat(" ", maxBody)), 413, tooLarge, "128 KiB"},
		{"POST /v1/solve " + about(classic[1:]), 422, errcode.Invalid, "80"},
		{"POST /v1/solve " + about("55"+classic[2:]), 422, errcode.Invalid, "r1c1 and r1c2"},
		{"POST /v1/rate " + about("531"+classic[3:]), 422, errcode.None, "no solution"},
		{"POST /v1/hint " + about(".....1..1.43.31."), 422, errcode.Multiple, "more than one"},
		{"POST /v1/hint " + about(classicSolution), 422, errcode.Solved, "solved"},
		{`POST /v1/hint {"puzzle":"` + classic + `","marks":[[1]]}`, 400, errcode.BadRequest, "81 cells"},
		{`POST /v1/hint {"puzzle":"` + classic + `","marks":[[0]` + strings.Repeat(",[]", 80) + `]}`, 400, errcode.BadRequest, "r1c1: 0"},
		{`POST /v1/book {"n":6}`, 400, tooLarge, "limit of 5"},
		{`POST /v1/book {"n":1,"font":"a.ttf"}`, 400, errcode.BadRequest, "font: there is no such option"},
		{`POST /v1/book {"n":[1]}`, 400, errcode.BadRequest, "n: give a string"},
		{`POST /v1/book {"n":1,"puzzles":"` + classic + `"}`, 400, errcode.BadRequest, "given puzzles"},
		{`POST /v1/book {"puzzles":"\n.....1..1.43.31."}`, 422, errcode.Multiple, "line 2"},
	} {
		if p := problemIn(t, send(s, c.request)); p.Status != c.status || p.Code != c.code || !strings.Contains(p.Detail, c.detail) {
			t.Errorf("%.100s: got %#v, want %d, %s and %q", c.request, p, c.status, c.code, c.detail)
		}
	}
}

func TestOnlySeededAnswersAreCached(t *testing.T) {
	s := newServer(t, Config{})
	for _, path := range []string{"/v1/puzzles?seed=a", "/v1/grids?seed=a", "/v1/grids?number=5"} {
		header := send(s, "GET "+path).Header()
		again := send(s, "GET "+path, "If-None-Match: W/"+header.Get("ETag"))
		other := send(s, "GET "+path+"&start=1", "If-None-Match: "+header.Get("ETag"))
		if header.Get("Cache-Control") != forADay || again.Code != http.StatusNotModified || other.Code != http.StatusOK {
			t.Errorf("%s: %v, then %d, and for another item %d", path, header, again.Code, other.Code)
		}
	}
	first, second := send(s, "GET /v1/puzzles"), send(s, "GET /v1/puzzles")
	if first.Header().Get("Cache-Control") != never || first.Body.String() == second.Body.String() {
		t.Errorf("with no seed: %v, %s and %s", first.Header(), first.Body, second.Body)
	}
}

func TestCORS(t *testing.T) {
	for _, c := range []struct{ allowed, origin, want string }{
		{"", "https://a.example", ""},
		{"https://b.example HTTPS://A.example:443/", "https://a.example", "https://a.example"},
		{"https://a.example", "https://a.example:8443", ""},
		{"*", "https://a.example", "*"},
	} {
		s := newServer(t, Config{Origins: strings.Fields(c.allowed)})
		for _, request := range []string{"GET /v1/grids", "GET /v1/grids?n=x", "OPTIONS /v1/solve"} {
			if got := send(s, request, "Origin: "+c.origin).Header().Get("Access-Control-Allow-Origin"); got != c.want {
				t.Errorf("%+v: %s allows %q", c, request, got)
			}
		}
		if w := send(s, "OPTIONS /v1/solve", "Origin: "+c.origin); (w.Code == http.StatusNoContent) != (c.want != "") {
			t.Errorf("%+v: the preflight gave %d", c, w.Code)
		}
	}
	for _, origin := range []string{"a.example", "https://a.example/game", "https://*.example", ""} {
		if _, err := New(Config{Origins: []string{origin}}); err == nil {
			t.Errorf("%q passed as an origin", origin)
		}
	}
}

func TestPageIsWholeAndLoadsNothingFromElsewhere(t *testing.T) {
	s := newServer(t, Config{})
	references := regexp.MustCompile(`(?m)(?:^import .* from |src=|<link .*href=)"(?:\./)?([^"]+)"`)
	names, _ := fs.Glob(page, "page/*")
	found := 0
	for _, name := range names {
		text, _ := page.ReadFile(name)
		for _, match := range references.FindAllSubmatch(text, -1) {
			found++
			if w := send(s, fmt.Sprintf("GET /%s", match[1])); w.Code != http.StatusOK || w.Header().Get("Content-Type") == "" {
				t.Errorf("%s needs %s, which gave %d", name, match[1], w.Code)
			}
		}
	}
	if policy := send(s, "GET /").Header().Get("Content-Security-Policy"); found == 0 || !strings.HasPrefix(policy, "default-src 'self'") {
		t.Errorf("found %d references, under the policy %q", found, policy)
	}
}

func FuzzRequest(f *testing.F) {
	f.Add("seed=a&n=2&size=6&format=csv", about(classic))
	f.Add("mask="+classic+"&budget=1", `{"puzzle":".....1..1.43.312","entries":"4...............","marks":[[1]]}`)
	f.Add("method=shift&digits=2134&size=2x2", `{"n":1,"size":4,"trim":"6x9"}`)
	s := newServer(f, Config{MaxCount: 3, Timeout: 20 * time.Millisecond})
	f.Fuzz(func(t *testing.T, query, body string) {
		for _, route := range s.routes() {
			if !strings.HasPrefix(route.path, "/v1/") {
				continue
			}
			r, w := httptest.NewRequest(route.method, route.path, strings.NewReader(body)), httptest.NewRecorder()
			r.URL.RawQuery = query
			s.ServeHTTP(w, r)
			switch {
			case w.Code != http.StatusOK:
				_ = problemIn(t, w)
			case w.Header().Get("Content-Type") == "application/json" && !json.Valid(w.Body.Bytes()):
				t.Errorf("%s gave broken JSON: %s", route.path, w.Body)
			}
		}
	})
}
