package web_test

import (
	"slices"
	"testing"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/performance"
	"github.com/chromedp/chromedp"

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

// cpu returns the milliseconds of processor time that the page's main thread has used, which a busy machine does not inflate.
func (b *tab) cpu() float64 {
	report, err := chromedp.Call(b.ctx, performance.GetMetrics, cdp.Empty{})
	must(b.t, err)
	at := slices.IndexFunc(report.Metrics, func(m *performance.Metric) bool { return m.Name == "TaskDuration" })
	return report.Metrics[at].Value * 1000
}

// BenchmarkDrawUpdate times the Empire's page from turn 6 of a campaign. Run it with -benchtime 200x.
func BenchmarkDrawUpdate(b *testing.B) {
	for view, reach := range map[string]string{"galaxy": ".board-tools > .button:first-child", "system": ".map-star[aria-label^=Osirius]"} {
		b.Run(view, func(b *testing.B) {
			m, page := newSite(b).newMatch("campaign", 1), newBrowser(b)
			m.playUntil(func(g *wire.Game) bool { return g.View.Turn == 6 })
			seat := m.seats["imperial"]
			page.inject(timeUpdates)
			page.open(m.link(seat)).seeUpdate(m.now(seat).Seq)
			var walls, cpus []float64
			_, err := chromedp.Call(page.ctx, performance.Enable, performance.EnableParams{TimeDomain: "threadTicks"})
			must(b, err)
			for b.Loop() {
				if page.count(reach) > 0 {
					page.click(reach, "")
				}
				evaluate[bool](page, "new Promise((done) => setTimeout(() => done(!!(times = [])), 60))")
				before := page.cpu()
				for seq := m.now(seat).Seq; m.now(seat).Seq == seq; {
					m.play(m.deciding())
				}
				walls = append(walls, evaluate[float64](page, "test.until(() => times[0])"))
				cpus = append(cpus, page.cpu()-before)
			}
			b.ReportMetric(0, "ns/op")
			for name, times := range map[string][]float64{"wall": walls, "cpu": cpus} {
				slices.Sort(times)
				b.ReportMetric(times[len(times)/2], name+"-p50-ms")
				b.ReportMetric(times[len(times)*99/100], name+"-p99-ms")
			}
		})
	}
}
