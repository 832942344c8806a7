package web_test

import (
	"fmt"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/accessibility"
	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

func TestMovingByMouseAndByKeyboard(t *testing.T) {
	t.Parallel()
	m, b := newSite(t).newMatch("egrix", 1), newVisitor(t)
	seat, before := m.playUntil(asked("imperial", "move"))
	b.open(m.link(seat)).seeUpdate(before.Seq)

	// On foot he cannot leave his planet, and the page gives the server's reason.
	b.click(`.board .lit[aria-label^="Jon Kidu"]`, "")
	b.see(".piece.selected", "Jon Kidu")
	b.seeUpdate(before.Seq)
	b.click(".planet:not(:has(.selected)) .environ:not(.lit) .zone-head", "")
	b.click(".toast .case", "")
	b.see("dialog .rule-text", " ")
	b.click(".dialog-close", "")
	b.seeNo("dialog")
	b.do(chromedp.KeyEvent(kb.Escape))
	b.seeNo(".piece.selected")

	pressUntil := func(key, selector string) {
		t.Helper()
		for presses := 0; b.count(selector+":focus") == 0; presses++ {
			if b.do(chromedp.KeyEvent(key)); presses > 40 {
				t.Fatalf("%q never reaches %s", key, selector)
			}
		}
		b.do(chromedp.KeyEvent(kb.Enter))
	}
	pressUntil("n", `[aria-label^="Patrol"]`)
	b.see(".zone.lit", "")
	pressUntil("n", ".zone-head")
	b.seeUpdate(before.Seq + 1)
	b.see(".log", "Patrol set out")
	b.do(chromedp.KeyEvent("u"))
	b.seeUpdate(before.Seq + 2)
	if !reflect.DeepEqual(m.now(seat).View.Pieces, before.View.Pieces) {
		t.Error("the move was not undone")
	}
}

func TestAHintIsShownOnTheBoardAndCanBeFollowed(t *testing.T) {
	t.Parallel()
	m, b := newSite(t).newMatch("egrix", 1), newVisitor(t)
	seat, game := m.playUntil(asked("rebel", "enter"))
	hint, err := m.Hint(t.Context(), seat)
	must(t, err)
	b.open(m.link(seat)).click("#hint", "")
	b.see(".advice", hint.Text)
	place := fmt.Sprintf(`[data-place="%d"]`, hint.Action.To)
	b.see(".advised"+place, "")
	b.click("#follow-hint", "")
	b.seeUpdate(game.Seq + 1)
	b.seeNo(".advice")
	b.see(place+" .stack.rebel", "Boccanegra")

	_, game = m.playUntil(asked("rebel", "missions"))
	b.seeUpdate(game.Seq)
	b.do(chromedp.KeyEvent("h"))
	b.click("#delegate", "")
	b.see(".log", " took on ")
}

func TestResigningAsksFirst(t *testing.T) {
	t.Parallel()
	m, b := newSite(t).newMatch("egrix", 1), newVisitor(t)
	seat := m.seats["rebel"]
	b.open(m.link(seat)).menu("Resign")
	b.click("dialog button", "Cancel")
	if b.seeNo("dialog"); m.now(seat).View.Result != nil {
		t.Fatal("cancelling resigned the game")
	}
	b.menu("Resign")
	b.click("dialog .danger", "Resign")
	b.see(".outcome", "Defeat")
}

func TestAnActionThatLosesAsksFirst(t *testing.T) {
	t.Parallel()
	s, b := newSite(t), newVisitor(t)
	s.edit("rules.db", "INSERT INTO scenario_effects (scenario_key, effect) VALUES ('egrix', ?)",
		`{"on": "player_turn_end", "do": [{"win": "imperial", "because": "a turn ended."}]}`)
	seat, game := s.newMatch("egrix", 1).playUntil(asked("rebel", "missions"))
	b.open(s.link(seat)).seeUpdate(game.Seq)
	b.click("[data-choice=end]", "")
	if b.see("dialog", "This loses the game"); s.now(seat).Seq != game.Seq {
		t.Fatal("the action was taken before the player agreed")
	}
	b.click("dialog .danger", "")
	b.see(".outcome", "a turn ended")
}

func TestMarkupInNamesStaysText(t *testing.T) {
	t.Parallel()
	const markup = `<img src=x onerror=alert(1)>`
	s, b := newSite(t), newVisitor(t)
	s.edit("rules.db", "UPDATE planets SET name = ? WHERE name = 'Angoff'", markup)
	b.open(s.URL).click("[name=name]", "")
	b.do(chromedp.KeyEvent(markup + kb.Enter))
	b.see(".game-title h1", markup)
	b.see(".planet-name", markup)
	b.see(".log", markup)
	b.click(".brand", "")
	if b.see(".my-games b", markup); b.count("img[onerror]") > 0 {
		t.Error("a name became an element")
	}
}

func TestMyGamesPutsThoseWaitingForMeFirst(t *testing.T) {
	t.Parallel()
	s, b := newSite(t), newVisitor(t)
	// The Empire sets up first, and the older game would otherwise come last.
	b.open(s.link(s.newMatch("varu", 1).seats["imperial"])).see(".panel", "Your move")
	b.open(s.link(s.newMatch("egrix", 1).seats["rebel"])).see(".panel", "Waiting")
	if address := evaluate[string](b, "location.href"); strings.Contains(address, "#") {
		t.Errorf("the seat's token stays in the address: %s", address)
	}
	b.click(".brand", "")
	b.see(".my-games li:first-child", "Varu")
	b.see(".my-games li:first-child", "Your move")
	b.see(".my-games li:last-child", "Their move")
}

func TestThePageIsInstallableAndItsControlsAreNamed(t *testing.T) {
	t.Parallel()
	m, b := newSite(t).newMatch("backdoor", 1), newBrowser(t)
	namedRoles := []string{"button", "link", "radio", "textbox", "checkbox", "combobox", "image"}
	unnamed := func(screen string) {
		t.Helper()
		tree, err := chromedp.Call(b.ctx, accessibility.GetFullAXTree, accessibility.GetFullAXTreeParams{})
		must(t, err)
		for _, node := range tree.Nodes {
			if node.Ignored || !slices.Contains(namedRoles, strings.Trim(string(node.Role.Value), `"`)) {
				continue
			}
			if node.Name == nil || string(node.Name.Value) == `""` {
				t.Errorf("%s has a %s with no name", screen, node.Role.Value)
			}
		}
	}
	b.open(m.URL).see(".new-game", "")
	unnamed("the start page")
	b.enter("register", "Ann")
	for _, name := range []string{"Opponents", "Tables", "Chat", "Friends", "Ratings"} {
		b.goTo(name)
		b.see(".club .box", "")
		unnamed(name)
	}
	report, err := chromedp.Call(b.ctx, page.GetInstallabilityErrors, cdp.Empty{})
	must(t, err)
	for _, fault := range report.InstallabilityErrors {
		t.Errorf("it cannot be installed: %s", fault.ErrorID)
	}

	seat, game := m.playUntil(asked("imperial", "move"))
	b.open(m.link(seat)).seeUpdate(game.Seq)
	for view := range 2 {
		unnamed(fmt.Sprint("board ", view))
		b.do(chromedp.KeyEvent("g"))
	}
}

// countFetches counts the page's fetches, which are all of rulesets, and can make the first one fail.
const countFetches = `{
	const ask = fetch;
	window.fetches = 0;
	window.fetch = (path) => (fetches++ === 0 && location.search === "?fail" ? Promise.reject(new Error("No network.")) : ask(path));
}`

func TestARulesetIsFetchedOnceUnlessThatFails(t *testing.T) {
	t.Parallel()
	s, b := newSite(t), newVisitor(t)
	for seed := range uint64(3) {
		b.open(s.link(s.newMatch("egrix", seed).seats["rebel"])).see(".game", "")
	}
	b.inject(countFetches)
	b.open(s.URL).see(".my-games li:nth-child(3)", "Egrix")
	if fetches := evaluate[int](b, "fetches"); fetches != 1 {
		t.Errorf("three games with one ruleset took %d fetches", fetches)
	}

	evaluate[bool](b, "!localStorage.clear()")
	b.open(s.URL+"?fail").see("main", "No network.")
	b.click(".site-header a[href='/cards']", "")
	b.see(".card", "")
}
