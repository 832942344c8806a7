package sim

import (
	"fmt"
	"slices"
	"strings"

	"github.com/freedom-galaxy/fitg/cards"
	"github.com/freedom-galaxy/fitg/dm"
	"github.com/freedom-galaxy/fitg/engine"
)

// MaxTrackedGames is the most games whose use of cards is kept, which takes memory for each.
const MaxTrackedGames = 200_000

// The kinds of Card.
const (
	CharacterCard  = "character"
	PossessionCard = "possession"
	MissionCard    = "mission"
	ActionCard     = "action"
	EventCard      = "galactic_event"
)

// Card is something whose use is counted. Two missions may share a number.
type Card struct {
	Kind   string `json:"kind"`
	Number int    `json:"card"`
	Name   string `json:"name"`
}

// Use says that a card came up in one game. A character or possession is used
// when it goes on a mission, is declared or changes a roll; a mission when it
// is tried; and any other card when it is drawn.
type Use struct {
	Card            *Card
	Uses, Successes int32
}

// deck finds a ruleset's cards by what the referee's records call them.
type deck struct {
	byNumber  map[int]*Card
	byMission map[string]*Card
	byName    map[string]*Card
}

func newDeck(rules *engine.Ruleset) *deck {
	d := &deck{byNumber: map[int]*Card{}, byMission: map[string]*Card{}, byName: map[string]*Card{}}
	add := func(kind string, number int, name string) *Card {
		card := &Card{kind, number, name}
		d.byNumber[number] = card
		return card
	}
	for _, t := range rules.Types {
		if t.Kind == cards.Character {
			d.byName[t.Name] = add(CharacterCard, int(t.ID), t.Name)
		} else if t.Card {
			d.byName[t.Name] = add(PossessionCard, int(t.ID), t.Name)
		}
	}
	for _, m := range rules.Missions {
		d.byMission[m.Key] = add(MissionCard, m.Card, m.Name)
	}
	for _, card := range rules.ActionCards {
		add(ActionCard, card.ID, fmt.Sprintf("Action card %d", card.ID))
	}
	for _, event := range rules.GalacticEvents {
		add(EventCard, event.ID, event.Name)
	}
	return d
}

// tracker counts the uses in one game. With no deck it only plays.
type tracker struct {
	*deck
	uses []Use
}

func (t *tracker) play(g *engine.Game, a engine.Action) error {
	records, err := g.PlayRecorded(a)
	for i := range records {
		t.read(g.Ruleset(), &records[i])
	}
	if g.Over() { // A card may be in play and never be spoken of.
		for _, p := range g.Position().Pieces {
			t.countPiece(g.Ruleset(), p.Type, 0)
		}
	}
	return err
}

func (t *tracker) read(rules *engine.Ruleset, r *dm.Record) {
	for _, m := range r.Modifiers {
		t.count(t.byName[m.Name], 1, 0)
	}
	for _, fact := range r.Facts {
		switch value := fact.Value.(type) {
		case []dm.Sighting:
			used := fact.Name == "pieces" && (r.Kind == "assigned" || r.Kind == "used")
			for _, piece := range value {
				t.countPiece(rules, piece.Type, one(used))
			}
		case string:
			if fact.Name == "mission" && strings.HasPrefix(r.Kind, "mission_") {
				t.count(t.byMission[value], 1, one(r.Kind == "mission_"+dm.Succeeded.String()))
			}
		case int:
			if fact.Name == "card" && (r.Kind == "action_card" || r.Kind == "bonus_card" || r.Kind == "galactic_event") {
				t.count(t.byNumber[value], 1, 0)
			}
		}
	}
}

func (t *tracker) countPiece(rules *engine.Ruleset, id cards.TypeID, uses int32) {
	if piece := rules.Type(id); piece != nil && piece.Card {
		t.count(t.byNumber[int(id)], uses, 0)
	}
}

func (t *tracker) count(card *Card, uses, successes int32) {
	if card == nil {
		return
	}
	i := slices.IndexFunc(t.uses, func(u Use) bool { return u.Card == card })
	if i < 0 {
		i, t.uses = len(t.uses), append(t.uses, Use{Card: card})
	}
	t.uses[i].Uses += uses
	t.uses[i].Successes += successes
}

func one(yes bool) int32 {
	if yes {
		return 1
	}
	return 0
}
