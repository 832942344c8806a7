package store

import (
	"regexp"
	"strings"
	"testing"
)

const (
	logColumns = `INSERT INTO actions (game_id, seq, kind, side, action, at, spectator_seq, rebel_seq, imperial_seq, undo_depth) `
	logRow     = `;` + logColumns + `SELECT 'g', max(seq) + 1, 'act', 'rebel', '{}', 0, 0, 0, 0, 0 FROM actions`
	overstack  = `UPDATE units SET location_id = 5113 WHERE slot = 2`
	embark     = `UPDATE units SET location_id = 5111, holder_id = 1027 WHERE slot = 2; UPDATE units SET location_id = 5111 WHERE slot = 3`
	newUnit    = `INSERT INTO units (game_id, slot, id, ruleset_id, kind, side, status, damage, party, flags, type_id, location_id)
		VALUES ('g', 9, 1033, 1, 'military', 'imperial', 1, 0, 0, 0, `
	copyGame = `INSERT INTO games SELECT 'h', ruleset_id, scenario, public, seed, created_at, turn, half, phasing, stage,
		waiting_for, bot_turn, crowded_id, winner, details, random FROM games`
	foreignKey = "FOREIGN KEY"
)

// rawSQL pairs statements with what their refusal says, or with nothing if they are allowed.
var rawSQL = []struct{ sql, refusal string }{
	{`INSERT INTO rulesets (hash, catalog) VALUES ('short', '{}')`, "hash must be a SHA-256 in hex"},
	{`INSERT INTO rulesets (hash, catalog) SELECT hash, '{}' FROM rulesets`, "UNIQUE"},
	{`INSERT INTO current_ruleset VALUES (2, 1)`, "there is one current ruleset"},
	{`INSERT INTO current_ruleset VALUES (1, 9)`, foreignKey},
	{`UPDATE rulesets SET catalog = '{}'`, "a pinned ruleset never changes"},
	{`DELETE FROM rulesets`, "a pinned ruleset never changes"},
	{`UPDATE ruleset_locations SET size = 9`, "a pinned ruleset never changes"},
	{`DELETE FROM ruleset_locations`, "a pinned ruleset never changes"},
	{`UPDATE ruleset_types SET mobile = 1`, "a pinned ruleset never changes"},
	{`DELETE FROM ruleset_types`, "a pinned ruleset never changes"},
	{`UPDATE ruleset_statuses SET key = 'x'`, "a pinned ruleset never changes"},
	{`DELETE FROM ruleset_statuses`, "a pinned ruleset never changes"},
	{`UPDATE ruleset_stages SET key = 'x'`, "a pinned ruleset never changes"},
	{`DELETE FROM ruleset_stages`, "a pinned ruleset never changes"},

	{`UPDATE games SET public = 2`, "public must be 0 or 1"},
	{copyGame, ""},
	{strings.Replace(copyGame, "seed", "x'00'", 1), "seed must be 32 bytes"},
	{strings.Replace(copyGame, "ruleset_id", "9", 1), foreignKey},
	{`UPDATE games SET turn = -1`, "turn must not be negative"},
	{`UPDATE games SET turn = 'first'`, "cannot store TEXT"},
	{`UPDATE games SET half = 3`, "half must be from 0 to 2"},
	{`UPDATE games SET phasing = 'pirate'`, "phasing must be rebel or imperial"},
	{`UPDATE games SET waiting_for = 'pirate'`, "waiting_for must be rebel or imperial"},
	{`UPDATE games SET bot_turn = 2`, "bot_turn must be 0 or 1"},
	{`UPDATE games SET winner = 'pirate', stage = 'game_over'`, "winner must be rebel, imperial or nobody"},
	{`UPDATE games SET winner = 'rebel'`, "a game has a winner exactly when it is over"},
	{`UPDATE games SET stage = 'game_over'`, "a game has a winner exactly when it is over"},
	{`UPDATE games SET stage = 'lunch'`, foreignKey},
	{`UPDATE games SET crowded_id = 9999`, foreignKey},
	{`UPDATE games SET scenario = 'other'`, "a game keeps its id, ruleset, scenario and seed"},
	{`DELETE FROM games`, foreignKey},

	{`UPDATE seats SET side = 'pirate' WHERE side = 'rebel'`, "side must be rebel or imperial"},
	{`UPDATE seats SET token_hash = x'01' WHERE side = 'rebel'`, "token_hash must be a SHA-256"},
	{`UPDATE seats SET token_hash = NULL, invite_hash = x'01' WHERE side = 'rebel'`, "invite_hash must be a SHA-256"},
	{`UPDATE seats SET bot = 'random'`, "a seat has one of a bot, a token and an invite"},
	{`UPDATE seats SET game_id = 'other'`, foreignKey},

	{`UPDATE units SET id = 2047 WHERE slot = 0`, "id must end in the piece's slot"},
	{`UPDATE units SET side = 'pirate'`, "side must be rebel, imperial or neutral"},
	{`UPDATE units SET damage = -1`, "damage must be from 0 to 255"},
	{`UPDATE units SET holder_id = id`, "a piece cannot hold itself"},
	{`UPDATE units SET location_id = 5113 WHERE slot = 5`, "an item has no location but its holder's"},
	{`UPDATE units SET kind = 'character' WHERE slot = 0`, "a piece must be of the kind of its type"},
	{`UPDATE units SET type_id = 999 WHERE slot = 4`, foreignKey},
	{`UPDATE units SET status = 9 WHERE slot = 4`, foreignKey},
	{`UPDATE units SET location_id = 9999 WHERE slot = 4`, foreignKey},
	{`UPDATE units SET game_id = 'other' WHERE slot = 4`, foreignKey},

	{`UPDATE units SET location_id = 51 WHERE slot = 3`, "a military unit must be in an environ, an orbit or a drift"},
	{`UPDATE units SET location_id = 511 WHERE slot = 3`, "a military unit must be in an environ, an orbit or a drift"},
	{`UPDATE units SET location_id = NULL WHERE slot = 3`, "a military unit must be in an environ, an orbit or a drift"},
	{newUnit + `202, 51)`, "a military unit must be in an environ, an orbit or a drift"},
	{`UPDATE units SET location_id = 51, status = 5 WHERE slot = 3` + logRow, ""},
	{`UPDATE units SET location_id = 5101 WHERE slot = 3` + logRow, ""},
	{`UPDATE units SET location_id = 5111 WHERE slot = 2`, "a non-mobile unit in space needs a carrier"},
	{newUnit + `201, 5101)`, "a non-mobile unit in space needs a carrier"},
	{embark + logRow, ""},
	{`UPDATE units SET location_id = 5111, holder_id = 1027 WHERE slot = 2` + logRow, "a carried unit must be in the same place as its carrier"},
	{embark + logRow + `; UPDATE units SET location_id = 5101 WHERE slot = 3` + logRow, "a carried unit must be in the same place as its carrier"},

	{overstack + logRow, "an environ holds more of one side's units than its size"},
	{newUnit + `202, 5113)` + logRow, "an environ holds more of one side's units than its size"},
	{newUnit + `203, 5113)` + logRow, ""},
	{`UPDATE units SET side = 'rebel' WHERE slot = 2;` + overstack + logRow, ""},
	{overstack + `; UPDATE units SET location_id = 5114 WHERE slot = 0` + logRow, ""},
	{overstack + `; UPDATE games SET crowded_id = 5113` + logRow + logRow, ""},
	{overstack + `; UPDATE games SET crowded_id = 5113` + logRow + `; UPDATE games SET crowded_id = NULL` + logRow, "an environ holds more"},
	{overstack + `; UPDATE games SET winner = 'rebel', stage = 'game_over'` + logRow, ""},

	{`UPDATE planets SET loyalty = 'bored'`, "loyalty must be a space of the track"},
	{`UPDATE planets SET state = 'anarchy'`, "state must be one of the four of 15.5"},
	{`UPDATE planets SET pdb_level = 3`, "pdb_level must be from 0 to 2"},
	{`UPDATE planets SET pdb_up = 2`, "pdb_up must be 0 or 1"},
	{`UPDATE planets SET id = 999`, foreignKey},
	{`UPDATE planets SET game_id = 'other'`, foreignKey},
	{`UPDATE piles SET pile = 5`, "pile must be from 1 to 4"},
	{`UPDATE missions SET progress = 4`, "progress must be from 0 to 3"},
	{`UPDATE piles SET game_id = 'other'`, foreignKey},
	{`UPDATE missions SET game_id = 'other'`, foreignKey},
	{`UPDATE lasting_effects SET game_id = 'other'`, foreignKey},
	{`UPDATE counters SET game_id = 'other'`, foreignKey},
	{`UPDATE frames SET game_id = 'other'`, foreignKey},
	{`UPDATE frames SET position = 0`, "UNIQUE"},
	{`INSERT INTO terms VALUES ('g', NULL, 2, '{}')`, "ordered must be 0 or 1"},
	{`INSERT INTO heartbeat VALUES (2, 0)`, "there is one heartbeat"},

	{logColumns + `VALUES ('g', 2, 'cheat', 'rebel', '{}', 0, 0, 0, 0, 0)`, "kind must be create, join, act, adjudicate or amend"},
	{logColumns + `VALUES ('g', 2, 'act', 'pirate', '{}', 0, 0, 0, 0, 0)`, "side must be rebel or imperial"},
	{logColumns + `VALUES ('g', 2, 'act', 'rebel', NULL, 0, 0, 0, 0, 0)`, "an act needs a side and an action"},
	{logColumns + `VALUES ('g', 3, 'act', 'rebel', '{}', 0, 0, 0, 0, 0)`, "a log row must follow the last one of its game"},
	{logColumns + `VALUES ('other', 1, 'act', 'rebel', '{}', 0, 0, 0, 0, 0)`, foreignKey},
	{`INSERT OR REPLACE INTO actions SELECT * FROM actions`, "a log row must follow the last one of its game"},
	{`UPDATE actions SET at = 0`, "the log is never rewritten"},
	{`DELETE FROM actions`, "the log is never rewritten"},
}

