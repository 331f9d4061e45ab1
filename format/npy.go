package format

import (
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"math"
	"slices"
	"strconv"
	"strings"
)

// This file reads NumPy's .npy: a magic, a header in Python's syntax, and the numbers.

const npyMagic = "\x93NUMPY"

func init() {
	registerFile(fileFormat{
		binary: true,
		magic: func(start string) (matches, sure bool) {
			if len(start) < len(npyMagic) && strings.HasPrefix(npyMagic, start) {
				return len(start) >= 4, false
			}
			return strings.HasPrefix(start, npyMagic), true
		},
		open: func(in *input, d *decoder) document { return &npyArray{decoder: d, in: in} },
	})
}

// maxHeldCells bounds an array in Fortran's order, whose grids are interleaved, so all must be held.
const maxHeldCells = 33_000_000

type npyArray struct {
	*decoder
	in *input

	kind      byte // i, u or f
	width     int  // of a number, in bytes
	bigEndian bool
	cells     int // of a grid; 0 until the header is read
	hasRows   bool
	count     int // of grids
	done      int

	// An array in Fortran's order, as a byte for each cell that indexes its few different numbers.
	held    []uint8
	numbers []string
}

var (
	npyType  = pattern(`['"]descr['"]:\s*['"]([<>|=])([iu][1248]|f[48])['"]`)
	npyShape = pattern(`['"]shape['"]:\s*\(([\d, ]*)\)`)
	npyOrder = pattern(`['"]fortran_order['"]:\s*True`)

	errNpyCutShort = errors.New("the .npy file is cut short")
)

// next reads one grid. It counts as a line, so that whatever follows the array is numbered after it.
func (a *npyArray) next(records []Record, mayWait bool) ([]Record, error) {
	isAtHand := a.cells > 0 && (a.held != nil || len(a.in.text) >= a.cells*a.width)
	switch {
	case !isAtHand && !mayWait:
		return records, errNeedInput
	case a.cells == 0:
		if err := a.readHeader(); err != nil {
			return records, err
		}
	}
	if a.done == a.count {
		return records, errEndOfDocument
	}
	tokens, err := a.nextTokens()
	if err != nil {
		return records, fmt.Errorf("grid %d of %d: %w", a.done+1, a.count, err)
	}
	a.done++
	record := a.fromNumbers(tokens)
	record.Line = a.in.line
	a.in.line++
	return append(records, record), nil
}

func (a *npyArray) nextTokens() ([]string, error) {
	tokens := make([]string, a.cells)
	if a.held == nil {
		data := make([]byte, a.cells*a.width)
		err := a.read(data)
		for cell := range tokens {
			tokens[cell] = a.token(data[cell*a.width:][:a.width])
		}
		return tokens, err
	}
	size := int(math.Sqrt(float64(a.cells)))
	for cell := range tokens {
		index := cell
		if a.hasRows {
			index = cell%size*size + cell/size
		}
		tokens[cell] = a.numbers[a.held[index*a.count+a.done]]
	}
	return tokens, nil
}

func (a *npyArray) read(into []byte) error {
	_, err := io.ReadFull(a.in, into)
	if errors.Is(err, io.EOF) || errors.Is(err, io.ErrUnexpectedEOF) {
		return errNpyCutShort
	}
	return err
}

func (a *npyArray) readHeader() error {
	start, length := make([]byte, len(npyMagic)+2), make([]byte, 4)
	if err := a.read(start); err != nil {
		return err
	}
	lengthBytes := 4
	if version := start[len(npyMagic)]; version == 1 {
		lengthBytes = 2
	}
	if err := a.read(length[:lengthBytes]); err != nil {
		return err
	}
	if binary.LittleEndian.Uint32(length) > maxRecord {
		return errors.New("the header of the .npy file is longer than 1 MiB")
	}
	header := make([]byte, binary.LittleEndian.Uint32(length))
	if err := a.read(header); err != nil {
		return err
	}
	dtype, shape := npyType().FindSubmatch(header), npyShape().FindSubmatch(header)
	if dtype == nil || shape == nil {
		return errors.New("the .npy file is not an array of integers, float32 or float64")
	}
	a.bigEndian, a.kind, a.width = dtype[1][0] == '>', dtype[2][0], int(dtype[2][1]-'0')
	if !a.setShape(string(shape[1])) {
		return fmt.Errorf("the .npy array has the shape (%s), but grids need one like (9, 9), (n, 81) or (n, 9, 9)", excerpt(string(shape[1])))
	}
	if !npyOrder().Match(header) {
		return nil
	}
	return a.holdAll()
}

