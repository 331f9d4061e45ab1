package cli

import (
	"maps"
	"slices"
	"strconv"
	"strings"
	"sync"

	"sudoku.example/sudoku.git"
	"sudoku.example/sudoku.git/format"
)

// warnings gathers what a run drops or replaces, to say each kind once at its end.
// A reader or a command that loses something adds to the record's Warnings, and
// the pipeline brings them here.
type warnings struct {
	mu      sync.Mutex
	byText  map[string]*warning
	losses  map[string]format.Warning // the first of each source, by its name
	copying bool                      // the run passes puzzles on, so even a heading that it drops is a loss

	finishing bool // the run finishes a draft, so a solution is its own, and no loss
}

// warning is all the cases of one kind.
type warning struct {
	from       source // of the first case
	line       int
	details    []string
	incidental bool
	repeated   bool // on another line
}

// mostDetails keeps a warning short enough to read.
const mostDetails = 12

func (ws *warnings) add(from source, cases []format.Warning) {
	if len(cases) > 0 { // inlined, as most records have none
		ws.merge(from, cases)
	}
}

func (ws *warnings) merge(from source, cases []format.Warning) {
	ws.noteLoss(from, cases[0])
	ws.mu.Lock()
	defer ws.mu.Unlock()
	if ws.byText == nil {
		ws.byText = map[string]*warning{}
	}
	for _, c := range cases {
		w := ws.byText[c.Text]
		if w == nil {
			w = &warning{from: from, line: c.Line, incidental: c.Incidental}
			ws.byText[c.Text] = w
		}
		w.repeated = w.repeated || c.Line != w.line || from.name != w.from.name
		if c.Detail != "" && len(w.details) <= mostDetails && !slices.Contains(w.details, c.Detail) {
			w.details = append(w.details, strings.Clone(c.Detail))
		}
	}
}

// noteLoss remembers that a source is not passed on whole, so that no output may replace it.
func (ws *warnings) noteLoss(from source, loss format.Warning) {
	ws.mu.Lock()
	defer ws.mu.Unlock()
	if ws.losses == nil {
		ws.losses = map[string]format.Warning{}
	}
	if first, found := ws.losses[from.name]; from.argument == 0 && (!found || loss.Line < first.Line) {
		ws.losses[from.name] = loss
	}
}

// firstLoss returns the place and kind of a source's first loss, or "".
func (ws *warnings) firstLoss(from source) string {
	ws.mu.Lock()
	defer ws.mu.Unlock()
	loss, found := ws.losses[from.name]
	if !found {
		return ""
	}
	if loss.Detail != "" {
		loss.Text += ": " + listDetails([]string{loss.Detail})
	}
	return from.place(loss.Line) + ": " + loss.Text
}

// forget drops the warnings so far.
func (ws *warnings) forget() {
	ws.mu.Lock()
	defer ws.mu.Unlock()
	clear(ws.byText)
}

// sayWarnings writes a line for each kind, in an order that does not depend on threads.
func (a *app) sayWarnings() {
	ws := &a.warnings
	ws.mu.Lock()
	defer ws.mu.Unlock()
	for _, text := range slices.Sorted(maps.Keys(ws.byText)) {
		w := ws.byText[text]
		if w.incidental && !ws.copying {
			continue
		}
		if w.repeated {
			text += ", here and later"
		}
		if w.details != nil {
			text += ": " + listDetails(w.details)
		}
		a.warnf("%s: warning: %s", w.from.place(w.line), text)
	}
}

// listDetails cuts short and escapes the details, which can be a file's own text.
func listDetails(details []string) string {
	const longest = 160
	var shown []string
	for _, detail := range details[:min(len(details), mostDetails)] {
		if len(detail) > longest {
			detail = strings.ToValidUTF8(detail[:longest], "") + "…"
		}
		if strings.ContainsFunc(detail, func(c rune) bool { return !strconv.IsGraphic(c) }) {
			detail = strconv.Quote(detail)
		}
		shown = append(shown, detail)
	}
	if len(details) > mostDetails {
		shown = append(shown, "and more")
	}
	return strings.Join(shown, "; ")
}

// The kinds of warning that commands give.
const (
	warnReplaced = "the input's own values are replaced"
	warnStale    = "values that no longer hold are left out"
	warnNoPlace  = "left out, as only csv, json, jsonl and parquet hold everything"
	warnDrawings = "drawings are left out, as only fpuzzles and sudokupad hold them, and only while the puzzle is unchanged"
)

func warn(r *format.Record, text, detail string) {
	r.Warnings = append(r.Warnings, format.Warning{Line: r.Line, Text: text, Detail: detail})
}

// noteLosses notes what a record loses on its way out. Solutions are answers and
// no copy of the input, so they owe it no names.
func (o *output) noteLosses(r *format.Record) {
	if r.Line == 0 || r.Err != nil { // it was made and not read, or its fault is told
		return
	}
	ws := &o.app.warnings
	ws.add(o.from, r.Warnings) // r may be a copy, which the pipeline never sees
	if o.inPlace {
		o.loseByRewriting(r)
	}
	if o.options.Solved && !o.inPlace {
		return
	}
	ws.copying = true
	for _, key := range o.records.Omits(r) {
		if key == "solution" && ws.finishing {
			continue
		}
		loss := format.Warning{Line: r.Line, Text: warnNoPlace, Detail: key}
		if key == "drawings" {
			loss.Text, loss.Detail = warnDrawings, ""
		}
		ws.add(o.from, []format.Warning{loss})
	}
}

// setFields replaces the record's fields of the same keys, and adds the others.
func setFields(r *format.Record, fields ...format.Field) {
	own := append(make([]format.Field, 0, len(r.Fields)+len(fields)), r.Fields...)
	kept := slices.DeleteFunc(own, func(old format.Field) bool {
		i := slices.IndexFunc(fields, func(f format.Field) bool { return f.Key == old.Key })
		if i >= 0 && fields[i].Value != old.Value {
			warn(r, warnReplaced, old.Key)
		}
		return i >= 0
	})
	r.Fields = append(kept, fields...)
}

// dropFields removes fields that are no longer true of the record.
func dropFields(r *format.Record, keys ...string) {
	r.Fields = slices.DeleteFunc(slices.Clone(r.Fields), func(f format.Field) bool {
		isStale := slices.Contains(keys, f.Key)
		if isStale {
			warn(r, warnStale, f.Key)
		}
		return isStale
	})
}

func textField(key, value string) format.Field { return format.Field{Key: key, Value: value} }

func boolField(key string, value bool) format.Field {
	return format.Field{Key: key, Value: strconv.FormatBool(value), Bare: true}
}

func numberField[N int | uint64](key string, n N) format.Field {
	return format.Field{Key: key, Value: strconv.FormatUint(uint64(n), 10), Bare: true}
}

func ratingField(key string, rating sudoku.Rating) format.Field {
	return format.Field{Key: key, Value: rating.String(), Bare: true}
}
