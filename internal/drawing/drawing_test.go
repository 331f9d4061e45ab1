package drawing

import (
	"bytes"
	"image"
	"image/png"
	"os/exec"
	"testing"

	"sudoku.example/sudoku.git/internal/corpus"
	"sudoku.example/sudoku.git/internal/scene"
	"sudoku.example/sudoku.git/internal/scene/scenetest"
)

// inBothFormats checks a scene's PNG, and its SVG as librsvg shows it at the same size.
func inBothFormats(t *testing.T, s *scene.Scene, check func(*testing.T, image.Image)) {
	picture := Picture{Scene: s}
	decode := func(t *testing.T, data []byte, err error) image.Image {
		if err != nil {
			t.Fatal(err)
		}
		decoded, err := png.Decode(bytes.NewReader(data))
		if err != nil {
			t.Fatal(err)
		}
		return decoded
	}
	t.Run("png", func(t *testing.T) {
		data, err := picture.AppendPNG(nil)
		check(t, decode(t, data, err))
	})
	t.Run("svg", func(t *testing.T) {
		cmd := exec.CommandContext(t.Context(), corpus.Program(t, "rsvg-convert"), "--zoom", "2")
		cmd.Stdin = bytes.NewReader(picture.AppendSVG(nil))
		data, err := cmd.Output()
		check(t, decode(t, data, err))
	})
}

func TestEveryFigure(t *testing.T) {
	s, probes := scenetest.Variety()
	probes = append(probes,
		scenetest.Probe{What: "a jigsaw's wall", At: scene.Point{X: 2.5, Y: 1}, Want: scene.Ink},
		scenetest.Probe{What: "a border over the thermometer", At: scene.Point{X: 4, Y: 0.5}, Want: thinColor},
	)
	inBothFormats(t, s, func(t *testing.T, picture image.Image) {
		if picture.Bounds().Max != image.Pt(7*96+18, 7*96+18) {
			t.Errorf("the picture is %v", picture.Bounds())
		}
		scenetest.Check(t, picture, scene.Point{X: 96 + 9, Y: 96 + 9}, 96, probes)
	})
}

func TestHolesStayEmpty(t *testing.T) {
	inBothFormats(t, scenetest.Samurai(), func(t *testing.T, picture image.Image) {
		scenetest.Check(t, picture, scene.Point{X: 9, Y: 9}, 96, []scenetest.Probe{
			{What: "the edge beside a hole", At: scene.Point{X: 10.5, Y: 0}, Want: scene.Paper},
			{What: "a hole", At: scene.Point{X: 10, Y: 3}, Want: scene.Paper},
			{What: "a hole's wall", At: scene.Point{X: 10.5, Y: 6}, Want: scene.Ink},
		})
	})
}

func TestFiguresMayBeCutByTheEdgeOrHaveNoSize(t *testing.T) {
	s := scenetest.Boxes(2, 2)
	corner := scene.Point{X: 4, Y: 4}
	s.Above.Add(
		scene.Line{Points: []scene.Point{{}, corner}, Width: 1, Color: scene.Red},
		scene.Line{Points: []scene.Point{corner, corner}, Width: 0.1, Dash: 0.1, Color: scene.Ink},
		scene.Line{}, scene.Polygon{Fill: scene.Ink}, scene.Disc{Fill: scene.Ink}, scene.Label{Text: "1", Color: scene.Ink},
	)
	inBothFormats(t, s, func(t *testing.T, picture image.Image) {
		scenetest.Check(t, picture, scene.Point{X: 9, Y: 9}, 96, []scenetest.Probe{
			{What: "the line's start", At: scene.Point{X: -0.05, Y: -0.05}, Want: scene.Red},
			{What: "the line's end", At: corner.Add(0.05, 0.05), Want: scene.Red},
			{What: "a cell beside the line", At: scene.Point{X: 3.5, Y: 0.5}, Want: scene.Paper},
		})
	})
}
