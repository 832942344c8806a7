package main

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/freedom-galaxy/fitg/engine"
	"github.com/freedom-galaxy/fitg/engine/sim"
	"github.com/freedom-galaxy/fitg/engine/workbench"
)

// BalanceFlags are the designer's flags of fitg sim.
type BalanceFlags struct {
	SQL     []string `sep:"none" placeholder:"STATEMENT" help:"Try this edit of the rules without saving it."`
	Against string   `placeholder:"FILE" help:"Play the same seeds with these rules too, or with \"stock\", and report the change."`
	Report  string   `placeholder:"FILE.html" help:"Write a page with plots of score, length, missions and cards."`
	DB      string   `placeholder:"FILE" help:"Add the results to this SQLite file."`
}

func (f BalanceFlags) tracks() bool { return f.Report != "" || f.DB != "" }

// loadChecked refuses edited rules that fitg rules check would refuse without playing.
func loadChecked(ctx context.Context, env *Env, name string, edits ...string) (*engine.Ruleset, error) {
	path, out := rulesPath(name), plain{env.Stderr}
	if path == "" && len(edits) == 0 {
		return engine.StockRules(ctx)
	}
	found, err := workbench.CheckFile(ctx, path, workbench.Effort{}, edits...)
	if err != nil {
		return nil, out.faults(err, "no game was played")
	}
	out.warnings(found.Warnings)
	return found.Rules, nil
}

// measure plays the games, and writes the files that were asked for. It tries those first, since a run may be long.
func (c *SimCmd) measure(ctx context.Context, env *Env, config sim.Config) (b *sim.Balance, err error) {
	var against *sim.Baseline
	if c.Against != "" {
		against = &sim.Baseline{Label: c.Against}
		if against.Rules, err = loadChecked(ctx, env, c.Against); err != nil {
			return nil, err
		}
		if against.Rules.Hash == config.Rules.Hash {
			plain{env.Stderr}.printf("warning: both sets of rules are the same\n")
		}
	}
	if err := checkReportName(c.Report); err != nil {
		return nil, err
	}
	if c.DB != "" {
		db, unopened := sim.OpenResults(ctx, c.DB)
		if unopened != nil {
			return nil, unopened
		}
		defer func() {
			if err == nil {
				err = b.Save(ctx, db)
			}
			err = errors.Join(err, db.Close())
		}()
	}
	edits, err := c.edits(ctx)
	if err != nil {
		return nil, err
	}
	label, games := cmp.Or(c.Rules, stockName), c.Games
	if len(c.SQL) > 0 {
		label += " with --sql"
	}
	if against != nil {
		games *= 2
	}
	bar := progressBar(env.Stderr, games)
	config.Progress = func() { _ = bar.Add(1) }
	b, err = sim.Measure(ctx, config, label, against)
	if _ = bar.Clear(); err != nil {
		return nil, err
	}
	if b.Edits = edits; c.Report == "" {
		return b, nil
	}
	var page bytes.Buffer
	if err := b.WriteHTML(&page); err != nil {
		return nil, err
	}
	return b, os.WriteFile(c.Report, page.Bytes(), 0o600)
}

func checkReportName(name string) error {
	if name == "" {
		return nil
	}
	if !slices.Contains([]string{".html", ".htm"}, strings.ToLower(filepath.Ext(name))) { // which also spares a rules.db
		return errors.New("the name given to --report must end in .html")
	}
	_, err := os.Stat(filepath.Dir(name))
	return err
}

// edits words how the rules differ from those that they are compared with.
func (c *SimCmd) edits(ctx context.Context) (string, error) {
	if !c.tracks() {
		return "", nil
	}
	changes, err := workbench.Diff(ctx, rulesPath(c.Against), rulesPath(c.Rules), c.SQL...)
	var text strings.Builder
	if err == nil {
		err = workbench.WriteChanges(&text, changes)
	}
	return text.String(), err
}

func printChange(out io.Writer, b *sim.Balance) {
	if b.Change == nil {
		return
	}
	rate, points, verdict := b.Change.WinRate, b.Change.Points, "too small to tell from luck"
	if rate.Clear() {
		verdict = "more than luck"
	}
	plain{out}.printf(`
Against %s, where the Rebel wins %.1f%% of the same seeds (95%% intervals):
Rebel win rate %+.1f percentage points (%+.1f to %+.1f), %s
Rebel points   %+.2f on average (%+.2f to %+.2f)
`, b.Against.Label, 100*b.Against.WinRate.Value, 100*rate.Value, 100*rate.Low, 100*rate.High, verdict, points.Value, points.Low, points.High)
}
