package workbench

import (
	"os"
	"strings"
	"testing"
)

func TestStockGameHasNoFaultOrWarning(t *testing.T) {
	found, err := CheckFile(t.Context(), "", Effort{Games: 1})
	must(t, err)
	if len(found.Warnings) > 0 || found.Games != len(found.Rules.Scenarios) {
		t.Errorf("after %d games:\n%v", found.Games, found.Warnings)
	}
}

func TestFaultsNameTableRowAndColumn(t *testing.T) {
	const add = `INSERT INTO scenario_effects (scenario_key, effect) VALUES `
	for name, c := range map[string]struct {
		edits string
		want  []string
	}{
		"dangling references": {
			`UPDATE character_cards SET side = 'rebel', race_id = 777 WHERE id = 12; UPDATE environs SET creature_key = 'laborod' WHERE id = 2223`,
			[]string{"character_cards, row 12, column race_id: 777 is not in races", `environs, row 2223, column creature_key: 'laborod' is not in creatures; did you mean "laboroid"?`},
		},
		"ignored constraints": {
			`PRAGMA ignore_check_constraints = ON; UPDATE environs SET size = 0 WHERE id = 2223; UPDATE character_abilities SET effect = '{' WHERE card_id = 1`,
			[]string{"environs, row 2223: CHECK constraint failed: size must be from 1 to 99", "character_abilities, row 1 number 1: CHECK constraint failed: effect must be valid JSON"},
		},
		"bad effects": {
			`UPDATE character_abilities SET effect = replace(effect, 'bonus_draws', 'bonus_drws') WHERE card_id = 1; UPDATE missions SET bonus_draws = 'lettres' WHERE key = 'coup'`,
			[]string{"character_abilities, row 1 number 1, column effect", `did you mean "bonus_draws"?`, "missions, row coup, column bonus_draws", `did you mean "letters"?`},
		},
		"habits from SQL": {
			`UPDATE missions SET bonus_draws = 'turn >= 2 && side = rebel ? 1 : 0', min_letters = 'turn == 1 AND true ? 1 : 2' WHERE key = 'coup'`,
			[]string{`write "==" in place of "="`, `write "and" in place of "AND"`},
		},
		"a dropped table":     {`DROP TABLE squads`, []string{"squads: no such table: squads; fitg needs every table"}},
		"a missing cell":      {`DELETE FROM detection_results WHERE column_id = 2 AND die = 5`, []string{"detection_results, row 2 die 5: the chart has a hole"}},
		"an unreachable star": {`DELETE FROM star_system_paths WHERE 22 IN (star_a, star_b)`, []string{"star_system_paths, row 22: no route leads from Egrix"}},
		"holes in ranges": {
			`DELETE FROM squads WHERE strength_min = 3; DELETE FROM search_results WHERE hiding_min = 2 AND search_min = 23;
			UPDATE detection_columns SET evasion_max = 5 WHERE id = 5; DELETE FROM stages WHERE key = 'search'`,
			[]string{
				"squads, row 5, column strength_min: the chart has a hole: nothing covers strength 3 to 4", "nothing covers search above 22",
				"detection_columns, row 6, column evasion_min: it overlaps row 5", "the engine needs this row, with the key search",
			},
		},
		"impossible forces": {
			`UPDATE scenario_forces SET count = 2 WHERE scenario_key = 'egrix' AND type_id = 12;` + add + `('egrix', '{"on": "setup", "do": [{"issue": "rebel_units"}]}')`,
			[]string{"column count: it has 2 of Doctor Sontag, but the game has only 1", `this scenario has no force "rebel_units"`},
		},
		"pieces never placed": {add + `('egrix', '{"on": "setup", "do": [{"issue": "line"}]}')`, []string{`set-up hands out Line, but no "place" operation follows`}},
		"a game that ends at once": {
			`INSERT INTO scenario_effects (scenario_key, effect) SELECT 'egrix', '{"on": "setup", "do": [{"win": "rebel", "because": "why not."}]}';
			DELETE FROM scenario_effects WHERE scenario_key = 'egrix' AND effect NOT LIKE '%why not%'`,
			[]string{"scenarios, row egrix: ", "ended before anybody had a decision: why not."},
		},
		"an explosion": {
			add + `('egrix', '{"on": "game_turn_end", "do": [{"each": "stars", "do": [{"each": "stars", "do": [{"each": "stars", "do": [{"each": "stars", "do": [{"count": "x", "to": 1}]}]}]}]}]}')`,
			[]string{"scenarios, row egrix: in Game-Turn 1 of a random game", "did not come to an end in 200000 steps; the last was one of Flight to Egrix (scenario_effects, row egrix number "},
		},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			_, err := CheckFile(t.Context(), rulesFile(t, c.edits), Quick)
			wantText(t, err, c.want...)
		})
	}
}

