package browser

import (
	"os/exec"
	"path/filepath"
	"regexp"
	"testing"

	"github.com/chromedp/cdproto/browser"
	"github.com/chromedp/chromedp"
)

// printForm opens Print, and returns a function that clicks a button and gives the name and words of its PDF.
func printForm(t *testing.T) (tab, func(button string) (name, words string)) {
	t.Helper()
	b, folder := open(t, *pageURL+"/#print"), t.TempDir()
	if _, err := chromedp.CallBrowser(b.ctx, browser.SetDownloadBehavior, browser.SetDownloadBehaviorParams{
		Behavior: browser.SetDownloadBehaviorBehaviorAllow, DownloadPath: folder, EventsEnabled: new(true),
		BrowserContextID: chromedp.FromContext(b.ctx).BrowserContextID,
	}); err != nil {
		t.Fatal(err)
	}
	b.expect(count("[name=lang] option"), "^[2-9]")
	return b, func(button string) (string, string) {
		t.Helper()
		progress := chromedp.BrowserEvents(b.ctx, browser.DownloadProgress)
		b.eval(element(button) + ".click()")
		b.expect(text("#print-status")+" + "+text("#print-error:not(.waiting)"), "ready")
		for event, err := range progress {
			if err != nil {
				t.Fatal(err)
			}
			if event.State != browser.DownloadProgressStateInProgress {
				break
			}
		}
		name := b.eval(text("#print-status a"))
		words, err := exec.CommandContext(t.Context(), "pdftotext", filepath.Join(folder, name), "-").Output()
		if err != nil {
			t.Fatal(name, err)
		}
		return name, string(words)
	}
}

func TestOneFormGivesOneBook(t *testing.T) {
	b, download := printForm(t)
	b.do(chromedp.SendKeys(chromedp.CSS("[name=title]"), "Winter"))
	b.click("#print-form [value=hard]")
	name, words := download("#print")
	if !regexp.MustCompile(`(?is)Winter.*Easy.*Hard.*Answers`).MatchString(words) {
		t.Errorf("%s has %.500s", name, words)
	}
	if again, same := download("#print"); again != name || same != words {
		t.Errorf("%s and %s differ", name, again)
	}
	b.click("#print-other")
	b.expect(text("#print-status"), "^$")
	if other, different := download("#print"); other == name || different == words {
		t.Errorf("%s and %s are not two books", name, other)
	}
}

func TestVariantsLanguagesAndTheCover(t *testing.T) {
	b, download := printForm(t)
	b.eval(`document.querySelectorAll("#print-form details").forEach((details) => details.open = true)`)
	b.set("[name=title]", "Winter")
	b.set("[name=lang]", "de")
	b.expect(count("#print-variants [value=samurai]"), "^1$")
	b.click("#print-variants [value=killer]")
	if _, words := download("#print"); !regexp.MustCompile(`(?is)Killer.*Lösungen`).MatchString(words) {
		t.Errorf("the book has %.500s", words)
	}
	b.set("[name=n]", "40")
	b.set("[name=trim]", "6x9")
	b.click("[name=print][value=true]", "[name=per-page][value='1']")
	b.set("[name=blurb]", "For long evenings")
	if _, words := download("#print-cover"); !regexp.MustCompile(`For long evenings`).MatchString(words) {
		t.Errorf("the cover has %.500s", words)
	}
}

func TestPrintTellsOfSmallCells(t *testing.T) {
	b, download := printForm(t)
	b.set("[name=n]", "1")
	b.set("#print-form [name=size]", "16")
	b.set("[name=trim]", "a5")
	b.click("[name=per-page][value='6']")
	download("#print")
	b.expect(text("#print-status"), "16x16 grids.*too small to write in")
}

func TestPrintSpeaksOfItsOwnFields(t *testing.T) {
	b, _ := printForm(t)
	refuses := func(want string) {
		t.Helper()
		b.eval(element("#print") + ".click()")
		b.expect(text("#print-error"), want)
	}
	b.click("#print-form [value=easy]")
	refuses("^Levels: tick at least one")
	b.click("#print-form [value=easy]", "#print-form [value=medium]", "#print-form [value=hard]")
	b.expect(text("#print-error"), "^$")
	b.set("[name=n]", "2")
	refuses(`^Puzzles: ask for 3 to 1000\.`)
	b.set("[name=n]", "3")
	b.set("[name=title]", "\U00013441") // a hieroglyph too new for the fonts of most systems
	refuses("^Title: this server cannot print the character .* Leave it out")
}

func TestPrintOutlastsTypingAndAReload(t *testing.T) {
	b, _ := printForm(t)
	b.hold("v1/book")
	b.click("#print-form [value=hard]", "#print")
	b.do(chromedp.SendKeys(path("[name=title]"), "Winter"))
	b.eval("release()")
	b.expect(text("#print-status"), `ready[^]*not have your latest changes`)

	form := "String(new URLSearchParams(new FormData(" + element("#print-form") + ")))"
	before := b.eval(form)
	b.do(chromedp.Reload())
	b.expect(form, "^"+regexp.QuoteMeta(before)+"$")
}
