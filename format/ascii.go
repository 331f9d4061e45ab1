package format

import (
	"encoding/binary"
	"regexp"
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"
)

// pattern compiles on first use, since plain lines need no patterns at all.
func pattern(expr string) func() *regexp.Regexp {
	return sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(expr) })
}

var colorCode = pattern("\x1b\\[[0-9;]*m")

// isPlain reports whether text is all printable ASCII and tabs.
func isPlain(text string) bool {
	const eachByte = 0x0101010101010101
	for ; len(text) >= 8; text = text[8:] {
		word := binary.LittleEndian.Uint64([]byte(text[:8]))
		if (word|(word-' '*eachByte))&(0x80*eachByte) != 0 {
			break
		}
	}
	for i := range len(text) {
		if c := text[i]; (c < ' ' || c >= utf8.RuneSelf) && c != '\t' {
			return false
		}
	}
	return true
}

const notUTF8 = "the text is not in UTF-8: save the file as UTF-8"

// withoutCodes drops the colors of a terminal, and the byte-order marks and DOS
// end-of-file marks that are left where files were joined.
func withoutCodes(text string) string {
	if strings.Contains(text, "\x1b") {
		text = colorCode().ReplaceAllString(text, "")
	}
	return strings.ReplaceAll(strings.ReplaceAll(text, "\ufeff", ""), "\x1a", "")
}

// toASCII replaces what word processors and input methods make of cells and
// separators with ASCII.
func toASCII(text string) string {
	if isPlain(text) {
		return text
	}
	var folded strings.Builder
	for _, c := range text {
		folded.WriteString(runeToASCII(c))
	}
	return folded.String()
}

func runeToASCII(c rune) string {
	switch {
	case c == '\t':
		return "\t"
	case unicode.IsSpace(c):
		return " "
	case c < utf8.RuneSelf:
	case c >= '！' && c <= '～':
		c += '!' - '！'
	case unicode.Is(unicode.Cf, c): // invisible
		return ""
	case c == '…':
		return "..."
	case strings.ContainsRune("·•∙⋅・。□", c):
		return "."
	case strings.ContainsRune("‐‑‒–—−", c):
		return "-"
	case strings.ContainsRune("‘’“”", c):
		return `"`
	case strings.ContainsRune("│┃║┆┇┊┋╎╏¦", c):
		return "|"
	case c >= '─' && c <= '╿': // the other box-drawing characters
		return "="
	}
	return string(c)
}

// originalOffset finds the place in text of an offset in toASCII(text).
func originalOffset(text string, offset int) int {
	for i, c := range text {
		if offset <= 0 {
			return i
		}
		offset -= len(runeToASCII(c))
	}
	return len(text)
}

// only reports whether every character of text is in the set.
func only(text, set string) bool {
	if text != "" && text[0] < utf8.RuneSelf && strings.IndexByte(set, text[0]) < 0 {
		return false // the usual answer, found before Trim builds its table
	}
	return strings.Trim(text, set) == ""
}

// excerpt shortens text for a message.
func excerpt(text string) string {
	const most = 40
	text = strings.TrimSpace(text)
	if len(text) > most {
		return strings.ToValidUTF8(text[:most], "") + "…"
	}
	return text
}
