package book

import (
	"bytes"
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

// cropImage stands a picture upright, cuts its middle to a shape in points, and returns that as a JPEG with no transparency.
func cropImage(file []byte, width, height float64) ([]byte, error) {
	config, kind, err := image.DecodeConfig(bytes.NewReader(file))
	if err != nil {
		return nil, fmt.Errorf("the cover's image is not a JPEG or PNG file: %w", err)
	}
	turn, size, err := upright(file, kind, image.Pt(config.Width, config.Height))
	if err != nil {
		return nil, fmt.Errorf("the cover's image has damaged EXIF data, so which way is up is unknown; save it again: %w", err)
	}
	pixels := func(points float64) int { return int(math.Ceil(points/inch*minImageDPI - 1e-6)) }
	perPoint := min(float64(size.X)/width, float64(size.Y)/height)
	switch {
	case size.X < pixels(width) || size.Y < pixels(height):
		return nil, fmt.Errorf("the cover's image has %d×%d pixels, which is %d DPI on this front: %d DPI needs %d×%d",
			size.X, size.Y, int(perPoint*inch), minImageDPI, pixels(width), pixels(height))
	case size.X > maxImagePixels/size.Y:
		return nil, fmt.Errorf("the cover's image has %d×%d pixels, over the limit of %d million", size.X, size.Y, maxImagePixels/1_000_000)
	}
	whole, _, err := image.Decode(bytes.NewReader(file))
	if err != nil {
		return nil, fmt.Errorf("the cover's image is damaged: %w", err)
	}
	kept := image.Pt(max(int(perPoint*width), pixels(width)), max(int(perPoint*height), pixels(height)))
	cropped := image.NewRGBA(image.Rectangle{Max: kept}.Add(size.Sub(kept).Div(2)))
	draw.Draw(cropped, cropped.Rect, image.White, image.Point{}, draw.Src)
	draw.NearestNeighbor.Transform(cropped, turn, whole, whole.Bounds(), draw.Over, nil)
	var out bytes.Buffer
	err = jpeg.Encode(&out, cropped, &jpeg.Options{Quality: 95})
	return out.Bytes(), err
}

// upright returns the turn or reflection that a picture's EXIF orientation asks for, and its size after that.
// A phone stores a photo as its sensor lay, and only notes which way is up.
func upright(file []byte, kind string, size image.Point) (f64.Aff3, image.Point, error) {
	var orientation uint16
	_, err := imagemeta.Decode(imagemeta.Options{
		R: bytes.NewReader(file), Sources: imagemeta.EXIF,
		ImageFormat:     map[string]imagemeta.ImageFormat{"jpeg": imagemeta.JPEG, "png": imagemeta.PNG}[kind],
		ShouldHandleTag: func(tag imagemeta.TagInfo) bool { return tag.Namespace == "IFD0" && tag.Tag == "Orientation" },
		HandleTag: func(tag imagemeta.TagInfo) error {
			orientation, _ = tag.Value.(uint16)
			return imagemeta.ErrStopWalking
		},
	})
	w, h, onItsSide := float64(size.X), float64(size.Y), image.Pt(size.Y, size.X)
	switch orientation {
	case 2: // mirrored
		return f64.Aff3{-1, 0, w, 0, 1, 0}, size, err
	case 3: // half a turn
		return f64.Aff3{-1, 0, w, 0, -1, h}, size, err
	case 4: // flipped
		return f64.Aff3{1, 0, 0, 0, -1, h}, size, err
	case 5: // reflected in the diagonal
		return f64.Aff3{0, 1, 0, 1, 0, 0}, onItsSide, err
	case 6: // a quarter turn clockwise
		return f64.Aff3{0, -1, h, 1, 0, 0}, onItsSide, err
	case 7: // reflected in the other diagonal
		return f64.Aff3{0, -1, h, -1, 0, w}, onItsSide, err
	case 8: // a quarter turn anticlockwise
		return f64.Aff3{0, 1, 0, -1, 0, w}, onItsSide, err
	}
	return f64.Aff3{1, 0, 0, 0, 1, 0}, size, err
}
