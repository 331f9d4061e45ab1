package rule

import (
	"runtime"
	"sync"
	"weak"

	"sudoku.example/sudoku.git/internal/board"
	"sudoku.example/sudoku.git/internal/geom"
)

// Handle stands for a checked [Set] in one word, and == tells whether two sets are
// equal. The zero value is classic 9×9. A public Shape converts to a Handle for free.
type Handle struct{ shared *sharedSet }

// sharedSet is the one copy of a set, which lasts as long as it has a handle.
type sharedSet struct {
	set  Set
	text string

	mu sync.Mutex
	// A model is many times the size of its set, so a long list of puzzles must not keep theirs.
	model weak.Pointer[Model]
}

var classicSet = &sharedSet{set: Set{Board: board.Classic}}

type setKey struct {
	board Board
	text  string
}

// sharedSets has a weak.Pointer[sharedSet] for the setKey of each set that is in use.
var sharedSets sync.Map

// Handle returns the handle of a checked set, whose rules must not change afterwards.
func (s Set) Handle() Handle {
	if rows, cols, ok := geom.UsualBox(s.Size()); ok && len(s.IrregularRegions()) > 0 {
		s.BoxRows, s.BoxCols = rows, cols // a jigsaw ignores its boxes, so they must not tell two apart
	}
	if s.Board == board.Classic && len(s.Rules) == 0 {
		return Handle{}
	}
	key := setKey{s.Board, s.String()}
	for {
		if known, ok := sharedSets.Load(key); ok {
			if shared := known.(weak.Pointer[sharedSet]).Value(); shared != nil {
				return Handle{shared}
			}
			sharedSets.CompareAndDelete(key, known)
		}
		shared := &sharedSet{set: s, text: key.text}
		entry := weak.Make(shared)
		if _, lostRace := sharedSets.LoadOrStore(key, entry); !lostRace {
			runtime.AddCleanup(shared, func(key setKey) { sharedSets.CompareAndDelete(key, entry) }, key)
			return Handle{shared}
		}
	}
}

// ParseHandle returns the handle of what [Parse] reads. The text of a set that is in use needs no parsing.
func ParseHandle(b Board, text string) (Handle, error) {
	if known, ok := sharedSets.Load(setKey{b, text}); ok {
		if shared := known.(weak.Pointer[sharedSet]).Value(); shared != nil {
			return Handle{shared}, nil
		}
	}
	set, err := Parse(b, text)
	if err != nil {
		return Handle{}, err
	}
	return set.Handle(), nil
}

func (h Handle) get() *sharedSet {
	if h.shared == nil {
		return classicSet
	}
	return h.shared
}

// Set returns the set, whose slices callers must not change.
func (h Handle) Set() Set { return h.get().set }

// Board returns the set's board.
func (h Handle) Board() Board { return h.get().set.Board }

// Text returns [Set.String].
func (h Handle) Text() string { return h.get().text }

// Model returns the set's model, which callers share and must not change. It is
// compiled on first use, and again only if it has gone unused through a garbage collection.
func (h Handle) Model() *Model {
	shared := h.get()
	shared.mu.Lock()
	defer shared.mu.Unlock()
	m := shared.model.Value()
	if m == nil {
		m = shared.set.Compile()
		shared.model = weak.Make(m)
	}
	return m
}
