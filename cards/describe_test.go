package cards_test

import (
	"encoding/json"
	"fmt"
	"strings"
	"testing"

	"github.com/freedom-galaxy/fitg/cards"
	"github.com/freedom-galaxy/fitg/schema"
)

func compiled(t *testing.T, edits ...string) *cards.Ruleset {
	t.Helper()
	catalog, err := schema.Stock(t.Context(), edits...)
	if err != nil {
		t.Fatal(err)
	}
	rules, err := cards.Compile(catalog)
	if err != nil {
		t.Fatal(err)
	}
	return rules
}

func TestEffectsArePutIntoWords(t *testing.T) {
	cases := [][2]string{
		{`{"on": "while", "if": "environ.type == 'urban'", "do": [{"modify": "hiding", "add": 2}]}`,
			"+2 to the Hiding Value of the group if the environ is urban."},
		{`{"on": "while", "if": "mission in [coup, start_rebel_camp]", "do": [{"modify": "bonus_draws", "add": 1}]}`,
			"+1 bonus draw on Coup or Start Rebel Camp."},
		{`{"on": "while", "if": "!planet.revolt && planet != 222", "do": [{"modify": "combat", "add": -1}, {"forbid": "break_off"}]}`,
			"-1 Combat and no break off if the planet is not in revolt and the planet is not Angoff."},
		{`{"on": "reinforcement", "if": "any(self.stack, .type == 12)", "do": [{"wound": "holder", "by": 2}]}`,
			"As a Player-Turn begins, if one of this piece's stack is Doctor Sontag: wound the holder by 2."},
		{`{"on": "use", "label": "x", "when": ["combat"], "do": [{"modify": "combat", "add": 3, "until": "round", "for": "holder"}]}`,
			"Use in character combat: +3 Combat for the holder, for this round of combat."},
		{`{"on": "failure", "do": [{"roll": [{"from": 5, "to": 6, "do": [{"remove": "self", "for_good": true}]}]}]}`,
			"When the mission fails: roll a die: (on 5-6, remove this piece (for good: yes))."},
	}
	edits := []string{`INSERT INTO possessions (id, name, kind) VALUES (500, 'Charm', 'object')`}
	for _, c := range cases {
		edits = append(edits, fmt.Sprintf(`INSERT INTO abilities (owner, effect) VALUES ('Charm', %s)`, schema.Literal(c[0])))
	}
	for i, ability := range compiled(t, edits...).Type(500).Abilities {
		if ability.Text != cases[i][1] {
			t.Errorf("%s\n got %s\nwant %s", cases[i][0], ability.Text, cases[i][1])
		}
	}
}

func TestWrittenTextWinsAndGeneratedTextFillsIn(t *testing.T) {
	rules := compiled(t, `
		UPDATE character_abilities SET text = 'She knows people.' WHERE card_id = 1;
		INSERT INTO galactic_events (id, name, effects) VALUES (500, 'Windfall', '{"on": "enter", "do": [{"points": "rebel", "add": 4}]}')`)
	if a := rules.Type(1).Abilities[0]; a.Text != "She knows people." || a.Reading != "+1 bonus draw on Gather Information." {
		t.Errorf("got %q, read as %q", a.Text, a.Reading)
	}
	if got := rules.GalacticEvent(500).Text; got != "At once: add 4 to the Resource Track of the Rebel." {
		t.Errorf("the event's text is %q", got)
	}
}

// A stored game compiles its pinned catalog again, and must get the same rules.
func TestCompilingAgainChangesNothing(t *testing.T) {
	first := compiled(t, `UPDATE abilities SET text = NULL; UPDATE creatures SET text = ''`)
	var pinned schema.Catalog
	stored, _ := json.Marshal(first.Catalog)
	if err := json.Unmarshal(stored, &pinned); err != nil {
		t.Fatal(err)
	}
	second, err := cards.Compile(&pinned)
	if err != nil || second.Hash != first.Hash {
		t.Fatalf("the hash changed: %v", err)
	}
	for i, b := range first.Bearers[1:] {
		if again := second.Bearers[i+1].Text; again != b.Text {
			t.Errorf("%s: %q became %q", b.Name, b.Text, again)
		}
	}
	for _, owner := range first.Catalog.Owners() {
		for _, a := range *owner.Abilities {
			if strings.ContainsAny(a.Reading, "{}[]#_&|") {
				t.Errorf("%s reads like code: %s", *owner.Name, a.Reading)
			}
		}
	}
}
