package cards

import (
	"slices"

	"github.com/freedom-galaxy/fitg/schema"
)

// Ruleset is a compiled catalog. It never changes, so games share it freely.
type Ruleset struct {
	Catalog *schema.Catalog
	// Hash is the catalog's content address.
	Hash string

	Stars   []*Place
	Planets []*Planet
	Types   []*Type
	// UnitTypes are the military types, in catalog order.
	UnitTypes []*Type
	// PieceHooks and ItemHooks are all the hooks of any piece type, and of any ship or possession.
	PieceHooks, ItemHooks     HookSet
	SecretHooks, MissionHooks HookSet

	Missions       []*Mission
	ActionCards    []*ActionCard
	ActionEvents   []*ActionEvent
	GalacticEvents []*GalacticEvent
	Creatures      []*Creature
	Secrets        []*Secret
	Atrocities     []*Atrocity
	Scenarios      []*Scenario
	Charts         Charts

	Bearers  []*Bearer
	Clauses  []*Clause
	Blocks   [][]*Op
	Counters []string

	places []*Place
	types  []*Type
	// These are by id.
	missions       []*Mission
	actionCards    []*ActionCard
	actionEvents   []*ActionEvent
	galacticEvents []*GalacticEvent
	creatures      []*Creature
	secrets        []*Secret
	named          map[Sort][]string
}

// Type is a compiled piece type.
type Type struct {
	*schema.PieceType
	*Bearer
	ID      TypeID
	Name    string
	Kind    Kind
	Side    Side
	Terrain Terrain
}

// FaceDown reports whether units of the type are hidden from the Rebel (7.22).
func (t *Type) FaceDown() bool { return t.Side == Imperial && t.Mobile }

// Mission is a compiled mission.
type Mission struct {
	*schema.Mission
	Effects      *Bearer
	Side         Side
	Level        Level
	Min, Max     *Expr
	Bonus        *Expr
	Target       *Expr
	Requirements []Requirement
}

// Requirement is a compiled condition for assigning a mission.
type Requirement struct {
	If            *Expr
	Case, Refusal string
	// Index counts through the requirements of all the missions.
	Index int
}

// ActionCard is a compiled action card.
type ActionCard struct {
	ID       int
	sections [3]Section
}

// Section is the part of an action card that one environ reads.
type Section struct {
	Event   *ActionEvent
	Letters string
}

// For returns the section for an environ type (13.32).
func (c *ActionCard) For(t Terrain) Section { return c.sections[min(t, Wild+1)-Urban] }

// AllLetters returns the letters of all three sections (24.0, 37.11).
func (c *ActionCard) AllLetters() string {
	return c.sections[0].Letters + c.sections[1].Letters + c.sections[2].Letters
}

// ActionEvent is a compiled action event.
type ActionEvent struct {
	*schema.ActionEvent
	Effects *Bearer
	// Family indexes the family words, and BlockedBy has a bit for each.
	Family    int
	BlockedBy uint64
	Mission   *Mission
}

// GalacticEvent is a compiled Galactic Event card.
type GalacticEvent struct {
	*schema.GalacticEvent
	Effects *Bearer
}

// Creature is a compiled Galactic Guide entry.
type Creature struct {
	*schema.Creature
	Effects *Bearer
	Contest Contest
}

// Secret is a compiled planet secret.
type Secret struct {
	*schema.PlanetSecret
	Effects *Bearer
}

// Atrocity is a compiled atrocity.
type Atrocity struct {
	*schema.Atrocity
	Effects *Bearer
	Sites   *Expr
}

// Scenario is a compiled scenario.
type Scenario struct {
	*schema.Scenario
	Effects *Bearer
	Level   Level
	Scoring *Expr
	// Hooks are all those of its own effects, and of the missions and secrets that it can have.
	Hooks HookSet
	// InPlay lists its planets, and Places their environs and orbits, by id.
	InPlay []*Planet
	Places []*Place
	// The decks, less the cards that it leaves out.
	Characters     [3][]*Type
	Possessions    []*Type
	Missions       []*Mission
	ActionCards    []*ActionCard
	GalacticEvents []*GalacticEvent
	Assignments    []schema.Assignment
	// ActionDeck and EventDeck are the numbers of the ActionCards and GalacticEvents.
	ActionDeck, EventDeck []int
	// MissionsOf lists, by side, the Missions that it may try at this level.
	MissionsOf [3][]*Mission
	// Simplest is MissionsOf with those first whose conditions are shortest.
	Simplest [3][]*Mission

	slots []int16
	// ChecksOutline is set if instant wins need testing only after dm.Game.Reshaped.
	ChecksOutline bool
}

