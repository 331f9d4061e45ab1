package rule

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
)

// Separator starts each rule in the text of a set. Like the rest of that text it
// needs no quotes in a shell, CSV or JSON, and no escape in a URL's query.
const Separator = "~"

// String writes each rule as ~KIND=VALUE_VALUES@CELLS, less a value of 0 or an empty list,
// as in "~anti-king~killer=10@r1c1r1c2". Each of the Values has its own underscore, as in "_1_2_2".
func (s Set) String() string {
	text := make([]byte, 0, 16*len(s.Rules)+4*countCells(s.Rules))
	for _, r := range s.Rules {
		text = append(append(text, Separator...), r.Kind...)
		if r.Value != 0 {
			text = strconv.AppendInt(append(text, '='), int64(r.Value), 10)
		}
		for _, value := range r.Values {
			text = strconv.AppendInt(append(text, '_'), int64(value), 10)
		}
		if len(r.Cells) > 0 {
			text = append(text, '@')
		}
		for _, cell := range r.Cells {
			row, col := s.RowCol(cell)
			text = strconv.AppendInt(append(text, 'r'), int64(row+1), 10)
			text = strconv.AppendInt(append(text, 'c'), int64(col+1), 10)
		}
	}
	return string(text)
}

// Parse reads what [Set.String] writes, in either case.
func Parse(b Board, text string) (Set, error) {
	if text == "" {
		return Set{Board: b}, nil
	}
	if err := checkRuleCount(strings.Count(text, Separator)); err != nil {
		return Set{}, err
	}
	rules := make([]Rule, 0, strings.Count(text, Separator)+1)
	for part := range strings.SplitSeq(strings.TrimPrefix(strings.ToLower(text), Separator), Separator) {
		r, err := parseRule(b, part)
		if err != nil {
			return Set{}, fmt.Errorf("rule %d, %.40q: %w", len(rules)+1, part, err)
		}
		rules = append(rules, r)
	}
	return NewSet(b, rules)
}

func parseRule(b Board, text string) (r Rule, err error) {
	head, cells, hasCells := strings.Cut(text, "@")
	head, values := cutValues(head)
	kind, value, hasValue := strings.Cut(head, "=")
	r.Kind, r.Values = kind, values
	if hasValue {
		if r.Value, err = strconv.Atoi(value); err != nil {
			return r, fmt.Errorf("the value %.20q is not a whole number", value)
		}
	}
	if !hasCells {
		return r, nil
	}
	if !strings.HasPrefix(cells, "r") {
		return r, fmt.Errorf("%.20q is not a list of cells, such as r1c1r1c2", cells)
	}
	r.Cells = make([]int, 0, len(cells)/len("r1c1"))
	for name := range strings.SplitSeq(cells[1:], "r") {
		rowText, colText, _ := strings.Cut(name, "c")
		row, rowErr := strconv.Atoi(rowText)
		col, colErr := strconv.Atoi(colText)
		if rowErr != nil || colErr != nil || min(row, col) < 1 || max(row, col) > b.Size() {
			return r, fmt.Errorf("%.20q is not a cell from r1c1 to r%dc%[2]d", "r"+name, b.Size())
		}
		r.Cells = append(r.Cells, (row-1)*b.Size()+col-1)
	}
	return r, nil
}

// cutValues takes each "_NUMBER" off the end of a rule's head. Any other underscore stays,
// so that a kind spelled "anti_king" is refused by that name.
func cutValues(head string) (rest string, values []int) {
	for {
		i := strings.LastIndexByte(head, '_')
		if i < 0 {
			break
		}
		value, err := strconv.Atoi(head[i+1:])
		if err != nil {
			break
		}
		head, values = head[:i], append(values, value)
	}
	slices.Reverse(values)
	return head, values
}
