package browser

import (
	"flag"
	"os"
	"testing"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/chromedp"
)

var axe = flag.String("axe", "", "the path of axe.min.js")

func (b tab) prefer(theme string) {
	b.t.Helper()
	altered.Store(b.t, true)
	media := emulation.SetEmulatedMediaParams{Features: []*emulation.MediaFeature{{Name: "prefers-color-scheme", Value: theme}}}
	if _, err := chromedp.Call(b.ctx, emulation.SetEmulatedMedia, media); err != nil {
		b.t.Fatal(err)
	}
}

func TestAccessibility(t *testing.T) {
	if *axe == "" {
		t.Skip("tools/js/check runs this, with axe-core")
	}
	source, err := os.ReadFile(*axe)
	if err != nil {
		t.Fatal(err)
	}
	b := open(t, *pageURL+"/healthz", phone(390, 844))
	b.beforeLoad(string(source))
	b.do(chromedp.Navigate(*pageURL + "/?puzzle=" + cages))
	for i, screen := range []struct {
		clicks        []string
		awaited, text string
	}{
		{nil, "#play-facts", "about"},
		{[]string{"#mark-all", "#hint"}, "#hint-title", "."},
		{[]string{"#hint-next"}, "#hint-next", "Apply"},
		{[]string{"#pause"}, "#paused", "Resume"},
		{[]string{"#resume", "#show-rules"}, "#rules", "cage"},
		{[]string{"#rules .close", "#restart"}, "#question", "again"},
		{[]string{"#question-no", "#new-game"}, "#choose-form", "Killer"},
		{[]string{"#tab-practice"}, "#practice-form", "X-wing"},
		{[]string{"#tab-paste"}, "#paste-form", "."},
		{[]string{"#tab-saved"}, "#saved-list", "Killer"},
		{[]string{"#chooser-close", `nav [href="#type"]`}, "#type-verdict", "several"},
		{[]string{`nav [href="#build"]`, "#build-break"}, "#build-story", "swap"},
		{[]string{`nav [href="#print"]`, "#print-form summary", "#print-form details + details summary"}, "#print-variants", "Killer"},
	} {
		b.click(screen.clicks...)
		b.expect(text(screen.awaited), screen.text)
		// The two themes differ only in their colours.
		for theme, options := range map[string]string{"light": "{}", "dark": `{runOnly: ["color-contrast"]}`} {
			b.prefer(theme)
			faults := b.eval(`(await axe.run(` + options + `)).violations.map(({id, nodes}) => id + ": " + nodes[0].target + ": " + nodes[0].failureSummary).join("\n")`)
			if faults != "" {
				t.Errorf("screen %d, with %s, in the %s theme:\n%s", i, screen.awaited, theme, faults)
			}
		}
	}
}
