package sudoku

import "encoding/json"

type placeJSON struct {
	Row   int `json:"row"`
	Col   int `json:"col"`
	Digit int `json:"digit,omitempty"`
}

type houseJSON struct {
	Kind   string `json:"kind"`
	Number int    `json:"number"`
}

// MarshalJSON writes "row", "col" and "digit", counting from 1.
func (c Candidate) MarshalJSON() ([]byte, error) {
	return json.Marshal(placeJSON{c.Row + 1, c.Col + 1, c.Digit})
}

// UnmarshalJSON reads what MarshalJSON writes.
func (c *Candidate) UnmarshalJSON(text []byte) error {
	p := placeJSON{c.Row + 1, c.Col + 1, c.Digit}
	err := json.Unmarshal(text, &p)
	*c = Candidate{p.Row - 1, p.Col - 1, p.Digit}
	return err
}

// MarshalJSON writes "row" and "col", counting from 1.
func (c Cell) MarshalJSON() ([]byte, error) { return Candidate{Row: c.Row, Col: c.Col}.MarshalJSON() }

// UnmarshalJSON reads what MarshalJSON writes.
func (c *Cell) UnmarshalJSON(text []byte) error {
	place := Candidate{Row: c.Row, Col: c.Col}
	err := place.UnmarshalJSON(text)
	*c = Cell{place.Row, place.Col}
	return err
}

// MarshalJSON writes "kind" and "number", counting from 1.
func (h House) MarshalJSON() ([]byte, error) { return json.Marshal(houseJSON{h.Kind, h.Index + 1}) }

// UnmarshalJSON reads what MarshalJSON writes.
func (h *House) UnmarshalJSON(text []byte) error {
	read := houseJSON{h.Kind, h.Index + 1}
	err := json.Unmarshal(text, &read)
	*h = House{read.Kind, read.Number - 1}
	return err
}
