package web_test

import (
	"bytes"
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/chromedp"

	"github.com/freedom-galaxy/fitg/api/client"
	"github.com/freedom-galaxy/fitg/cm/wire"
)

// playOut clicks in each tab in turn until all show the end, and counts the clicks by where they were.
func playOut(t *testing.T, tabs ...*tab) map[string]int {
	t.Helper()
	clicks := map[string]int{}
	for over, deadline := 0, time.Now().Add(5*time.Minute); over < len(tabs); {
		if over = 0; time.Now().After(deadline) {
			t.Fatalf("the game has stalled after %v", clicks)
		}
		for _, b := range tabs {
			state := b.clickAtRandom()
			if clicks[state]++; state == "over" {
				over++
			}
		}
	}
	return clicks
}

// seeTheEnd checks a page's result and log against the server's.
func (b *tab) seeTheEnd(s *site, seat client.Seat) {
	b.t.Helper()
	game := s.now(seat)
	b.seeUpdate(game.Seq)
	b.see(".outcome h2", map[bool]string{true: "Victory", false: "Defeat"}[game.View.Result.Winner == game.Seat])
	b.see(".outcome", game.View.Result.Reason)
	for b.count(".log > div > .button") > 0 {
		b.click(".log > div > .button", "Show earlier")
	}
	updates, err := s.Updates(b.t.Context(), seat, 0)
	must(b.t, err)
	events, dice := 0, 0
	for _, update := range updates {
		for _, event := range update.Events {
			events, dice = events+1, dice+len(event.Dice)
		}
	}
	if lines, drawn := b.count(".log li"), b.count(".log .die"); lines != events || drawn != dice {
		b.t.Errorf("the log has %d lines and %d dice for %d events and %d dice", lines, drawn, events, dice)
	}
}

func TestTwoBrowsersPlayEgrixByClicking(t *testing.T) {
	t.Parallel()
	s, rebel, imperial := newSite(t), newBrowser(t), newVisitor(t)
	rebel.open(s.URL).click("[data-value=friend]", "")
	rebel.click("[type=submit]", "")
	rebel.see("dialog", "listens only on this computer")
	invitation := rebel.value("dialog input")
	imperial.open(invitation).click("#join", "")
	rebel.see(".toast", "has joined")
	imperial.see(".game-title", "You are the Empire")

	if clicks := playOut(t, rebel, imperial); clicks["board"] == 0 || clicks["panel"] == 0 {
		t.Errorf("the clicks were %v: both the board and the panel should offer choices", clicks)
	}
	seat := rebel.seat()
	rebel.seeTheEnd(s, seat)
	imperial.seeTheEnd(s, imperial.seat())

	downloaded := rebel.downloads()
	rebel.click(".panel button", "Download")
	script, err := s.Export(t.Context(), seat)
	must(t, err)
	if saved := downloaded("fitg-" + seat.Game + ".yaml"); !bytes.Equal(saved, script) {
		t.Errorf("the download is not the game's script: %.200q", saved)
	}

	rebel.open(invitation).click("#join", "")
	rebel.see("h1", "cannot be used")
}

func TestAPhonePlaysTheComputer(t *testing.T) {
	t.Parallel()
	s, phone := newSite(t), newVisitor(t)
	phone.do(chromedp.EmulateViewport(390, 800))
	phone.open(s.URL).click("[data-value=imperial]", "")
	phone.click("[type=submit]", "")
	phone.click(".guide .unfold", "")
	phone.see(".guide:not(.folded)", "To win")
	playOut(t, phone)
	phone.seeItFit(390)
	phone.click(".latest", "")
	phone.seeTheEnd(s, phone.seat())
}

