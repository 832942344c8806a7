package web_test

import (
	"slices"
	"testing"

	"github.com/freedom-galaxy/fitg/cm/wire"
)

// timeUpdates notes the milliseconds from each pushed update to the end of the frame that draws it.
const timeUpdates = `{
	window.times = [];
	window.WebSocket = class extends WebSocket {
		constructor(address) {
			super(address);
			this.addEventListener("message", ({ data }) => {
				const start = performance.now();
				if (data.includes('"op":"update"')) requestAnimationFrame(() => setTimeout(() => times.push(performance.now() - start)));
			});
		}
	};
}`

// BenchmarkDrawUpdate times the Empire's page from turn 6 of a campaign. Run it with -benchtime 200x.
func BenchmarkDrawUpdate(b *testing.B) {
	for view, reach := range map[string]string{"galaxy": ".board-tools > .button:first-child", "system": ".map-star[aria-label^=Osirius]"} {
		b.Run(view, func(b *testing.B) {
			m, page := newSite(b).newMatch("campaign", 1), newBrowser(b)
			m.playUntil(func(g *wire.Game) bool { return g.View.Turn == 6 })
			seat := m.seats["imperial"]
			page.inject(timeUpdates)
			page.open(m.link(seat)).seeUpdate(m.now(seat).Seq)
			var times []float64
			for b.Loop() {
				if page.count(reach) > 0 {
					page.click(reach, "")
				}
				evaluate[bool](page, "new Promise((done) => setTimeout(() => done(!!(times = [])), 60))")
				for seq := m.now(seat).Seq; m.now(seat).Seq == seq; {
					m.play(m.deciding())
				}
				times = append(times, evaluate[float64](page, "test.until(() => times[0])"))
			}
			slices.Sort(times)
			b.ReportMetric(0, "ns/op")
			b.ReportMetric(times[len(times)/2], "p50-ms")
			b.ReportMetric(times[len(times)*99/100], "p99-ms")
		})
	}
}
