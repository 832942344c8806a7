package web_test

import (
	"encoding/json"
	"fmt"
	"testing"

	"github.com/chromedp/chromedp"

	"github.com/freedom-galaxy/fitg/api/client"
	"github.com/freedom-galaxy/fitg/api/server"
	"github.com/freedom-galaxy/fitg/cm/wire"
	"github.com/freedom-galaxy/fitg/engine"
	"github.com/freedom-galaxy/fitg/gm"
)

const password = "correct horse"

// member is an account that the test uses through the API.
type member struct {
	s *site
	client.Seat
}

func (s *site) newMember(name string) member {
	in, err := s.Register(s.t.Context(), name, password)
	must(s.t, err)
	return member{s, client.Seat{Token: in.Token}}
}

func (m member) in(game string) member {
	m.Game = game
	return m
}

func ask[Reply any](m member, op wire.Op, body string) *Reply {
	m.s.t.Helper()
	reply, err := client.Ask[Reply](m.s.t.Context(), m.s.Client, op, m.Seat, json.RawMessage(body))
	must(m.s.t, err)
	return reply
}

func (m member) do(op wire.Op, body string, args ...any) {
	m.s.t.Helper()
	ask[wire.Empty](m, op, fmt.Sprintf(body, args...))
}

// enter registers or signs in, by the form on the page.
func (b *tab) enter(way, name string) *tab {
	b.t.Helper()
	b.click(".account-link", "Sign in")
	b.click("[data-value="+way+"]", "")
	b.fill("[name=name]", name)
	b.submit("[name=password]", password)
	b.see(".account-link", name)
	b.see(".new-game", "")
	return b
}

func (b *tab) goTo(page string) {
	b.t.Helper()
	b.click(".site-header nav a", page)
}

// game waits for a game's page, and returns the game's id.
func (b *tab) game() string {
	b.t.Helper()
	b.see(".game", "")
	return evaluate[string](b, `location.pathname.split("/")[2]`)
}

func TestTwoNewUsersMeetAndPlayARatedGame(t *testing.T) {
	t.Parallel()
	const greeting = `Good luck <img src=x onerror=alert(1)>`
	s, ann, bo := newSite(t), newVisitor(t), newVisitor(t)
	bo.do(chromedp.EmulateViewport(390, 800))
	ann.open(s.URL).enter("register", "Ann")
	bo.open(s.URL).enter("register", "Бо")

	ann.goTo("Friends")
	ann.submit("[name=name]", "бо")
	bo.click(".toast a", "Ann asks to be your friend")
	bo.click("button", "Accept")
	bo.click(".toast button", "")
	ann.see(`[aria-label="Your friends"] li`, "Online")
	bo.seeItFit(390)

	for _, b := range []*tab{ann, bo} {
		b.goTo("Opponents")
		b.choose("pace", "180")
		b.click("button", "Look for opponents")
	}
	ann.click("li button", "Challenge")
	bo.click(".urgent button", "Accept")
	game := ann.game()
	if other := bo.game(); other != game {
		t.Fatalf("they are in the games %s and %s", game, other)
	}

	ann.click(".tab-chat", "")
	ann.submit("[name=text]", greeting)
	bo.click(".tab-chat:has(.count)", "1")
	bo.see(".said p", greeting)
	bo.submit("[name=text]", "Thanks")
	ann.see(".said", "Thanks")
	bo.click(".tab-board", "")
	if ann.count("#hint")+bo.count("#hint") > 0 {
		t.Error("a rated game offers a hint")
	}

	ann.brisk, bo.brisk = true, true
	playOut(t, ann, bo)
	// Glicko-2 moves two new players' ratings by 162 after one game.
	winner, loser := ann, bo
	if evaluate[bool](bo, `!!test.find(".outcome h2", "Victory")`) {
		winner, loser = bo, ann
	}
	winner.see(".aftermath", "1500 → 1662")
	loser.see(".outcome h2", "Defeat")
	loser.see(".aftermath", "1500 → 1338")

	side := evaluate[string](ann, `test.find(".game-title p").textContent`)
	ann.click("#rematch", "Offer")
	bo.click("#rematch", "Accept")
	bo.see(".game:not(:has(.outcome)) .game-title p", side)
	ann.seeNo(".outcome")

	for b, rating := range map[*tab]string{winner: "1662?", loser: "1338?"} {
		b.click(".brand", "")
		b.see(".account-link", rating)
		b.goTo("Ratings")
		b.see(".figures .own", rating)
		b.see(".figures tbody tr:first-child", "1662?")
	}
	loser.click(".figures .own a", "")
	loser.see(`[aria-label=Games]`, "Lost −162")
	bo.seeItFit(390)
}

