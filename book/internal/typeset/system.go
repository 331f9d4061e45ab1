package typeset

import (
	"cmp"
	"io"
	"io/fs"
	"math"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"

	"github.com/go-text/typesetting/font"
	"github.com/go-text/typesetting/font/opentype"
	"github.com/go-text/typesetting/font/opentype/tables"
)

// systemFont is a font that is installed. Go-text's fontscan is not used, because it
// writes a cache, is shared by the whole process, and slows the start of every command.
type systemFont struct {
	path  string
	index int // in a collection
	font.Description
}

// loadSystemFont adds the most suitable installed font that has a character.
func (l *library) loadSystemFont(r rune, style Style) bool {
	if l.system == nil {
		l.system = installedFonts()
	}
	distance := func(f systemFont) float64 { return math.Abs(float64(f.Aspect.Weight - style.weight())) }
	slices.SortFunc(l.system, func(a, b systemFont) int {
		return cmp.Or(
			cmp.Compare(a.Aspect.Style, b.Aspect.Style), // upright first
			cmp.Compare(familyRank(a.Family), familyRank(b.Family)),
			cmp.Compare(distance(a), distance(b)),
			cmp.Compare(b.Aspect.Stretch, a.Aspect.Stretch),
			cmp.Compare(a.path, b.path),
			cmp.Compare(a.index, b.index))
	})
	return slices.ContainsFunc(l.system, func(f systemFont) bool {
		return withFonts(f.path, func(file *os.File, loaders []*opentype.Loader) error {
			if !covers(loaders[f.index], r) {
				return fs.ErrNotExist
			}
			return l.load(io.NewSectionReader(file, 0, math.MaxInt64), f.index, style)
		}) == nil
	})
}

// familyRank puts first the sans-serif families that sit well beside Liberation Sans.
func familyRank(family string) int {
	family = font.NormalizeFamily(family)
	preferred := []string{
		"notosanscjksc", "notosanssc", "sourcehansans", "pingfangsc", "hiraginosansgb", "microsoftyahei",
		"notosans", "arial", "segoeui", "dejavusans", "sans",
	}
	if i := slices.IndexFunc(preferred, func(name string) bool { return strings.Contains(family, name) }); i >= 0 &&
		!strings.Contains(family, "mono") {
		return i
	}
	return len(preferred)
}

// isPlaceholder recognises the fonts that draw a box, or nothing, for every character.
func isPlaceholder(family string) bool {
	family = font.NormalizeFamily(family)
	return strings.Contains(family, "lastresort") || family == "adobenotdef" || strings.HasPrefix(family, "adobeblank")
}

// installedFonts passes over whatever it cannot read.
func installedFonts() []systemFont {
	fonts := []systemFont{}
	seen := map[string]bool{} // the folders may repeat
	for _, folder := range fontFolders() {
		if !filepath.IsAbs(folder) { // its variable is not set
			continue
		}
		// The separator makes WalkDir follow a folder that is itself a link.
		_ = filepath.WalkDir(folder+string(filepath.Separator), func(path string, _ fs.DirEntry, _ error) error {
			if !seen[path] && slices.Contains([]string{".ttf", ".otf", ".ttc", ".otc"}, strings.ToLower(filepath.Ext(path))) {
				seen[path] = true
				fonts = append(fonts, fontsIn(path)...)
			}
			return nil
		})
	}
	return fonts
}

func fontFolders() []string {
	under := func(variable, path string) string { return filepath.Join(os.Getenv(variable), path) }
	switch runtime.GOOS {
	case "windows":
		return []string{under("SystemRoot", "Fonts"), under("LocalAppData", "Microsoft/Windows/Fonts")}
	case "darwin", "ios":
		return []string{"/System/Library/Fonts", "/Library/Fonts", under("HOME", "Library/Fonts")}
	}
	folders := []string{
		"/usr/share/fonts", "/usr/local/share/fonts", "/system/fonts",
		under("HOME", ".fonts"), under("HOME", ".local/share/fonts"), under("XDG_DATA_HOME", "fonts"),
	}
	for _, data := range filepath.SplitList(os.Getenv("XDG_DATA_DIRS")) {
		folders = append(folders, filepath.Join(data, "fonts"))
	}
	return folders
}

func fontsIn(path string) (fonts []systemFont) {
	_ = withFonts(path, func(_ *os.File, loaders []*opentype.Loader) error {
		for i, loader := range loaders {
			description, _ := font.Describe(loader, nil)
			if !isPlaceholder(description.Family) {
				fonts = append(fonts, systemFont{path, i, description})
			}
		}
		return nil
	})
	return fonts
}

func withFonts(path string, use func(*os.File, []*opentype.Loader) error) (err error) {
	defer survive(&err)
	file, err := os.Open(path)
	if err != nil {
		return err
	}
	defer func() { _ = file.Close() }()
	loaders, err := opentype.NewLoaders(file)
	if err != nil {
		return err
	}
	return use(file, loaders)
}

// covers reads only the character map, which is a small part of a font.
func covers(loader *opentype.Loader, r rune) bool {
	raw, _ := loader.RawTable(opentype.MustNewTag("cmap"))
	table, _, err := tables.ParseCmap(raw)
	if err != nil {
		return false
	}
	characters, _, err := font.ProcessCmap(table, tables.FPNone)
	if err != nil {
		return false
	}
	id, ok := characters.Lookup(r)
	return ok && id != 0
}
