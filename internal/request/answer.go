package request

import (
	"encoding/json"
	"slices"
	"strings"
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

// takingReplies returns a handler whose entries may be a whole reply, with the grid inside it.
func takingReplies(h Handler) Handler {
	read := h.Read
	h.Read = func(body []byte, front FrontEnd) (Work, error) {
		var object map[string]json.RawMessage
		var reply string
		if json.Unmarshal(withoutBOM(body), &object) != nil || json.Unmarshal(object["entries"], &reply) != nil {
			return read(body, front) // which says what is wrong
		}
		readWith := func(entries string) (Work, error) {
			object["entries"], _ = json.Marshal(entries)
			body, _ := json.Marshal(object)
			return read(body, front)
		}
		answer := answerIn(reply)
		work, err := readWith(answer)
		// Stars and full stops are blanks too, so they count as Markdown only around a grid that is unreadable with them.
		if bare := strings.Trim(answer, "*`. \t\r\n"); err != nil && bare != "" {
			if work, bareErr := readWith(bare); bareErr == nil {
				return work, nil
			}
		}
		return work, err
	}
	return h
}
