package drawing_test

import (
	"bytes"
	"flag"
	"os"
	"regexp"
	"strings"
	"testing"

	"sudoku.example/sudoku.git"
	"sudoku.example/sudoku.git/internal/drawing"
	"sudoku.example/sudoku.git/internal/logic/everyday"
	"sudoku.example/sudoku.git/internal/scene"
)

var redraw = flag.Bool("redraw", false, "write the pictures of docs/techniques.md and docs/steps.md afresh")

func TestThePicturesOfTechniquesAreCurrent(t *testing.T) {
	page, _ := os.ReadFile("../../docs/techniques.md")
	commands := regexp.MustCompile(`\$ sudoku hint --techniques (\S+) (?:--clues (\S+) )?(\S+)`).FindAllStringSubmatch(string(page), -1)
	if len(commands) == 0 || len(commands) != bytes.Count(page, []byte("![")) {
		t.Fatalf("the page has %d commands, which is not one for each picture", len(commands))
	}
	for _, e := range everyday.List() {
		if !everyday.IsForcing(e) && !bytes.Contains(page, []byte("/"+e.Name+".svg)")) {
			t.Errorf("the page has no picture of %s", e.Name)
		}
	}
	for _, command := range commands {
		name, p := command[1], sudoku.Position{}
		p.Entries, _ = sudoku.Parse(command[3])
		if p.Clues = p.Entries; command[2] != "" {
			p.Clues, _ = sudoku.Parse(command[2])
		}
		step, err := sudoku.Tutor{Techniques: sudoku.TechniqueSet(name)}.Hint(t.Context(), p)
		if err != nil || string(step.Technique) != name {
			t.Fatalf("%s: got %s and %v", name, step.Technique, err)
		}
		checkPicture(t, "techniques/"+name, p, step)
	}
}

func checkPicture(t *testing.T, name string, p sudoku.Position, step sudoku.Step) {
	t.Helper()
	picture, _ := drawing.StepPicture(p, step)
	path, svg := "../../docs/images/"+name+".svg", picture.AppendSVG(nil)
	if *redraw {
		if err := os.WriteFile(path, svg, 0o644); err != nil {
			t.Fatal(err)
		}
	}
	if old, _ := os.ReadFile(path); !bytes.Equal(bytes.ReplaceAll(old, []byte("\r"), nil), svg) {
		t.Errorf("%s is stale: run go test ./internal/drawing -redraw", path)
	}
}

// Each line of the file has a technique and a puzzle. The picture is of the puzzle's first such step.
func TestThePicturesOfVariantStepsAreCurrent(t *testing.T) {
	page, _ := os.ReadFile("../../docs/steps.md")
	list, _ := os.ReadFile("testdata/steps.txt")
	if n := bytes.Count(list, []byte("\n")); n == 0 || n != bytes.Count(page, []byte("<img")) {
		t.Errorf("there are %d puzzles, which is not one for each picture", n)
	}
	for line := range strings.Lines(string(list)) {
		name, text, _ := strings.Cut(strings.TrimSpace(line), " ")
		puzzle, err := sudoku.Parse(text)
		p, found := sudoku.Position{Clues: puzzle}, false
		for step, err := range sudoku.Steps(t.Context(), p) {
			if err != nil {
				t.Fatal(err)
			}
			if found = string(step.Technique) == name; found {
				checkPicture(t, "steps/"+name, p, step)
				break
			}
			p, _ = p.After(step)
		}
		if err != nil || !found || !bytes.Contains(page, []byte("/"+name+".svg")) {
			t.Errorf("%s is not a step of its puzzle, or not on the page: %v", name, err)
		}
	}
}

// A skyscraper reads "is not, is, is not, is", and this one removes four candidates.
func TestAChainTellsIsFromIsNotWithoutColour(t *testing.T) {
	puzzle, _ := sudoku.Parse("697.....2..1972.63..3..679.912...6.737426.95.8657.9.241486932757.9.24..6..68.7..9")
	p := sudoku.Position{Clues: puzzle}
	step, _ := sudoku.Tutor{Techniques: "skyscraper"}.Hint(t.Context(), p)
	picture, _ := drawing.StepPicture(p, step)
	var discs, rings, dashed, strokes int
	for _, figure := range picture.Scene.Above {
		switch f := figure.(type) {
		case scene.Disc:
			if f.Center.Y < 9 && f.Stroke != "" {
				rings++
			} else if f.Center.Y < 9 && f.Fill == scene.Blue {
				discs++
			}
		case scene.Line:
			if f.Color == scene.Red {
				strokes++
			} else if f.Dash > 0 && f.Points[0].Y < 9 {
				dashed++
			}
		}
	}
	if discs != 2 || rings != 2 || dashed != 1 || strokes != 4 {
		t.Errorf("got %d discs, %d rings, %d dashed arrows and %d strokes", discs, rings, dashed, strokes)
	}
}