func TestTheCampaignIsDrawnAndPlayed(t *testing.T) {
	t.Parallel()
	m, b := newSite(t).newMatch("campaign", 1), newVisitor(t)
	seat, game := m.playUntil(func(g *wire.Game) bool {
		return asked("imperial", "move")(g) && g.View.Stage == "interplanetary_movement"
	})
	b.open(m.link(seat)).seeUpdate(game.Seq)
	if planets := b.count(".map-planet"); planets != 51 {
		t.Errorf("the map has %d planets", planets)
	}
	b.see(".galactic .imperial b", fmt.Sprint(game.View.Galactic.ImperialPoints))
	b.click("[data-value=loyalty]", "")
	b.see(`.map-planet[aria-label^=Orlog] .caption`, strings.ToUpper(game.View.Planets[162].Loyalty[:1]))
	b.click(".tabs button", "Status")
	b.see(".info", "Planet secrets that you know")

	// Uracus and Bex are one link apart.
	b.click(".map-star.lit[aria-label^=Uracus]", "")
	b.click(".board .piece.military[data-choice]", "")
	b.click(".board-tools button", "Galaxy")
	b.see(`.map-star[aria-label^=Bex] .jump`, "Range 1 · ")

	for range 60 {
		if b.clickAtRandom() == "waiting" {
			if other, theirs := m.deciding(); other != seat {
				m.play(other, theirs)
			}
		}
	}
	if after := m.now(seat).Seq; after < game.Seq+5 {
		t.Errorf("60 clicks took the game only from update %d to %d", game.Seq, after)
	}
}

func TestASharedScreenHidesTheBoardBetweenPlayers(t *testing.T) {
	t.Parallel()
	s, b := newSite(t), newVisitor(t)
	b.open(s.URL).click("[data-value=shared]", "")
	b.click("[type=submit]", "")
	for _, side := range []string{"Empire", "Rebel"} {
		if b.see("h1", "Over to the "+side); b.count(".game") > 0 {
			t.Error("the board is behind the curtain")
		}
		b.click("#lift-curtain", "")
		b.see(".game-title", "You are the "+side)
		for state := ""; state != "waiting"; {
			state = b.clickAtRandom()
		}
		b.click("#hand-over", "")
	}
}

func TestASpectatorFollowsLiveAndStepsBack(t *testing.T) {
	t.Parallel()
	m, b := newSite(t).newMatch("egrix", 1), newVisitor(t)
	watcher := client.Seat{Game: m.seats["rebel"].Game}
	b.open(m.page(watcher)).see(".game-title", "You are watching")
	m.playUntil(func(g *wire.Game) bool { return g.View.Turn == 3 })
	game := m.now(watcher)
	b.seeUpdate(game.Seq)
	hidden := 0
	for _, stack := range game.View.FaceDown {
		hidden += stack.Count
	}
	if drawn := b.count(`[aria-label="Face-down Imperial unit"]`); drawn != hidden || b.count("[data-choice]") > 0 {
		t.Errorf("%d of %d face-down units are drawn, and %d choices", drawn, hidden, b.count("[data-choice]"))
	}

	b.click(".tabs button", "History")
	b.click(`[aria-label="First step"]`, "")
	b.see(".game-header", "Set-up")
	b.seeNo(".board .piece")
	b.click(".panel button", "Back to the present")
	b.see(".game-header", "Turn 3 of 6")
}

// The Rebel names two planets for each secret that the Empire learns (34.22).
func TestPlanetsRuledOutAsTheBaseAreMarked(t *testing.T) {
	t.Parallel()
	s, b := newSite(t), newVisitor(t)
	s.edit("rules.db", "INSERT INTO scenario_effects (scenario_key, effect) VALUES ('campaign', ?)",
		`{"on": "player_turn_end", "do": [{"invoke": "enemy_secret", "side": "imperial"}]}`)
	m := s.newMatch("campaign", 1)
	m.play(m.playUntil(asked("rebel", "rule_out")))
	m.play(m.deciding())
	empire := m.seats["imperial"]
	b.open(m.link(empire)).seeUpdate(m.now(empire).Seq)
	b.click(".tabs button", "Status")
	named := evaluate[[]string](b, `test.until(() => test.find(".info-title", "Ruled out")?.nextSibling.textContent.trim().split(", "))`)
	if len(named) != 2 {
		t.Fatalf("the status names %q", named)
	}
	b.click(fmt.Sprintf(".map-planet[aria-label^=%q]", named[0]), "")
	b.see(".board", "Not the base")
}
