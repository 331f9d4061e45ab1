package browser

import (
	"flag"
	"net/http"
	"net/http/httptest"
	"path/filepath"
	"strconv"
	"sync/atomic"
	"testing"

	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"
)

var sites = flag.String("sites", "", "the folder with versions 1, 2 and 3 of the static site, each of which sets window.edition")

// host serves one version of the site at a time, under a path.
type host struct {
	*httptest.Server
	home    string
	version atomic.Int32
}

func newHost(t *testing.T) *host {
	const under = "/games/su doku"
	h := &host{}
	h.version.Store(1)
	h.Server = httptest.NewServer(http.StripPrefix(under, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		r.Header.Del("If-Modified-Since") // the versions were written in the same second
		w.Header().Set("Cache-Control", "no-store")
		http.FileServer(http.Dir(filepath.Join(*sites, strconv.Itoa(int(h.version.Load()))))).ServeHTTP(w, r)
	})))
	t.Cleanup(h.Close)
	h.home = h.URL + under + "/"
	return h
}

const isKept = `navigator.serviceWorker.controller?.state`

func TestSiteWorksOfflineAfterOneVisit(t *testing.T) {
	h := newHost(t)
	b := open(t, h.home)
	b.expect(text("#play-title"), "^Daily")
	b.expect(isKept, "activated")
	manifest, err := chromedp.Call(b.ctx, page.GetAppManifest, page.GetAppManifestParams{})
	if err != nil || len(manifest.Errors) > 0 || len(manifest.Manifest.Icons) < 2 {
		t.Errorf("the manifest is %+v, %v", manifest, err)
	}
	h.Close()

	b.do(chromedp.Navigate(h.home + "index.html?puzzle=" + hard))
	b.expect(digits("#play-board"), shown(hard))
	b.press("?")
	b.expect(text("#hint-title"), ".")
	b.expect(element(`nav [href="#print"]`)+"?.checkVisibility() ?? false", "false")
	b.expect(`(await Promise.all(["icon-192.png", "icon-512.png"].map(async (icon) =>
		(await createImageBitmap(await (await fetch(icon)).blob())).width)))`, "^192,512$")

	b.choose()
	b.click(`#choose-form [value="easy"]`)
	b.set("#choose-form [name=variant]", "thermo")
	b.click("#start")
	b.expect(text("#play-facts"), "Thermo")

	b.click("#new-game", "#tab-paste")
	b.paste(cagesLink)
	b.expect(text("#play-facts"), "4×4 · Killer")
	b.eval(element(cell(1, 1)) + ".click()")
	b.press("3")
	b.do(chromedp.Reload())
	b.expect(digits("#play-board"), "^3-{15}$")

	b.do(chromedp.Navigate(h.home + "#build"))
	b.expect(count("#build-board .cell"), "^81$")
}

func TestSiteIsReplacedAndKeepsItsGames(t *testing.T) {
	h := newHost(t)
	b := open(t, h.home+"?puzzle="+classic)
	b.expect(digits("#play-board"), shown(classic))
	b.expect(isKept, "activated")
	b.click(cell(1, 3))
	b.press("4")
	b.expect(digits("#play-board"), "^534")
	const caches = `(await caches.keys()).join()`
	first := b.eval(caches)

	h.version.Store(2)
	second := b.another(h.home)
	second.expect("window.edition", "2")
	second.expect(`(await navigator.serviceWorker.ready).installing ?? `+caches, ",")
	// The tab that stayed open goes on with its own version, which the host no longer has.
	b.eval(element("#new-game") + ".click()")
	b.expect("window.edition + ' ' + "+count("[name=needs] option"), "^1 [1-9]")

	h.version.Store(3)
	second.do(chromedp.Reload())
	second.expect(caches+".includes("+strconv.Quote(first)+")", "false")
	second.expect(isKept, "activated")
	h.Close()
	second.do(chromedp.Reload())
	second.expect("window.edition", "3")
	second.expect(digits("#play-board"), "^534")
}

// TestPackageBoardLoadsTheFullBuildOnlyForAVariant also stops a long call, as a player may.
func TestPackageBoardLoadsTheFullBuildOnlyForAVariant(t *testing.T) {
	const fetched = `performance.getEntriesByType("resource").map(({name}) => name.match(/\w+(?=\.wasm)/)).filter(Boolean)`
	b := open(t, *packageURL)
	b.eval(`(await import("/board/element.js"), document.body.innerHTML = '<sudoku-board daily difficulty="hard"></sudoku-board>')`)
	b.expect(text("#play-title"), "^Daily")
	b.click("#hint")
	b.expect(text("#hint-title"), ".")
	b.expect(`await (await import("/client.js")).generate({clues: "17"}, AbortSignal.timeout(100)).catch((e) => e.name)`, "TimeoutError")
	b.expect(`(await (await import("/client.js")).rate("`+classic+`", new AbortController().signal)).level`, "easy")
	b.expect(fetched, "^classic$")
	b.eval(`document.body.innerHTML = '<sudoku-board variant="killer" size="4"></sudoku-board>'`)
	b.expect(count("#play-board .cell"), "^16$")
	b.expect(fetched, "^classic,sudoku$")
}