func TestWarningsPointAtLikelyMistakes(t *testing.T) {
	found, err := CheckFile(t.Context(), "", Effort{}, `
		UPDATE possession_abilities SET effect = replace(effect, '"add": 4', '"add": 5') WHERE card_id = 45;
		INSERT INTO abilities (owner, text, effect) VALUES ('Kogus', '+1 Combat for {piece:777}.', '{"on": "while", "do": [{"modify": "combat", "add": 2}]}');
		UPDATE mission_effects SET effect = replace(effect, '"letters"', '3') WHERE mission_key = 'diplomacy';
		UPDATE scenarios SET score = 'counter(rebel_inteligence)' WHERE key = 'egrix';
		INSERT INTO mission_deck (letter, key, name) VALUES ('Z', 'rally', 'Rally');
		INSERT INTO scenario_pieces (scenario, force, piece) VALUES ('egrix', 'spare', 'Line');
		INSERT INTO abilities (owner, effect) VALUES ('Tourag', '{"on": "enter", "do": [{"heal": "self"}]}'),
			('egrix', '{"on": "use", "label": "rest", "when": ["movement"], "do": [{"heal": "characters"}]}');
		INSERT INTO navigation_stars VALUES (950, 1, 1)`)
	must(t, err)
	wantText(t, found.Warnings,
		`possession_abilities, row 45 number 1, column text: Scrambler says "+4 to`, `Kogus says "+1 Combat for {piece:777}.", but its effect reads "+2 Combat."`,
		"{piece:777} names nothing", "the text of Diplomacy has not changed",
		`scenarios, row egrix, column score: nothing sets the counter "rebel_inteligence", so it is always 0; did you mean "rebel_intelligence"?`,
		`character_abilities, row 9 number 3, column effect: "enter" fires only for`, "a possession or a ship, which Flight to Egrix is not",
		"so Rally cannot succeed", "egrix force spare: no effect of the scenario issues this force", "navigation_stars, row 950")
}

func TestDiffSpeaksInGameTerms(t *testing.T) {
	changes, err := Diff(t.Context(), "", rulesFile(t, `
		UPDATE characters SET combat = 9, race = 'Kayns' WHERE name = 'Zina Adora';
		UPDATE character_abilities SET effect = json_set(effect, '$.do[0].add', 2) WHERE card_id = 1;
		UPDATE character_abilities SET effect = json(effect);
		INSERT INTO characters (name, side, endurance, homes) VALUES ('Scout', 'rebel', 3, 'Angoff');
		UPDATE worlds SET size = 7 WHERE planet = 'Angoff';
		DELETE FROM scenario_worlds WHERE scenario = 'egrix' AND planet = 'Quibron'`))
	must(t, err)
	const want = `~ Angoff/urban (environ 2223)
    size: 6 → 7
~ Zina Adora (character 1)
    race: Rhones → Kayns
    combat: 1 → 9
    ability 1, effect: "+1 bonus draw on Gather Information." → "+2 bonus draws on Gather Information."
+ Scout (character 141)
    side: rebel, endurance: 3
    + home Angoff
~ Flight to Egrix (scenario egrix)
    - planet Quibron, pdb level: 1, pdb up: 1
`
	if got := listed(t, changes); got != want {
		t.Errorf("got\n%s\nwant\n%s", got, want)
	}
}

func TestTheSchemaManualsExamplesAreSound(t *testing.T) {
	page, err := os.ReadFile("../../docs/schema.md")
	must(t, err)
	_, examples, _ := strings.Cut(string(page), "```sql\n")
	examples, _, _ = strings.Cut(examples, "```")
	found, err := CheckFile(t.Context(), "", Quick, examples)
	if must(t, err); len(found.Warnings) > 0 || found.Rules.Scenario("long_egrix") == nil {
		t.Errorf("the examples were not taken whole: %v", found.Warnings)
	}
}
