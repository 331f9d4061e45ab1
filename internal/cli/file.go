package cli

import (
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
)

// writeFile makes a file appear whole, if write succeeds, or not at all.
func (a *app) writeFile(ctx context.Context, path string, by access, write func(io.Writer) error) error {
	return a.writeFiles(ctx, []string{path}, by, func(files []io.Writer) error { return write(files[0]) })
}

// writeFiles is writeFile for files that belong together: none appears until all
// are safely written. The writers are not buffered.
func (a *app) writeFiles(ctx context.Context, paths []string, by access, write func([]io.Writer) error) error {
	set := fileSet{app: a}
	defer set.discard()
	var writers []io.Writer
	for _, path := range paths {
		t, err := set.create(path, by)
		if err != nil {
			return err
		}
		writers = append(writers, t)
	}
	if err := write(writers); err != nil {
		return err
	}
	return set.commit(ctx)
}

// fileSet holds temporary files that appear together. Its user defers discard.
type fileSet struct {
	app   *app
	files []*tempFile
}

func (s *fileSet) create(path string, by access) (*tempFile, error) {
	if err := s.app.guard.willWrite(path, by); err != nil {
		return nil, err
	}
	t, err := s.app.tempFiles.create(path)
	if err != nil {
		return nil, writeError(path, err)
	}
	s.files = append(s.files, t)
	return t, nil
}

// add writes a whole file and closes it, so that a set can have more files than may be open at once.
func (s *fileSet) add(path string, write func(io.Writer) error) error {
	t, err := s.create(path, replacing)
	if err != nil {
		return err
	}
	if err := write(t); err != nil {
		return err
	}
	return t.finish()
}

func (s *fileSet) commit(ctx context.Context) error {
	for _, t := range s.files {
		if err := t.finish(); err != nil {
			return err
		}
	}
	if err := ctx.Err(); err != nil {
		return err
	}
	for _, t := range s.files {
		if t.target != "" {
			if err := os.Rename(t.file.Name(), t.target); err != nil {
				return writeError(t.path, err)
			}
		}
	}
	return nil
}

func (s *fileSet) discard() {
	for _, t := range s.files {
		t.discard()
	}
}

// inFolders makes folders for write, and takes the new ones away again if that fails.
func inFolders(folders []string, write func() error) (err error) {
	var made []string
	defer func() {
		if err != nil {
			slices.Sort(made)
			for _, folder := range slices.Backward(made) {
				_ = os.Remove(folder) // only if it is empty
			}
		}
	}()
	for _, folder := range folders {
		for f := filepath.Clean(folder); f != filepath.Dir(f); f = filepath.Dir(f) {
			if _, err := os.Lstat(f); errors.Is(err, fs.ErrNotExist) {
				made = append(made, f)
			}
		}
		if err := os.MkdirAll(folder, 0o777); err != nil {
			return fmt.Errorf("cannot make the folder %s: %w", folder, withoutPath(err))
		}
	}
	return write()
}

// tempFile is written beside its target and then renamed.
type tempFile struct {
	file   *os.File
	path   string // as the user gave it
	target string // with links followed; empty for a device or pipe, which is written directly
	closed bool
}

// tempFiles remembers every temporary file, for an exit that cannot wait for the command.
type tempFiles struct {
	mu  sync.Mutex
	all []*tempFile
}

func (ts *tempFiles) create(path string) (*tempFile, error) {
	older, err := os.Stat(path)
	switch {
	case errors.Is(err, fs.ErrNotExist):
	case err != nil:
		return nil, err
	case older.IsDir():
		return nil, errors.New("it is a folder")
	default:
		// A rename would get round the older file's permissions.
		file, err := os.OpenFile(path, os.O_WRONLY|os.O_APPEND, 0)
		if err != nil || !older.Mode().IsRegular() || isOpenStream(path) {
			return &tempFile{file: file, path: path}, err
		}
		_ = file.Close()
	}
	t := &tempFile{path: path, target: followLinks(path)}
	ts.mu.Lock()
	defer ts.mu.Unlock()
	dir, _ := filepath.Split(t.target)
	t.file, err = os.OpenFile(dir+".sudoku-"+rand.Text()[:10]+".tmp", os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if err != nil {
		return nil, err
	}
	if older != nil {
		_ = t.file.Chmod(older.Mode().Perm()) // some file systems have no permissions
	}
	ts.all = append(ts.all, t)
	return t, nil
}

// isOpenStream reports whether a path names something that the shell has opened.
func isOpenStream(path string) bool {
	return strings.HasPrefix(path, "/dev/fd/") || path == "/dev/stderr"
}

// followLinks, unlike filepath.EvalSymlinks, also follows a link to a file that is yet to be made.
func followLinks(path string) string {
	for range 40 {
		link, err := os.Readlink(path)
		if err != nil {
			break
		}
		if dir, _ := filepath.Split(path); !filepath.IsAbs(link) {
			link = dir + link
		}
		path = link
	}
	return path
}

// abandon comes just before the exit. It keeps the lock, so that no new file can appear.
func (ts *tempFiles) abandon() {
	ts.mu.Lock()
	for _, t := range ts.all {
		t.discard()
	}
}

func (t *tempFile) Write(p []byte) (int, error) {
	n, err := t.file.Write(p)
	if err != nil {
		err = writeError(t.path, err)
	}
	return n, err
}

// finish syncs because some file systems report a full disk only then.
func (t *tempFile) finish() error {
	if t.closed {
		return nil
	}
	t.closed = true
	if t.target != "" {
		if err := t.file.Sync(); err != nil && !errors.Is(err, errors.ErrUnsupported) {
			return writeError(t.path, err)
		}
	}
	if err := t.file.Close(); err != nil {
		return writeError(t.path, err)
	}
	return nil
}

// discard does nothing once the file has been renamed.
func (t *tempFile) discard() {
	_ = t.file.Close()
	if t.target != "" {
		_ = os.Remove(t.file.Name())
	}
}

func writeError(path string, err error) error {
	return fmt.Errorf("cannot write %s: %w", path, withoutPath(err))
}

// withoutPath drops the system call and the path, which may be a temporary file's, from an error.
func withoutPath(err error) error {
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		return pathErr.Err
	}
	if linkErr, ok := errors.AsType[*os.LinkError](err); ok {
		return linkErr.Err
	}
	return err
}
