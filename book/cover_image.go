package book

import (
	"bytes"
	"errors"
	"fmt"
	"image"
	"image/jpeg"
	_ "image/png" // for image.Decode
	"math"

	"github.com/bep/imagemeta"
	"golang.org/x/image/draw"
	"golang.org/x/image/math/f64"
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
	turn, size := upright(orientationOf(file), whole.Bounds().Size())
	pixels := func(points float64) int { return int(math.Ceil(points/inch*minImageDPI - 1e-6)) }
	perPoint := min(float64(size.X)/width, float64(size.Y)/height)
	if size.X < pixels(width) || size.Y < pixels(height) {
		return nil, fmt.Errorf("the cover's image has %d×%d pixels, which is %d DPI on this front: %d DPI needs %d×%d",
			size.X, size.Y, int(perPoint*inch), minImageDPI, pixels(width), pixels(height))
	}
	kept := image.Pt(max(int(perPoint*width), pixels(width)), max(int(perPoint*height), pixels(height)))
	cropped := image.NewRGBA(image.Rectangle{Max: kept})
	draw.Draw(cropped, cropped.Rect, image.White, image.Point{}, draw.Src)
	corner := size.Sub(kept).Div(2)
	turn[2], turn[5] = turn[2]-float64(corner.X), turn[5]-float64(corner.Y)
	draw.NearestNeighbor.Transform(cropped, turn, whole, whole.Bounds(), draw.Over, nil)
	var out bytes.Buffer
	err = jpeg.Encode(&out, cropped, &jpeg.Options{Quality: 95})
	return out.Bytes(), err
}

// orientationOf returns a JPEG's EXIF orientation, or 0: a phone stores a photo as its sensor lay, and only notes which way is up.
func orientationOf(file []byte) (orientation uint16) {
	// Damaged metadata is no reason to refuse a picture that can be read.
	_, _ = imagemeta.Decode(imagemeta.Options{
		R: bytes.NewReader(file), ImageFormat: imagemeta.JPEG, Sources: imagemeta.EXIF,
		HandleTag: func(tag imagemeta.TagInfo) error {
			if tag.Tag == "Orientation" {
				orientation, _ = tag.Value.(uint16)
			}
			return nil
		},
	})
	return orientation
}

// upright returns the map from a stored picture to the one that is seen, and the size of that.
func upright(orientation uint16, stored image.Point) (f64.Aff3, image.Point) {
	w, h, turned := float64(stored.X), float64(stored.Y), image.Pt(stored.Y, stored.X)
	switch orientation {
	case 2:
		return f64.Aff3{-1, 0, w, 0, 1, 0}, stored
	case 3:
		return f64.Aff3{-1, 0, w, 0, -1, h}, stored
	case 4:
		return f64.Aff3{1, 0, 0, 0, -1, h}, stored
	case 5:
		return f64.Aff3{0, 1, 0, 1, 0, 0}, turned
	case 6:
		return f64.Aff3{0, -1, h, 1, 0, 0}, turned
	case 7:
		return f64.Aff3{0, -1, h, -1, 0, w}, turned
	case 8:
		return f64.Aff3{0, 1, 0, -1, 0, w}, turned
	}
	return f64.Aff3{1, 0, 0, 0, 1, 0}, stored
}

func decodeImage(file []byte) (image.Image, error) {
	config, kind, _ := image.DecodeConfig(bytes.NewReader(file))
	switch {
	case kind != "jpeg" && kind != "png":
		return nil, errors.New("the cover's image is not a JPEG or PNG file")
	case int64(config.Width)*int64(config.Height) > maxImagePixels:
		return nil, fmt.Errorf("the cover's image has %d×%d pixels, over the limit of %d million", config.Width, config.Height, maxImagePixels/1_000_000)
	}
	whole, _, err := image.Decode(bytes.NewReader(file))
	if err != nil {
		return nil, fmt.Errorf("the cover's image is damaged: %w", err)
	}
	return whole, nil
}
