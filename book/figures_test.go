package book

import (
	"bytes"
	"image"
	"image/png"
	"os/exec"
	"testing"

	"sudoku.example/sudoku.git/book/internal/pdf"
	"sudoku.example/sudoku.git/internal/corpus"
	"sudoku.example/sudoku.git/internal/scene"
	"sudoku.example/sudoku.git/internal/scene/scenetest"
)

// checkScene draws a scene on a page of its own, and probes poppler's picture of it.
func checkScene(t *testing.T, s *scene.Scene, inColor bool, probes []scenetest.Probe) image.Image {
	t.Helper()
	if testing.Short() {
		t.Skip("runs poppler")
	}
	d, err := newDesign(Options{})
	if err != nil {
		t.Fatal(err)
	}
	b := d.newBoard(s, pdf.Rect{X: 10, Y: 10, Width: 480, Height: 480})
	b.inColor = inColor
	var file bytes.Buffer
	err = pdf.Document{Width: 500, Height: 500}.Write(&file, func(c *pdf.Canvas) error {
		c.AddPage()
		newPress(&plan{design: d}, c).drawBoard(b, midGrey)
		return d.setter.Err()
	})
	if err != nil {
		t.Fatal(err)
	}
	var complaints bytes.Buffer
	cmd := exec.CommandContext(t.Context(), corpus.Program(t, "pdftoppm"), "-png", "-r", "144")
	cmd.Stdin, cmd.Stderr = &file, &complaints
	data, err := cmd.Output()
	if err != nil || complaints.Len() > 0 {
		t.Fatal(err, &complaints)
	}
	picture, err := png.Decode(bytes.NewReader(data))
	if err != nil {
		t.Fatal(err)
	}
	corner := b.place(scene.Point{})
	scenetest.Check(t, picture, scene.Point{X: 2 * corner.X, Y: 2 * corner.Y}, 2*b.cell, probes)
	return picture
}

func TestEveryFigure(t *testing.T) {
	s, probes := scenetest.Variety()
	checkScene(t, s, true, append(probes,
		scenetest.Probe{What: "the outer corner of a jigsaw's wall", At: scene.Point{X: 1.99, Y: 0.99}, Want: scene.Black},
		scenetest.Probe{What: "the frame", At: scene.Point{X: 6, Y: 3.5}, Want: scene.Black},
	))
}

func TestAnInteriorHasOnlyGreys(t *testing.T) {
	s, probes := scenetest.Variety()
	picture := checkScene(t, s, false, probes[:3])
	for y := range picture.Bounds().Dy() {
		for x := range picture.Bounds().Dx() {
			r, g, b, _ := picture.At(x, y).RGBA()
			if r != g || g != b {
				t.Fatalf("pixel (%d, %d) is %v", x, y, picture.At(x, y))
			}
		}
	}
}

func TestABoardWithHolesHasNoFrame(t *testing.T) {
	checkScene(t, scenetest.Samurai(), false, []scenetest.Probe{
		{What: "the edge beside a hole", At: scene.Point{X: 10.5, Y: 0}, Want: scene.Paper},
		{What: "a hole's wall", At: scene.Point{X: 10.5, Y: 6}, Want: scene.Black},
		{What: "an outer corner", At: scene.Point{X: 9.03, Y: -0.03}, Want: scene.Black},
	})
}
