package seen

import (
	"context"
	"crypto/sha256"

	"sudoku.example/sudoku.git"
	"sudoku.example/sudoku.git/internal/maker/spec"
	"sudoku.example/sudoku.git/internal/rule/samurai"
)

// KeyOfSamurai is [KeyOf] for a samurai.
func KeyOfSamurai(ctx context.Context, s sudoku.Samurai, m Match) (Key, error) {
	switch m {
	case Exact:
		return sha256.Sum256([]byte(s.String())), s.Validate()
	case BySolution:
		solution, err := s.Solve(ctx)
		return SamuraiKey(solution), err
	}
	return SamuraiKey(s), s.Validate()
}

// SamuraiKey hashes the least of a board's eight turns and reflections, with its digits renamed in order.
func SamuraiKey(s sudoku.Samurai) Key {
	digits, least := s.Digits(), ""
	for _, image := range spec.Dihedral.Images(samurai.Side) {
		var names [1 + samurai.Size]uint8
		form, named := make([]uint8, len(image)), uint8(0)
		for i, place := range image {
			if digit := digits[place]; digit != 0 && names[digit] == 0 {
				named++
				names[digit] = named
			}
			form[i] = names[digits[place]]
		}
		if least == "" || string(form) < least {
			least = string(form)
		}
	}
	return sha256.Sum256([]byte(least))
}
