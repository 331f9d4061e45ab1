package book

import (
	"bytes"
	"image"
	"image/draw"
	"image/jpeg"
	"slices"
	"testing"
)

// EXIF defines each orientation by the sides on which the first row and the first column are seen.
func TestAPhotoIsStoodUpright(t *testing.T) {
	const left, right, top, bottom = 10, 290, 10, 590
	for orientation, firstPixel := range map[byte]image.Point{
		1: {left, top}, 2: {right, top}, 3: {right, bottom}, 4: {left, bottom},
		5: {left, top}, 6: {right, top}, 7: {right, bottom}, 8: {left, bottom},
	} {
		stored := image.NewGray(image.Rect(0, 0, 300, 620))
		if orientation > 4 {
			stored = image.NewGray(image.Rect(0, 0, 620, 300))
		}
		draw.Draw(stored, image.Rect(0, 0, 40, 40), image.White, image.Point{}, draw.Src)
		var plain bytes.Buffer
		if err := jpeg.Encode(&plain, stored, nil); err != nil {
			t.Fatal(err)
		}
		exif := []byte("\xff\xe1\x00\x22Exif\x00\x00MM\x00\x2a\x00\x00\x00\x08\x00\x01\x01\x12\x00\x03\x00\x00\x00\x01\x00?\x00\x00\x00\x00\x00\x00")
		exif[bytes.IndexByte(exif, '?')] = orientation
		// Editors put XMP first, in a segment with the same marker.
		xmp := []byte("\xff\xe1\x00\x23http://ns.adobe.com/xap/1.0/\x00<x/>")
		file, err := cropImage(slices.Concat(plain.Bytes()[:2], xmp, exif, plain.Bytes()[2:]), 1*inch, 2*inch)
		if err != nil {
			t.Fatal(orientation, err)
		}
		front, err := jpeg.Decode(bytes.NewReader(file))
		if err != nil || front.Bounds().Max != image.Pt(300, 600) {
			t.Fatal(orientation, front.Bounds(), err)
		}
		for _, corner := range []image.Point{{left, top}, {right, top}, {right, bottom}, {left, bottom}} {
			if light, _, _, _ := front.At(corner.X, corner.Y).RGBA(); (light > 0x8000) != (corner == firstPixel) {
				t.Errorf("orientation %d: the corner at %v has the lightness %#x", orientation, corner, light)
			}
		}
	}
}