func TestATableIsHostedPlayedAndWatched(t *testing.T) {
	t.Parallel()
	s, ann, watcher := newSite(t), newVisitor(t), newVisitor(t)
	bo, pest := s.newMember("Bo"), s.newMember("Pest")
	ann.open(s.URL).enter("register", "Ann").goTo("Tables")
	watcher.open(s.URL).enter("register", "Cy").goTo("Tables")
	ann.click("button", "Host a table")
	ann.choose("scenario", "Campaign")
	ann.see("dialog .note", "this clock may well run out")
	ann.choose("scenario", "Varu")
	ann.choose("side", "Rebel")
	ann.choose("pace", "3 days")
	ann.submit("[name=title]", "Slow Varu")
	ann.see("h1", "Slow Varu")
	room := evaluate[string](ann, `location.pathname.split("/")[2]`)
	watcher.see("li", "Slow Varu")
	watcher.choose("pace", "Live")
	watcher.see(".empty", "No such table")

	pest.do(wire.OpJoinRoom, `{"room":%q}`, room)
	ann.click("button", "Kick")
	ann.click("button", "Lock")
	ann.see(".tag", "Only those invited")
	bo.do(wire.OpBefriend, `{"name":"Ann"}`)
	ann.goTo("Friends")
	ann.click("button", "Accept")
	ann.goTo("Tables")
	ann.click(`[aria-label="Your tables"] a.button`, "Open")
	ann.click("li button", "Invite")
	ann.see(".tag", "Invited")
	bo.do(wire.OpJoinRoom, `{"room":%q}`, room)
	bo.do(wire.OpSay, `{"channel":"room:%s","text":"Ready when you are"}`, room)
	ann.see(".said", "Ready when you are")
	bo.do(wire.OpReady, `{"room":%q,"ready":true}`, room)
	ann.click("#ready", "")
	bo = bo.in(ann.game())

	ann.see(".player.imperial .clock.running", " d ")
	ann.click(`[aria-label="Offer a pause"]`, "")
	ann.see(".pausing", "You have offered")
	bo.do(wire.OpPause, `{"pause":true}`)
	ann.seeNo(".clock.running")
	ann.click(".pausing button", "Resume")
	ann.see(".clock.running", "")

	ann.click(".panel button", "Standing orders")
	ann.click("dialog button", "Never wait for me")
	ann.choose("react", "Never")
	ann.click("dialog [type=submit]", "")
	ann.see(".toast", "saved")
	token := evaluate[string](ann, `JSON.parse(localStorage["fitg.account"])`)
	orders, err := client.Ask[wire.StandingOrders](t.Context(), s.Client, wire.OpOrders, client.Seat{Game: bo.Game, Token: token}, nil)
	if must(t, err); orders.Orders["react"] != "never" || orders.Orders["search"] != "good_odds" || orders.Orders["wounds"] != "computer" {
		t.Errorf("the orders are %v", orders.Orders)
	}

	watcher.click("li a.button", "Watch")
	watcher.see(".game-title", "You are watching")
	watcher.click(".tab-chat", "")
	watcher.submit("[name=text]", "Land on Horon")
	watcher.see(".said", "Land on Horon")
	ann.click(".tab-chat", "")
	if ann.see(".messages", "Nothing has been said"); ann.count("[data-value=watch]") > 0 {
		t.Error("a player is offered the spectators' talk during the game")
	}
	_, err = s.Act(t.Context(), bo.Seat, s.now(bo.Seat).Seq, engine.Action{Type: gm.Resign})
	must(t, err)
	watcher.see(".aftermath", "Ann 1500 → 1662")
	ann.click("[data-value=watch]", "")
	ann.see(".said", "Land on Horon")
}

func TestChatBlockingQuickMatchAndTheOperator(t *testing.T) {
	t.Parallel()
	s, ann := newSite(t), newVisitor(t)
	bo, pest := s.newMember("Bo"), s.newMember("Pest")
	ann.open(s.URL).enter("register", "Ann")
	private := ask[wire.Channel](bo, wire.OpPrivateChat, `{"name":"Ann"}`)
	bo.do(wire.OpSay, `{"channel":%q,"text":"A game?"}`, private.ID)
	pest.do(wire.OpSay, `{"channel":"lobby","text":"Buy gold"}`)
	ann.click(".site-header nav a:has(.count)", "Chat1")
	ann.click(".chat nav a", "Bo")
	ann.see(".said", "A game?")
	ann.seeNo(".site-header .count")

	ann.click(".chat nav a", "Lobby")
	ann.click(".said a", "Pest")
	ann.click(`[aria-label="Block Pest"]`, "")
	ann.click("dialog .danger", "")
	ann.see("button", "Unblock")
	ann.goTo("Chat")
	ann.see(".messages", "Nothing has been said")

	ann.click("button", "New group")
	ann.submit("[name=title]", "Tuesday club")
	ann.see(".chat h2", "Tuesday club")

	ann.goTo("Opponents")
	ann.choose("pace", "No")
	ann.click("label", "Quick match")
	ann.click("button", "Look for opponents")
	ann.see(".tag", "Looking for a quick match")
	bo.do(wire.OpSeek, `{"scenarios":["egrix"],"quick":true}`)
	ann.see(".players", "Bo")

	found, err := server.FindOperator(s.config.Dir)
	must(t, err)
	operator := member{s, client.Seat{Token: found.Token}}
	operator.do(wire.OpAnnounce, `{"text":"Closing at ten"}`)
	ann.see(".toast", "Closing at ten")
	operator.do(wire.OpBan, `{"name":"Ann","reason":"a test"}`)
	ann.see(".toast", "a test")
	ann.see(".game-title", "You are watching")
}
