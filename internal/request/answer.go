package request

import (
	"slices"
	"strings"

	"sudoku.example/sudoku.git"
)

// answerIn returns the part of a reply that is marked as its last answer, or else the whole.
// It needs no closing tag, which is often cut off as the stop word.
func answerIn(reply string) string {
	reply, _ = afterLastTag(reply, "/think", "/thinking")
	if answer, found := afterLastTag(reply, "answer", "final_answer", "solution"); found {
		reply, _, _ = strings.Cut(answer, "</")
	}
	if i := strings.LastIndex(reply, `\boxed{`); i >= 0 {
		reply, _, _ = strings.Cut(reply[i+len(`\boxed{`):], "}")
	}
	return reply
}

// afterLastTag returns what follows the last tag with one of some names, or else the whole text.
func afterLastTag(text string, names ...string) (after string, found bool) {
	for end := len(text); ; {
		start := strings.LastIndexByte(text[:end], '<')
		if start < 0 {
			return text, false
		}
		tag, _, closed := strings.Cut(text[start+1:end], ">")
		if name, _, _ := strings.Cut(tag, " "); closed && slices.Contains(names, strings.ToLower(name)) {
			return text[start+len(tag)+2:], true
		}
		end = start
	}
}

// readReply is readPosition for entries that may be a model's whole reply, with the grid inside it.
func readReply(q *Question) (sudoku.Position, error) {
	q.given.Entries = answerIn(q.given.Entries)
	position, err := readPosition(q)
	// Stars and full stops are blanks too, so they count as Markdown only around a grid that is unreadable with them.
	if q.given.Entries = strings.Trim(q.given.Entries, "*`. \t\r\n"); err != nil && q.given.Entries != "" {
		if bare, bareErr := readPosition(q); bareErr == nil {
			return bare, nil
		}
	}
	return position, err
}
