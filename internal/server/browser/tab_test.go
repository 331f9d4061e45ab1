package browser

import (
	"context"
	"flag"
	"fmt"
	"log"
	"os"
	"strconv"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"
)

var (
	chromium   = flag.String("chromium", "", "the browser's path")
	pageURL    = flag.String("page", "", "the address of the server")
	packageURL = flag.String("package", "", "the address of the built JavaScript package")
	patience   = flag.Duration("patience", 30*time.Second, "how long to wait for what a test expects")

	// chromiumContext is the browser that the tests share, since starting one is slow.
	chromiumContext context.Context
	// begun has the tests that have opened a tab.
	begun sync.Map
	// altered has those that changed their window in a way that would reach the next test.
	altered sync.Map
	spare   = make(chan window, 16)
)

func TestMain(m *testing.M) {
	if flag.Parse(); *chromium == "" {
		log.Print("skipped: run these tests with go test -run Browser ./internal/server")
		return
	}
	options := append(chromedp.DefaultExecAllocatorOptions[:], chromedp.ExecPath(*chromium), chromedp.DisableGPU,
		chromedp.Flag("disable-quic", true), chromedp.Flag("disable-component-update", true),
		chromedp.Flag("force-prefers-reduced-motion", true))
	if os.Geteuid() == 0 {
		options = append(options, chromedp.NoSandbox)
	}
	allocator, stop := chromedp.NewExecAllocator(context.Background(), options...)
	defer stop()
	var closeBrowser func()
	chromiumContext, closeBrowser = chromedp.NewContext(allocator)
	defer closeBrowser()
	if err := chromedp.Do(chromiumContext); err != nil {
		log.Print(err) // each test will fail too
	}
	m.Run()
}

// tab is a page with storage of its own. A failed step ends the test.
type tab struct {
	t   *testing.T
	ctx context.Context
}

func open(t *testing.T, address string, first ...chromedp.Action[chromedp.Void]) tab {
	t.Helper()
	if _, again := begun.LoadOrStore(t, true); !again {
		t.Parallel() // much of a test's time is spent waiting for the page's clock
	}
	var w window
	isPage := *pageURL != "" && strings.HasPrefix(address, *pageURL)
	if isPage {
		select {
		case w = <-spare:
		default:
		}
	}
	if w.ctx == nil {
		w.ctx, w.close = chromedp.NewContext(chromiumContext, chromedp.WithNewBrowserContext())
		if err := chromedp.Do(w.ctx); err != nil {
			t.Fatal(err)
		}
	}
	t.Cleanup(func() {
		if _, changed := altered.Load(t); !isPage || changed || t.Failed() || !w.putBack() {
			w.close()
		}
	})
	ctx, cancel := context.WithCancel(w.ctx)
	return start(ctx, cancel, t, address, first...)
}

// window has storage of its own. Opening one costs more than most tests, so they are used again.
type window struct {
	ctx   context.Context
	close func()
}

// putBack empties a window for the next test, and reports whether it could.
func (w window) putBack() bool {
	if chromedp.Do(w.ctx, chromedp.Navigate(*pageURL+"/healthz")) != nil {
		return false
	}
	if _, err := chromedp.Run(w.ctx, chromedp.Evaluate[bool]("localStorage.clear(), sessionStorage.clear(), true")); err != nil {
		return false
	}
	select {
	case spare <- w:
		return true
	default:
		return false
	}
}

// another opens a second tab that shares this one's storage.
func (b tab) another(address string) tab {
	b.t.Helper()
	altered.Store(b.t, true)
	ctx, closeTab := chromedp.NewContext(b.ctx)
	return start(ctx, closeTab, b.t, address)
}

func start(ctx context.Context, closeTab func(), t *testing.T, address string, first ...chromedp.Action[chromedp.Void]) tab {
	t.Helper()
	messages, read := chromedp.Console(ctx), make(chan struct{})
	go func() {
		defer close(read)
		for message, err := range messages {
			if err != nil {
				return
			}
			if message.Source != "network" { // the tests ask for some refusals
				t.Errorf("console: %v", message)
				closeTab()
			}
		}
	}()
	t.Cleanup(func() { closeTab(); <-read })
	ctx, cancel := context.WithTimeout(ctx, 90*time.Second)
	t.Cleanup(cancel)
	b := tab{t, ctx}
	b.do(chromedp.EmulateViewport(1100, 800))
	b.do(append(first, chromedp.Navigate(address))...)
	return b
}

func (b tab) do(steps ...chromedp.Action[chromedp.Void]) {
	b.t.Helper()
	if err := chromedp.Do(b.ctx, steps...); err != nil {
		b.t.Fatal(err)
	}
}

