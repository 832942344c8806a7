package web_test

import (
	"context"
	_ "embed"
	"fmt"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/chromedp/cdproto/browser"
	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"github.com/freedom-galaxy/fitg/api/client"
)

//go:embed testdata/page.js
var pageHelpers string

// tab is a page in headless Chromium. Any warning or error in its console fails the test.
type tab struct {
	t      testing.TB
	ctx    context.Context
	random *rand.Rand
	// brisk makes random clicks end each step when they can, for a short game.
	brisk bool
	// offline is set once the test has stopped the server, after which Chromium reports failed connections.
	offline atomic.Bool
}

func chromium(t testing.TB) string {
	for _, name := range []string{os.Getenv("CHROMIUM"), "chromium", "chromium-browser", "google-chrome"} {
		if path, err := exec.LookPath(name); err == nil {
			return path
		}
	}
	if os.Getenv("CI") != "" {
		t.Fatal("CI is set, so the browser tests must run, but there is no Chromium")
	}
	t.Skip("there is no Chromium on PATH or in $CHROMIUM")
	return ""
}

// launch prepares a Chromium with an empty profile. As root, chromedp adds --no-sandbox.
func launch(path string) (context.Context, context.CancelFunc) {
	options := append(chromedp.DefaultExecAllocatorOptions[:], chromedp.ExecPath(path), chromedp.DisableGPU,
		chromedp.Flag("disable-quic", true), chromedp.Flag("disable-component-update", true))
	return chromedp.NewExecAllocator(context.Background(), options...)
}

// newBrowser starts a browser of the test's own.
func newBrowser(t testing.TB) *tab {
	ctx, cancel := launch(chromium(t))
	t.Cleanup(cancel)
	return newTab(ctx, t)
}

// shared is the browser that visitors use, since starting one takes most of a short test's time.
var shared struct {
	sync.Once
	ctx  context.Context
	stop context.CancelFunc
	err  error
}

func TestMain(m *testing.M) {
	shared.stop = func() {}
	m.Run()
	shared.stop()
}

// newVisitor opens a private window, which shares no storage with any other.
func newVisitor(t testing.TB) *tab {
	path := chromium(t)
	shared.Do(func() {
		shared.ctx, shared.stop = launch(path)
		shared.ctx, _ = chromedp.NewContext(shared.ctx)
		shared.err = chromedp.Do(shared.ctx)
	})
	must(t, shared.err)
	return newTab(shared.ctx, t, chromedp.WithNewBrowserContext())
}

func newTab(parent context.Context, t testing.TB, options ...chromedp.ContextOption) *tab {
	ctx, cancel := chromedp.NewContext(parent, options...)
	b := &tab{t: t, ctx: ctx, random: rand.New(rand.NewPCG(1, 0))}
	messages, heard := chromedp.Console(ctx), make(chan struct{})
	go func() {
		defer close(heard)
		for message, err := range messages {
			if err == nil && (!b.offline.Load() || !strings.HasPrefix(message.Text, "WebSocket connection")) {
				t.Errorf("the console says: %s", message)
			}
		}
	}()
	t.Cleanup(func() {
		cancel()
		<-heard
	})
	b.do(chromedp.EmulateViewport(1440, 900))
	b.inject(pageHelpers)
	calm := []*emulation.MediaFeature{{Name: "prefers-reduced-motion", Value: "reduce"}}
	_, err := chromedp.Call(ctx, emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{Features: calm})
	must(t, err)
	return b
}

func (b *tab) do(steps ...chromedp.Action[chromedp.Void]) {
	b.t.Helper()
	must(b.t, chromedp.Do(b.ctx, steps...))
}

// inject runs a script at the start of every later page.
func (b *tab) inject(script string) {
	_, err := chromedp.Call(b.ctx, page.AddScriptToEvaluateOnNewDocument, page.AddScriptToEvaluateOnNewDocumentParams{Source: script})
	must(b.t, err)
}

func (b *tab) open(address string) *tab {
	b.t.Helper()
	b.do(chromedp.Navigate("about:blank"), chromedp.Navigate(address))
	return b
}

func evaluate[T any](b *tab, format string, args ...any) T {
	b.t.Helper()
	script := fmt.Sprintf(format, args...)
	value, err := chromedp.Run(b.ctx, chromedp.Evaluate[T](script, chromedp.EvalAwaitPromise))
	if err != nil {
		b.t.Fatalf("%s: %v", script, err)
	}
	return value
}

