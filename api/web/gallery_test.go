package web_test

import (
	"fmt"
	"math"
	"os"
	"regexp"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/chromedp"

	"github.com/freedom-galaxy/fitg/cm/wire"
)

// followTutorial adds the card and the scenario of the designer's tutorial, less its deliberate typing mistake.
func (s *site) followTutorial() {
	page, err := os.ReadFile("../../docs/designing.md")
	must(s.t, err)
	for _, sql := range regexp.MustCompile(`(?s)<<'SQL'\n(.*?)\nSQL\n`).FindAllStringSubmatch(string(page), -1) {
		s.edit("rules.db", strings.ReplaceAll(sql[1], "hidng", "hiding"))
	}
}

func TestTheTutorialsCardAndScenarioArePlayedByClicking(t *testing.T) {
	t.Parallel()
	s, b := newSite(t), newVisitor(t)
	s.followTutorial()
	b.open(s.URL).click("[data-value=courier]", "The Courier Run")
	b.click("[type=submit]", "")
	b.see(".guide", "Have 4 points after four turns.")
	b.see(".panel", "The Courier takes Explorer")
	playOut(t, b)
	b.seeTheEnd(s, b.seat())
	b.see(".log", "The Courier")
}

func TestTheGalleryFollowsEditsAndKeepsOldRulesets(t *testing.T) {
	t.Parallel()
	s, b := newSite(t), newVisitor(t)
	stock, _, err := s.Create(t.Context(), wire.CreateRequest{Scenario: "egrix", Side: "rebel", Opponent: wire.Human})
	must(t, err)
	b.open(s.URL+"/cards?q=courier+character").see("[role=status]", "No card matches.")
	s.followTutorial()
	b.see(".sheet .card", "+2 to the Hiding Value of the group if the environ is urban.")
	b.click(".gallery label", "Show effects")
	b.see(".sheet .effects code", `"modify":"hiding"`)

	s.edit("rules.db", `UPDATE abilities SET effect = replace(effect, 'hiding', '<i>hidng') WHERE owner = 'The Courier'`)
	b.see(".rules-error", "<i>hidng")
	b.see(".sheet .card", "The Courier")

	b.open(s.URL+"/cards/"+s.now(stock).Ruleset).click("[data-value=Possessions]", "")
	b.see("[role=status]", "20 cards")
	b.see(".sheet .card", "Breaks on 3–6")
	b.click("[data-value=All]", "")
	b.do(chromedp.SendKeys("[type=search]", "141"))
	b.see("[role=status]", "No card matches.")
}

func TestCardsPrintThreeAcrossAtPokerSize(t *testing.T) {
	t.Parallel()
	s, b := newSite(t), newVisitor(t)
	b.open(s.URL+"/cards").see(".sheet .card", "")
	_, err := chromedp.Call(b.ctx, emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{Media: "print"})
	must(t, err)
	const pixelsPerMM = 96 / 25.4
	columns := map[float64]bool{}
	for _, card := range evaluate[[]struct {
		Name             string
		X, Width, Height float64
	}](b, `[...document.querySelectorAll(".sheet > li")].map((li) =>
		(({ x, width, height }) => ({ Name: li.innerText.slice(0, 40), X: x, Width: width, Height: height }))(li.getBoundingClientRect()))`) {
		columns[card.X] = true
		if size := fmt.Sprint(math.Round(card.Width/pixelsPerMM), " by ", math.Round(card.Height/pixelsPerMM)); size != "63 by 88" {
			t.Errorf("%q is %s mm", card.Name, size)
		}
	}
	if len(columns) != 3 {
		t.Errorf("the cards are %d across", len(columns))
	}
}
