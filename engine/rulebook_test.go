package engine_test

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/freedom-galaxy/fitg/cards"
	"github.com/freedom-galaxy/fitg/engine"
	"github.com/freedom-galaxy/fitg/engine/script"
)

const rulebookScripts = "testdata/rules"

func TestRulebookScripts(t *testing.T) { script.RunDir(t, rulebookScripts) }

func loadRulebook(t *testing.T) (*engine.Ruleset, []*script.Script) {
	t.Helper()
	rules, err := engine.StockRules(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	scripts, err := script.Load(rulebookScripts)
	if err != nil {
		t.Fatal(err)
	}
	return rules, scripts
}

// descriptiveCases reads the Cases that no game can show, with the reason for each.
func descriptiveCases(t *testing.T) map[string]string {
	t.Helper()
	text, err := os.ReadFile(filepath.Join("testdata", "descriptive.txt"))
	if err != nil {
		t.Fatal(err)
	}
	reasons := map[string]string{}
	for line := range strings.Lines(string(text)) {
		if id, reason, _ := strings.Cut(strings.TrimSpace(line), " "); id != "" && id != "#" {
			reasons[id] = reason
		}
	}
	return reasons
}

func TestEveryCaseIsCited(t *testing.T) {
	rules, scripts := loadRulebook(t)
	excused := descriptiveCases(t)
	var cited []string
	for _, s := range scripts {
		cited = append(cited, s.Cases()...)
	}
	for _, c := range rules.Catalog.Cases {
		switch reason, listed := excused[c.ID]; {
		case slices.Contains(cited, c.ID) && listed:
			t.Errorf("Case %s is cited, so it needs no excuse", c.ID)
		case !slices.Contains(cited, c.ID) && reason == "":
			t.Errorf("no script cites Case %s: %.70s", c.ID, c.Text)
		}
	}
}

func TestEveryCardIsCovered(t *testing.T) {
	rules, scripts := loadRulebook(t)
	covered := map[script.Subject]bool{}
	for _, s := range scripts {
		subjects, err := s.Covers(rules)
		if err != nil {
			t.Fatal(err)
		}
		for _, subject := range subjects {
			covered[subject] = true
		}
	}
	for _, subject := range script.Subjects(rules) {
		// Counters have no rules of their own, and a scenario's are Cases.
		counter := subject.Kind == "piece" && slices.ContainsFunc(rules.Types, func(p *cards.Type) bool { return p.Name == subject.Name && !p.Card })
		if !covered[subject] && !counter && subject.Kind != "scenario" {
			t.Errorf("no script covers %s", subject)
		}
	}
}
