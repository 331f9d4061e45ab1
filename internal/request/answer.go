package request

import (
	"encoding/json"
	"regexp"
	"strings"
	"sync"
)

// answerWrappers match what a language model puts around its final answer. Each keeps
// the last answer, and needs no closing tag, which is often cut off as the stop word.
var answerWrappers = sync.OnceValue(func() []*regexp.Regexp {
	return []*regexp.Regexp{
		regexp.MustCompile(`(?is)^.*</think(?:ing)?>(.*)`),
		regexp.MustCompile(`(?is)^.*<(?:answer|final_answer|solution)(?:\s[^<>]*)?>(.*?)(?:</|$)`),
		regexp.MustCompile(`(?s)^.*\\boxed\{([^{}]*)\}`),
	}
})

// answerIn returns the part of a reply that is marked as its answer, or else the whole.
func answerIn(reply string) string {
	if !strings.ContainsAny(reply, `<\`) { // a bare grid needs no search
		return reply
	}
	for _, wrapper := range answerWrappers() {
		if match := wrapper.FindStringSubmatch(reply); match != nil {
			reply = match[1]
		}
	}
	return reply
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
