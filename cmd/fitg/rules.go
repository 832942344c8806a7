package main

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"unicode"

	"github.com/freedom-galaxy/fitg/engine/workbench"
	"github.com/freedom-galaxy/fitg/gm"
	"github.com/freedom-galaxy/fitg/schema"
)

const (
	// stockName stands for the stock game wherever a rules file is read.
	stockName     = "stock"
	maxCheckGames = 10_000
)

// RulesCmd holds the designer's tools.
type RulesCmd struct {
	Init      RulesInitCmd      `cmd:"" help:"Make a rules file with the stock game."`
	Check     RulesCheckCmd     `cmd:"" help:"Find what is wrong in a rules file, and play random games with it."`
	Diff      RulesDiffCmd      `cmd:"" help:"List the changes from the stock game or from another file."`
	Export    RulesExportCmd    `cmd:"" help:"Write the rules as SQL for git, or as CSV for spreadsheets."`
	Import    RulesImportCmd    `cmd:"" help:"Read SQL or CSV into a rules file, all or nothing."`
	Upgrade   RulesUpgradeCmd   `cmd:"" help:"Bring in this release's stock data, keeping your edits."`
	Reference RulesReferenceCmd `cmd:"" help:"Print the manual of the effect language."`
}

// RulesFile is the argument of the tools that only read.
type RulesFile struct {
	File string `arg:"" optional:"" help:"A rules file, or \"stock\". The default is ${rules}, or the stock game until that exists."`
}

// path is empty for the stock game.
func (f RulesFile) path() string {
	if _, err := os.Stat(servedRules()); f.File == "" && !errors.Is(err, fs.ErrNotExist) {
		return servedRules()
	}
	return rulesPath(f.File)
}

func rulesPath(name string) string {
	if name == stockName {
		return ""
	}
	return name
}

func rulesName(path string) string { return cmp.Or(path, "the stock game") }

// plain keeps a designer's text from sending commands to the terminal.
type plain struct{ out io.Writer }

func (p plain) Write(text []byte) (int, error) {
	_, err := io.WriteString(p.out, strings.Map(func(r rune) rune {
		if r != '\n' && unicode.IsControl(r) {
			return unicode.ReplacementChar
		}
		return r
	}, string(text)))
	return len(text), err
}

func (p plain) printf(format string, args ...any) { _, _ = fmt.Fprintf(p, format, args...) }

func (p plain) warnings(warnings schema.Faults) {
	for _, w := range warnings {
		p.printf("warning: %v\n", w)
	}
}

func (p plain) clashes(clashes []schema.Clash) {
	for _, c := range clashes {
		p.printf("clash: %s, row %s: %s\n", c.Table, c.Row, c.Note)
	}
}

// faults prints the faults in an error, and returns one that sums them up.
func (p plain) faults(err error, consequence string) error {
	faults, ok := errors.AsType[schema.Faults](err)
	if !ok {
		return fmt.Errorf("%w; %s", err, consequence)
	}
	p.printf("%v\n", err)
	return fmt.Errorf("%s; %s", counted(len(faults), "fault"), consequence)
}

func (p plain) outcome(o *workbench.Outcome, path string, dryRun bool) error {
	if err := workbench.WriteChanges(p, o.Changes); err != nil {
		return err
	}
	p.warnings(o.Warnings)
	p.clashes(o.Clashes)
	if dryRun {
		p.printf("%s would change in %s.\n", counted(len(o.Changes), "row"), path)
	} else {
		p.printf("%s changed in %s.\n", counted(len(o.Changes), "row"), path)
	}
	return nil
}

func counted(n int, noun string) string { return fmt.Sprintf("%d %s%s", n, noun, gm.Plural(n)) }

// RulesInitCmd makes a fresh rules file.
type RulesInitCmd struct {
	File string `arg:"" default:"${rules}" help:"The file to make (default: ${default})."`
}

// Run never overwrites a file.
func (c *RulesInitCmd) Run(ctx context.Context, env *Env) error {
	if err := workbench.Init(ctx, c.File); err != nil {
		return err
	}
	plain{env.Stdout}.printf("Made %s with the stock game.\n", c.File)
	return nil
}

// RulesCheckCmd checks a rules file.
type RulesCheckCmd struct {
	RulesFile
	Games  int      `default:"3" help:"How many random games to play of each scenario."`
	SQL    []string `sep:"none" placeholder:"STATEMENT" help:"Check this edit without saving it."`
	Strict bool     `help:"Fail on a warning too."`
}

