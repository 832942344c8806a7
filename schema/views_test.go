package schema_test

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"
)

// viewFirings holds one use of each view's triggers, checked against the tables beneath.
func viewFirings() map[string]firing {
	return map[string]firing{
		"characters_insert": {
			`INSERT INTO characters (name, side, race, endurance, navigation, homes, effects)
			VALUES ('Scout', 'Rebel', 'rhones', 3, 5, 'angoff, Quibron', '[{"a": 1}, {"b": 2}]')`,
			`SELECT format('%d %s %d %d %d', id, side, race_id, combat, navigation) FROM character_cards WHERE name = 'Scout'
			UNION ALL SELECT planet_id FROM character_homes WHERE card_id = 141
			UNION ALL SELECT number || effect FROM character_abilities WHERE card_id = 141`,
			`141 rebel 3 0 5 221 222 1{"a":1} 2{"b":2}`,
		},
		"characters_update": {
			`UPDATE characters SET combat = 9, royal_on = 'Angoff' WHERE id = 4`,
			`SELECT combat || ' ' || royal_on FROM character_cards WHERE id = 4 UNION ALL SELECT rule_case FROM character_abilities WHERE card_id = 4`,
			"9 222 13.6 13.6",
		},
		"characters_delete": {
			`DELETE FROM scenario_forces WHERE type_id = 3; DELETE FROM characters WHERE id = 3`,
			`SELECT count(*) FROM cards WHERE id = 3 UNION ALL SELECT count(*) FROM character_abilities WHERE card_id = 3`, "0 0",
		},
		"possessions_insert": {
			`INSERT INTO possessions (name, kind, passengers, owner, effects) VALUES ('Skiff', 'ship', 2, 'Doctor Sontag', '{"a": 1}')`,
			`SELECT format('%d %d %s', passengers, owner_id, effect) FROM starship_cards JOIN possession_abilities ON card_id = id WHERE id = 141`,
			`2 12 {"a":1}`,
		},
		"possessions_update": {`UPDATE possessions SET cannons = 7 WHERE name = 'Explorer'`, `SELECT cannons FROM starship_cards WHERE id = 33`, "7"},
		"possessions_delete": {`DELETE FROM possessions WHERE id = 41`, `SELECT count(*) FROM possession_abilities WHERE card_id = 41`, "0"},
		"action_deck_insert": {
			`INSERT INTO action_deck (urban_event, urban_letters, special_event, wild_event) VALUES ('alarm', 'rh', 'shelter', 'shelter')`,
			`SELECT event_key || letters FROM action_environs WHERE card_id = 141 ORDER BY section`, "shelter alarmRH shelter",
		},
		"action_deck_update": {
			`UPDATE action_deck SET wild_letters = 'R' WHERE id = 68`, `SELECT letters FROM action_environs WHERE card_id = 68 AND section = 'wild'`, "R",
		},
		"action_deck_delete": {`DELETE FROM action_deck WHERE id = 68`, `SELECT count(*) FROM action_environs WHERE card_id = 68`, "0"},
		"mission_deck_insert": {
			`INSERT INTO mission_deck (letter, key, name, effects) VALUES ('z', 'rally', 'Rally', '{"a": 1}')`,
			`SELECT c.id || letter || effect FROM mission_cards c JOIN missions ON card_id = c.id JOIN mission_effects ON mission_key = key WHERE key = 'rally'`,
			`141Z{"a":1}`,
		},
		"mission_deck_update": {
			`UPDATE mission_deck SET key = 'raid', min_letters = 2, effects = json_insert(effects, '$[#]', json('{"a": 1}')) WHERE key = 'heist'`,
			`SELECT min_letters || ':' || number || coalesce(e.rule_case, '') FROM missions JOIN mission_effects e ON mission_key = key WHERE key = 'raid'`, "2:113.5 2:2",
		},
		"mission_deck_delete": {
			`INSERT INTO mission_deck (letter, key, name) VALUES ('Z', 'a', 'A'), ('Y', 'b', 'B'), ('Y', 'c', 'C'); DELETE FROM mission_deck WHERE key IN ('a', 'b')`,
			`SELECT id || name FROM card_list WHERE id > 140`, "142C",
		},
		"galactic_events_update": {
			`UPDATE galactic_events SET name = 'Comet', effects = '{"a": 1}' WHERE id = 98`, `SELECT effect FROM abilities WHERE owner = 'Comet'`, `{"a":1}`,
		},
		"galactic_events_delete": {`DELETE FROM galactic_events WHERE id = 98`, `SELECT count(*) FROM galactic_event_effects WHERE card_id = 98`, "0"},
		"galactic_events_insert": {
			`INSERT INTO galactic_events (name, effects) VALUES ('Comet', '{"a": 1}')`, `SELECT effect FROM galactic_event_effects WHERE card_id = 141`, `{"a":1}`,
		},
		"abilities_insert": {
			`INSERT INTO abilities (owner, effect) VALUES ('militia', '1'), ('duel', '2'), ('Curfew', '3'), (4, '4'), ('4', '4')`,
			`SELECT kind || number FROM abilities WHERE effect IN ('1', '2', '3', '4')`, "character3 character4 unit2 atrocity2 scenario2",
		},
		"abilities_update": {`UPDATE abilities SET text = 'New.' WHERE owner = 'Heist'`, `SELECT mission_key FROM mission_effects WHERE text = 'New.'`, "heist"},
		"abilities_delete": {
			`DELETE FROM abilities WHERE owner = 'Heist' OR owner_key = 4`,
			`SELECT count(*) FROM mission_effects WHERE mission_key = 'heist' UNION ALL SELECT count(*) FROM character_abilities WHERE card_id = 4`, "0 0",
		},
		"worlds_insert": {
			`INSERT INTO worlds (star, planet, type, size, races) VALUES ('Egrix', 'Outpost', 'Wild', 3, 'Yesters, Rhones'), (NULL, 'Outpost', 'air', 2, 'Kayns')`,
			`SELECT environ_id || ':' || race_id FROM environ_races WHERE environ_id / 10 = 224 ORDER BY environ_id, number`, "2243:8 2243:3 2244:1",
		},
		"worlds_update": {`UPDATE worlds SET size = 9 WHERE planet = 'Angoff'`, `SELECT size FROM environs WHERE id = 2223`, "9"},
		"worlds_delete": {
			`INSERT INTO worlds (star, planet, type, size) VALUES ('Egrix', 'A', 'air', 1), ('Egrix', 'B', 'air', 1), ('Egrix', 'B', 'wild', 1);
			DELETE FROM worlds WHERE planet IN ('A', 'B') AND type = 'air'`,
			`SELECT name FROM planets WHERE name IN ('A', 'B')`, "B",
		},
		"scenario_copies_insert": {
			`INSERT INTO scenario_copies VALUES ('rematch', 'Rematch', 'Duel')`,
			`SELECT turns FROM scenarios WHERE key = 'rematch' UNION ALL SELECT count(*) FROM scenario_worlds WHERE scenario = 'rematch'
			UNION ALL SELECT sum(count) FROM scenario_pieces WHERE scenario = 'rematch' UNION ALL SELECT max(id) FROM scenario_exclusions WHERE scenario = 'rematch'
			UNION ALL SELECT count(*) FROM abilities WHERE owner = 'Rematch'`, "2 2 6 40 1",
		},
		"scenario_worlds_insert": {
			`INSERT INTO scenario_worlds (scenario, planet) VALUES ('duel', 'angoff')`, `SELECT max(planet_id) FROM scenario_planets WHERE scenario_key = 'duel'`, "222",
		},
		"scenario_worlds_update": {
			`UPDATE scenario_worlds SET pdb_level = 1 WHERE scenario = 'duel'`, `SELECT pdb_level FROM scenario_planets WHERE scenario_key = 'duel'`, "1 1",
		},
		"scenario_worlds_delete": {
			`DELETE FROM scenario_worlds WHERE scenario = 'duel' AND planet = 'Magro'`, `SELECT planet_id FROM scenario_planets WHERE scenario_key = 'duel'`, "111",
		},
		"scenario_pieces_insert": {
			`INSERT INTO scenario_pieces (scenario, force, piece) VALUES ('duel', 'x', 'militia')`, `SELECT type_id FROM scenario_forces WHERE force = 'x'`, "1301",
		},
		"scenario_pieces_update": {
			`UPDATE scenario_pieces SET piece = 'Line' WHERE scenario = 'duel' AND force = 'reserve'`,
			`SELECT type_id FROM scenario_forces WHERE scenario_key = 'duel' AND force = 'reserve'`, "1303",
		},
		"scenario_pieces_delete": {
			`DELETE FROM scenario_pieces WHERE scenario = 'duel' AND piece = 'Militia'`, `SELECT count(*) FROM scenario_forces WHERE scenario_key = 'duel'`, "2",
		},
		"scenario_exclusions_insert": {
			`INSERT INTO scenario_exclusions (scenario, card) VALUES ('duel', 'Coup')`, `SELECT max(card_id) FROM scenario_excluded_cards WHERE scenario_key = 'duel'`, "63",
		},
		"scenario_exclusions_delete": {
			`DELETE FROM scenario_exclusions WHERE card = 'Doctor Sontag'`, `SELECT card_id FROM scenario_excluded_cards WHERE scenario_key = 'duel'`, "40",
		},
	}
}

