package workbench

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/freedom-galaxy/fitg/schema"
)

// errCurrent stops an upgrade that has nothing to do from writing.
var errCurrent = errors.New("already up to date")

// Upgrade brings this release's stock data into the rules.db at path. Rows that
// the designer has not touched follow it, and the others stay. The Outcome is
// nil if the file is up to date. If the result fails Check, nothing changes.
func Upgrade(ctx context.Context, path string, dryRun bool) (o *Outcome, err error) {
	change := func(d *schema.Draft) (err error) {
		o, err = upgrade(ctx, d)
		return err
	}
	// Looking first takes no write lock, which a designer may be holding.
	err = rehearse(ctx, path, func(d *schema.Draft) error {
		if dryRun {
			return change(d)
		}
		return mustBeBehind(ctx, d)
	})
	if dryRun && errors.Is(err, schema.ErrOlder) {
		return upgradeCopy(ctx, path)
	}
	if !dryRun && (err == nil || errors.Is(err, schema.ErrOlder)) {
		err = schema.Update(ctx, path, change)
	}
	if errors.Is(err, errCurrent) {
		err = nil
	}
	return o, err
}

// upgradeCopy rehearses on a file whose structure must be migrated before it can be read.
func upgradeCopy(ctx context.Context, path string) (o *Outcome, err error) {
	dir, err := os.MkdirTemp("", "fitg-upgrade-")
	if err != nil {
		return nil, err
	}
	defer func() { err = errors.Join(err, os.RemoveAll(dir)) }()
	db, err := schema.Open(ctx, path, schema.Options{ReadOnly: true})
	if err != nil {
		return nil, err
	}
	trial := filepath.Join(dir, "rules.db")
	_, err = db.ExecContext(ctx, "VACUUM INTO ?", trial)
	if err := errors.Join(err, db.Close()); err != nil {
		return nil, err
	}
	return Upgrade(ctx, trial, false)
}

func mustBeBehind(ctx context.Context, d *schema.Draft) error {
	behind, err := d.Behind(ctx)
	if err == nil && !behind {
		return errCurrent
	}
	return err
}

func upgrade(ctx context.Context, d *schema.Draft) (*Outcome, error) {
	if err := mustBeBehind(ctx, d); err != nil {
		return nil, err
	}
	origin, err := d.Origin(ctx)
	if err != nil {
		return nil, err
	}
	release, err := stockEdition()
	if err != nil {
		return nil, err
	}
	var clashes []schema.Clash
	o, err := revise(ctx, d, func(own schema.Tables) error {
		m := newMerge(newEdition(origin, nil), newEdition(own, nil), newEdition(release.tables, nil))
		tables := m.settle()
		clashes = m.clashes
		return d.Replace(ctx, tables)
	})
	if err != nil {
		return nil, fmt.Errorf("this release's stock data does not fit the edits made to the file:\n%w", err)
	}
	o.Clashes = clashes
	return o, d.NoteUpgrade(ctx, clashes)
}

// merge joins a designer's edits and a release's, row by row.
type merge struct {
	origin, own, release edition
	// steps are the release's changes that are still to be followed.
	steps   []step
	clashes []schema.Clash
	// strangers are the ids that the designer and the release gave to different things.
	strangers map[place]bool
}

// step is a release's change to one row; nil is no row.
type step struct {
	table    *schema.Table
	from, to schema.Row
}

func (s step) row() schema.Row {
	if s.to != nil {
		return s.to
	}
	return s.from
}

// targetsOf lists what a row refers to, other than its own entry in a registry.
func targetsOf(t *schema.Table, row schema.Row) (targets []place) {
	own := placesOf(t, row)
	for i, c := range t.Columns {
		for _, ref := range c.References {
			if target := (place{ref, row[i]}); row[i] != nil && !slices.Contains(own, target) {
				targets = append(targets, target)
			}
		}
	}
	return targets
}