// Run fails on a fault.
func (c *RulesCheckCmd) Run(ctx context.Context, env *Env) error {
	if c.Games < 0 || c.Games > maxCheckGames {
		return fmt.Errorf("--games must be from 0 to %d", maxCheckGames)
	}
	out, path := plain{env.Stdout}, c.path()
	found, err := workbench.CheckFile(ctx, path, workbench.Effort{Games: c.Games}, c.SQL...)
	if err != nil {
		return out.faults(err, rulesName(path)+" cannot be played")
	}
	out.warnings(found.Warnings)
	out.printf("No faults and %s in %s, after %s of %s.\n", counted(len(found.Warnings), "warning"), rulesName(path),
		counted(found.Games, "random game"), counted(len(found.Rules.Scenarios), "scenario"))
	if c.Strict && len(found.Warnings) > 0 {
		return errors.New("--strict allows no warnings")
	}
	return nil
}

// RulesDiffCmd compares two sets of rules.
type RulesDiffCmd struct {
	RulesFile
	Against string `default:"stock" placeholder:"FILE" help:"The rules to compare with (default: ${default})."`
	JSON    bool   `help:"Print the changes as JSON."`
}

// Run succeeds whether or not they differ.
func (c *RulesDiffCmd) Run(ctx context.Context, env *Env) error {
	changes, err := workbench.Diff(ctx, rulesPath(c.Against), c.path())
	switch {
	case err != nil:
		return err
	case c.JSON:
		return json.NewEncoder(env.Stdout).Encode(changes)
	case len(changes) == 0:
		plain{env.Stdout}.printf("No changes from %s.\n", rulesName(rulesPath(c.Against)))
	}
	return workbench.WriteChanges(plain{env.Stdout}, changes)
}

// RulesExportCmd writes the rules as text.
type RulesExportCmd struct {
	RulesFile
	Out string `xor:"format" placeholder:"FILE.sql" help:"Write the SQL to this file, and not to standard output."`
	CSV string `xor:"format" placeholder:"DIR" help:"Write a CSV file for each table into this folder."`
}

// Run works on broken rules too, so that they can be mended elsewhere.
func (c *RulesExportCmd) Run(ctx context.Context, env *Env) error {
	if c.CSV != "" {
		return c.writeSheets(ctx, env)
	}
	if c.Out != "" && !strings.EqualFold(filepath.Ext(c.Out), ".sql") { // which also spares a rules.db
		return errors.New("the name given to --out must end in .sql")
	}
	text, err := workbench.ExportSQL(ctx, c.path())
	if err != nil {
		return err
	}
	if c.Out != "" {
		return os.WriteFile(c.Out, text, 0o600)
	}
	_, err = env.Stdout.Write(text)
	return err
}

func (c *RulesExportCmd) writeSheets(ctx context.Context, env *Env) error {
	sheets, err := workbench.ExportCSV(ctx, c.path())
	if err != nil {
		return err
	}
	if err := os.MkdirAll(c.CSV, 0o750); err != nil {
		return err
	}
	for name, text := range sheets {
		if err := os.WriteFile(filepath.Join(c.CSV, name), text, 0o600); err != nil {
			return err
		}
	}
	plain{env.Stdout}.printf("Wrote %s to %s.\n", counted(len(sheets), "CSV file"), c.CSV)
	return nil
}

// RulesImportCmd reads text into a rules file.
type RulesImportCmd struct {
	Sources []string `arg:"" name:"source" help:"SQL files, or CSV files named after their tables, or a folder of those."`
	Into    string   `default:"${rules}" placeholder:"FILE" help:"The rules file to change (default: ${default}). A missing one begins as the stock game."`
	Delete  bool     `help:"Remove the rows that a CSV file lacks. A folder with every table always does."`
	DryRun  bool     `help:"Show the changes without making them."`
}

// Run changes nothing unless the result passes the check.
func (c *RulesImportCmd) Run(ctx context.Context, env *Env) error {
	out := plain{env.Stdout}
	o, err := workbench.Import{Sources: c.Sources, Delete: c.Delete, DryRun: c.DryRun}.Into(ctx, c.Into)
	if err != nil {
		return out.faults(err, "nothing was imported")
	}
	return out.outcome(o, c.Into, c.DryRun)
}

// RulesUpgradeCmd merges this release's stock data into a rules file.
type RulesUpgradeCmd struct {
	File   string `arg:"" default:"${rules}" help:"The rules file (default: ${default})."`
	DryRun bool   `help:"Show the changes without making them."`
}

// Run lists the clashes of earlier upgrades if there is nothing new.
func (c *RulesUpgradeCmd) Run(ctx context.Context, env *Env) error {
	out := plain{env.Stdout}
	o, err := workbench.Upgrade(ctx, c.File, c.DryRun)
	if err != nil {
		return out.faults(err, "nothing was upgraded")
	}
	if o != nil {
		return out.outcome(o, c.File, c.DryRun)
	}
	d, err := schema.OpenDraft(ctx, c.File)
	if err != nil {
		return err
	}
	defer d.Close()
	clashes, err := d.Clashes(ctx)
	out.clashes(clashes)
	out.printf("%s is up to date.\n", c.File)
	return err
}
