package format

import (
	"slices"
	"strconv"
	"strings"

	"sudoku.example/sudoku.git/internal/geom"
)

// tags are what forums and HoDoKu put on a cell of pencil marks to point at it.
// Up to 9×9, letters serve too.
const tags = "*#%-^@+&$~=`'<>()[]{}"

// splitMarks returns a row of pencil marks without its tags, or nil if text is not
// one, and how many boxes its bars make.
func splitMarks(text string) (groups []string, boxes int) {
	isBar := func(c rune) bool { return c == '|' || c == ':' || c == '!' }
	tokens := strings.FieldsFunc(text, func(c rune) bool { return strings.ContainsRune(" \t,;\"", c) || isBar(c) })
	if !slices.ContainsFunc(tokens, func(token string) bool { return len(token) > 1 }) || slices.Contains(tokens, minusOne) {
		return nil, 0
	}
	if len(tokens) > classicSize && slices.ContainsFunc(tokens, isPlainlyMarks) { // a tag may stand apart
		if cells := slices.DeleteFunc(slices.Clone(tokens), func(token string) bool { return only(token, tags) }); len(cells) == classicSize {
			tokens = cells
		}
	}
	size := len(tokens)
	if _, ok := shapeOfSize(size); !ok {
		return nil, 0
	}
	// A row in triads, or a line in rows, has groups of one length. Marks seldom do, and then they ascend.
	isEven := !slices.ContainsFunc(tokens, func(token string) bool { return len(token) != len(tokens[0]) })
	hasBlanks := slices.ContainsFunc(tokens, isBlankToken)
	for _, token := range tokens {
		group, ok := untag(token, size)
		digits := []byte(strings.Trim(group, entrySign+candidateSign))
		if !ok || group != token && hasBlanks || (isEven || size == 4) && !slices.IsSorted(digits) || isEven && size == 4 && group != token {
			return nil, 0
		}
		groups = append(groups, group)
	}
	if size > classicSize && !slices.ContainsFunc(tokens, func(token string) bool { return len(token) > 1 && !isNumberUpTo(token, geom.MaxSize) }) {
		return nil, 0 // they are numbers
	}
	if n := len(strings.FieldsFunc(strings.TrimSpace(text), isBar)); n > 1 {
		boxes = n
	}
	return groups, boxes
}

func isPlainlyMarks(token string) bool {
	digits := strings.Trim(token, tags)
	return len(digits) > 1 && only(digits, decimal) && !isNumberUpTo(digits, geom.MaxSize)
}

func isNumberUpTo(token string, most int) bool {
	number, err := strconv.ParseUint(token, 10, 8)
	return err == nil && int(number) <= most
}

// untag returns a token as marksFromGroups reads it, and whether it can be a cell.
func untag(token string, size int) (group string, ok bool) {
	if isBlankToken(token) {
		return token, true
	}
	isTagLetter := func(c rune) bool { return c < 0x80 && isLetter(byte(c)) && (size <= classicSize || c >= 'a') }
	signed := strings.Map(func(c rune) rune {
		if strings.ContainsRune(tags, c) {
			return -1
		}
		return c
	}, token)
	signed, isCandidate := strings.CutSuffix(signed, candidateSign)
	digits := strings.TrimFunc(signed, isTagLetter)
	if set, ok := digitSet(digits, size); !ok || set == 0 || len(signed)-len(digits) > 2 || len(token)-len(digits) > 4 {
		return "", false
	}
	switch {
	case isCandidate:
		return digits + candidateSign, true
	case strings.HasPrefix(signed, entrySign) && len(digits) == 1:
		return entrySign + digits, true
	}
	return digits, true
}