// index gathers places from every row.
func index(tables schema.Tables, of func(*schema.Table, schema.Row) []place) map[place]bool {
	all := map[place]bool{}
	for _, t := range tables {
		for _, row := range t.Rows {
			for _, p := range of(t, row) {
				all[p] = true
			}
		}
	}
	return all
}

func among(places []place, set map[place]bool) bool {
	return slices.ContainsFunc(places, func(p place) bool { return set[p] })
}

func newMerge(origin, own, release edition) *merge {
	m := &merge{origin: origin, own: own, release: release, strangers: map[place]bool{}}
	for i, t := range release.tables {
		was, is, mine := origin.tables[i].ByName(), t.ByName(), own.tables[i].ByName()
		dropped := slices.DeleteFunc(slices.Clone(origin.tables[i].Rows), func(row schema.Row) bool { return is[t.RowName(row)] != nil })
		for _, row := range slices.Concat(t.Rows, dropped) {
			name := t.RowName(row)
			s := step{t, was[name], is[name]}
			taken := slices.ContainsFunc(placesOf(t, row), func(p place) bool { return own.rows[p].row != nil && origin.rows[p].row == nil })
			switch {
			case sameRow(t, s.from, s.to), sameRow(t, mine[name], s.to):
			case s.from == nil && taken:
				m.clash(s, "you have added something else under that id or key")
				for _, p := range placesOf(t, row) {
					m.strangers[p] = true
				}
			case sameRow(t, mine[name], s.from):
				m.steps = append(m.steps, s)
			case mine[name] == nil:
				m.clash(s, "you have deleted it")
			default:
				m.clash(s, "you have your own version")
			}
		}
	}
	return m
}

// settle drops the steps that would leave a reference dangling or misdirected, and returns the merged rows.
func (m *merge) settle() schema.Tables {
	spared := map[place]bool{}
	for {
		merged, before := m.merged(), len(m.steps)
		present, wanted := index(merged, placesOf), index(merged, targetsOf)
		m.steps = slices.DeleteFunc(m.steps, func(s step) bool {
			places, targets := placesOf(s.table, s.row()), targetsOf(s.table, s.row())
			switch {
			case s.to == nil && slices.ContainsFunc(places, func(p place) bool { return wanted[p] && !present[p] }):
				m.clash(s, "your rules still use it")
				for _, p := range places {
					spared[p] = true
				}
			case s.to == nil: // What belongs to a spared row is spared with it.
				return among(targets, spared)
			case among(targets, m.strangers) || slices.ContainsFunc(targets, func(p place) bool { return !present[p] }):
				m.clash(s, "it refers to something that you have deleted or replaced")
			default:
				return false
			}
			return true
		})
		if len(m.steps) == before {
			return merged
		}
	}
}

func (m *merge) merged() (tables schema.Tables) {
	for _, t := range m.own.tables {
		var arriving []schema.Row
		leaving := map[string]bool{}
		for _, s := range m.steps {
			if s.table.Name != t.Name {
				continue
			}
			if leaving[t.RowName(s.row())] = true; s.to != nil {
				arriving = append(arriving, s.to)
			}
		}
		staying := slices.DeleteFunc(slices.Clone(t.Rows), func(row schema.Row) bool { return leaving[t.RowName(row)] })
		tables = append(tables, t.With(append(staying, arriving...)))
	}
	return tables
}

func (m *merge) clash(s step, why string) {
	c := change(s.table, m.origin, m.release, s.from, s.to)
	var values []string
	for _, f := range c.Fields {
		if c.Kind != Removed {
			values = append(values, f.Column+": "+strings.TrimPrefix(f.From+" → ", " → ")+f.To)
		}
	}
	what := strings.TrimSuffix(c.Subject+", "+c.Part, ", ")
	if len(values) > 0 {
		what += " [" + strings.Join(values, ", ") + "]"
	}
	m.clashes = append(m.clashes, schema.Clash{Table: c.Table, Row: c.Row, Note: fmt.Sprintf("the release %s %s, but %s", c.Kind, what, why)})
}
