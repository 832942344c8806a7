package web_test

import (
	"testing"

	"github.com/chromedp/chromedp"

	"github.com/freedom-galaxy/fitg/cm/wire"
)

func inCombat(g *wire.Game) bool { return g.Decision.Kind == "defend" && g.View.Fight != nil }

func TestAFightSurvivesAReloadAndARestart(t *testing.T) {
	t.Parallel()
	m, b := newSite(t).newMatch("egrix", 1), newVisitor(t)
	seat, game := m.playUntil(inCombat)
	b.open(m.link(seat)).see(".fight", "Round")
	b.do(chromedp.Reload())
	b.see(".fight", "Round")
	b.see(".panel", game.Decision.Prompt)

	b.offline.Store(true)
	must(t, m.Close())
	b.see(".offline", "Reconnecting")
	b.click(".option", "Fight with")
	b.click(".option", "Fight with")
	m.start()
	b.seeNo(".offline")
	b.seeUpdate(game.Seq + 1)
	b.see(".log .fresh", "Round")
	if seq := m.now(seat).Seq; seq != game.Seq+1 {
		t.Errorf("two clicks while offline took the game from update %d to %d", game.Seq, seq)
	}
}

// cutAfterAction closes the socket as its first action leaves, so that the action arrives and its reply does not.
const cutAfterAction = `{
	const send = WebSocket.prototype.send;
	window.actionsSent = 0;
	WebSocket.prototype.send = function (frame) {
		send.call(this, frame);
		if (frame.includes('"op":"act"') && actionsSent++ === 0) this.close();
	};
}`

func TestAnActionWhoseReplyIsLostCountsOnceInBothTabs(t *testing.T) {
	t.Parallel()
	m, first := newSite(t).newMatch("egrix", 1), newVisitor(t)
	seat, game := m.playUntil(asked("imperial", "move"))
	first.open(m.link(seat)).seeUpdate(game.Seq)
	second := newTab(first.ctx, t)
	second.inject(cutAfterAction)
	second.open(m.page(seat)).seeUpdate(game.Seq)
	second.click("[data-choice=end]", "")
	evaluate[bool](second, "test.until(() => actionsSent === 2)")
	second.seeUpdate(game.Seq + 1)
	first.seeUpdate(game.Seq + 1)
	if seq := m.now(seat).Seq; seq != game.Seq+1 || second.count(".toast") > 0 {
		t.Errorf("one click took the game from update %d to %d, with %d complaints", game.Seq, seq, second.count(".toast"))
	}

	_, game = m.playUntil(asked("imperial", "move"))
	first.seeUpdate(game.Seq)
	first.click("[data-choice=end]", "")
	second.seeUpdate(game.Seq + 1)
}
