package main

import (
	"archive/tar"
	"archive/zip"
	"bytes"
	"compress/gzip"
	"errors"
	"io/fs"
	"maps"
	"slices"
	"time"
)

const programName = "sudoku"

// files holds an archive's contents by path.
type files map[string][]byte

// stamp is every file's time, so that a rebuild gives the same checksums.
func stamp() time.Time { return time.Date(2000, time.January, 1, 0, 0, 0, 0, time.UTC) }

func mode(path string) fs.FileMode {
	if path == programName || path == programName+".exe" {
		return 0o755
	}
	return 0o644
}

func (f files) tarGz(folder string) ([]byte, error) {
	var archive bytes.Buffer
	zipped := gzip.NewWriter(&archive)
	w := tar.NewWriter(zipped)
	for _, path := range slices.Sorted(maps.Keys(f)) {
		err := w.WriteHeader(&tar.Header{
			Name: folder + "/" + path, Mode: int64(mode(path)), Size: int64(len(f[path])), ModTime: stamp(),
		})
		if err == nil {
			_, err = w.Write(f[path])
		}
		if err != nil {
			return nil, err
		}
	}
	err := errors.Join(w.Close(), zipped.Close())
	return archive.Bytes(), err
}

func (f files) zip(folder string) ([]byte, error) {
	var archive bytes.Buffer
	w := zip.NewWriter(&archive)
	for _, path := range slices.Sorted(maps.Keys(f)) {
		header := &zip.FileHeader{Name: folder + "/" + path, Method: zip.Deflate, Modified: stamp()}
		header.SetMode(mode(path))
		entry, err := w.CreateHeader(header)
		if err == nil {
			_, err = entry.Write(f[path])
		}
		if err != nil {
			return nil, err
		}
	}
	err := w.Close()
	return archive.Bytes(), err
}
