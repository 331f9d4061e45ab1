package drawing

import (
	"bytes"
	"image/png"
	"runtime"
	"testing"

	"sudoku.example/sudoku.git/internal/scene"
)

func TestAPNGOfAnyWidthTakesLittleMemory(t *testing.T) {
	const width, mostBytesPerPixel = 1200, 16
	picture := Picture{Scene: scene.New(9, 9, func(scene.Cell) int { return 0 }), Pixels: width}
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	data, err := picture.AppendPNG(nil)
	runtime.ReadMemStats(&after)
	if err != nil {
		t.Fatal(err)
	}
	if config, err := png.DecodeConfig(bytes.NewReader(data)); err != nil || config.Width != width {
		t.Errorf("the width is %d, %v", config.Width, err)
	}
	if perPixel := (after.TotalAlloc - before.TotalAlloc) / (width * width); perPixel > mostBytesPerPixel {
		t.Errorf("it took %d bytes a pixel", perPixel)
	}
}
