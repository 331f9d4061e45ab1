package main

import (
	"archive/tar"
	"archive/zip"
	"bytes"
	"compress/gzip"
	"io/fs"
	"testing"
)

func TestLicencesCoverGoTheLibrariesAndTheFont(t *testing.T) {
	found, err := licences([]string{"GOOS=linux", "GOARCH=amd64"})
	if err != nil {
		t.Fatal(err)
	}
	for path, phrase := range map[string]string{
		"licences/go/LICENSE":                                   "The Go Authors",
		"licences/github.com/spf13/cobra/LICENSE.txt":           "Apache License",
		"licences/codeberg.org/go-fonts/liberation/LICENSE-SIL": "SIL OPEN FONT LICENSE",
	} {
		if !bytes.Contains(found[path], []byte(phrase)) {
			t.Errorf("%s lacks %q", path, phrase)
		}
	}
}

func TestArchivesUnpackWithARunnableProgram(t *testing.T) {
	contents := files{"sudoku": []byte("program"), "z/notes": []byte("text")}

	archive, err := contents.tarGz("top")
	if err != nil {
		t.Fatal(err)
	}
	unzipped, err := gzip.NewReader(bytes.NewReader(archive))
	if err != nil {
		t.Fatal(err)
	}
	if first, err := tar.NewReader(unzipped).Next(); err != nil || first.Name != "top/sudoku" || first.Mode != 0o755 {
		t.Errorf("the tar starts with %+v, %v", first, err)
	}

	if archive, err = contents.zip("top"); err != nil {
		t.Fatal(err)
	}
	folder, err := zip.NewReader(bytes.NewReader(archive), int64(len(archive)))
	if err != nil {
		t.Fatal(err)
	}
	if text, err := fs.ReadFile(folder, "top/z/notes"); err != nil || string(text) != "text" {
		t.Errorf("the zip holds %q, %v", text, err)
	}
}
