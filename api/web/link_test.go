package web_test

import (
	"fmt"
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

// cutAfterFirst closes the socket as the first request with some op leaves, so that it arrives and its reply does not.
func cutAfterFirst(op wire.Op) string {
	return fmt.Sprintf(`{
		const send = WebSocket.prototype.send;
		window.timesSent = 0;
		WebSocket.prototype.send = function (frame) {
			send.call(this, frame);
			if (frame.includes('"op":%q') && timesSent++ === 0) this.close();
		};
	}`, op)
}

func TestAJoinWhoseReplyIsLostStillTakesTheSeat(t *testing.T) {
	t.Parallel()
	s, b := newSite(t), newVisitor(t)
	rebel, invite, err := s.Create(t.Context(), wire.CreateRequest{Scenario: "egrix", Side: "rebel", Opponent: wire.Human})
	must(t, err)
	b.inject(cutAfterFirst(wire.OpJoin))
	b.open(s.page(rebel)+"#invite="+invite).click("#join", "")
	b.see(".game-title", "You are the Empire")
	if sent, seat := evaluate[int](b, "timesSent"), s.now(b.seat()).Seat; sent != 2 || seat != "imperial" {
		t.Errorf("after %d joins, the browser holds the seat %q", sent, seat)
	}
}

func TestAnActionWhoseReplyIsLostCountsOnceInBothTabs(t *testing.T) {
	t.Parallel()
	m, first := newSite(t).newMatch("egrix", 1), newVisitor(t)
	seat, game := m.playUntil(asked("imperial", "move"))
	first.open(m.link(seat)).seeUpdate(game.Seq)
	second := newTab(first.ctx, t)
	second.inject(cutAfterFirst(wire.OpAct))
	second.open(m.page(seat)).seeUpdate(game.Seq)
	second.click("[data-choice=end]", "")
	evaluate[bool](second, "test.until(() => timesSent === 2)")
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
