package main

import (
	"fmt"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"strings"
)

// licences collects the notices of Go and of every module, fonts included, that
// goes into the command. A module without one stops the release.
func licences(env []string) (files, error) {
	list, err := output(env, "go", "list", "-deps", "-f",
		`{{if .Standard}}go{{"\t"}}{{.Root}}{{else if not .Module.Main}}{{.Module.Path}}{{"\t"}}{{.Module.Dir}}{{end}}`, command)
	if err != nil {
		return nil, err
	}
	modules := map[string]string{}
	for line := range strings.Lines(string(list)) {
		if name, dir, ok := strings.Cut(strings.TrimSpace(line), "\t"); ok {
			modules[name] = dir
		}
	}
	isNotice := regexp.MustCompile(`(?i)^(licen[cs]e|copying|notice|patents|ofl)`)
	found := files{}
	for name, dir := range modules {
		entries, err := os.ReadDir(dir)
		if err != nil {
			return nil, err
		}
		before := len(found)
		for _, entry := range entries {
			if entry.IsDir() || !isNotice.MatchString(entry.Name()) {
				continue
			}
			if found[path.Join("licences", name, entry.Name())], err = os.ReadFile(filepath.Join(dir, entry.Name())); err != nil {
				return nil, err
			}
		}
		if len(found) == before {
			return nil, fmt.Errorf("%s has no licence file in %s", name, dir)
		}
	}
	// The Go fonts, which label PNG pictures, keep their notice beside the font files.
	if dir, ok := modules["golang.org/x/image"]; ok {
		found["licences/go-fonts/README"], err = os.ReadFile(filepath.Join(dir, "font", "gofont", "ttfs", "README"))
	}
	return found, err
}
