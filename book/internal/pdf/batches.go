package pdf

import (
	"bufio"
	"bytes"
	"cmp"
	"fmt"
	"slices"
	"strconv"

	"codeberg.org/go-pdf/fpdf"
)

// fpdf keeps every page uncompressed until the end, which for a long book takes a gigabyte. So all
// pages but the first batch are drawn in documents of their own, whose drawings are written
// out at once. They take the place of the blank pages that the main document has for them.
const batchPages = 100

// object is a numbered part of a PDF file.
type object struct {
	number, offset int
	body           []byte // all that follows its number
}

// drawingOf returns the number of the object that holds a page's drawing: fpdf gives each page two, from 3 on.
func drawingOf(page int) int { return 2 + 2*page }

// parsedFile is a file that fpdf wrote, less its table of offsets.
type parsedFile struct {
	header, trailer []byte
	objects         []object // in the file's order
}

func finish(document *fpdf.Fpdf) (f parsedFile, _ error) {
	var out bytes.Buffer
	if err := document.Output(&out); err != nil {
		return f, fmt.Errorf("making the PDF: %w", err)
	}
	file := out.Bytes()
	end := bytes.LastIndex(file, []byte("\nxref\n")) + 1
	table, trailer, _ := bytes.Cut(file[end:], []byte("\ntrailer\n"))
	f.trailer, _, _ = bytes.Cut(trailer, []byte("startxref"))
	for i, row := range bytes.Split(table, []byte("\n"))[3:] { // after two lines of heading and object 0
		offset, err := strconv.Atoi(string(row[:10]))
		if err != nil {
			return f, fmt.Errorf("making the PDF: %w", err)
		}
		f.objects = append(f.objects, object{number: i + 1, offset: offset})
	}
	slices.SortFunc(f.objects, func(a, b object) int { return cmp.Compare(a.offset, b.offset) })
	for i, o := range slices.Backward(f.objects) {
		_, f.objects[i].body, _ = bytes.Cut(file[o.offset:end], []byte(" "))
		end = o.offset
	}
	f.header = file[:end]
	return f, nil
}

// joiner writes one file from the objects of several.
type joiner struct {
	w       *bufio.Writer // which keeps the first error
	size    int
	offsets map[int]int // by the object's number
}

func (j *joiner) printf(format string, args ...any) {
	n, _ := fmt.Fprintf(j.w, format, args...)
	j.size += n
}

func (j *joiner) put(from parsedFile, number int, body []byte) {
	if j.size == 0 {
		j.printf("%s", from.header)
	}
	j.offsets[number] = j.size
	j.printf("%d %s", number, body)
}

// addBatch writes the drawings of a batch, which comes after so many pages.
func (j *joiner) addBatch(batch *fpdf.Fpdf, pagesBefore int) error {
	f, err := finish(batch)
	if err != nil {
		return err
	}
	for page := 1; page <= batch.PageCount(); page++ {
		i := slices.IndexFunc(f.objects, func(o object) bool { return o.number == drawingOf(page) })
		j.put(f, drawingOf(pagesBefore+page), f.objects[i].body)
	}
	return j.w.Flush()
}

// addMain ends the file with the main document, less what the batches replaced and the dates that fpdf always writes.
func (j *joiner) addMain(main *fpdf.Fpdf) error {
	const dates = "/CreationDate (D:19700101000000)\n/ModDate (D:19700101000000)\n"
	f, err := finish(main)
	if err != nil {
		return err
	}
	for _, o := range f.objects {
		if j.offsets[o.number] == 0 {
			j.put(f, o.number, bytes.Replace(o.body, []byte(dates), nil, 1))
		}
	}
	table := j.size
	j.printf("xref\n0 %d\n0000000000 65535 f \n", len(f.objects)+1)
	for i := range f.objects {
		j.printf("%010d 00000 n \n", j.offsets[i+1])
	}
	j.printf("trailer\n%sstartxref\n%d\n%%%%EOF\n", f.trailer, table)
	return j.w.Flush()
}
