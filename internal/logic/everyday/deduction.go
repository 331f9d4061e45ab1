package everyday

import "sudoku.example/sudoku.git/internal/logic"

// These build the parts of a [logic.Deduction], and read them back for its sentence.

// marks lists the same digits in each of some cells.
func marks(cells cellSet, digits uint32) (list []logic.Marks) {
	for cell := range cells.all() {
		list = append(list, logic.Marks{Cell: cell, Digits: digits})
	}
	return list
}

func cellsOf(list []logic.Marks) (cells []int) {
	for _, m := range list {
		cells = append(cells, m.Cell)
	}
	return cells
}

func digitsOf(list []logic.Marks) (digits uint32) {
	for _, m := range list {
		digits |= m.Digits
	}
	return digits
}

// claim returns the statement that one of the cells holds a digit.
func claim(digit int, cells ...int) logic.Link {
	link := logic.Link{Candidate: logic.Candidate{Cell: cells[0], Digit: digit}, House: -1}
	if len(cells) > 1 {
		link.Group = cells
	}
	return link
}

// alternate makes a chain of claims: if the first is false, then the second is true,
// the third is false, and so on.
func alternate(claims ...logic.Link) [][]logic.Link {
	for i := 1; i < len(claims); i++ {
		claims[i].True, claims[i].From = i%2 == 1, []int{i - 1}
	}
	return [][]logic.Link{claims}
}
