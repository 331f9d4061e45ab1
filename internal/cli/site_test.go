package cli

import (
	"maps"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"

	"sudoku.example/sudoku.git/internal/web"
)

func TestASiteReplacesOnlyItsOwnFiles(t *testing.T) {
	folder := t.TempDir()
	first := web.Files{"index.html": []byte("1"), "app-1/board/a.js": []byte("a"), "edited.js": []byte("e")}
	second := web.Files{"index.html": []byte("2"), "app-2/a.js": []byte("a")}
	write := func(site web.Files) error { return new(app).writeSite(t.Context(), folder, maps.Clone(site)) }
	contents := func() web.Files {
		files, err := web.ReadFolder(folder)
		if err != nil {
			t.Fatal(err)
		}
		return files
	}
	own := web.Files{"CNAME": []byte("example.com"), "edited.js": []byte("mine")}
	for _, err := range []error{write(first), own.Write(folder), write(second)} {
		if err != nil {
			t.Fatal(err)
		}
	}
	got, want := contents(), maps.Clone(second)
	maps.Copy(want, own)
	delete(got, siteRecord)
	if _, err := os.Stat(filepath.Join(folder, "app-1")); err == nil || !reflect.DeepEqual(got, want) {
		t.Errorf("the folder holds %q; app-1: %v", got, err)
	}

	for _, name := range []string{"index.html", siteRecord} {
		if err := (web.Files{name: []byte("mine")}).Write(folder); err != nil {
			t.Fatal(err)
		}
		before := contents()
		if err := write(second); err == nil || !strings.Contains(err.Error(), name) || !reflect.DeepEqual(contents(), before) {
			t.Errorf("over the user's %s: %v, and the folder holds %q", name, err, contents())
		}
	}
}
