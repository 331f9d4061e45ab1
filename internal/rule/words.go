package rule

import "strings"

// Title returns the heading for a variant or a kind of rule, as in "Little killer".
func Title(name string) string {
	if title := titles[name]; title != "" {
		return title
	}
	return strings.ToUpper(name[:1]) + name[1:]
}

var titles = map[string]string{Candidates: "Sukaku", ExtraRegion: "Extra regions", LittleKiller: "Little killer", XV: "XV"}