func (b tab) click(selectors ...string) {
	b.t.Helper()
	for _, selector := range selectors {
		b.expect(count(selector), "^[1-9]")
		b.do(chromedp.Click(path(selector)))
	}
}

// set gives a field a value, as if the user had chosen it.
func (b tab) set(selector, value string) {
	b.t.Helper()
	b.do(chromedp.SetValue(path(selector), value))
}

func (b tab) paste(puzzle string) {
	b.t.Helper()
	b.set("#paste-form textarea", puzzle)
	b.click("#paste")
}

// doubleClick clicks twice on the spot where an element is now. The clicks are
// scripted, since a busy machine could not be trusted to send two in time.
func (b tab) doubleClick(selector string) {
	b.t.Helper()
	b.eval(`((e) => {
		e.scrollIntoView({block: "nearest"});
		const {x, y, width, height} = e.getBoundingClientRect(), [clientX, clientY] = [x + width / 2, y + height / 2];
		const clicks = [1, 2].map((detail) => new MouseEvent("click", {bubbles: true, composed: true, cancelable: true, detail, clientX, clientY}));
		for (const click of clicks) document.querySelector("sudoku-board").shadowRoot.elementFromPoint(clientX, clientY).dispatchEvent(click);
	})(` + element(selector) + `)`)
}

// afterDoubleTapTime waits until a click no longer counts as the second of a pair.
func afterDoubleTapTime() { time.Sleep(450 * time.Millisecond) }

// hold keeps back the page's requests to a path until it calls release().
func (b tab) hold(path string) {
	b.t.Helper()
	b.eval(holding(path))
}

func holding(path string) string {
	return fmt.Sprintf(`((fetch, gate) => window.fetch = async (url, ...rest) => {
		if (url.includes(%q)) { window.held = true; await gate; }
		return fetch(url, ...rest);
	})(window.fetch, new Promise((resolve) => window.release = resolve))`, path)
}

// beforeLoad runs a script in every page that the tab loads from now on.
func (b tab) beforeLoad(script string) {
	b.t.Helper()
	altered.Store(b.t, true)
	if _, err := chromedp.Call(b.ctx, page.AddScriptToEvaluateOnNewDocument, page.AddScriptToEvaluateOnNewDocumentParams{Source: script}); err != nil {
		b.t.Fatal(err)
	}
}

func phone(width, height int64) chromedp.Action[chromedp.Void] {
	return chromedp.EmulateViewport(width, height, chromedp.EmulateMobile, chromedp.EmulateTouch)
}

func (b tab) press(keys string, modifiers ...chromedp.Modifier) {
	b.t.Helper()
	b.do(chromedp.KeyEvent(keys, chromedp.KeyModifiers(modifiers...)))
}

func (b tab) eval(expression string) string {
	b.t.Helper()
	value, err := chromedp.Run(b.ctx, chromedp.Evaluate[string]("(async () => String("+expression+"))()", chromedp.EvalAwaitPromise))
	if err != nil {
		b.t.Fatalf("%s: %v", expression, err)
	}
	return value
}

// expect waits until an expression matches a regular expression.
func (b tab) expect(expression, pattern string) {
	b.t.Helper()
	matches := fmt.Sprintf("new RegExp(%q).test(%s)", pattern, expression)
	for deadline := time.Now().Add(*patience); b.eval(matches) != "true"; time.Sleep(25 * time.Millisecond) {
		if time.Now().After(deadline) {
			b.t.Fatalf("%s is %q, want %s", expression, b.eval(expression), pattern)
		}
	}
}

// The functions below return selectors and expressions.

func cell(row, col int) string {
	return fmt.Sprintf("#play-board .row:nth-child(%d) .cell:nth-child(%d)", row, col)
}

// all finds elements in the page, and then in the shadow root of each board.
func all(selector string) string {
	return `[document, ...[...document.querySelectorAll("sudoku-board")].flatMap((board) => board.shadowRoot ?? [])]` +
		`.flatMap((root) => [...root.querySelectorAll(` + strconv.Quote(selector) + `)])`
}

func element(selector string) string { return "(" + all(selector) + "[0] ?? null)" }

func path(selector string) chromedp.JSPath { return chromedp.JSPath(element(selector)) }

func text(selector string) string { return element(selector) + "?.innerText" }

func label(selector string) string { return element(selector) + "?.ariaLabel" }

func count(selector string) string { return all(selector) + ".length" }

func onScreen(selector string) string {
	return `(({top, bottom, height}) => height > 0 && top > -1 && bottom < innerHeight + 1)(` + element(selector) + `.getBoundingClientRect())`
}

// digits gives a board as a line, with - for a blank.
func digits(board string) string {
	return all(board+" .cell") + `.map((c) => c.querySelector(".digit")?.textContent ?? "-").join("")`
}
