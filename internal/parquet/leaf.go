package parquet

import (
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"math"
	"math/big"
	"strconv"
	"strings"
	"time"
	"unicode/utf8"

	"github.com/parquet-go/jsonlite"
	pq "github.com/parquet-go/parquet-go"
	"github.com/parquet-go/parquet-go/format"
)

// A leaf is a column of plain values, perhaps inside lists.
type leaf struct {
	column *pq.Column
	key    []byte
	spell  func(text []byte, v pq.Value) []byte

	pages  pq.Pages
	page   pq.Page
	values pq.ValueReader // of the page, or nil once it is used up
	buffer [128]pq.Value
	ahead  []pq.Value // in the buffer
}

// isInStruct reports whether the column's path has a name beyond its first, and the two that each list adds.
func (l *leaf) isInStruct() bool { return len(l.column.Path()) > 1+2*l.column.MaxRepetitionLevel() }

func (l *leaf) start(pages pq.Pages) {
	if l.pages != nil {
		_ = l.pages.Close() // it only frees buffers
	}
	l.pages, l.values, l.ahead = pages, nil, nil
}

// readAhead makes sure of a value, or returns io.EOF at the end of the row group.
func (l *leaf) readAhead() (err error) {
	for len(l.ahead) == 0 {
		if l.values == nil {
			pq.Release(l.page)
			if l.page, err = l.pages.ReadPage(); err != nil {
				return err
			}
			l.values = l.page.Values()
		}
		n, err := l.values.ReadValues(l.buffer[:])
		if err != nil && !errors.Is(err, io.EOF) {
			return err
		}
		if l.ahead = l.buffer[:n]; err != nil || n == 0 {
			l.values = nil
		}
	}
	return nil
}

// appendRow appends the next row's value. A value's repetition level is the depth of the list that it continues.
func (l *leaf) appendRow(line []byte) ([]byte, error) {
	if err := l.readAhead(); err != nil {
		return nil, err
	}
	depth, start := l.column.MaxRepetitionLevel(), len(line)
	for count, level := 1, 0; ; count++ {
		v := l.ahead[0]
		l.ahead, line = l.ahead[1:], append(line, strings.Repeat("[", depth-level)...)
		switch {
		case len(line) > maxRow || isBytes(v) && len(v.ByteArray()) > maxRow:
			return nil, errors.New("a row is longer than 1 MiB")
		case v.IsNull():
			line = append(line, "null"...)
		default:
			line = l.spell(line, v)
		}
		if depth == 0 {
			return line, nil
		}
		switch err := l.readAhead(); {
		case err == nil:
			level = l.ahead[0].RepetitionLevel()
		case errors.Is(err, io.EOF):
			level = 0
		default:
			return nil, err
		}
		line = append(line, strings.Repeat("]", depth-level)...)
		switch {
		case level > 0:
			line = append(line, ',')
		case count == 1 && v.IsNull(): // no list, or an empty one
			return append(line[:start], "null"...), nil
		default:
			return line, nil
		}
	}
}

func isBytes(v pq.Value) bool { return v.Kind() == pq.ByteArray || v.Kind() == pq.FixedLenByteArray }

// speller returns a function that appends a value of some type as JSON.
func speller(t pq.Type) func(text []byte, v pq.Value) []byte {
	var logical format.LogicalTypeValue
	if t.LogicalType() != nil {
		logical = t.LogicalType().Value
	}
	_, isDate := logical.(*format.DateType)
	_, isTime := logical.(*format.TimeType)
	_, isUUID := logical.(*format.UUIDType)
	_, isHalf := logical.(*format.Float16Type)
	decimal, _ := logical.(*format.DecimalType)
	stamp, _ := logical.(*format.TimestampType)
	return func(text []byte, v pq.Value) []byte {
		switch kind := v.Kind(); {
		case decimal != nil:
			return appendDecimal(text, v, int(decimal.Scale))
		case stamp != nil:
			perSecond := int64(time.Second / stamp.Unit.Value.Duration())
			return jsonlite.AppendTime(text, time.Unix(v.Int64()/perSecond, v.Int64()%perSecond*(1e9/perSecond)).UTC())
		case isUUID:
			id := v.ByteArray()
			return fmt.Appendf(text, `"%x-%x-%x-%x-%x"`, id[:4], id[4:6], id[6:8], id[8:10], id[10:])
		case isHalf:
			return appendFloat(text, halfFloat(binary.LittleEndian.Uint16(v.ByteArray())), 32)
		case isBytes(v):
			if !utf8.Valid(v.ByteArray()) {
				return jsonlite.AppendBytes(text, v.ByteArray()) // as base64
			}
			return jsonlite.AppendQuote(text, string(v.ByteArray()))
		case kind == pq.Float:
			return appendFloat(text, float64(v.Float()), 32)
		case kind == pq.Double:
			return appendFloat(text, v.Double(), 64)
		}
		spelt, err := pq.String().Type().ConvertValue(v, t)
		switch {
		case err != nil:
			return jsonlite.AppendQuote(text, v.String())
		case isDate || isTime || v.Kind() == pq.Int96:
			return jsonlite.AppendQuote(text, string(spelt.ByteArray()))
		}
		return append(text, spelt.ByteArray()...)
	}
}

// halfFloat decodes IEEE 754's binary16. It gives NaN for an infinity too.
func halfFloat(bits uint16) float64 {
	exponent, fraction := int(bits>>10&31), float64(bits&1023)
	switch {
	case exponent == 31:
		return math.NaN()
	case exponent > 0:
		fraction += 1024
	}
	return math.Copysign(math.Ldexp(fraction, max(exponent, 1)-25), float64(int16(bits)))
}

// appendFloat keeps the point of a whole number, so that a rating of 2.0 is spelt as we write it.
func appendFloat(text []byte, x float64, bits int) []byte {
	switch {
	case math.IsNaN(x) || math.IsInf(x, 0):
		return append(text, "null"...)
	case x == math.Trunc(x):
		return strconv.AppendFloat(text, x, 'f', 1, bits)
	}
	return strconv.AppendFloat(text, x, 'f', -1, bits)
}

func appendDecimal(text []byte, v pq.Value, scale int) []byte {
	const mostDigits = 76 // as in Arrow
	n := new(big.Int)
	switch v.Kind() {
	case pq.Int32:
		n.SetInt64(int64(v.Int32()))
	case pq.Int64:
		n.SetInt64(v.Int64())
	default: // big-endian, in two's complement
		bytes := v.ByteArray()
		if n.SetBytes(bytes); len(bytes) > 0 && bytes[0] >= 0x80 {
			n.Sub(n, new(big.Int).Lsh(big.NewInt(1), 8*uint(len(bytes))))
		}
	}
	scale = min(scale, mostDigits)
	unit := new(big.Int).Exp(big.NewInt(10), big.NewInt(int64(scale)), nil)
	return append(text, new(big.Rat).SetFrac(n, unit).FloatString(scale)...)
}
