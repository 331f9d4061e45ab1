package format

import (
	"bytes"
	"image"
	"image/color"
	"image/draw"
	"image/png"

	"golang.org/x/image/font"
	"golang.org/x/image/font/gofont/gobold"
	"golang.org/x/image/font/gofont/goregular"
	"golang.org/x/image/font/opentype"
	"golang.org/x/image/math/fixed"
)

// scale makes a PNG sharp on dense screens.
const scale = 2

func (p *picture) appendPNG(data []byte) ([]byte, error) {
	canvas := image.NewRGBA(image.Rect(0, 0, scale*p.side(), scale*p.side()))
	fill := func(area image.Rectangle, c color.Color) {
		draw.Draw(canvas, image.Rectangle{area.Min.Mul(scale), area.Max.Mul(scale)}, image.NewUniform(c), image.Point{}, draw.Src)
	}
	fill(canvas.Bounds(), color.White)
	for _, line := range p.lines(false) {
		fill(line, thinColor)
	}
	for _, line := range p.lines(true) {
		fill(line, inkColor)
	}
	if err := p.drawSymbols(canvas, true, gobold.TTF, inkColor); err != nil {
		return data, err
	}
	if err := p.drawSymbols(canvas, false, goregular.TTF, solvedColor); err != nil {
		return data, err
	}
	encoded := bytes.NewBuffer(data)
	err := png.Encode(encoded, canvas)
	return encoded.Bytes(), err
}

func (p *picture) drawSymbols(canvas draw.Image, clues bool, ttf []byte, ink color.Color) error {
	parsed, err := opentype.Parse(ttf)
	if err != nil {
		return err
	}
	face, err := opentype.NewFace(parsed, &opentype.FaceOptions{Size: scale * fontSize, DPI: 72})
	if err != nil {
		return err
	}
	pen := font.Drawer{Dst: canvas, Src: image.NewUniform(ink), Face: face}
	for center, symbol := range p.symbols(clues) {
		pen.Dot = fixed.P(scale*center.X+scale*thinLine/2, scale*(center.Y+baseline))
		pen.Dot.X -= pen.MeasureString(string(symbol)) / 2
		pen.DrawString(string(symbol))
	}
	return face.Close()
}
