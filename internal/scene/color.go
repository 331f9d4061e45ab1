package scene

import (
	"fmt"
	"strconv"
)

// Color is one of the names below, or what [RGB] returns. The empty Color paints nothing.
type Color string

// The colours with names. The page gives them other values in its dark theme.
const (
	Paper  Color = "paper"  // the board's background
	Shade  Color = "shade"  // a shaded region
	Grey   Color = "grey"   // a thermometer, or whatever else digits are written over
	Pencil Color = "pencil" // an arrow, a pencil mark
	Ink    Color = "ink"    // a clue
	Blue   Color = "blue"   // a player's digit
	Green  Color = "green"  // what a hint places
	Red    Color = "red"    // what a hint removes
	Amber  Color = "amber"  // a hint's reason
)

// Black and White are the same in every theme, for dots whose colour is their meaning.
const (
	Black Color = "#000000"
	White Color = "#ffffff"
)

var onPaper = map[Color]Color{
	Paper: White, Shade: "#e6e6e6", Grey: "#c8c8c8", Pencil: "#707070", Ink: "#1a1a1a",
	Blue: "#1a5fc8", Green: "#0f6b3a", Red: "#b81f2e", Amber: "#b87400",
}

// RGB returns a colour that no theme changes.
func RGB(r, g, b uint8) Color { return Color(fmt.Sprintf("#%02x%02x%02x", r, g, b)) }

// RGB returns the colour as it is on white paper. A text that is no colour gives black.
func (c Color) RGB() (r, g, b uint8) {
	named, isNamed := onPaper[c]
	if isNamed {
		c = named
	}
	if len(c) != len(Black) {
		return 0, 0, 0
	}
	value, _ := strconv.ParseUint(string(c[1:]), 16, 24)
	return uint8(value >> 16), uint8(value >> 8), uint8(value)
}
