package cli

import (
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"runtime"
	"slices"
	"strings"
	"testing"

	"sudoku.example/sudoku.git/internal/corpus"
)

// example is a command of a console block, and the output that the page shows.
type example struct {
	line            int
	command, output string
}

// docPages returns the paths of the README, the manual and the pages for contributors.
func docPages(t *testing.T) []string {
	t.Helper()
	pages := []string{"../../README.md"}
	for _, pattern := range []string{"../../docs/*.md", "../../docs/contributing/*.md"} {
		found, err := filepath.Glob(pattern)
		if err != nil || len(found) == 0 {
			t.Fatalf("found no pages in %s: %v", pattern, err)
		}
		pages = append(pages, found...)
	}
	return pages
}

func readPage(t *testing.T, path string) string {
	t.Helper()
	text, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

// TestDocs runs each page's console blocks in order, in one shell in an empty folder.
// Both output streams count. A line with … alone stands for any lines.
func TestDocs(t *testing.T) {
	if testing.Short() || runtime.GOOS == "windows" {
		t.Skip("the examples take a while, and need a Unix shell")
	}
	bash := corpus.Program(t, "bash")
	for _, page := range docPages(t) {
		t.Run(filepath.Base(page), func(t *testing.T) {
			t.Parallel()
			examples := parseExamples(readPage(t, page))
			var script strings.Builder
			for _, e := range examples {
				script.WriteString(e.asShown() + "\ncode=$?; printf '\\0'; (exit $code)\n")
			}
			shell := exec.Command(bash, "-c", script.String())
			shell.Dir = t.TempDir()
			all, _ := shell.CombinedOutput() // an example may show a failure
			outputs := strings.Split(string(all), "\x00")
			if len(outputs) != len(examples)+1 {
				t.Fatalf("the shell ran %d of %d examples:\n%s", len(outputs)-1, len(examples), outputs[len(outputs)-1])
			}
			for i, e := range examples {
				if !e.matches(outputs[i]) {
					t.Errorf("%s:%d: $ %s\ngives:\n%.3000s\nbut the page shows:\n%s", page, e.line, e.command, outputs[i], e.output)
				}
			}
		})
	}
}

func parseExamples(page string) (examples []example) {
	inBlock, hereEnd := false, ""
	for i, line := range strings.Split(page, "\n") {
		command, isCommand := strings.CutPrefix(line, "$ ")
		switch {
		case strings.HasPrefix(line, "```"):
			inBlock = line == "```console"
		case !inBlock:
		case isCommand:
			examples = append(examples, example{line: i + 1, command: command})
			if here := regexp.MustCompile(`<< ?'?(\w+)`).FindStringSubmatch(command); here != nil {
				hereEnd = here[1]
			}
		case len(examples) == 0:
		case hereEnd != "" || strings.HasSuffix(examples[len(examples)-1].command, `\`):
			if examples[len(examples)-1].command += "\n" + line; line == hereEnd {
				hereEnd = ""
			}
		default:
			examples[len(examples)-1].output += line + "\n"
		}
	}
	return examples
}

// asShown gives the last sudoku of a command a terminal, if the page shows it drawing.
func (e example) asShown() string {
	i := strings.LastIndex(e.command, "sudoku ")
	if i < 0 || !strings.Contains(e.output, "┌") {
		return e.command
	}
	return e.command[:i] + "sudoku-screen" + e.command[i+len("sudoku"):]
}

func (e example) matches(output string) bool {
	tidy := func(text string) string {
		return regexp.MustCompile(`[ \r]+\n`).ReplaceAllString(strings.TrimRight(text, "\n")+"\n", "\n")
	}
	pattern := regexp.MustCompile(`(?m)^…\n`).ReplaceAllLiteralString(regexp.QuoteMeta(tidy(e.output)), `(?s:.*)`)
	return regexp.MustCompile(`\A` + pattern + `\z`).MatchString(tidy(output))
}

func TestEveryCommandHasExamplesAndIsInTheManual(t *testing.T) {
	manual := readPage(t, "../../docs/cli.md")
	for _, cmd := range new(app).commands() {
		if !strings.Contains(cmd.Example, "sudoku "+cmd.Name()) {
			t.Errorf("the help of %s has no example", cmd.Name())
		}
		if !strings.Contains(manual, "| `"+cmd.Name()+"` |") {
			t.Errorf("docs/cli.md does not list %s", cmd.Name())
		}
	}
}

func TestLinksLeadToFilesAndHeadings(t *testing.T) {
	link := regexp.MustCompile(`(?:\]\(|src=")([^)"#]*)(?:#([^)"]*))?[)"]`)
	for _, page := range docPages(t) {
		for _, match := range link.FindAllStringSubmatch(readPage(t, page), -1) {
			file, anchor := match[1], match[2]
			if strings.Contains(file, "://") {
				continue
			}
			target := page
			if file != "" {
				target = filepath.Join(filepath.Dir(page), file)
			}
			if _, err := os.Stat(target); err != nil {
				t.Errorf("%s: %v", page, err)
			} else if anchor != "" && !slices.Contains(anchors(readPage(t, target)), anchor) {
				t.Errorf("%s: %s has no heading #%s", page, target, anchor)
			}
		}
	}
}

// anchors returns the names that GitHub gives to a page's headings.
func anchors(page string) (names []string) {
	punctuation := regexp.MustCompile(`[^\pL\pN _-]`)
	for _, heading := range regexp.MustCompile(`(?m)^#+ ([^\r\n]*)`).FindAllStringSubmatch(page, -1) {
		words := punctuation.ReplaceAllString(strings.ToLower(heading[1]), "")
		names = append(names, strings.ReplaceAll(words, " ", "-"))
	}
	return names
}

func TestTheReadmeListsEveryPage(t *testing.T) {
	pages := docPages(t)
	readme := readPage(t, pages[0])
	for _, page := range pages[1:] {
		path := strings.TrimPrefix(filepath.ToSlash(page), "../../")
		if !strings.Contains(readme, "| ["+filepath.Base(page)+"]("+path+") |") {
			t.Errorf("the README's tables lack %s", path)
		}
	}
}

// A page may name a source file or a package by any end of its path.
func TestCitedSourceExists(t *testing.T) {
	var paths []string
	err := filepath.WalkDir("../..", func(path string, entry fs.DirEntry, err error) error {
		if err == nil && (entry.Name() == ".git" || entry.Name() == "node_modules") && entry.IsDir() {
			return fs.SkipDir
		}
		paths = append(paths, filepath.ToSlash(path))
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	citation := regexp.MustCompile("`([a-z_/]+\\.(?:go|js|d\\.ts)|(?:internal|cmd)/[a-z_/.-]+)`")
	for _, page := range docPages(t) {
		for _, match := range citation.FindAllStringSubmatch(readPage(t, page), -1) {
			if !slices.ContainsFunc(paths, func(path string) bool { return strings.HasSuffix(path, "/"+match[1]) }) {
				t.Errorf("%s names %s, which does not exist", page, match[1])
			}
		}
	}
}