// see waits for an element that holds some text.
func (b *tab) see(selector, text string) {
	b.t.Helper()
	evaluate[bool](b, "test.until(() => !!test.find(%q, %q))", selector, text)
}

func (b *tab) seeNo(selector string) {
	b.t.Helper()
	evaluate[bool](b, "test.until(() => !test.find(%q))", selector)
}

// seeUpdate waits until the page has drawn an update and is ready for a click.
func (b *tab) seeUpdate(seq int) {
	b.t.Helper()
	b.see(fmt.Sprintf(`.game[data-seq="%d"][data-busy=false]`, seq), "")
}

func (b *tab) seeItFit(width int) {
	b.t.Helper()
	if drawn := evaluate[int](b, "document.documentElement.scrollWidth"); drawn > width {
		b.t.Errorf("%s is %d pixels wide", evaluate[string](b, "location.pathname"), drawn)
	}
}

func (b *tab) count(selector string) int {
	b.t.Helper()
	return evaluate[int](b, "document.querySelectorAll(%q).length", selector)
}

func (b *tab) value(selector string) string {
	b.t.Helper()
	return evaluate[string](b, "test.until(() => test.find(%q)?.value)", selector)
}

type target struct {
	State string  `json:"state"`
	X     float64 `json:"x"`
	Y     float64 `json:"y"`
}

// click clicks with the mouse on the first element that holds some text.
func (b *tab) click(selector, text string) {
	b.t.Helper()
	at := evaluate[target](b, "test.until(() => test.aim(test.find(%q, %q)))", selector, text)
	b.do(chromedp.MouseClickXY(at.X, at.Y))
}

// fill types over what a field holds.
func (b *tab) fill(selector, text string) {
	b.t.Helper()
	b.click(selector, "")
	evaluate[bool](b, "!document.activeElement.select()")
	_, err := chromedp.Call(b.ctx, input.InsertText, input.InsertTextParams{Text: text})
	must(b.t, err)
}

// submit fills a field and presses Enter.
func (b *tab) submit(selector, text string) {
	b.t.Helper()
	b.fill(selector, text)
	b.do(chromedp.KeyEvent(kb.Enter))
}

// choose picks the option of a list that holds some text. Headless Chromium draws no list to click in.
func (b *tab) choose(name, text string) {
	b.t.Helper()
	evaluate[bool](b, `test.until(() => test.find(":is(dialog, body:not(:has(dialog))) select[name=%s] option", %q)).then((option) => {
		option.selected = true;
		return option.dispatchEvent(new Event("change", { bubbles: true }));
	})`, name, text)
}

// downloads lets the browser save files, and returns a function that waits for one.
func (b *tab) downloads() func(name string) []byte {
	folder := b.t.TempDir()
	_, err := chromedp.CallBrowser(b.ctx, browser.SetDownloadBehavior, browser.SetDownloadBehaviorParams{
		Behavior: "allow", DownloadPath: folder, BrowserContextID: chromedp.FromContext(b.ctx).BrowserContextID,
	})
	must(b.t, err)
	return func(name string) []byte {
		b.t.Helper()
		// Chromium gives the file its name only once it is whole.
		for deadline := time.Now().Add(time.Minute); time.Now().Before(deadline); time.Sleep(10 * time.Millisecond) {
			if saved, _ := os.ReadFile(filepath.Join(folder, name)); len(saved) > 0 {
				return saved
			}
		}
		b.t.Fatalf("%s was not downloaded", name)
		return nil
	}
}

func (b *tab) menu(item string) {
	b.t.Helper()
	b.click(`[aria-label="Game menu"]`, "")
	b.click("dialog button", item)
}

// clickAtRandom clicks anything that is offered. It returns where that was, or else "waiting" or "over".
func (b *tab) clickAtRandom() string {
	b.t.Helper()
	at := evaluate[target](b, "test.until(() => test.offer(%f, %t))", b.random.Float64()*0.999, b.brisk)
	if at.State != "waiting" && at.State != "over" {
		b.do(chromedp.MouseClickXY(at.X, at.Y))
	}
	return at.State
}

// seat returns the seat that the browser took last.
func (b *tab) seat() client.Seat {
	b.t.Helper()
	b.see(".game", "")
	kept := evaluate[[]string](b, `JSON.parse(localStorage["fitg.seats"]).flatMap((seat) => [seat.game, seat.token])`)
	return client.Seat{Game: kept[0], Token: kept[1]}
}