func TestViewsSayWhatIsWrong(t *testing.T) {
	db := fullRules(t)
	for statement, want := range map[string]string{
		`INSERT INTO characters (name, side, endurance, race) VALUES ('New', 'rebel', 3, 'Elves')`:          "race must be a name in races",
		`INSERT INTO characters (name, side, endurance, homes) VALUES ('New', 'rebel', 3, 'Angoff, Earth')`: "homes must be names in planets",
		`INSERT INTO characters (name, side, endurance, effects) VALUES ('New', 'rebel', 3, '{on: while}')`: "effects must be valid JSON",
		`INSERT INTO characters (name, side) VALUES ('New', 'rebel')`:                                       "character_cards.endurance",
		`UPDATE characters SET combat = 100 WHERE id = 1`:                                                   "combat must be from 0 to 99",
		`UPDATE characters SET id = 500 WHERE id = 1`:                                                       "id cannot change",
		`UPDATE possessions SET cannons = 1 WHERE id = 41`:                                                  "only a possession of kind ship",
		`UPDATE action_deck SET wild_event = 'picnic' WHERE id = 68`:                                        "wild_event must be a key in action_events",
		`INSERT INTO abilities (owner, effect) VALUES ('Nobody', '{}')`:                                     "owner must be a name or a key",
		`UPDATE creatures SET name = 'Heist' WHERE id = 1; INSERT INTO abilities (owner) VALUES ('Heist')`:  "give kind too",
		`UPDATE abilities SET owner = 'Coup' WHERE owner = 'Heist'`:                                         "cannot change its owner",
		`UPDATE mission_deck SET letter = 'Z' WHERE key = 'heist'`:                                          "cannot change its id or letter",
		`INSERT INTO scenario_copies VALUES ('a', 'A', 'dual')`:                                             "copy_of must be a key in scenarios",
		`INSERT INTO worlds (planet, type, size) VALUES ('Earth', 'wild', 1)`:                               "a new one with its star",
		`INSERT INTO worlds (star, planet, type, size) VALUES ('Varu', 'Angoff', 'wild', 1)`:                "a new one with its star",
		`INSERT INTO scenario_pieces (scenario, force, piece) VALUES ('duel', 'x', 'Dragon')`:               "piece must be the name",
		`INSERT INTO scenario_worlds (scenario, planet) VALUES ('dual', 'Angoff')`:                          "scenario must be a key in scenarios",
		`INSERT INTO scenario_exclusions (scenario, card) VALUES ('duel', 'Joker')`:                         "card must be the name",
	} {
		undone(t, db, func() { wantError(t, try(t, db, statement), want) })
	}
}

func TestWritingAViewBackChangesNothing(t *testing.T) {
	var edits []string
	for view, column := range map[string]string{
		"characters": "name", "possessions": "name", "action_deck": "wild_event", "abilities": "text",
		"worlds": "size", "scenario_worlds": "pdb_up", "scenario_pieces": "count", "mission_deck": "name", "galactic_events": "name",
	} {
		edits = append(edits, fmt.Sprintf("UPDATE %s SET %s = %[2]s", view, column))
	}
	same(t, stock(t, edits...).Hash(), stock(t).Hash())

	shell, path := shellOnNewRules(t)
	shell(strings.Join(edits, ";"))
	same(t, loadFile(t, path).Hash(), stock(t).Hash())
}

func TestViewsWorkInTheShell(t *testing.T) {
	shell, _ := shellOnNewRules(t)
	shell(additions)
	all := viewFirings()
	for _, trigger := range slices.Sorted(maps.Keys(all)) {
		f := all[trigger]
		same(t, shell("BEGIN; "+f.sql+"; "+f.query+"; ROLLBACK"), f.want)
	}
}
