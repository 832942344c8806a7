package gm

import (
	"github.com/freedom-galaxy/fitg/cards"
	"github.com/freedom-galaxy/fitg/dm"
)

const (
	toKill     = "kill"
	toCapture  = "capture"
	squadBonus = 2 // R29
)

// engagement asks a player how he attacks characters that he has found or
// overrun (11.32, 11.33, 12.15, 12.31, 12.32).
type engagement struct {
	Defender cards.Side `json:"defender"`
	At       placeID    `json:"at"`
	Prey     []pieceID  `json:"prey"`
	// Squad and Hunters are the forces that may attack.
	Squad    bool      `json:"squad,omitempty"`
	Hunters  []pieceID `json:"hunters,omitempty"`
	Optional bool      `json:"optional,omitempty"`
	Case     string    `json:"case"`
}

func (q engagement) ask(*Game) Question {
	return Question{
		Side: q.Defender.Enemy(), Kind: "engage", Case: q.Case, Place: q.At,
		Prompt: "Choose how to attack the characters in {place}. Capturing is two columns harder; a firefight doubles all wounds.",
	}
}

func (q engagement) window(*Game) opening {
	if len(q.Hunters) == 0 {
		return opening{}
	}
	return opening{side: q.Defender.Enemy(), when: cards.AtCombat, who: q.Hunters}
}

var engagements = []struct {
	action Action
	label  string
}{
	{Action{Type: Fight, With: withSquad, Choice: toKill}, "Send a squad to kill"},
	{Action{Type: Fight, With: withSquad, Choice: toCapture}, "Send a squad to capture"},
	{Action{Type: Fight, With: withCharacters, Choice: toKill}, "Attack hand-to-hand, to kill"},
	{Action{Type: Fight, With: withCharacters, Choice: toKill, Firefight: true}, "Open a firefight, to kill"},
	{Action{Type: Fight, With: withCharacters, Choice: toCapture}, "Attack hand-to-hand, to capture"},
	{Action{Type: Fight, With: withCharacters, Choice: toCapture, Firefight: true}, "Open a firefight, to capture"},
	{Action{Type: Pass}, "Do not attack"},
}

func (engagement) offer(_ *Game, draft *Action, o *Offers) {
	for i := 0; i < len(engagements) && draft.Type == ""; i++ {
		o.action(&engagements[i].action, engagements[i].label)
	}
}

func (q engagement) check(g *Game, a *Action) verdict {
	switch {
	case a.Type == Pass:
		return need(q.Optional, q.Case, "This attack must be made.")
	case a.Type != Fight:
		return notNow
	case a.Choice != toKill && a.Choice != toCapture:
		return no("12.32", "The attack is either to kill or to capture.")
	case a.With == withSquad && a.Firefight:
		return no("12.31", "A squad always fights a firefight, so there is none to choose.")
	}
	return need(a.With == withCharacters && len(q.Hunters) > 0 || a.With == withSquad && q.Squad && g.Force(q.Defender.Enemy(), q.At).Strength > 0,
		"11.23", "Only a party that has found them may attack.")
}

func (q engagement) answer(g *Game, a *Action) {
	if a.Type == Pass {
		return
	}
	f := dm.Fight{Foe: cards.FoeCharacters, Place: q.At, Firefight: a.Firefight, Capture: a.Choice == toCapture}
	if attacker := q.Defender.Enemy(); a.With == withSquad {
		g.reveal(g.inUse(g.Units(attacker, q.At)), "12.12")
		force := g.Force(attacker, q.At)
		row := g.Rules.Charts.Squad(force.Strength)
		f.Foe, f.Firefight, f.Combat, f.Endurance = cards.FoeSquad, true, int16(row.Combat), int16(row.Endurance)
		if leader, _ := g.leader(attacker, q.At); leader != nil {
			f.Endurance += squadBonus
		}
		if force.Elite {
			f.Combat += squadBonus
		}
	} else {
		g.Mark(dm.Attacking|dm.Busy, q.Hunters...)
	}
	g.beginFight(f, q.Prey)
}
