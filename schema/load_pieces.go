package schema

import (
	"cmp"
	"maps"
	"slices"
)

func (r *reader) pieceTypes() []PieceType {
	types := slices.Concat(r.characters(), r.possessions(), r.ships(), r.camps(), r.sovereigns(), r.military())
	slices.SortFunc(types, func(a, b PieceType) int { return cmp.Compare(a.ID, b.ID) })
	effects := abilities[int](r, "unit_abilities", "type_id")
	maps.Copy(effects, abilities[int](r, "character_abilities", "card_id"))
	maps.Copy(effects, abilities[int](r, "possession_abilities", "card_id"))
	for i, t := range types {
		types[i].Abilities = effects[t.ID]
	}
	return types
}

// pieceFields is the columns that every query of piece types starts with, then more.
func pieceFields(t *PieceType, more ...any) []any {
	return append([]any{&t.ID, &t.Kind, &t.Side, &t.Name, &t.Card, &t.Count}, more...)
}

func (r *reader) characters() []PieceType {
	homes := grouped[int](r, `SELECT card_id, planet_id FROM character_homes ORDER BY 1, 2`, value[int])
	characters := list(r, `
		SELECT c.id, 'character', side, c.name, 1, 1,
			coalesce(race_id, 0), coalesce(title || ' of ' || p.name, title, ''), coalesce(royal_on, 0), knight,
			combat, endurance, intelligence, leadership, space_leadership, diplomacy, navigation
		FROM character_cards c LEFT JOIN planets p ON p.id = royal_on`,
		func(t *PieceType) []any {
			return pieceFields(t, &t.Race, &t.Title, &t.RoyalOn, &t.Knight,
				&t.Combat, &t.Endurance, &t.Intelligence, &t.Leadership, &t.SpaceLeadership, &t.Diplomacy, &t.Navigation)
		})
	for i, c := range characters {
		characters[i].Homes = homes[c.ID]
	}
	return characters
}

func (r *reader) possessions() []PieceType {
	return list(r, `
		SELECT id, kind, 'rebel', name, 1, 1, wear, coalesce(break_min, 0), coalesce(break_max, 0), repairable
		FROM possession_cards WHERE kind <> 'ship'`,
		func(t *PieceType) []any { return pieceFields(t, &t.Wear, &t.BreakMin, &t.BreakMax, &t.Repairable) })
}

func (r *reader) ships() []PieceType {
	const unrated = `SELECT id FROM possession_cards WHERE kind = 'ship' AND id NOT IN (SELECT id FROM starship_cards)`
	for _, id := range list(r, unrated, value[int]) {
		r.fail("possession_cards", id, "kind", "a ship needs a row in starship_cards")
	}
	const ratings = `repairable, cannons, shields, maneuver, passengers, coalesce(owner_id, 0), coalesce(only_pilot_id, 0)`
	return list(r, `
		SELECT id, 'ship', 'rebel', name, 1, 1, wear, coalesce(break_min, 0), coalesce(break_max, 0), `+ratings+`
		FROM possession_cards JOIN starship_cards USING (id) WHERE kind = 'ship'
		UNION ALL SELECT id, 'ship', side, name, 0, count, 'never', 0, 0, `+ratings+` FROM starship_types`,
		func(t *PieceType) []any {
			return pieceFields(t, &t.Wear, &t.BreakMin, &t.BreakMax,
				&t.Repairable, &t.Cannons, &t.Shields, &t.Maneuver, &t.Passengers, &t.Owner, &t.OnlyPilot)
		})
}

func (r *reader) camps() []PieceType {
	return list(r, `SELECT id, 'camp', side, name, 0, count FROM camp_types`,
		func(t *PieceType) []any { return pieceFields(t) })
}

func (r *reader) sovereigns() []PieceType {
	return list(r, `SELECT id, 'sovereign', allegiance, name, 0, 1, combat, endurance, leadership, space_leadership FROM sovereigns`,
		func(t *PieceType) []any {
			return pieceFields(t, &t.Combat, &t.Endurance, &t.Leadership, &t.SpaceLeadership)
		})
}

func (r *reader) military() []PieceType {
	return list(r, `
		SELECT id, 'military', side, name, 0, count, coalesce(environ_type, ''), environ_strength, space_strength,
			navigation, mobile, elite, atrocity, suicide, cost
		FROM military_units`,
		func(t *PieceType) []any {
			return pieceFields(t, &t.EnvironType, &t.EnvironStrength, &t.SpaceStrength,
				&t.Navigation, &t.Mobile, &t.Elite, &t.Atrocity, &t.Suicide, &t.Cost)
		})
}
