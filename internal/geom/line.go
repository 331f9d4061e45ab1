package geom

import "encoding/binary"

// The 9×9 text routines take eight cells at a time, as the bytes of one word,
// because reading a puzzle must cost much less than solving it. They rest on two
// facts: adding 0x7f to an ASCII byte sets its top bit unless the byte is 0, and
// '.' is '0' less 2.

// eachByte, times a byte, repeats that byte across a word.
const eachByte = 0x0101010101010101

// DecodeLine reads 81 characters and reports whether each is 0-9 or a dot.
func DecodeLine(cells *[81]uint8, text *[81]byte) bool {
	var bad uint64 // the top bit of a byte marks a bad character
	decode := func(i int) {
		word := binary.LittleEndian.Uint64(text[i:])
		dots := ^((word ^ '.'*eachByte) + 0x7f*eachByte) >> 7 & eachByte // 1 in each byte that is a dot
		digits := (word + 2*dots) ^ '0'*eachByte                         // dots become '0', and then '0' to '9' become 0 to 9
		bad |= word | (digits + 0x76*eachByte)                           // not ASCII, or above 9, since 10 + 0x76 is 0x80
		binary.LittleEndian.PutUint64(cells[i:], digits)
	}
	// Constant offsets need no bounds checks. The last two words overlap.
	decode(0)
	decode(8)
	decode(16)
	decode(24)
	decode(32)
	decode(40)
	decode(48)
	decode(56)
	decode(64)
	decode(72)
	decode(73)
	return bad&(0x80*eachByte) == 0
}

// EncodeLine writes 81 cells as digits and dots.
func EncodeLine(text *[81]byte, cells *[81]uint8) {
	encode := func(i int) {
		digits := binary.LittleEndian.Uint64(cells[i:])
		filled := (digits + 0x7f*eachByte) >> 7 & eachByte // 1 in each byte that is not a blank
		binary.LittleEndian.PutUint64(text[i:], digits+'.'*eachByte+2*filled)
	}
	encode(0)
	encode(8)
	encode(16)
	encode(24)
	encode(32)
	encode(40)
	encode(48)
	encode(56)
	encode(64)
	encode(72)
	encode(73)
}
