// Package seen remembers puzzles, so that none is used twice, even in disguise.
package seen

import "encoding/binary"

// Set holds keys in 17 to 19 bytes each. Its entries never move, so growing leaves
// almost no garbage. The zero value is empty, and it is not safe for concurrent use.
type Set struct {
	shards [16]shard // so that 32-bit links outlast any machine's memory
}

const (
	chunkSize = 512
	maxChain  = 4 // on average
)

type shard struct {
	chains []link
	chunks []*[chunkSize]entry
	count  link
}

// A link is an entry's number, counted from 1.
type link uint32

type entry struct {
	print fingerprint
	next  link
}

// With the shard, a fingerprint keeps 100 bits of a key. Among a billion puzzles,
// the chance that any two share those is under one in a trillion.
type fingerprint [3]uint32

func (s *Set) find(key Key) (*shard, fingerprint) {
	word := func(i int) uint32 { return binary.LittleEndian.Uint32(key[4*i:]) }
	return &s.shards[int(key[12])%len(s.shards)], fingerprint{word(0), word(1), word(2)}
}

// Has reports whether the key was added.
func (s *Set) Has(key Key) bool {
	sh, f := s.find(key)
	return sh.has(f)
}

// Add adds a key, and reports whether it is new.
func (s *Set) Add(key Key) bool {
	sh, f := s.find(key)
	if sh.has(f) {
		return false
	}
	if uint64(sh.count) == maxChain*uint64(len(sh.chains)) {
		sh.grow()
	}
	if sh.count%chunkSize == 0 {
		sh.chunks = append(sh.chunks, new([chunkSize]entry))
	}
	sh.count++
	sh.at(sh.count).print = f
	sh.chain(sh.count)
	return true
}

func (sh *shard) at(l link) *entry { return &sh.chunks[(l-1)/chunkSize][(l-1)%chunkSize] }

func (sh *shard) head(f fingerprint) *link { return &sh.chains[f[0]&uint32(len(sh.chains)-1)] }

func (sh *shard) has(f fingerprint) bool {
	if sh.count == 0 {
		return false
	}
	for l := *sh.head(f); l != 0; l = sh.at(l).next {
		if sh.at(l).print == f {
			return true
		}
	}
	return false
}

func (sh *shard) chain(l link) {
	e := sh.at(l)
	head := sh.head(e.print)
	e.next, *head = *head, l
}

func (sh *shard) grow() {
	sh.chains = make([]link, max(2*len(sh.chains), chunkSize/maxChain))
	for l := range sh.count {
		sh.chain(l + 1)
	}
}
