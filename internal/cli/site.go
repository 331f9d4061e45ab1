package cli

import (
	"context"
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"

	"github.com/spf13/cobra"

	"sudoku.example/sudoku.git/internal/web"
)

// siteRecord lists the site's files with their digests, so that a later run can tell them from the user's.
const siteRecord = "sudoku-site.json"

func (a *app) siteCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "site -o DIR",
		Short: "Write the page as static files that work offline",
		Long: `Write the page of "sudoku serve", less Print, as files for any web host.

It works under any path. Over HTTPS or on localhost, it works offline after one
visit and can be installed as an app. Run it again to update the folder: players
keep their games, and files of your own are never overwritten.

A release has the site ready. In a clone of the source, Go builds it.`,
		Example: `  sudoku site -o public
  python3 -m http.server -b 127.0.0.1 -d public`,
		Args: noArguments,
	}
	folder := cmd.Flags().StringP("output", "o", "", "write into the folder `DIR`")
	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		if *folder == "" || *folder == "-" {
			return usagef("give a folder for the site, as in -o public")
		}
		if info, err := os.Stat(*folder); err == nil && !info.IsDir() {
			return usagef("%s is a file: give a folder for the site", *folder)
		}
		site, err := web.FindSite(cmd.Context(), func(root string) { a.warnf("Building the WebAssembly from %s", root) })
		if err == nil {
			err = a.writeSite(cmd.Context(), *folder, site)
		}
		if err == nil {
			a.warnf("Wrote the site to %s. Put it on a web server: a browser cannot run it from the disk.", *folder)
		}
		return err
	}
	return cmd
}

// writeSite replaces and removes only the files that an earlier run wrote, and that are unchanged since.
func (a *app) writeSite(ctx context.Context, folder string, site web.Files) error {
	digestOf := func(content []byte) string { return fmt.Sprintf("%x", sha256.Sum256(content)) }
	var earlier map[string]string
	if text, err := os.ReadFile(filepath.Join(folder, siteRecord)); err == nil && json.Unmarshal(text, &earlier) != nil {
		return usagef("%s is not the list of a site's files, and would be lost: write to another folder", filepath.Join(folder, siteRecord))
	}
	digests := map[string]string{}
	names := slices.Sorted(maps.Keys(site))
	for _, name := range names {
		path := filepath.Join(folder, name)
		digests[name] = digestOf(site[name])
		switch old, err := os.ReadFile(path); {
		case errors.Is(err, fs.ErrNotExist):
		case err != nil:
			return writeError(path, err)
		case digestOf(old) != earlier[name] && digestOf(old) != digests[name]:
			return usagef("%s is not as this command wrote it, and would be lost: move it, or write to another folder", path)
		}
	}
	site[siteRecord], _ = json.MarshalIndent(digests, "", "  ") // strings cannot fail
	names = append(names, siteRecord)
	var paths, folders []string
	for _, name := range names {
		path := filepath.Join(folder, name)
		paths, folders = append(paths, path), append(folders, filepath.Dir(path))
	}
	err := inFolders(folders, func() error {
		return a.writeFiles(ctx, paths, replacing, func(files []io.Writer) error {
			for i, file := range files {
				if _, err := file.Write(site[names[i]]); err != nil {
					return err
				}
			}
			return nil
		})
	})
	if err != nil {
		return err
	}
	for name, digest := range earlier {
		if site[name] != nil || !filepath.IsLocal(name) {
			continue
		}
		if old, err := os.ReadFile(filepath.Join(folder, name)); err == nil && digestOf(old) == digest {
			for name != "." && os.Remove(filepath.Join(folder, name)) == nil { // and the folders that it leaves empty
				name = filepath.Dir(name)
			}
		}
	}
	return nil
}
