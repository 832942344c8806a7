package gm

import (
	"slices"
	"strings"

	"github.com/freedom-galaxy/fitg/cards"
	"github.com/freedom-galaxy/fitg/dm"
)

type (
	pieceID = dm.PieceID
	placeID = cards.LocationID
)

// Action is a player's whole command, or a draft of one.
type Action struct {
	Type      Verb             `json:"type"`
	From      cards.LocationID `json:"from,omitempty" doc:"Where a move starts; optional once units are named"`
	To        cards.LocationID `json:"to,omitempty" doc:"Where pieces go"`
	At        cards.LocationID `json:"at,omitempty" doc:"The place or planet concerned"`
	Target    dm.PieceID       `json:"target,omitempty" doc:"The one piece that is named, picked or given something"`
	Item      dm.PieceID       `json:"item,omitempty" doc:"A possession or ship"`
	UnitType  cards.TypeID     `json:"unit_type,omitempty" doc:"A piece type to buy or draw"`
	Firefight bool             `json:"firefight,omitempty"`
	Number    int              `json:"number,omitempty" doc:"An ability or a branch of a choice, from 1; or 1 to draw a single card"`
	Units     []dm.PieceID     `json:"units,omitempty" doc:"Pieces of any kind; in a wound action, once for each wound"`
	Group     []dm.PieceID     `json:"group,omitempty" doc:"A mission group"`
	Active    []dm.PieceID     `json:"active,omitempty" doc:"The active defenders"`
	Cards     []int            `json:"cards,omitempty" doc:"Strategic Assignments, top first"`
	BreakOff  string           `json:"break_off,omitempty" doc:"inactive or all"`
	Mission   string           `json:"mission,omitempty" doc:"A mission key"`
	With      string           `json:"with,omitempty" doc:"Who searches or fights: military, leaderless, characters or squad"`
	Choice    string           `json:"choice,omitempty" doc:"A word that picks between variants of the action"`
}

// Verb is the type of an action.
type Verb string

// The verbs.
const (
	End       Verb = "end"
	Pass      Verb = "pass"
	Accept    Verb = "accept"
	Place     Verb = "place"
	Buy       Verb = "buy"
	PutUp     Verb = "put_up"
	Upgrade   Verb = "upgrade"
	Move      Verb = "move"
	Load      Verb = "load"
	Guard     Verb = "guard"
	Enlist    Verb = "enlist"
	Detach    Verb = "detach"
	Fire      Verb = "fire"
	Intercept Verb = "intercept"
	Attack    Verb = "attack"
	Aid       Verb = "aid"
	Lead      Verb = "lead"
	Assault   Verb = "assault"
	Lose      Verb = "lose"
	Search    Verb = "search"
	Fight     Verb = "fight"
	Defend    Verb = "defend"
	Wound     Verb = "wound"
	Give      Verb = "give"
	Repair    Verb = "repair"
	Use       Verb = "use"
	Show      Verb = "show"
	Assign    Verb = "assign"
	Draw      Verb = "draw"
	Complete  Verb = "complete"
	Stop      Verb = "stop"
	Bonus     Verb = "bonus"
	Choose    Verb = "choose"
	Pick      Verb = "pick"
	Shift     Verb = "shift"
	Tax       Verb = "tax"
	Reveal    Verb = "reveal"
	Order     Verb = "order"
	Commit    Verb = "commit"
	Release   Verb = "release"
	Undo      Verb = "undo"
	Resign    Verb = "resign"
)

// field is a set of an action's fields, in the order of fieldNames.
type field uint16

const (
	hasFrom field = 1 << iota
	hasTo
	hasAt
	hasTarget
	hasItem
	hasUnitType
	hasFirefight
	hasNumber
	hasUnits
	hasGroup
	hasActive
	hasCards
	hasBreakOff
	hasMission
	hasWith
	hasChoice
)

var fieldNames = strings.Fields("from to at target item unit_type firefight number units group active cards break_off mission with choice")

func (a *Action) fields() field {
	return hasFrom.when(a.From != 0) | hasTo.when(a.To != 0) | hasAt.when(a.At != 0) |
		hasTarget.when(a.Target != 0) | hasItem.when(a.Item != 0) | hasUnitType.when(a.UnitType != 0) |
		hasFirefight.when(a.Firefight) | hasNumber.when(a.Number != 0) |
		hasUnits.when(len(a.Units) > 0) | hasGroup.when(len(a.Group) > 0) | hasActive.when(len(a.Active) > 0) | hasCards.when(len(a.Cards) > 0) |
		hasBreakOff.when(a.BreakOff != "") | hasMission.when(a.Mission != "") | hasWith.when(a.With != "") | hasChoice.when(a.Choice != "")
}

func (f field) when(set bool) field { return f * field(count(set)) }

func (f field) names() (names []string) {
	for i, name := range fieldNames {
		if f&(1<<i) != 0 {
			names = append(names, name)
		}
	}
	return names
}

// VerbInfo describes a verb.
type VerbInfo struct {
	Verb Verb
	Doc  string
	// needs are the fields that a complete action must have, and may those it can.
	needs, may field
}

// Needs lists the fields that a complete action must have.
func (v VerbInfo) Needs() []string { return v.needs.names() }

// May lists the other fields that it can have.
func (v VerbInfo) May() []string { return v.may.names() }