func TestRawSQLIsRefused(t *testing.T) {
	s := newStore(t)
	create(t, s, "g")
	for _, c := range rawSQL {
		tx, err := s.db.BeginTx(t.Context(), nil)
		must(t, err)
		_, err = tx.ExecContext(t.Context(), c.sql)
		if (err == nil) != (c.refusal == "") || err != nil && !strings.Contains(err.Error(), c.refusal) {
			t.Errorf("%s\ngot %v, want %q", c.sql, err, c.refusal)
		}
		must(t, tx.Rollback())
	}
}

func TestEveryNamedConstraintIsTried(t *testing.T) {
	var ddl string
	must(t, newStore(t).db.QueryRowContext(t.Context(), `SELECT group_concat(sql) FROM sqlite_schema`).Scan(&ddl))
	tried := map[string]bool{}
	for _, c := range rawSQL {
		tried[c.refusal] = true
	}
	named := regexp.MustCompile(`CONSTRAINT "([^"]+)"|RAISE\(ABORT, '(.+?)'\)`).FindAllStringSubmatch(ddl, -1)
	if len(named) == 0 {
		t.Fatal("the schema names no constraint")
	}
	for _, match := range named {
		if message := strings.ReplaceAll(match[1]+match[2], "''", "'"); !tried[message] {
			t.Errorf("no statement is refused with %q", message)
		}
	}
}
