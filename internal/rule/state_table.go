package rule

import (
	"encoding/binary"
	"slices"
	"sync"
)

// The most states that the machine of one line may reach, and that those of a model may between
// them. A state counts once for each place in the line. Compiling cannot be cancelled, and these keep it short.
const (
	maxStates      = 1 << 16
	maxModelStates = 1 << 20
)

// A stateTable is a [Machine] unrolled along a line, with a layer of states before each cell and
// one state at the end. State 0 is the start. It has no dead end, and no two states that act alike.
type stateTable struct {
	layers   []int    // the first state of each
	moves    [][]move // of each state, into the next layer
	explored int      // how many states the machine reached
}

// A move leads to a state on reading any of some digits.
type move struct {
	to     int32
	digits uint32
}

// stateTables keeps the tables in use, since a generator compiles the same rules many times.
var stateTables struct {
	sync.Mutex
	known    map[stateTableKey]*stateTable
	explored int
}

type stateTableKey struct {
	machine      any // of any type of Machine
	size, length int
}

// tableOf returns a machine's table for a line, or nil if it has too many states.
func tableOf[S comparable, M Machine[S]](machine M, size, length int) *stateTable {
	cache, key := &stateTables, stateTableKey{machine, size, length}
	cache.Lock()
	defer cache.Unlock()
	if t := cache.known[key]; t != nil {
		return t
	}
	next, accepts := explore(machine, size, length)
	if next == nil {
		return nil
	}
	t := minimize(next, accepts, size)
	if cache.explored += t.explored; cache.known == nil || cache.explored > maxModelStates {
		cache.known, cache.explored = map[stateTableKey]*stateTable{}, t.explored // so that memory stays flat
	}
	cache.known[key] = t
	return t
}

// noState follows a digit that may not come next.
const noState = -1

// explore numbers the states that a machine reaches, from 0 in each layer. In layer i, state s and digit d lead
// to next[i][s*size+d-1]. It returns nil if there are too many, and otherwise which of the last layer's accept.
func explore[S comparable, M Machine[S]](machine M, size, length int) (next [][]int32, accepts []bool) {
	states, explored := []S{machine.Start()}, 1
	next = make([][]int32, length)
	for i := range next {
		var reached []S
		numbers := map[S]int32{}
		for _, state := range states {
			for digit := 1; digit <= size; digit++ {
				to, ok := machine.Next(state, digit)
				number, met := numbers[to]
				if !ok {
					number = noState
				} else if !met {
					number = int32(len(reached))
					numbers[to], reached = number, append(reached, to)
				}
				next[i] = append(next[i], number)
			}
			if explored+len(reached) > maxStates {
				return nil, nil
			}
		}
		states, explored = reached, explored+len(reached)
	}
	for _, state := range states {
		accepts = append(accepts, machine.Accepts(state))
	}
	return next, accepts
}

// minimize goes back from the end of the line, dropping dead ends and merging the states whose moves are equal.
func minimize(next [][]int32, accepts []bool, size int) *stateTable {
	t := &stateTable{explored: len(accepts)}
	merged := make([]int32, len(accepts)) // the new number, within its layer, of each state of the layer after
	for state, ok := range accepts {
		if !ok {
			merged[state] = noState
		}
	}
	layers := make([][][]move, len(next))
	for i := range slices.Backward(next) {
		t.explored += len(next[i]) / size
		layers[i], merged = mergeLayer(next[i], merged, size)
	}
	for _, layer := range layers {
		t.layers, t.moves = append(t.layers, len(t.moves)), append(t.moves, layer...)
		for _, moves := range layer {
			for i := range moves {
				moves[i].to += int32(len(t.moves))
			}
		}
	}
	t.layers, t.moves = append(t.layers, len(t.moves)), append(t.moves, nil)
	return t
}

// mergeLayer returns the moves of a layer's different states, and the new number of each old one.
func mergeLayer(next, after []int32, size int) (layer [][]move, merged []int32) {
	numbers := map[string]int32{"": noState}
	for targets := range slices.Chunk(next, size) {
		var moves []move
		for d, to := range targets {
			if to == noState || after[to] == noState {
				continue
			}
			if i := slices.IndexFunc(moves, func(m move) bool { return m.to == after[to] }); i >= 0 {
				moves[i].digits |= 1 << d
			} else {
				moves = append(moves, move{after[to], 1 << d})
			}
		}
		var key []byte
		for _, m := range moves {
			key = binary.LittleEndian.AppendUint64(key, uint64(m.to)<<32|uint64(m.digits))
		}
		if _, met := numbers[string(key)]; !met {
			numbers[string(key)], layer = int32(len(layer)), append(layer, moves)
		}
		merged = append(merged, numbers[string(key)])
	}
	return layer, merged
}
