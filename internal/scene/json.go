package scene

import "encoding/json"

// MarshalJSON gives the page all that it draws, with the borders and the margin worked out.
func (s *Scene) MarshalJSON() ([]byte, error) {
	thinLines, thickLines := s.Borders()
	return json.Marshal(struct {
		Rows    int        `json:"rows"`
		Cols    int        `json:"cols"`
		Regions []int      `json:"regions"`
		Margin  Margin     `json:"margin"`
		Below   figureList `json:"below"`
		Thin    []Segment  `json:"thin"`
		Thick   []Segment  `json:"thick"`
		Above   figureList `json:"above"`
	}{s.Rows, s.Cols, s.Regions, s.Margin(), listOf(s.Below), thinLines, thickLines, listOf(s.Above)})
}

// keyedFigure is a figure under the name of its kind, as in {"disc": {…}}.
type keyedFigure struct {
	Polygon *Polygon `json:"polygon,omitempty"`
	Line    *Line    `json:"line,omitempty"`
	Disc    *Disc    `json:"disc,omitempty"`
	Label   *Label   `json:"label,omitempty"`
}

// figureList is a [Painter] that writes down what it is to draw.
type figureList []keyedFigure

func listOf(layer Layer) figureList {
	list := figureList{}
	layer.Paint(&list)
	return list
}

func (f *figureList) Polygon(p Polygon) { *f = append(*f, keyedFigure{Polygon: &p}) }
func (f *figureList) Line(l Line)       { *f = append(*f, keyedFigure{Line: &l}) }
func (f *figureList) Disc(d Disc)       { *f = append(*f, keyedFigure{Disc: &d}) }
func (f *figureList) Label(l Label)     { *f = append(*f, keyedFigure{Label: &l}) }
