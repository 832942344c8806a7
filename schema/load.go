package schema

import (
	"bytes"
	"context"
	"crypto/sha256"
	"database/sql"
	"encoding/hex"
	"encoding/json"
	"fmt"
)

// Load reads the whole catalog from an open rules.db, in one transaction. It
// refuses dangling references and cards that lack a part.
func Load(ctx context.Context, db *sql.DB) (*Catalog, error) {
	tx, err := db.BeginTx(ctx, &sql.TxOptions{ReadOnly: true})
	if err != nil {
		return nil, err
	}
	defer func() { _ = tx.Rollback() }()
	return load(ctx, tx)
}

func load(ctx context.Context, db querier) (*Catalog, error) {
	r := &reader{ctx: ctx, db: db, err: checkReferences(ctx, db)}
	c := &Catalog{
		Provinces:      r.provinces(),
		Stars:          r.stars(),
		Routes:         r.routes(),
		Planets:        r.planets(),
		Environs:       r.environs(),
		Races:          r.races(),
		PieceTypes:     r.pieceTypes(),
		Missions:       r.missions(),
		ActionCards:    r.actionCards(),
		ActionEvents:   r.actionEvents(),
		GalacticEvents: r.galacticEvents(),
		Assignments:    r.assignments(),
		Creatures:      r.creatures(),
		PlanetSecrets:  r.planetSecrets(),
		Atrocities:     r.atrocities(),
		Charts:         r.charts(),
		Statuses:       r.terms("statuses"),
		Phases:         r.terms("phases"),
		Stages:         r.stages(),
		Scenarios:      r.scenarios(),
		Cases:          r.cases(),
	}
	if r.err != nil {
		return nil, r.err
	}
	c.fillInNames()
	return c, nil
}

// Hash is the catalog's content address: the SHA-256 of its JSON, in hex.
// It panics on an effect that is not JSON, which no loaded catalog has.
func (c *Catalog) Hash() string {
	data, err := json.Marshal(c)
	if err != nil {
		panic(fmt.Sprintf("schema: hash a catalog: %v", err))
	}
	sum := sha256.Sum256(data)
	return hex.EncodeToString(sum[:])
}

// abilities reads one of the effect tables, by its owner column.
func abilities[K comparable](r *reader, table, owner string) map[K][]Ability {
	byOwner := grouped[K](r,
		`SELECT `+owner+`, number, coalesce(text, ''), coalesce(rule_case, ''), effect FROM `+table+` ORDER BY 1, 2`,
		func(a *Ability) []any { return []any{&a.Number, &a.Text, &a.Case, (*[]byte)(&a.Effect)} })
	for key, owned := range byOwner {
		for i, a := range owned {
			var compact bytes.Buffer
			if err := json.Compact(&compact, a.Effect); err != nil {
				r.fail(table, fmt.Sprint(key, " number ", a.Number), "effect", err.Error())
			}
			owned[i].Effect = compact.Bytes()
		}
	}
	return byOwner
}

func (r *reader) terms(table string) []Term {
	return list(r, `SELECT id, key, name FROM `+table+` ORDER BY id`,
		func(t *Term) []any { return []any{&t.ID, &t.Key, &t.Name} })
}

func (r *reader) stages() []Stage {
	return list(r, `SELECT id, key, name, phase_key, rule_case, text FROM stages ORDER BY id`,
		func(s *Stage) []any { return []any{&s.ID, &s.Key, &s.Name, &s.Phase, &s.Case, &s.Text} })
}

// cases come in rulebook order: 9.7 before 10.0, and 12.17 before 12.2.
func (r *reader) cases() []Case {
	return list(r, `SELECT id, level, text FROM rule_cases ORDER BY CAST(id AS INTEGER), id`,
		func(c *Case) []any { return []any{&c.ID, &c.Level, &c.Text} })
}

func (r *reader) scenarios() []Scenario {
	planets := grouped[string](r, `SELECT scenario_key, planet_id, pdb_level, pdb_up FROM scenario_planets ORDER BY 1, 2`,
		func(p *ScenarioPlanet) []any { return []any{&p.Planet, &p.PDBLevel, &p.PDBUp} })
	forces := grouped[string](r, `SELECT scenario_key, force, type_id, count FROM scenario_forces ORDER BY 1, 2, number`,
		func(f *Force) []any { return []any{&f.Name, &f.Type, &f.Count} })
	excluded := grouped[string](r, `SELECT scenario_key, card_id FROM scenario_excluded_cards ORDER BY 1, 2`, value[int])
	effects := abilities[string](r, "scenario_effects", "scenario_key")
	scenarios := list(r, `
		SELECT id, key, name, text, coalesce(rule_case, ''), level, start, turns, minutes,
			score, victory_points, coalesce(victory_case, ''), rebel_goal, imperial_goal
		FROM scenarios ORDER BY id`,
		func(s *Scenario) []any {
			return []any{
				&s.ID, &s.Key, &s.Name, &s.Text, &s.Case, &s.Level, &s.Start, &s.Turns, &s.Minutes,
				&s.Score, &s.VictoryPoints, &s.VictoryCase, &s.RebelGoal, &s.ImperialGoal,
			}
		})
	for i := range scenarios {
		s := &scenarios[i]
		s.Planets, s.Forces = orEmpty(planets[s.Key]), forces[s.Key]
		s.ExcludedCards, s.Abilities = excluded[s.Key], effects[s.Key]
	}
	return scenarios
}
