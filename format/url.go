package format

import (
	"net/url"
	"strings"
)

func init() {
	// It goes last, to get only the links that no site's own format claims.
	lineFormats = append(lineFormats, lineFormat{containing("//", "sudoku"), linkDecoder((*decoder).fromAnyLink)})
}

var (
	link = pattern(`(?i)(?:https?://|\b(?:www\.)?sudoku(?:exchange\.com|wiki\.org|\.coach)/)[^\s"'<>)]+`)
	// packedData matches a stretch of base 64, which no address of a page has.
	packedData = pattern(`[A-Za-z0-9+%=]{48}`)
	puzzleLink = pattern(`(?i)(?:[?&](?:s|bd)=|/play/)([^?&#/]+)`)
)

// linkDecoder makes a line's decoder of one for a link's address. It opens nothing.
// Text before the link is the name, and text after it the comment.
func linkDecoder(decode func(d *decoder, address string) (Record, bool)) func(*decoder, string) (Record, bool) {
	return func(d *decoder, line string) (Record, bool) {
		place := link().FindStringIndex(line)
		if place == nil || d.hasCells(line[:place[0]]) { // then the link is in a puzzle's comment
			return Record{}, false
		}
		address := line[place[0]:place[1]]
		if unescaped, err := url.PathUnescape(address); err == nil {
			address = unescaped
		}
		record, ok := decode(d, address)
		record.Name, record.Comment = strings.Trim(line[:place[0]], separators+"<"), strings.Trim(line[place[1]:], separators+">.")
		return record, ok
	}
}

// queryValue returns the value of a key in a link, without a sentence's punctuation after it.
func queryValue(address, key string) string {
	for _, pair := range strings.FieldsFunc(address, func(c rune) bool { return c == '?' || c == '&' || c == '#' }) {
		if value, ok := strings.CutPrefix(pair, key+"="); ok {
			if len(value) > classicCells || strings.Count(value, ".") <= 1 {
				value = strings.TrimSuffix(value, ".")
			}
			return strings.TrimRight(value, ",;!]")
		}
	}
	return ""
}

// fromAnyLink reads a link with plain cells in its path or query.
func (d *decoder) fromAnyLink(address string) (Record, bool) {
	if page := otherWikiPage().FindStringSubmatch(address); page != nil && strings.Contains(address, "bd=") {
		return failure("this link is to SudokuWiki's %s puzzles, in a form that cannot be read", strings.ToLower(page[1])), true
	}
	for _, part := range strings.FieldsFunc(address, func(c rune) bool { return strings.ContainsRune("/?&=#", c) }) {
		if strings.Count(part, ",") == classicCells-1 {
			return d.fromTokens(strings.Split(part, ","), nil), true
		}
		if len(part) >= classicCells/2 && d.countNonCells(part, false) == 0 {
			return d.fromText(part, nil), true
		}
	}
	if match := puzzleLink().FindStringSubmatch(address); match != nil && len(match[1]) >= 20 {
		return failure("the link holds no plain list of 81 cells, and this site's packed form cannot be read"), true
	}
	return Record{Err: unreadLink(address)}, packedData().MatchString(address)
}
