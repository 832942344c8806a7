package sim

import (
	"cmp"
	_ "embed"
	"fmt"
	"html/template"
	"io"
	"math"
	"slices"
)

//go:embed report.html
var reportPage string

// WriteHTML writes the balance report as one page that needs no other file and runs no script.
func (b *Balance) WriteHTML(out io.Writer) error {
	page, err := template.New("report").Funcs(template.FuncMap{
		"percent": func(share float64) string { return fmt.Sprintf("%.1f%%", 100*share) },
		"points":  func(share float64) string { return fmt.Sprintf("%+.1f", 100*share) },
		"signed":  func(v float64) string { return fmt.Sprintf("%+.2f", v) },
		"ratio":   func(a, b int) float64 { return float64(a) / float64(max(b, 1)) },
		"share":   ShareOf,
		"whisker": whiskerOf,
	}).Parse(reportPage)
	if err != nil {
		return err
	}
	arms := []*Arm{b.Arm}
	if b.Against != nil {
		arms = append(arms, b.Against)
	}
	return page.Execute(out, map[string]any{
		"B": b, "Arms": arms, "First": b.Results[0].Seed, "Last": b.Results[b.Games-1].Seed,
		"Histograms": []histogram{
			histogramOf("Rebel score", arms, func(r Result) int { return r.RebelPoints }),
			histogramOf("Length in Game-Turns", arms, func(r Result) int { return r.Turns }),
			histogramOf("Length in actions", arms, func(r Result) int { return r.Actions }),
		},
		"Missions": cardRows(arms, MissionCard),
		"Decks": []cardTable{
			tableOf("Characters", arms, CharacterCard), tableOf("Possessions", arms, PossessionCard),
			tableOf("Galactic Events", arms, EventCard), tableOf("Action cards", arms, ActionCard),
		},
	})
}

// histogram has a bar for each arm in each bin.
type histogram struct {
	Title string
	Means []float64
	// Top is the share of games at the top of the plot.
	Top  float64
	Bins []bin
}

type bin struct {
	From, To int
	Labelled bool
	// Shares are of all the arm's games, and Heights are percentages of the plot.
	Shares, Heights []float64
}

func histogramOf(title string, arms []*Arm, of func(Result) int) histogram {
	const mostBins, mostLabels = 26, 9
	h := histogram{Title: title, Means: make([]float64, len(arms))}
	low, high := math.MaxInt, math.MinInt
	for _, arm := range arms {
		for _, r := range arm.Results {
			low, high = min(low, of(r)), max(high, of(r))
		}
	}
	width := 1
	for step := 0; (high-low)/width >= mostBins; step++ { // 1, 2, 5, 10, 20…
		width = width * [...]int{4, 5, 4}[step%3] / 2
	}
	low -= (low%width + width) % width
	count := (high-low)/width + 1
	for i := range count {
		h.Bins = append(h.Bins, bin{From: low + i*width, To: low + (i+1)*width - 1, Labelled: i%(count/mostLabels+1) == 0, Shares: make([]float64, len(arms))})
	}
	for i, arm := range arms {
		for _, r := range arm.Results {
			shares := h.Bins[(of(r)-low)/width].Shares
			shares[i] += 1 / float64(arm.Games)
			h.Means[i] += float64(of(r)) / float64(arm.Games)
			h.Top = max(h.Top, shares[i])
		}
	}
	for i, b := range h.Bins {
		for _, share := range b.Shares {
			h.Bins[i].Heights = append(h.Bins[i].Heights, math.Round(1000*share/h.Top)/10)
		}
	}
	return h
}

// cardRow is one card in each arm; an entry has no games if it never came up there.
type cardRow struct {
	Card
	Arms []CardStats
}

type cardTable struct {
	Title string
	Rows  []cardRow
	// Reach is the largest effect either way that its plot must show.
	Reach float64
}

func cardRows(arms []*Arm, kind string) (rows []cardRow) {
	for i, arm := range arms {
		for _, s := range arm.Cards {
			if s.Kind != kind {
				continue
			}
			// A renamed card is still the same card, but two missions may share a number.
			at := slices.IndexFunc(rows, func(r cardRow) bool { return r.Number == s.Number && (kind != MissionCard || r.Name == s.Name) })
			if at < 0 {
				at, rows = len(rows), append(rows, cardRow{s.Card, make([]CardStats, len(arms))})
			}
			rows[at].Arms[i] = s
		}
	}
	slices.SortStableFunc(rows, func(a, b cardRow) int { return cmp.Compare(b.Arms[0].Uses, a.Arms[0].Uses) })
	return rows
}

func tableOf(title string, arms []*Arm, kind string) cardTable {
	t := cardTable{title, cardRows(arms, kind), 0.05}
	for _, row := range t.Rows {
		for _, s := range row.Arms {
			if s.Effect != nil {
				t.Reach = max(t.Reach, -s.Effect.Low, s.Effect.High)
			}
		}
	}
	return t
}

// whisker places an interval on a scale with 0 in its middle, in percentages of its width.
type whisker struct{ Left, Width, Dot float64 }

func whiskerOf(d Difference, reach float64) whisker {
	reach = max(reach, -d.Low, d.High, math.Abs(d.Value))
	at := func(v float64) float64 { return math.Round(500+480*v/reach) / 10 }
	return whisker{at(d.Low), math.Round(10*(at(d.High)-at(d.Low))) / 10, at(d.Value)}
}
