// Package lzstring reads and writes the base-64 form of lz-string, in which links
// to f-puzzles hold their JSON. It is LZW over UTF-16 code units, with a dictionary
// that starts empty: a character is spelled out when it is first used.
package lzstring

import (
	"errors"
	"fmt"
	"math/bits"
	"strings"
	"unicode/utf16"
)

const alphabet = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/"

// The codes below the dictionary's.
const (
	narrowChar = iota // 8 bits follow
	wideChar          // 16 bits follow
	endOfData
	firstEntry
)

// ErrCutShort means that data stops before its text does.
var ErrCutShort = errors.New("its data is cut short")

// Decompress returns the text that data starts with, and what follows it. A space
// counts as a plus, and a hyphen as a slash, as in the form for URLs.
// It refuses a text of more than limit code units.
func Decompress(data string, limit int) (text, rest string, err error) {
	type span struct{ start, end int } // of out
	var (
		in       = reader{data: data}
		out      []uint16
		entries  = make([]span, firstEntry)
		previous span
	)
	for {
		start, free := len(out), len(entries)
		switch code := in.read(bits.Len(uint(free))); {
		case in.ended:
			return "", "", ErrCutShort
		case code == endOfData:
			return string(utf16.Decode(out)), data[(in.next+5)/6:], nil
		case code == narrowChar || code == wideChar:
			out, entries = append(out, uint16(in.read(8<<code))), append(entries, span{start, start + 1})
		case code < free:
			out = append(out, out[entries[code].start:entries[code].end]...)
		case code == free && start > 0: // the entry that is about to be made
			out = append(append(out, out[previous.start:previous.end]...), out[previous.start])
		default:
			return "", "", fmt.Errorf("its data is damaged before character %d", in.next/6+1)
		}
		if len(out) > limit {
			return "", "", fmt.Errorf("its data expands to more than %d characters", limit)
		}
		if start > 0 {
			entries = append(entries, span{previous.start, start + 1})
		}
		previous = span{start, len(out)}
	}
}

// Compress returns text as base 64, padded with = to a multiple of four.
func Compress(text string) string {
	type extension struct {
		prefix int // a code, or 0 for the empty string
		char   uint16
	}
	var (
		out      writer
		codes    = map[extension]int{}
		chars    = utf16.Encode([]rune(text))
		free     = firstEntry
		previous int // the code of the string before
	)
	add := func(e extension) { codes[e], free = free, free+1 }
	for i := 0; i < len(chars); {
		width, first := bits.Len(uint(free)), extension{0, chars[i]}
		isNew := codes[first] == 0
		if isNew {
			kind := min(int(first.char>>8), wideChar)
			out.write(kind, width)
			out.write(int(first.char), 8<<kind)
			add(first)
		}
		if i > 0 {
			add(extension{previous, first.char})
		}
		previous = codes[first]
		for i++; !isNew && i < len(chars) && codes[extension{previous, chars[i]}] != 0; i++ {
			previous = codes[extension{previous, chars[i]}]
		}
		if !isNew {
			out.write(previous, width)
		}
	}
	out.write(endOfData, bits.Len(uint(free)))
	// As in lz-string, at least one bit follows: its decoders fetch a character before they need it.
	out.write(0, 1)
	return out.padded()
}

// reader takes numbers low bit first from characters that give their high bit first.
type reader struct {
	data  string
	next  int // bit
	ended bool
}

func (r *reader) read(width int) (number int) {
	for i := range width {
		value := -1
		if r.next/6 < len(r.data) {
			value = strings.IndexByte(alphabet+" -", r.data[r.next/6])
		}
		switch value {
		case -1:
			r.ended = true
			return 0
		case len(alphabet):
			value = strings.IndexByte(alphabet, '+')
		case len(alphabet) + 1:
			value = strings.IndexByte(alphabet, '/')
		}
		number |= value >> (5 - r.next%6) & 1 << i
		r.next++
	}
	return number
}

type writer struct {
	values []byte // of six bits
	next   int    // bit
}

func (w *writer) write(number, width int) {
	for i := range width {
		if w.next%6 == 0 {
			w.values = append(w.values, 0)
		}
		w.values[w.next/6] |= byte(number >> i & 1 << (5 - w.next%6))
		w.next++
	}
}

func (w *writer) padded() string {
	for i, value := range w.values {
		w.values[i] = alphabet[value]
	}
	return string(w.values) + "==="[:-len(w.values)&3]
}
