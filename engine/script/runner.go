package script

import (
	"cmp"
	"context"
	"io"
	"path/filepath"
	"strings"
	"sync"

	"github.com/freedom-galaxy/fitg/engine"
)

// Runner runs scripts. The zero Runner uses the stock game. Unless it traces,
// it is safe for concurrent use.
type Runner struct {
	// RulesFile, if set, is a rules.db that takes the place of the stock game.
	RulesFile string
	// Trace, if set, is told of every action, event, decision and option.
	Trace io.Writer

	// edited holds a function that returns the ruleset for each text of SQL edits.
	edited sync.Map
}

// Run plays a script. A mismatch, or a mistake in the script, is an *Error.
func (r *Runner) Run(ctx context.Context, s *Script) (err error) {
	defer func() {
		if err != nil {
			err = cmp.Or(ctx.Err(), err)
		}
	}()
	defer catch(s.File, &err)
	play := &run{names: names{r.ruleset(ctx, s.root)}, script: s, trace: r.Trace, at: s.root}
	defer play.blameVersion()
	play.all(ctx)
	return nil
}

func (r *Runner) ruleset(ctx context.Context, root *node) *engine.Ruleset {
	at := root
	var edits []string
	for _, edit := range root.get("sql").each() {
		edits, at = append(edits, edit.str()), root.get("sql")
	}
	// Others may be waiting for the same ruleset, and edits have a time limit of their own.
	compile, _ := r.edited.LoadOrStore(strings.Join(edits, "\x00"), sync.OnceValues(func() (*engine.Ruleset, error) {
		return engine.LoadRules(context.WithoutCancel(ctx), r.RulesFile, edits...)
	}))
	rules, err := compile.(func() (*engine.Ruleset, error))()
	at.check(err)
	if changes := root.get("changes"); changes != nil {
		return changed(rules, changes, root.get("ruleset"))
	}
	return rules
}

// T is the part of *testing.T that RunDir uses, so that programs need not link the testing package.
type T[Self any] interface {
	Run(name string, test func(Self)) bool
	Parallel()
	Error(args ...any)
	Context() context.Context
}

// RunDir runs every script under a folder as a parallel subtest, named after
// its file and title. It returns the scripts, for checks on what they cover.
func RunDir[Test T[Test]](t Test, dir string) (all []*Script) {
	files, err := Files(dir)
	if err != nil {
		t.Error(err)
		return nil
	}
	runner := &Runner{}
	for _, file := range files {
		scripts, err := loadFile(file)
		all = append(all, scripts...)
		t.Run(strings.TrimSuffix(filepath.Base(file), filepath.Ext(file)), func(t Test) {
			if t.Parallel(); err != nil {
				t.Error(err)
			}
			for _, s := range scripts {
				t.Run(s.Title, func(t Test) {
					if err := runner.Run(t.Context(), s); err != nil {
						t.Error(err)
					}
				})
			}
		})
	}
	return all
}
