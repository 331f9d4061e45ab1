package drawn

import (
	"math"
	"slices"
	"strconv"
	"strings"
)

// hues lists what people call the colors up to each hue, in degrees. The first name is the usual one.
var hues = []struct {
	upTo  float64
	names string
}{
	{15, "red pink"}, {42, "orange peach brown gold beige"}, {70, "yellow gold golden olive"}, {160, "green lime"},
	{190, "teal turquoise cyan aqua blue green"}, {250, "blue indigo"}, {280, "purple lilac lavender violet"},
	{335, "pink purple magenta violet"}, {361, "red pink"},
}

// colorNames returns what prose may call a color such as "#67F067", or nothing if it is no color.
func colorNames(color string) []string {
	hex := strings.TrimPrefix(color, "#")
	if len(hex) == 3 || len(hex) == 4 {
		hex = string([]byte{hex[0], hex[0], hex[1], hex[1], hex[2], hex[2]})
	}
	value, err := strconv.ParseUint(hex[:min(len(hex), 6)], 16, 24)
	if err != nil || len(hex) < 6 {
		return colorsIn(strings.ToLower(color))
	}
	r, g, b := float64(value>>16), float64(value>>8&0xff), float64(value&0xff)
	switch light, dark := max(r, g, b), min(r, g, b); {
	case dark > 240:
		return []string{"white"}
	case light < 60:
		return []string{"black"}
	case light-dark < 20:
		return []string{"grey", "gray"}
	}
	hue := math.Mod(math.Atan2(math.Sqrt(3)*(g-b), 2*r-g-b)*180/math.Pi+360, 360)
	for _, h := range hues {
		if hue < h.upTo {
			return strings.Fields(h.names)
		}
	}
	return nil
}

// colorsIn lists the colors that a text in lower case names.
func colorsIn(text string) (colors []string) {
	names := strings.Fields("white black grey gray")
	for _, h := range hues {
		names = append(names, strings.Fields(h.names)...)
	}
	for word := range strings.FieldsFuncSeq(text, func(c rune) bool { return c < 'a' || c > 'z' }) {
		if slices.Contains(names, word) {
			colors = append(colors, word)
		}
	}
	return colors
}

func shareAny(a, b []string) bool {
	return slices.ContainsFunc(a, func(name string) bool { return slices.Contains(b, name) })
}
