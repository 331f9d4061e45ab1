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
		d, err := set.create(path, by)
		if err != nil {
			return err
		}
		writers = append(writers, d)
	}
	if err := write(writers); err != nil {
		return err
	}
	return set.commit(ctx)
}

// fileSet holds drafts that appear together. Its user defers discard.
type fileSet struct {
	app    *app
	drafts []*draft
}

func (s *fileSet) create(path string, by access) (*draft, error) {
	if err := s.app.guard.willWrite(path, by); err != nil {
		return nil, err
	}
	d, err := s.app.drafts.create(path)
	if err != nil {
		return nil, writeError(path, err)
	}
	s.drafts = append(s.drafts, d)
	return d, nil
}

// add writes a whole draft and closes it, so that a set can have more files than may be open at once.
func (s *fileSet) add(path string, write func(io.Writer) error) error {
	d, err := s.create(path, replacing)
	if err != nil {
		return err
	}
	if err := write(d); err != nil {
		return err
	}
	return d.finish()
}

func (s *fileSet) commit(ctx context.Context) error {
	for _, d := range s.drafts {
		if err := d.finish(); err != nil {
			return err
		}
	}
	if err := ctx.Err(); err != nil {
		return err
	}
	for _, d := range s.drafts {
		if d.target != "" {
			if err := os.Rename(d.file.Name(), d.target); err != nil {
				return writeError(d.path, err)
			}
		}
	}
	return nil
}

func (s *fileSet) discard() {
	for _, d := range s.drafts {
		d.discard()
	}
}

// inFolder makes a folder for write, and takes a new one away again if that fails.
func inFolder(folder string, write func() error) error {
	_, absent := os.Stat(folder)
	if err := os.MkdirAll(folder, 0o777); err != nil {
		return fmt.Errorf("cannot make the folder %s: %w", folder, withoutPath(err))
	}
	err := write()
	if err != nil && absent != nil {
		_ = os.Remove(folder) // only if it is empty
	}
	return err
}

// draft is a file that is written beside its target and then renamed.
type draft struct {
	file   *os.File
	path   string // as the user gave it
	target string // with links followed; empty for a device or pipe, which is written directly
	closed bool
}

// drafts remembers every draft, for an exit that cannot wait for the command.
type drafts struct {
	mu  sync.Mutex
	all []*draft
}

func (ds *drafts) create(path string) (*draft, error) {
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
			return &draft{file: file, path: path}, err
		}
		_ = file.Close()
	}
	d := &draft{path: path, target: followLinks(path)}
	ds.mu.Lock()
	defer ds.mu.Unlock()
	dir, _ := filepath.Split(d.target)
	d.file, err = os.OpenFile(dir+".sudoku-"+rand.Text()[:10]+".tmp", os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if err != nil {
		return nil, err
	}
	if older != nil {
		_ = d.file.Chmod(older.Mode().Perm()) // some file systems have no permissions
	}
	ds.all = append(ds.all, d)
	return d, nil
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

// abandon comes just before the exit. It keeps the lock, so that no new draft can appear.
func (ds *drafts) abandon() {
	ds.mu.Lock()
	for _, d := range ds.all {
		d.discard()
	}
}

func (d *draft) Write(p []byte) (int, error) {
	n, err := d.file.Write(p)
	if err != nil {
		err = writeError(d.path, err)
	}
	return n, err
}

// finish syncs because some file systems report a full disk only then.
func (d *draft) finish() error {
	if d.closed {
		return nil
	}
	d.closed = true
	if d.target != "" {
		if err := d.file.Sync(); err != nil && !errors.Is(err, errors.ErrUnsupported) {
			return writeError(d.path, err)
		}
	}
	if err := d.file.Close(); err != nil {
		return writeError(d.path, err)
	}
	return nil
}

// discard does nothing once the draft has been renamed.
func (d *draft) discard() {
	_ = d.file.Close()
	if d.target != "" {
		_ = os.Remove(d.file.Name())
	}
}

func writeError(path string, err error) error {
	return fmt.Errorf("cannot write %s: %w", path, withoutPath(err))
}

// withoutPath drops the system call and the path, which may be a draft's, from an error.
func withoutPath(err error) error {
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		return pathErr.Err
	}
	if linkErr, ok := errors.AsType[*os.LinkError](err); ok {
		return linkErr.Err
	}
	return err
}
