package scene

import (
	"slices"
	"unicode/utf8"
)

// Figure is a [Polygon], [Line], [Disc] or [Label]. Every drawing is made of these four.
type Figure interface {
	paint(Painter)
	// extent returns the points that the margin must hold.
	extent() []Point
}

// Painter is what a renderer must be able to draw.
type Painter interface {
	Polygon(Polygon)
	Line(Line)
	Disc(Disc)
	Label(Label)
}

// Polygon is a filled shape with no outline.
type Polygon struct {
	Points []Point `json:"points"`
	Fill   Color   `json:"fill"`
}

// Line is a stroke through points, with round corners. Its ends are round too,
// unless it is dashed. To close it, end at the first point.
type Line struct {
	Points []Point `json:"points"`
	Width  float64 `json:"width"`
	Dash   float64 `json:"dash,omitempty"` // the length of each dash and of each gap; 0 is solid
	Color  Color   `json:"color"`
	// Yields means that it would spoil a digit, so [Scene.Around] breaks it there.
	Yields bool `json:"yields,omitempty"`
}

// Disc is a circle that is filled, outlined, or both.
type Disc struct {
	Center Point   `json:"center"`
	Radius float64 `json:"radius"` // to the middle of the outline
	Fill   Color   `json:"fill,omitempty"`
	Stroke Color   `json:"stroke,omitempty"`
	Width  float64 `json:"width,omitempty"` // of the outline
}

// Label is one line of text.
type Label struct {
	Text   string  `json:"text"`
	At     Point   `json:"at"`   // halfway up a digit
	Size   float64 `json:"size"` // of the font
	Anchor Anchor  `json:"anchor"`
	Bold   bool    `json:"bold,omitempty"`
	Color  Color   `json:"color"`
	// Backing fills a box behind the text, to hide a line that runs through it.
	// [Layer.Paint] draws it, so a [Painter] need not.
	Backing Color `json:"-"`
}

// Anchor says which part of a label stands at its point.
type Anchor int

// The anchors.
const (
	Start Anchor = iota - 1
	Middle
	End
)

// Share returns how much of a label's width lies left of its point.
func (a Anchor) Share() float64 { return float64(a-Start) / 2 }

// String returns the anchor's name in SVG.
func (a Anchor) String() string { return [...]string{"start", "middle", "end"}[a-Start] }

// MarshalText returns the text of [Anchor.String].
func (a Anchor) MarshalText() ([]byte, error) { return []byte(a.String()), nil }

// The size of a digit in the usual sans-serif fonts, as a share of the font's size.
const digitWidth, digitHeight = 0.56, 0.72

// Baseline returns the y on which the text stands.
func (l Label) Baseline() float64 { return l.At.Y + l.Size*digitHeight/2 }

func (l Label) backing() Polygon {
	width, padding := digitWidth*l.Size*float64(utf8.RuneCountInString(l.Text)), 0.12*l.Size
	corner := l.At.Add(-l.Anchor.Share()*width-padding, -l.Size*digitHeight/2-padding)
	return Rectangle(corner, width+2*padding, l.Size*digitHeight+2*padding, l.Backing)
}

func (p Polygon) paint(to Painter) {
	if p.Fill != "" && len(p.Points) > 2 {
		to.Polygon(p)
	}
}

func (l Line) paint(to Painter) {
	if l.Color != "" && l.Width > 0 && len(l.Points) > 1 {
		to.Line(l)
	}
}

func (d Disc) paint(to Painter) {
	if d.Stroke == "" || d.Width <= 0 {
		d.Stroke, d.Width = "", 0
	}
	if d.Fill != "" || d.Stroke != "" {
		to.Disc(d)
	}
}

func (l Label) paint(to Painter) {
	if l.Color != "" && l.Text != "" {
		l.backing().paint(to)
		to.Label(l)
	}
}

func (p Polygon) extent() []Point { return p.Points }
func (l Line) extent() []Point    { return l.Points }
func (l Label) extent() []Point   { return []Point{l.At} }
func (d Disc) extent() []Point {
	return []Point{d.Center.Add(-d.Radius, -d.Radius), d.Center.Add(d.Radius, d.Radius)}
}

// Layer is figures in the order of drawing: the last is on top.
type Layer []Figure

// Add puts figures on top of the others.
func (l *Layer) Add(figures ...Figure) { *l = append(*l, figures...) }

// Paint draws the figures. It passes over those that would show nothing, on which renderers disagree.
func (l Layer) Paint(to Painter) {
	for _, figure := range l {
		figure.paint(to)
	}
}

// AtLeast returns a copy with no stroke thinner than a width and no label below a size, for print.
func (l Layer) AtLeast(width, size float64) Layer {
	widen := func(w float64) float64 {
		if w <= 0 {
			return 0
		}
		return max(w, width)
	}
	l = slices.Clone(l)
	for i, figure := range l {
		switch f := figure.(type) {
		case Line:
			f.Width = widen(f.Width)
			l[i] = f
		case Disc:
			f.Width = widen(f.Width)
			l[i] = f
		case Label:
			f.Size = max(f.Size, size)
			l[i] = f
		}
	}
	return l
}
