package foreign

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"sudoku.example/sudoku.git/internal/fpuzzles"
	"sudoku.example/sudoku.git/internal/rule"
)

// ISS reads the text of the Interactive Sudoku Solver, such as ".Shape~6x6.Thermo~R1C1~R1C2.~R2C2_4".
func ISS(text string) (fpuzzles.Puzzle, error) {
	var r reader
	return r.finish(r.readISS(strings.Join(strings.Fields(text), "")))
}

func (r *reader) readISS(text string) error {
	if n := strings.Count(text, ".") + strings.Count(text, "~")/16; n > maxItems {
		return fmt.Errorf("it is too long: the most is %d items", maxItems)
	}
	var items [][]string
	for item := range strings.SplitSeq(strings.TrimPrefix(text, "."), ".") {
		items = append(items, strings.Split(item, "~"))
	}
	start, err := r.readISSBoard(items)
	if err != nil {
		return err
	}
	for _, item := range items {
		it := start
		if it.Fields = item[1:]; item[0] == "" {
			r.readGivens(&it)
		} else if err := r.readISSRule(item[0], &it); err != nil {
			return err
		}
		if it.Err == nil && slices.ContainsFunc(it.Fields, func(field string) bool { return field != "" }) {
			it.Err = fmt.Errorf("%.20q is out of place", strings.Join(it.Fields, "~"))
		}
		if it.Err != nil {
			return fmt.Errorf("in %.40q: %w", "."+strings.Join(item, "~"), it.Err)
		}
		if len(r.Rules) > maxItems {
			return fmt.Errorf("it has more than %d rules", maxItems)
		}
	}
	if !start.HasBoxes && !slices.ContainsFunc(r.Rules, rule.Rule.IsRegion) {
		r.setRegions(nil)
	}
	return nil
}

// readISSBoard reads what every item depends on, wherever in the text it stands.
func (r *reader) readISSBoard(items [][]string) (rule.ISSItem, error) {
	size, it := 9, rule.ISSItem{HasBoxes: true, Constants: map[string]int{}}
	for _, item := range items {
		switch fields := strings.Join(item[1:], "~"); item[0] {
		case "Shape":
			side, _, _ := strings.Cut(fields, "x")
			size, _ = strconv.Atoi(side)
			if square := side + "x" + side; !slices.Contains([]string{square, square + "~" + side, square + "~1-" + side}, fields) {
				return it, fpuzzles.Unknownf("the Shape %.20q is not supported: a grid is square, and its digits run from 1 to its size", fields)
			}
		case "NoBoxes":
			it.HasBoxes = false
		case "":
			for _, given := range item[1:] {
				name, value, _ := strings.Cut(given, "_")
				if n, err := strconv.Atoi(value); err == nil && strings.HasPrefix(name, "V") {
					it.Constants[name] = n
				}
			}
		}
	}
	err := r.setSize(size)
	it.Board, it.HasBoxes = r.Board, it.HasBoxes && r.BoxRows > 1
	return it, err
}

// readGivens reads fields such as "R1C2_4", which is a clue, and "R2C2_1_3", which leaves two candidates.
func (r *reader) readGivens(it *rule.ISSItem) {
	for _, field := range it.Fields {
		name, list, _ := strings.Cut(field, "_")
		if _, isConstant := it.Constants[name]; isConstant || field == "" {
			continue
		}
		cell, digits, set := it.Cell(name), it.Numbers(list), 0
		if slices.Min(digits) < 1 || slices.Max(digits) > r.Size() {
			it.Err = cmp.Or(it.Err, fmt.Errorf("%.20q has a digit outside 1 to %d", field, r.Size()))
			return
		}
		for _, digit := range digits {
			set |= 1 << (digit - 1)
		}
		if len(digits) == 1 && r.Clues[cell] == 0 {
			r.Clues[cell] = uint8(digits[0])
		} else {
			r.Rules = append(r.Rules, rule.GivenMarks(cell, set))
		}
	}
	it.Fields = nil
}

func (r *reader) readISSRule(name string, it *rule.ISSItem) error {
	// "And" only groups items. A variable is known only as a constant.
	if slices.Contains([]string{"Shape", "NoBoxes", "And", "End"}, name) ||
		name == "Var" && len(it.Fields) > 0 && it.Constants["V"+it.Fields[0]] != 0 {
		it.Fields = nil
		return nil
	}
	for _, kind := range allKinds() {
		for _, key := range kind.ISS {
			if key.Name == name {
				r.Rules = append(r.Rules, kind.OwnRules(key.Read(it))...)
				if it.Lacks != "" {
					return fpuzzles.Unknownf("%s is not supported with %s", name, it.Lacks)
				}
				r.checkLater(name, key.Check)
				return nil
			}
		}
	}
	return fpuzzles.Unknownf("it has a rule that is not supported: %.40q", name)
}
