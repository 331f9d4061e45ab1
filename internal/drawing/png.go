package drawing

import (
	"image"
	"image/color"
	"math"
	"slices"

	"golang.org/x/image/draw"
	"golang.org/x/image/font"
	"golang.org/x/image/font/gofont/gobold"
	"golang.org/x/image/font/gofont/goregular"
	"golang.org/x/image/font/opentype"
	"golang.org/x/image/math/fixed"
	"golang.org/x/image/vector"

	"sudoku.example/sudoku.git/internal/scene"
)

// usualScale makes a PNG sharp on dense screens.
const usualScale = 2

// AppendPNG appends the picture as a PNG file.
func (p *Picture) AppendPNG(data []byte) ([]byte, error) {
	c := canvas{placement: p.placement(), faces: map[fontStyle]font.Face{}}
	size := c.outerSize(usualScale)
	c.scale = max(usualScale, (size.X+c.size.X-1)/c.size.X) // whole, so that borders are sharp
	c.image = image.NewRGBA(image.Rectangle{Max: c.size.Mul(c.scale)})
	c.fillRectangle(image.Rectangle{Max: c.size}, scene.Paper)
	p.Scene.Around(p.Digits).Below.Paint(&c)
	thin, thick := p.Scene.Borders()
	for _, border := range thin {
		c.fillRectangle(c.bar(border, thinLine), thinColor)
	}
	for _, border := range thick {
		c.fillRectangle(c.bar(border, thickLine), thickColor)
	}
	p.Scene.Above.Paint(&c)
	c.digits(true, clueColor)
	c.digits(false, solvedColor)
	if c.image.Rect.Max != size {
		large := c.image
		c.image = image.NewRGBA(image.Rectangle{Max: size})
		// BiLinear takes 32 bytes a pixel, and gains little unless the picture shrinks by over a third.
		scaler := draw.ApproxBiLinear
		if 3*size.X < 2*large.Rect.Dx() {
			scaler = draw.BiLinear
		}
		scaler.Scale(c.image, c.image.Rect, large, large.Rect, draw.Src, nil)
	}
	return appendPNG(data, c.image), nil
}

// canvas is the [scene.Painter] for PNG.
type canvas struct {
	placement
	image *image.RGBA
	scale int // its pixels to one of an SVG
	faces map[fontStyle]font.Face
}

type fontStyle struct {
	size float64 // in the pixels of an SVG
	bold bool
}

func (c *canvas) digits(clues bool, ink scene.Color) {
	for center, symbol := range c.symbols(clues) {
		at := scene.Point{X: float64(center.X) + 0.5, Y: float64(center.Y + baseline)}
		c.text(string(symbol), at, scene.Middle, fontStyle{fontSize, clues}, ink)
	}
}

func (c *canvas) Polygon(p scene.Polygon) { c.fill(p.Fill, p.Points) }

func (c *canvas) Line(l scene.Line) { c.fill(l.Color, stroke(l)...) }

func (c *canvas) Disc(d scene.Disc) {
	if d.Fill != "" {
		c.fill(d.Fill, circle(d.Center, d.Radius))
	}
	if d.Stroke != "" {
		inner := circle(d.Center, max(d.Radius-d.Width/2, 0))
		slices.Reverse(inner) // so that it cuts a hole
		c.fill(d.Stroke, circle(d.Center, d.Radius+d.Width/2), inner)
	}
}

func (c *canvas) Label(l scene.Label) {
	c.text(l.Text, c.place(scene.Point{X: l.At.X, Y: l.Baseline()}), l.Anchor, fontStyle{l.Size * cellSide, l.Bold}, l.Color)
}

func (c *canvas) fillRectangle(area image.Rectangle, ink scene.Color) {
	draw.Draw(c.image, image.Rectangle{area.Min.Mul(c.scale), area.Max.Mul(c.scale)}, uniform(ink), image.Point{}, draw.Src)
}

// fill paints polygons as one shape. Where two that wind opposite ways overlap, they cancel.
func (c *canvas) fill(ink scene.Color, polygons ...[]scene.Point) {
	// The rasterizer visits every pixel that it has, so give it only those in reach.
	var area image.Rectangle
	for _, p := range slices.Concat(polygons...) {
		p = c.place(p)
		x, y := int(math.Floor(float64(c.scale)*p.X)), int(math.Floor(float64(c.scale)*p.Y))
		area = area.Union(image.Rect(x, y, x+1, y+1))
	}
	area = area.Intersect(c.image.Bounds())
	if area.Empty() {
		return
	}
	within := func(p scene.Point) (x, y float32) {
		p = c.place(p)
		return float32(float64(c.scale)*p.X - float64(area.Min.X)), float32(float64(c.scale)*p.Y - float64(area.Min.Y))
	}
	shape := vector.NewRasterizer(area.Dx(), area.Dy())
	for _, polygon := range polygons {
		shape.MoveTo(within(polygon[0]))
		for _, p := range polygon[1:] {
			shape.LineTo(within(p))
		}
		shape.ClosePath()
	}
	shape.Draw(c.image, area, uniform(ink), image.Point{})
}

// text draws from a point on the baseline, in the pixels of an SVG.
func (c *canvas) text(text string, at scene.Point, anchor scene.Anchor, style fontStyle, ink scene.Color) {
	unitsPerPixel := float64(c.scale * 64) // fonts measure in 64ths
	pen := font.Drawer{Dst: c.image, Src: uniform(ink), Face: c.face(style)}
	pen.Dot.X = fixed.Int26_6(at.X*unitsPerPixel) - fixed.Int26_6(anchor.Share()*float64(pen.MeasureString(text)))
	pen.Dot.Y = fixed.Int26_6(at.Y * unitsPerPixel)
	pen.DrawString(text)
}

func (c *canvas) face(style fontStyle) font.Face {
	if c.faces[style] == nil {
		file := goregular.TTF
		if style.bold {
			file = gobold.TTF
		}
		parsed, _ := opentype.Parse(file) // a built-in font cannot fail
		c.faces[style], _ = opentype.NewFace(parsed, &opentype.FaceOptions{Size: float64(c.scale) * style.size, DPI: 72})
	}
	return c.faces[style]
}

func uniform(c scene.Color) image.Image {
	r, g, b := c.RGB()
	return image.NewUniform(color.RGBA{r, g, b, 0xff})
}
