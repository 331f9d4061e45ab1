// Release builds the archives of the sudoku command for every system, with shell
// completions, licences and checksums. Run it at the top of the repository:
//
//	go run ./internal/cmd/release [-version v1.0.0] [-o dist]
//
// The same source and Go version give the same bytes.
package main

import (
	"context"
	"crypto/sha256"
	"flag"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"

	"sudoku.example/sudoku.git/internal/web"
)

const (
	module  = "sudoku.example/sudoku.git"
	command = module + "/cmd/sudoku"
)

func main() {
	version := flag.String("version", "", "the release's `name` (default from git describe)")
	out := flag.String("o", "dist", "the `folder` for the archives")
	targets := flag.String("targets", "linux/amd64,linux/arm64,darwin/amd64,darwin/arm64,windows/amd64,windows/arm64",
		"the `systems` to build for")
	flag.Parse()
	if err := release(*version, *out, strings.Split(*targets, ",")); err != nil {
		fmt.Fprintln(os.Stderr, "release:", err)
		os.Exit(1)
	}
}

func release(version, out string, targets []string) error {
	if version == "" {
		described, err := output(nil, "git", "describe", "--tags", "--always", "--dirty")
		if err != nil {
			return fmt.Errorf("give -version: %w", err)
		}
		version = strings.TrimSpace(string(described))
	}
	if !regexp.MustCompile(`^[\w.+-]+$`).MatchString(version) {
		return fmt.Errorf("the version %q cannot be part of a file's name", version)
	}
	shared, err := sharedFiles()
	if err != nil {
		return err
	}
	if err := os.MkdirAll(out, 0o777); err != nil {
		return err
	}
	var sums []byte
	for _, target := range targets {
		name, archive, err := buildArchive(version, target, shared)
		if err != nil {
			return fmt.Errorf("%s: %w", target, err)
		}
		if err := os.WriteFile(filepath.Join(out, name), archive, 0o666); err != nil {
			return err
		}
		fmt.Println(filepath.Join(out, name))
		sums = fmt.Appendf(sums, "%x  %s\n", sha256.Sum256(archive), name)
	}
	return os.WriteFile(filepath.Join(out, "SHA256SUMS"), sums, 0o666)
}

// sharedFiles returns what every archive holds: the manual, the static site and the completions.
func sharedFiles() (files, error) {
	shared := files{}
	for _, top := range []string{"README.md", "CHANGELOG.md", "LICENSE", "docs"} {
		err := filepath.WalkDir(top, func(path string, entry fs.DirEntry, err error) error {
			if err == nil && !entry.IsDir() {
				shared[filepath.ToSlash(path)], err = os.ReadFile(path)
			}
			return err
		})
		if err != nil {
			return nil, fmt.Errorf("%w: run this at the top of the repository", err)
		}
	}
	npm, err := web.Package(context.Background(), ".")
	if err != nil {
		return nil, err
	}
	site, err := web.Site(".", npm)
	if err != nil {
		return nil, err
	}
	for name, content := range site {
		shared[web.ShippedFolder+"/"+name] = content
	}
	for shell, name := range map[string]string{"bash": "sudoku.bash", "zsh": "_sudoku", "fish": "sudoku.fish", "powershell": "sudoku.ps1"} {
		script, err := output(nil, "go", "run", command, "completion", shell)
		if err != nil {
			return nil, err
		}
		shared["completions/"+name] = script
	}
	return shared, nil
}

func buildArchive(version, target string, shared files) (name string, archive []byte, err error) {
	system, arch, _ := strings.Cut(target, "/")
	env := []string{"GOOS=" + system, "GOARCH=" + arch, "CGO_ENABLED=0", "GOAMD64=v1", "GOARM64=v8.0"}
	contents, err := licences(env)
	if err != nil {
		return "", nil, err
	}
	maps.Copy(contents, shared)
	program, err := build(env, version)
	if err != nil {
		return "", nil, err
	}
	folder := fmt.Sprintf("sudoku-%s-%s-%s", version, strings.Replace(system, "darwin", "macos", 1), arch)
	if system == "windows" {
		contents[programName+".exe"] = program
		archive, err = contents.zip(folder)
		return folder + ".zip", archive, err
	}
	contents[programName] = program
	archive, err = contents.tarGz(folder)
	return folder + ".tar.gz", archive, err
}

func build(env []string, version string) ([]byte, error) {
	temp, err := os.MkdirTemp("", "sudoku-release")
	if err != nil {
		return nil, err
	}
	defer func() { _ = os.RemoveAll(temp) }()
	program := filepath.Join(temp, programName)
	ldflags := "-s -w -X " + module + "/internal/cli.release=" + version
	if _, err := output(env, "go", "build", "-trimpath", "-buildvcs=false", "-ldflags", ldflags, "-o", program, command); err != nil {
		return nil, err
	}
	return os.ReadFile(program)
}

func output(env []string, program string, args ...string) ([]byte, error) {
	cmd := exec.Command(program, args...)
	cmd.Env, cmd.Stderr = append(os.Environ(), env...), os.Stderr
	text, err := cmd.Output()
	if err != nil {
		return nil, fmt.Errorf("%s %s: %w", program, args[0], err)
	}
	return text, nil
}
