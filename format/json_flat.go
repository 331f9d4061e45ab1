package format

import (
	"encoding/binary"
	"math/bits"
	"strings"
)

// A line of JSONL is nearly always a flat object: one of plain strings, numbers and keywords.
// This file reads and checks such a line in one pass, and leaves all else to package json.

// splitFlat appends the keys and the items of the flat object that starts text, and returns
// where it ends. That is 0 if text starts with anything else.
func splitFlat(text string, keys, items []string) (_, _ []string, end int) {
	afterSign := func(i int, sign byte) int {
		if i == 0 || i+1 >= len(text) || text[i] != sign {
			return 0
		}
		if text[i+1] == ' ' {
			i++
		}
		return i + 1
	}
	if !strings.HasPrefix(text, `{"`) {
		return keys, items, 0
	}
	for key := 1; key != 0 && strings.HasPrefix(text[key:], `"`); key = afterSign(end, ',') {
		keyEnd := scalarEnd(text, key)
		item := afterSign(keyEnd, ':')
		if item == 0 {
			break
		}
		if end = scalarEnd(text, item); end == 0 {
			break
		}
		keys, items = append(keys, text[key+1:keyEnd-1]), append(items, text[item:end])
		if strings.HasPrefix(text[end:], "}") {
			return keys, items, end + 1
		}
	}
	return keys, items, 0
}

// scalarEnd returns the end of the plain string, number with no sign or exponent, or keyword
// that starts at an index, or 0 if there is none.
func scalarEnd(text string, start int) int {
	rest := text[start:]
	if strings.HasPrefix(rest, `"`) {
		if n := 1 + plainLength(rest[1:]); n < len(rest) && rest[n] == '"' {
			return start + n + 1
		}
		return 0
	}
	if n := countDigits(rest); n == 1 || n > 1 && rest[0] != '0' {
		if strings.HasPrefix(rest[n:], ".") && countDigits(rest[n+1:]) > 0 {
			n += 1 + countDigits(rest[n+1:])
		}
		return start + n
	}
	for _, word := range [...]string{"true", "false", "null"} {
		if strings.HasPrefix(rest, word) {
			return start + len(word)
		}
	}
	return 0
}

func countDigits(text string) (n int) {
	for n < len(text) && text[n]-'0' <= 9 {
		n++
	}
	return n
}

// plainLength counts the characters that start text and stand for themselves in a string of JSON:
// printable ASCII but for the quote, the backslash, and the < that would be unsafe in a page.
func plainLength(text string) (n int) {
	const eachByte = 0x0101010101010101
	for ; n+8 <= len(text); n += 8 {
		// The lowest byte to get its top bit is the first that is not plain.
		word := binary.LittleEndian.Uint64([]byte(text[n : n+8]))
		is := func(c uint64) uint64 { return (word ^ c*eachByte) - eachByte }
		if odd := (word | (word + eachByte) | (word - ' '*eachByte) | is('"') | is('\\') | is('<')) & (0x80 * eachByte); odd != 0 {
			return n + bits.TrailingZeros64(odd)/8
		}
	}
	for n < len(text) && ' ' <= text[n] && text[n] <= '~' && text[n] != '"' && text[n] != '\\' && text[n] != '<' {
		n++
	}
	return n
}