// Verbs is every type of action, in the order of play.
var Verbs = []VerbInfo{
	{End, "Ends a segment, a phase or a purchase.", 0, 0},
	{Pass, "Declines.", 0, 0},
	{Accept, "Follows the suggestion to the end of this decision or, with choice `all`, of the seat's set-up.", 0, hasChoice},
	{Place, "Places a waiting piece, or with no `units` a party that stays together.", hasTo, hasUnits},
	{Buy, "Buys a unit.", hasUnitType | hasAt, 0},
	{PutUp, "Puts a planet's defence base Up.", hasAt, 0},
	{Upgrade, "Raises a planet's defence base by a level.", hasAt, 0},
	{Move, "Moves or reacts with pieces. Choice `covert` jumps at Navigation 2, unseen (21.27).", hasTo, hasFrom | hasUnits | hasChoice},
	{Load, "Loads a 1-0 unit on the carrier `target`, or with none unloads it.", hasUnits, hasTarget},
	{Guard, "Hands a prisoner to the character `target`, or with none to the military units.", hasUnits, hasTarget},
	{Enlist, "Puts a character in the military stack.", hasTarget, 0},
	{Detach, "Takes a character out of the military stack; in orbit, aboard the ship `item`.", hasTarget, hasItem},
	{Fire, "Fires a defence base at the moving stack.", 0, 0},
	{Intercept, "Intercepts with some units, and any leaders.", hasUnits, 0},
	{Attack, "Declares a military combat. Choice `pdb` attacks the defence base.", hasAt, hasChoice},
	{Aid, "Adds orbiting units to the defence of a base.", hasUnits, 0},
	{Lead, "Names a leader.", hasTarget, 0},
	{Assault, "Makes a Determined Assault.", 0, 0},
	{Lose, "Eliminates units.", hasUnits, 0},
	{Search, "Searches with `military`, `leaderless` (the units without their leader) or `characters` (the `units`).", hasAt | hasWith, hasUnits},
	{Fight, "Attacks found characters with a `squad` or `characters`, to `kill` or `capture`.", hasWith | hasChoice, hasFirefight},
	{Defend, "Fights a round, perhaps trying to break off first. A ship under fleet attack names no `active`.", 0, hasActive | hasBreakOff},
	{Wound, "Shares out wounds.", hasUnits, 0},
	{Give, "Gives a ship or possession to a character, or with no `target` to nobody.", hasItem, hasTarget},
	{Repair, "Has `target` try to repair a ship or possession.", hasItem | hasTarget, 0},
	{Use, "Uses one ability of a possession.", hasItem | hasNumber, 0},
	{Show, "Shows a possession, so that its standing abilities apply.", hasItem, 0},
	{Assign, "Gives a group a mission.", hasMission | hasGroup, hasTarget},
	{Draw, "Draws action cards until there is a real choice or, with `number` 1, one card.", 0, hasNumber},
	{Complete, "Cashes a mission's letters.", hasMission, 0},
	{Stop, "Stops drawing, giving up the bonus draws.", 0, 0},
	{Bonus, "Takes a mission's bonus draws.", hasMission, 0},
	{Choose, "Takes one branch of a choice.", hasNumber, 0},
	{Pick, "Picks a piece, a place, a card or, with choice `face_down`, a hidden unit at random.", 0, hasTarget | hasAt | hasUnitType | hasChoice},
	{Shift, "Shifts a planet in a Domino Effect.", hasAt, 0},
	{Tax, "Taxes a planet: `full`, `half` or `none`.", hasAt | hasChoice, 0},
	{Reveal, "Reveals a planet's secret.", hasAt, 0},
	{Order, "Orders the Strategic Assignment deck.", hasCards, 0},
	{Commit, "Commits the atrocity named by `choice`.", hasAt | hasChoice, 0},
	{Release, "Ends the effect that a unit sustains.", hasTarget, 0},
	{Undo, "Takes back the seat's last action.", 0, 0},
	{Resign, "Gives up the game.", 0, 0},
}

// verbsByLetter is quicker than a map, since few verbs share a first letter.
var verbsByLetter = func() (index [32][]*VerbInfo) {
	for i := range Verbs {
		bucket := &index[Verbs[i].Verb[0]%32]
		*bucket = append(*bucket, &Verbs[i])
	}
	return index
}()

// info returns nil for a word that is no verb.
func (v Verb) info() *VerbInfo {
	if v == "" {
		return nil
	}
	for _, info := range verbsByLetter[v[0]%32] {
		if info.Verb == v {
			return info
		}
	}
	return nil
}

// Equal reports whether two actions are the same in every field.
func (a *Action) Equal(b *Action) bool {
	return a.Type == b.Type && a.From == b.From && a.To == b.To && a.At == b.At && a.Target == b.Target && a.Item == b.Item &&
		a.UnitType == b.UnitType && a.Firefight == b.Firefight && a.Number == b.Number &&
		a.BreakOff == b.BreakOff && a.Mission == b.Mission && a.With == b.With && a.Choice == b.Choice &&
		slices.Equal(a.Units, b.Units) && slices.Equal(a.Group, b.Group) && slices.Equal(a.Active, b.Active) && slices.Equal(a.Cards, b.Cards)
}

// Clone returns a copy that shares no memory with the action.
func (a *Action) Clone() Action {
	c := *a
	c.Unshare()
	return c
}

// Unshare gives the action lists of its own.
func (a *Action) Unshare() {
	if cap(a.Units)|cap(a.Group)|cap(a.Active)|cap(a.Cards) != 0 {
		a.Units, a.Group, a.Active, a.Cards = slices.Clone(a.Units), slices.Clone(a.Group), slices.Clone(a.Active), slices.Clone(a.Cards)
	}
}
