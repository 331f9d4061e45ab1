package book

import (
	"bytes"
	"fmt"
	"image"
	"image/draw"
	"image/jpeg"
	_ "image/png" // for image.Decode
	"math"
)

const (
	minImageDPI    = 300
	maxImagePixels = 60_000_000
)

// cropImage cuts the middle of a picture to a shape in points, and returns it as a JPEG with no transparency.
func cropImage(file []byte, width, height float64) ([]byte, error) {
	size, _, err := image.DecodeConfig(bytes.NewReader(file))
	if err != nil {
		return nil, fmt.Errorf("the cover's image is not a JPEG or PNG file: %w", err)
	}
	pixels := func(points float64) int { return int(math.Ceil(points/inch*minImageDPI - 1e-6)) }
	perPoint := min(float64(size.Width)/width, float64(size.Height)/height)
	switch {
	case size.Width < pixels(width) || size.Height < pixels(height):
		return nil, fmt.Errorf("the cover's image has %d×%d pixels, which is %d DPI on this front: %d DPI needs %d×%d",
			size.Width, size.Height, int(perPoint*inch), minImageDPI, pixels(width), pixels(height))
	case size.Width > maxImagePixels/size.Height:
		return nil, fmt.Errorf("the cover's image has %d×%d pixels, over the limit of %d million", size.Width, size.Height, maxImagePixels/1_000_000)
	}
	whole, _, err := image.Decode(bytes.NewReader(file))
	if err != nil {
		return nil, fmt.Errorf("the cover's image is damaged: %w", err)
	}
	kept := image.Pt(max(int(perPoint*width), pixels(width)), max(int(perPoint*height), pixels(height)))
	cropped := image.NewRGBA(image.Rectangle{Max: kept})
	draw.Draw(cropped, cropped.Rect, image.White, image.Point{}, draw.Src)
	draw.Draw(cropped, cropped.Rect, whole, whole.Bounds().Min.Add(whole.Bounds().Size().Sub(kept).Div(2)), draw.Over)
	var out bytes.Buffer
	err = jpeg.Encode(&out, cropped, &jpeg.Options{Quality: 95})
	return out.Bytes(), err
}
