package book

import (
	"bytes"
	"errors"
	"fmt"
	"image"
	"image/draw"
	"image/jpeg"
	"math"

	"github.com/disintegration/imaging"
)

const (
	minImageDPI    = 300
	maxImagePixels = 60_000_000
)

// cropImage cuts the middle of a picture to a shape in points, and returns that as a JPEG with no transparency.
func cropImage(file []byte, width, height float64) ([]byte, error) {
	whole, err := decodeImage(file)
	if err != nil {
		return nil, err
	}
	size := whole.Bounds().Size()
	pixels := func(points float64) int { return int(math.Ceil(points/inch*minImageDPI - 1e-6)) }
	perPoint := min(float64(size.X)/width, float64(size.Y)/height)
	if size.X < pixels(width) || size.Y < pixels(height) {
		return nil, fmt.Errorf("the cover's image has %d×%d pixels, which is %d DPI on this front: %d DPI needs %d×%d",
			size.X, size.Y, int(perPoint*inch), minImageDPI, pixels(width), pixels(height))
	}
	kept := image.Pt(max(int(perPoint*width), pixels(width)), max(int(perPoint*height), pixels(height)))
	cropped := image.NewRGBA(image.Rectangle{Max: kept})
	draw.Draw(cropped, cropped.Rect, image.White, image.Point{}, draw.Src)
	draw.Draw(cropped, cropped.Rect, whole, size.Sub(kept).Div(2), draw.Over)
	var out bytes.Buffer
	err = jpeg.Encode(&out, cropped, &jpeg.Options{Quality: 95})
	return out.Bytes(), err
}

// decodeImage stands a photo upright: a phone stores it as its sensor lay, and only notes which way is up.
func decodeImage(file []byte) (image.Image, error) {
	config, kind, _ := image.DecodeConfig(bytes.NewReader(file))
	switch {
	case kind != "jpeg" && kind != "png":
		return nil, errors.New("the cover's image is not a JPEG or PNG file")
	case int64(config.Width)*int64(config.Height) > maxImagePixels:
		return nil, fmt.Errorf("the cover's image has %d×%d pixels, over the limit of %d million", config.Width, config.Height, maxImagePixels/1_000_000)
	}
	whole, err := imaging.Decode(bytes.NewReader(file), imaging.AutoOrientation(true))
	if err != nil {
		return nil, fmt.Errorf("the cover's image is damaged: %w", err)
	}
	return whole, nil
}
