package cli

import (
	"path/filepath"
	"slices"
	"strings"

	"sudoku.example/sudoku.git/format"
)

// ownFormats are those that package format lacks.
var ownFormats = []format.Format{parquetFormat, barePDF}

// formatOf returns the format that a file's extension stands for, or "".
func formatOf(path string) format.Format {
	path = strings.TrimSuffix(strings.ToLower(path), ".gz")
	if f := format.Format(strings.TrimPrefix(filepath.Ext(path), ".")); slices.Contains(ownFormats, f) {
		return f
	}
	f, _ := format.ByExtension(path)
	return f
}

// foreignExtensions name kinds of file that have a form of their own, which we don't write.
// Any other name, such as puzzles.dat or week.12, may hold plain lines.
var foreignExtensions = strings.Fields(`
	.ai .apng .avif .bmp .cdr .dxf .emf .eps .epsf .gif .heic .heif .ico .jfif .jp2 .jpe .jpeg .jpg .jxl
	.pbm .pgm .pnm .ppm .ps .psd .svgz .tga .tif .tiff .webp .wmf .xcf
	.azw3 .djvu .doc .docm .docx .dvi .epub .htm .html .idml .indd .mobi .odg .odp .odt .pages .pps .ppt .pptx
	.pub .rtf .sla .tex .xhtml .xps
	.arrow .avro .db .feather .h5 .hdf5 .ipynb .mat .npy .npz .numbers .ods .orc .pickle .pkl .pt .rds
	.safetensors .sqlite .sqlite3 .tfrecord .toml .tsv .xls .xlsb .xlsm .xlsx .yaml .yml
	.7z .br .bz2 .lz4 .lzma .rar .tar .tgz .xz .zip .zst
	.avi .mov .mp3 .mp4 .wav .webm`)

// foreignExtension returns the extension of a name that promises such a file, or "".
func foreignExtension(path string) string {
	extension := filepath.Ext(strings.TrimSuffix(strings.ToLower(path), ".gz"))
	if slices.Contains(foreignExtensions, extension) {
		return extension
	}
	return ""
}

// checkExtension refuses to write plain lines under a name that promises something else.
func (o *output) checkExtension() error {
	extension := foreignExtension(o.path)
	if extension == "" || o.chosenFormat() != "" {
		return nil
	}
	return usagef("cannot write a %s file: use .txt for text, .csv for a spreadsheet, .json or .jsonl for data, "+
		".pdf, .svg or .png for a picture, or give --format", extension)
}

// namesOtherThanPDF reports whether a file's name promises some other kind of file than a PDF.
func namesOtherThanPDF(path string) bool {
	f := formatOf(path)
	return f != "" && f != barePDF || foreignExtension(path) != "" || strings.HasSuffix(strings.ToLower(path), ".gz")
}
