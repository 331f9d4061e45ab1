package format

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

// A terminal game shows keys, a level or a clock beside some of a grid's rows. Such text may be
// anything, so it is told by its place: it lies outside the columns of the frame or the row above.

// margins are the columns in which a grid starts and ends, counted in characters.
type margins struct {
	left, right int
	framed      bool
}

var frameAmongWords = pattern(`(?:^|\s)([+*|.'][-=+*|.']*(?:---|===)[-=+*|.']*[+*|.'])(?:\s|$)`)

// cutMargins returns the part of a line that belongs to the grid, and any text beside that.
func (g *guesser) cutMargins(text string) (inside, beside string) {
	m := &g.run.margins
	if strings.Contains(text, "---") || strings.Contains(text, "===") {
		if at := frameAmongWords().FindStringSubmatchIndex(text); at != nil && at[3]-at[2] > classicSize && isFrameLine(text[at[2]:at[3]]) {
			left := utf8.RuneCountInString(text[:at[2]])
			*m = margins{left, left + at[3] - at[2], true}
		}
	}
	if m.right == 0 || m.left == 0 && len(text) <= m.right || len(text) > maxRowText {
		return text, ""
	}
	line := []rune(text + strings.Repeat(" ", m.right+2))
	before, inside, after := string(line[:m.left]), string(line[m.left:m.right]), string(line[m.right:])
	beside = strings.TrimSpace(strings.TrimSpace(before) + " " + strings.TrimSpace(after))
	fits := g.run.isMidGrid() && strings.HasPrefix(after, "  ") && (!strings.HasSuffix(inside, " ") || only(inside, " "))
	if m.framed {
		const edges = "|!+*.'"
		fits = strings.ContainsRune(edges, line[m.left]) && strings.ContainsRune(edges, line[m.right-1]) &&
			strings.HasPrefix(after, " ") && strings.HasSuffix(" "+before, " ")
	}
	// A second grid, a row's label or a stray cell is no such text.
	isText := strings.Contains(beside, ":") || countFunc([]rune(beside), unicode.IsLetter) > 1
	if !fits || !isText || strings.Count(beside, "|") > 1 || strings.HasPrefix(beside, "#") {
		return text, ""
	}
	return inside, beside
}

// takeRow notes where a row ends, unless a frame has shown that.
func (m *margins) takeRow(text string, r *row) {
	if !m.framed {
		m.right = utf8.RuneCountInString(strings.TrimRight(strings.TrimSuffix(strings.TrimRight(text, " "), r.tail), " "))
	}
}
