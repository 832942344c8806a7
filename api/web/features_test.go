package web_test

import (
	"os"
	"slices"
	"testing"

	"github.com/freedom-galaxy/fitg/cm/wire"
	"github.com/freedom-galaxy/fitg/engine"
	"github.com/freedom-galaxy/fitg/gm"
)

// timePages notes the milliseconds from a page's start, or the last click, until its last change is drawn or a file is ready.
const timePages = `{
	let began = 0;
	const note = () => (window.took = performance.now() - began);
	addEventListener("click", (event) => event.isTrusted && (began = event.timeStamp), true);
	new MutationObserver(() => requestAnimationFrame(() => setTimeout(note))).observe(document, { subtree: true, childList: true, attributes: true });
	const address = URL.createObjectURL;
	URL.createObjectURL = (file) => (note(), address(file));
}`

// BenchmarkFeatures has the sizes of the server's benchmark of that name. Run it with -benchtime 20x.
func BenchmarkFeatures(b *testing.B) {
	veterans, err := os.ReadFile("../server/testdata/veterans.sql")
	must(b, err)
	for _, size := range []struct {
		name              string
		actions, accounts int
	}{{"small", 140, 1000}, {"large", 1400, 10000}} {
		b.Run(size.name, func(b *testing.B) {
			m := newSite(b).newMatch("campaign", 1)
			m.edit("lobby.db", string(veterans), size.accounts)
			for range size.actions {
				m.play(m.deciding())
			}
			seat := m.seats["imperial"]
			_, err := m.Act(b.Context(), seat, m.now(seat).Seq, engine.Action{Type: gm.Resign})
			must(b, err)
			m.timeFeatures(b, m.now(seat))
		})
	}
}

func (m *match) timeFeatures(b *testing.B, game *wire.Game) {
	seat := m.seats[game.Seat]
	openGame := func(page *tab) { page.open(m.link(seat)).seeUpdate(game.Seq) }
	for _, feature := range []struct {
		name string
		use  func(*tab)
	}{
		{"start page", func(page *tab) { page.open(m.URL).see(".new-game", "") }},
		{"create campaign", func(page *tab) {
			page.open(m.URL).click("[data-value=campaign]", "")
			page.click("[data-value=friend]", "")
			page.click("[type=submit]", "")
			page.see("dialog", "listens only on this computer")
		}},
		{"open game", openGame},
		{"history", func(page *tab) {
			openGame(page)
			page.click(".tab-history", "")
			page.see(".plot", "")
		}},
		{"step back", func(page *tab) {
			openGame(page)
			page.click(".tab-history", "")
			page.click("[aria-label='Previous step']", "")
			page.see("[aria-label='Next step']:enabled", "")
		}},
		{"export", func(page *tab) {
			openGame(page)
			downloaded := page.downloads()
			page.click(".panel button", "Download")
			downloaded("fitg-" + seat.Game + ".yaml")
		}},
		{"leaderboard", func(page *tab) {
			page.open(m.URL+"/ratings").see(".leader", "")
			page.see("[aria-label='Wins in all rated games'] :is(table, .empty)", "")
		}},
		{"one player's games", func(page *tab) { page.open(m.URL+"/player?name=p7").see(".entrant", "") }},
	} {
		b.Run(feature.name, func(b *testing.B) {
			page := newBrowser(b)
			page.inject(timePages)
			var times []float64
			for b.Loop() {
				feature.use(page)
				times = append(times, evaluate[float64](page, "new Promise((done) => setTimeout(() => done(took), 200))"))
			}
			slices.Sort(times)
			b.ReportMetric(0, "ns/op")
			b.ReportMetric(times[len(times)/2], "p50-ms")
		})
	}
}
