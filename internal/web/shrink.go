package web

import (
	"encoding/binary"
	"errors"
	"slices"
)

// This file follows https://webassembly.github.io/spec/core/binary/modules.html.
const (
	headerLength = 8
	dataSection  = 11

	activeSegment = 0x00
	opI32Const    = 0x41
	opEnd         = 0x0b
)

// cursor is the bytes that are yet to be read.
type cursor []byte

func (c *cursor) take(n int) (taken []byte) {
	taken, *c = (*c)[:n], (*c)[n:]
	return taken
}

// number reads a LEB128 number that is not negative.
func (c *cursor) number() int {
	value, length := binary.Uvarint(*c)
	c.take(length)
	return int(value)
}

// sized reads a length, and then that many bytes.
func (c *cursor) sized() cursor { return c.take(c.number()) }

func appendSized(to, content []byte) []byte {
	return append(binary.AppendUvarint(to, uint64(len(content))), content...)
}

// shrink returns a module of Go's linker in a form that compresses better.
func shrink(wasm cursor) ([]byte, error) {
	shrunk := slices.Clone(wasm.take(headerLength))
	for len(wasm) > 0 {
		id, section := wasm.take(1)[0], wasm.sized()
		if id == dataSection {
			memory, err := memoryOf(section)
			if err != nil {
				return nil, err
			}
			section = appendSized([]byte{1, activeSegment, opI32Const, 0, opEnd}, memory)
		}
		shrunk = appendSized(append(shrunk, id), section)
	}
	return shrunk, nil
}

// memoryOf joins a data section's segments. The linker leaves out each run of zeros, which
// makes 100,000 of them, and their addresses compress far worse than the zeros would.
func memoryOf(section cursor) (memory []byte, _ error) {
	for range section.number() {
		kind, address, end := section.take(2), section.number(), section.take(1)
		if kind[0] != activeSegment || kind[1] != opI32Const || end[0] != opEnd {
			return nil, errors.New("the WebAssembly has an unknown kind of data segment")
		}
		content := section.sized()
		memory = append(memory, make([]byte, max(0, address+len(content)-len(memory)))...)
		copy(memory[address:], content)
	}
	return memory, nil
}