// Slot returns a planet's index in InPlay, or -1 if it is not in play.
func (s *Scenario) Slot(p *Planet) int { return int(s.slots[p.index]) }

// Place returns a location, or nil if there is none.
func (r *Ruleset) Place(id LocationID) *Place {
	if int(id) >= len(r.places) {
		return nil
	}
	return r.places[id]
}

// Type returns a piece type, or nil if there is none.
func (r *Ruleset) Type(id TypeID) *Type {
	if int(id) >= len(r.types) {
		return nil
	}
	return r.types[id]
}

// Scenario returns the scenario with the key, or nil.
func (r *Ruleset) Scenario(key string) *Scenario {
	return find(r.Scenarios, func(s *Scenario) bool { return s.Key == key })
}

// MissionNamed returns the mission with the key, or nil.
func (r *Ruleset) MissionNamed(key string) *Mission {
	return find(r.Missions, func(m *Mission) bool { return m.Key == key })
}

// Mission returns the mission with the id, or nil.
func (r *Ruleset) Mission(id int) *Mission { return row(r.missions, id) }

// ActionCard returns the action card with the number, or nil.
func (r *Ruleset) ActionCard(id int) *ActionCard { return row(r.actionCards, id) }

// ActionEvent returns the action event with the id, or nil.
func (r *Ruleset) ActionEvent(id int) *ActionEvent { return row(r.actionEvents, id) }

// GalacticEvent returns the Galactic Event card with the number, or nil.
func (r *Ruleset) GalacticEvent(id int) *GalacticEvent { return row(r.galacticEvents, id) }

// Creature returns the creature with the id, or nil.
func (r *Ruleset) Creature(id int) *Creature { return row(r.creatures, id) }

// Secret returns the planet secret with the id, or nil.
func (r *Ruleset) Secret(id int) *Secret { return row(r.secrets, id) }

// Force returns the name of a force from its value in an expression.
func (r *Ruleset) Force(word int) string { return r.named[AForce][word] }

// Race returns the race with the id; it is empty if there is none.
func (r *Ruleset) Race(id int) schema.Race {
	return find(r.Catalog.Races, func(race schema.Race) bool { return race.ID == id })
}

func row[T any](table []*T, id int) *T {
	if uint(id) >= uint(len(table)) {
		return nil
	}
	return table[id]
}

// byID makes a table for row. It leaves out ids that the compiler has refused.
func byID[T any](rows []*T, idOf func(*T) int) (table []*T) {
	for _, row := range rows {
		if id := idOf(row); id >= 1 && id <= maxID {
			table = grow(table, id)
			table[id] = row
		}
	}
	return table
}

func (r *Ruleset) index() {
	r.missions = byID(r.Missions, func(m *Mission) int { return m.ID })
	r.actionCards = byID(r.ActionCards, func(c *ActionCard) int { return c.ID })
	r.actionEvents = byID(r.ActionEvents, func(e *ActionEvent) int { return e.ID })
	r.galacticEvents = byID(r.GalacticEvents, func(e *GalacticEvent) int { return e.ID })
	r.creatures = byID(r.Creatures, func(c *Creature) int { return c.ID })
	r.secrets = byID(r.Secrets, func(s *Secret) int { return s.ID })
}

func find[T any](items []T, match func(T) bool) (found T) {
	for _, item := range items {
		if match(item) {
			return item
		}
	}
	return found
}

func (r *Ruleset) words(s Sort) []string {
	if words := s.Words(); words != nil {
		return words
	}
	return r.named[s]
}

func (r *Ruleset) counter(name string) int {
	if !slices.Contains(r.Counters, name) {
		r.Counters = append(r.Counters, name)
	}
	return slices.Index(r.Counters, name)
}

func (r *Ruleset) newBearer(name, text string) *Bearer {
	b := &Bearer{ID: uint16(len(r.Bearers)), Name: name, Text: text}
	r.Bearers = append(r.Bearers, b)
	return b
}
