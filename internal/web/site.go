package web

import (
	"bytes"
	"context"
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"os"
	"os/exec"
	"path"
	"path/filepath"
	"regexp"
	"runtime"
	"slices"
	"strings"
)

// ShippedFolder holds the site in a release's archive, beside the program.
const ShippedFolder = "sudoku-site"

// ServiceWorker is the site's file whose change tells browsers of a new version.
const ServiceWorker = "sw.js"

// FindSite returns the site that came with this program, or else builds it. It calls building first.
func FindSite(ctx context.Context, building func(root string)) (Files, error) {
	program, _ := os.Executable()
	program, _ = filepath.EvalSymlinks(program)
	shipped := filepath.Join(filepath.Dir(program), ShippedFolder)
	if _, err := os.Stat(filepath.Join(shipped, ServiceWorker)); err == nil {
		return ReadFolder(shipped)
	}
	_, compiledFrom, _, _ := runtime.Caller(0)
	here, _ := os.Getwd()
	root, found := findSource(compiledFrom, program, here)
	if !found {
		return nil, fmt.Errorf("the site's files are not in %s: put that folder of the release's archive there, "+
			"or run this in a clone of the source, with Go installed", shipped)
	}
	if _, err := exec.LookPath("go"); err != nil {
		return nil, fmt.Errorf("the site is built with the go command, which is not on the PATH: install Go, "+
			"or use a release's archive, which has the site ready in its folder %s", ShippedFolder)
	}
	building(root)
	return buildSite(ctx, root)
}

func buildSite(ctx context.Context, root string) (Files, error) {
	// After go install the source is in the module cache, as NAME@VERSION, where Go refuses the classic build's overlay.
	if strings.Contains(filepath.Base(root), "@v") {
		copied, err := os.MkdirTemp("", "sudoku-source")
		if err != nil {
			return nil, err
		}
		defer func() { _ = os.RemoveAll(copied) }()
		if err := os.CopyFS(copied, os.DirFS(root)); err != nil {
			return nil, err
		}
		root = copied
	}
	npm, err := Package(ctx, root)
	if err != nil {
		return nil, err
	}
	return Site(root, npm)
}

// findSource returns the first clone of the project that holds one of some paths.
func findSource(paths ...string) (root string, found bool) {
	for _, folder := range paths {
		for ; filepath.IsAbs(folder) && folder != filepath.Dir(folder); folder = filepath.Dir(folder) {
			text, _ := os.ReadFile(filepath.Join(folder, "go.mod"))
			if words := strings.Fields(string(text)); len(words) > 1 && words[1] == module {
				return folder, true
			}
		}
	}
	return "", false
}

// head is what the site adds to the page.
const head = `<meta http-equiv="Content-Security-Policy" content="default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; base-uri 'none'">
<link rel="manifest" href="manifest.webmanifest">
<link rel="apple-touch-icon" href="icon-192.png">
<script type="module" src="offline.js"></script>
`

// Site returns the static site, from the source in a folder and its npm package.
// The code goes in a folder that is named by a hash of it all.
func Site(root string, npm Files) (Files, error) {
	all, pageErr := ReadFolder(filepath.Join(root, pageSource))
	own, ownErr := ReadFolder(filepath.Join(root, engineSource, "site"))
	if err := errors.Join(pageErr, ownErr); err != nil {
		return nil, err
	}
	maps.Copy(all, npm)
	maps.Copy(all, own)
	hash := sha256.New()
	for _, name := range slices.Sorted(maps.Keys(all)) {
		_, _ = fmt.Fprintf(hash, "%s %x\n", name, sha256.Sum256(all[name])) // a hash cannot fail
	}
	version := fmt.Sprintf("app-%.6x", hash.Sum(nil))

	site, cached := Files{}, []string{"./"}
	for _, name := range slices.Sorted(maps.Keys(all)) {
		switch extension := path.Ext(name); {
		case name == "index.html" || name == ServiceWorker || extension == "": // the last are licences
			site[name] = all[name]
		case slices.Contains([]string{".js", ".css", ".wasm"}, extension):
			site[version+"/"+name], cached = all[name], append(cached, version+"/"+name)
		case slices.Contains([]string{".svg", ".png", ".webmanifest"}, extension):
			site[name], cached = all[name], append(cached, name)
		}
	}
	page := bytes.Replace(site["index.html"], []byte("<title>"), []byte(head+"<title>"), 1)
	page = regexp.MustCompile(`(<noscript>.*?\.) .*openapi\.json.*(</p></noscript>)`).ReplaceAll(page, []byte("$1$2"))
	site["index.html"] = regexp.MustCompile(`(src|href)="([\w/-]+\.(?:js|css))"`).ReplaceAll(page, []byte(`$1="`+version+`/$2"`))
	list, err := json.Marshal(map[string]any{"version": version, "files": cached})
	site[ServiceWorker] = bytes.Replace(site[ServiceWorker], []byte(`{ version: "", files: [] }`), list, 1)
	return site, err
}
