package foreign

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"strconv"
	"strings"
)

var longKeys = map[string]string{
	"ce": "cells", "ca": "cages", "re": "regions", "l": "lines", "a": "arrows", "o": "overlays", "u": "underlays", "v": "value",
	"cs": "cellSize", "ct": "center", "wp": "wayPoints", "c": "color", "c1": "borderColor", "c2": "backgroundColor", "w": "width",
	"h": "height", "r": "rounded", "th": "thickness", "hl": "headLength", "fs": "fontSize", "te": "text", "t": "title",
	"vd": "videos", "d": "duration", "d2": "d",
}

// expand turns SudokuPad's shorthand into JSON, a token at a time. It leaves the grammar for the JSON's decoder to check.
func expand(text string) ([]byte, error) {
	var out []byte
	var last byte // the token before, if it was punctuation
	for text = strings.TrimSpace(text); text != ""; text = strings.TrimSpace(text) {
		c := text[0]
		if strings.IndexByte("[]{},:", c) >= 0 {
			if c == ',' && last == '[' || last == ',' && (c == ',' || c == ']') { // an empty place in a list
				out = append(out, "{}"...)
			}
			out, text, last = append(out, c), text[1:], c
			continue
		}
		word, rest, err := cutWord(text)
		if err != nil {
			return nil, err
		}
		isQuoted := c == '\'' || c == '"'
		switch text = rest; {
		case strings.HasPrefix(text, ":"):
			word = quote(cmp.Or(longKeys[word], word))
		case isQuoted:
			word = quote(word)
		default:
			word = bareValue(word)
		}
		out, last = append(out, word...), 0
	}
	return out, nil
}

// cutWord takes a string in quotes, or a bare key or value.
func cutWord(text string) (word, rest string, _ error) {
	mark := text[0]
	if mark != '\'' && mark != '"' {
		end := strings.IndexAny(text, "[]{},:")
		if end < 0 {
			end = len(text)
		}
		return strings.TrimSpace(text[:end]), text[end:], nil
	}
	for i := 1; i < len(text); i++ {
		switch text[i] {
		case '\\':
			i++
		case mark:
			escaped := strings.NewReplacer(`\\`, `\\`, `\'`, `'`, `\"`, `\"`, `"`, `\"`, "\n", `\n`).Replace(text[1:i])
			if json.Unmarshal([]byte(`"`+escaped+`"`), &word) != nil {
				return "", "", fmt.Errorf("the string %.20q is damaged", text[1:i])
			}
			return word, text[i+1:], nil
		}
	}
	return "", "", errors.New("a string does not end")
}

// bareValue takes six hex digits for a color even where they are all decimal, as in 999999.
func bareValue(word string) string {
	if _, err := strconv.ParseUint(word, 16, 24); err == nil && len(word) == len("rrggbb") {
		return quote("#" + word)
	}
	known := map[string]string{"t": "true", "f": "false", "#0": `"#000000"`, "#F": `"#ffffff"`}[word]
	if known == "" && !json.Valid([]byte(word)) {
		return quote(word)
	}
	return cmp.Or(known, word)
}

func quote(text string) string {
	quoted, _ := json.Marshal(text) // a string cannot fail
	return string(quoted)
}
