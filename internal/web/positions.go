package web

import (
	"bytes"
	"encoding/binary"
)

// The layout of Go's table of functions, from runtime/symtab.go and internal/abi/symtab.go.
// A release of Go that changes it also changes tableStart, and its tables are then left whole.
const (
	tableStart = "\xf1\xff\xff\xff\x00\x00\x01\x08"

	// The 64-bit words of its header.
	functionCount, namesAt, pcTablesAt, functionsAt = 1, 4, 7, 8

	// The 32-bit words of a function's record, which its pcdata and then its funcdata follow.
	name, pcSP, pcFile, pcLine, pcDataCount, unit, startLine, funcDataCount, recordWords = 1, 4, 5, 6, 7, 8, 9, 10, 11

	unsafePoints, inlineIndexes, liveArguments = 0, 2, 3 // of pcdata
	inlineTree, argumentInfo, liveArgumentInfo = 3, 5, 6 // of funcdata
)

// dropSourcePositions blanks the names, files and lines of a program's functions, which only
// a traceback prints. It keeps what the collector and recover need to walk a stack.
func dropSourcePositions(memory []byte) {
	start := bytes.LastIndex(memory, []byte(tableStart))
	if start < 0 {
		return
	}
	table, order := memory[start:], binary.LittleEndian
	header := func(word int) int { return int(order.Uint64(table[8*word:])) }
	pcTables, functions := table[header(pcTablesAt):header(functionsAt)], table[header(functionsAt):]
	kept, moved := []byte{0}, map[uint32]uint32{0: 0} // offset 0 means no table

	for i := range header(functionCount) {
		record := functions[order.Uint32(functions[8*i+4:]):]
		get := func(word int) uint32 { return order.Uint32(record[4*word:]) }
		set := func(word int, value uint32) { order.PutUint32(record[4*word:], value) }
		keep := func(word int) {
			at := get(word)
			if _, found := moved[at]; !found {
				moved[at], kept = uint32(len(kept)), append(kept, firstPCTable(pcTables[at:])...)
			}
			set(word, moved[at])
		}
		for _, word := range []int{name, pcFile, pcLine, unit, startLine} {
			set(word, 0)
		}
		keep(pcSP)
		pcData := int(get(pcDataCount))
		for j := range pcData {
			if j == unsafePoints || j == inlineIndexes || j == liveArguments { // WebAssembly is never preempted
				set(recordWords+j, 0)
			}
			keep(recordWords + j)
		}
		for j := range int(get(funcDataCount) >> 24) {
			if j == inlineTree || j == argumentInfo || j == liveArgumentInfo {
				set(recordWords+pcData+j, ^uint32(0))
			}
		}
	}
	clear(table[header(namesAt):header(functionsAt)])
	copy(pcTables, kept)
}

// firstPCTable returns the pairs of numbers up to a zero, which ends them unless it comes first.
func firstPCTable(tables []byte) []byte {
	rest := cursor(tables)
	for rest.number(); ; {
		if rest.number(); rest.number() == 0 {
			return tables[:len(tables)-len(rest)]
		}
	}
}