// holdAll reads an array in Fortran's order.
func (a *npyArray) holdAll() error {
	if a.count > maxHeldCells/a.cells {
		return errors.New("the .npy array is in Fortran's order and has over 33 million cells: save it through numpy.ascontiguousarray")
	}
	a.held = make([]uint8, a.count*a.cells)
	data, indexes := make([]byte, a.width), map[string]uint8{}
	for i := range a.held {
		if err := a.read(data); err != nil {
			return err
		}
		index, known := indexes[string(data)]
		if !known {
			if len(a.numbers) > math.MaxUint8 {
				return errors.New("the .npy array has over 256 different numbers, so it holds no grids")
			}
			index, a.numbers = uint8(len(a.numbers)), append(a.numbers, a.token(data))
			indexes[string(data)] = index
		}
		a.held[i] = index
	}
	return nil
}

// setShape reports false unless the dimensions are those of a grid or a list of grids.
func (a *npyArray) setShape(text string) bool {
	var dims []int
	for _, word := range words(text) {
		n, err := strconv.Atoi(word)
		if err != nil {
			return false
		}
		dims = append(dims, n)
	}
	if len(dims) > 2 && dims[len(dims)-1] == 1 { // a channel, as for a network that reads pictures
		dims = dims[:len(dims)-1]
	}
	if len(dims) == 0 {
		return false
	}
	last := dims[len(dims)-1]
	_, isSize := shapeOfSize(last)
	_, isCells := shapeOfCells(last)
	a.hasRows = isSize && len(dims) > 1 && dims[len(dims)-2] == last && (a.shape == nil || a.shape.Size() == last || !isCells)
	a.cells, dims = last, dims[:len(dims)-1]
	if a.hasRows {
		a.cells, dims = last*last, dims[:len(dims)-1]
	}
	if len(dims) == 2 && dims[1] == 1 { // a channel again
		dims = dims[:1]
	}
	a.count = append(dims, 1)[0]
	return len(dims) <= 1 && (a.hasRows || isCells)
}

// token spells one number.
func (a *npyArray) token(data []byte) string {
	var word [8]byte
	copy(word[:], data)
	if a.bigEndian {
		slices.Reverse(word[:a.width])
	}
	bits, unused := binary.LittleEndian.Uint64(word[:]), 64-8*a.width
	var number float64
	switch {
	case a.kind == 'u':
		return strconv.FormatUint(bits, 10)
	case a.kind == 'i':
		return strconv.FormatInt(int64(bits)<<unused>>unused, 10) // the shifts spread the sign
	case a.width == 4:
		number = float64(math.Float32frombits(uint32(bits)))
	default:
		number = math.Float64frombits(bits)
	}
	if math.IsNaN(number) {
		return "."
	}
	return strconv.FormatFloat(number, 'g', -1, 64)
}

// fromNumbers refuses a number that is too large, which fromTokens could take for pencil marks.
func (a *npyArray) fromNumbers(tokens []string) Record {
	shape, _ := shapeOfCells(len(tokens))
	for cell, token := range tokens {
		if token != "." && token != minusOne && !isNumberUpTo(token, shape.Size()) {
			return failure("%v: %s is not a whole number from 0 to %d", cellAt(cell, shape), token, shape.Size())
		}
	}
	return a.fromTokens(tokens, nil)
}
