package browser

import (
	"context"
	"flag"
	"fmt"
	"log"
	"os"
	"strconv"
	"testing"
	"time"

	"github.com/chromedp/chromedp"
)

var (
	chromium   = flag.String("chromium", "", "the browser's path")
	pageURL    = flag.String("page", "", "the address of the server")
	packageURL = flag.String("package", "", "the address of the built JavaScript package")

	// chromiumContext is the browser that the tests share, since starting one is slow.
	chromiumContext context.Context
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
	ctx, closeTab := chromedp.NewContext(chromiumContext, chromedp.WithNewBrowserContext())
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
		b.do(chromedp.Click(chromedp.CSS(selector)))
	}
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
	for deadline := time.Now().Add(30 * time.Second); b.eval(matches) != "true"; time.Sleep(10 * time.Millisecond) {
		if time.Now().After(deadline) {
			b.t.Fatalf("%s is %q, want %s", expression, b.eval(expression), pattern)
		}
	}
}

// The functions below return selectors and expressions.

func cell(row, col int) string {
	return fmt.Sprintf("#play-board .row:nth-child(%d) .cell:nth-child(%d)", row, col)
}

func element(selector string) string {
	return "document.querySelector(" + strconv.Quote(selector) + ")"
}

func text(selector string) string { return element(selector) + "?.innerText" }

func label(selector string) string { return element(selector) + "?.ariaLabel" }

func count(selector string) string {
	return "document.querySelectorAll(" + strconv.Quote(selector) + ").length"
}

// digits gives a board as a line, with - for a blank.
func digits(board string) string {
	return `[...document.querySelectorAll("` + board + ` .cell")].map((c) => c.querySelector(".digit")?.textContent ?? "-").join("")`
}
