package dataset

import (
	"context"

	"sudoku.example/sudoku.git"
	"sudoku.example/sudoku.git/internal/maker/spec"
	"sudoku.example/sudoku.git/internal/rng"
	"sudoku.example/sudoku.git/internal/rule/samurai"
)

// fillFromSamurai is fillFromGrid for a samurai.
func (o *Options) fillFromSamurai(ctx context.Context, r *row, e *Example, seed string, disguise uint64) error {
	r.Question, r.Answer = e.Samurai.Grid.String(), e.Samurai.Solution.String()
	if disguise > 0 {
		r.Question, r.Answer = shuffleSamurai(r.Question, seed, disguise), shuffleSamurai(r.Answer, seed, disguise)
	}
	if !o.Steps && !o.Trace {
		return nil
	}
	question, err := sudoku.ParseSamurai(r.Question)
	if err != nil {
		return err
	}
	return o.addSteps(r, o.Tutor.SamuraiSteps(ctx, sudoku.SamuraiPosition{Clues: question}))
}

// shuffleSamurai turns or reflects a board's text, and relabels its digits. The draws are frozen.
func shuffleSamurai(board, seed string, index uint64) string {
	key := rng.NewKey(seed, "shuffle samurai")
	stream := key.Stream(index)
	images, labels := spec.Dihedral.Images(samurai.Side), []byte("0123456789")
	image := images[stream.IntN(len(images))]
	rng.Shuffle(&stream, labels[1:])
	moved := []byte(board) // every image has the same holes
	for place, from := range image {
		if board[from] != '.' {
			moved[place] = labels[board[from]-'0']
		}
	}
	return string(moved)
}
