package schema

func (r *reader) missions() []Mission {
	requirements := grouped[string](r,
		`SELECT mission_key, number, condition, coalesce(rule_case, ''), refusal FROM mission_requirements ORDER BY 1, 2`,
		func(q *Requirement) []any { return []any{&q.Number, &q.Condition, &q.Case, &q.Refusal} })
	effects := abilities[string](r, "mission_effects", "mission_key")
	missions := list(r, `
		SELECT m.id, key, card_id, letter, name, text, coalesce(rule_case, ''), coalesce(side, ''), level, place,
			bonus_only, camp, home_bonus, royal_bonus, coalesce(max_letters, ''), min_letters, bonus_draws, coalesce(targets, '')
		FROM missions m JOIN mission_cards c ON c.id = card_id ORDER BY m.id`,
		func(m *Mission) []any {
			return []any{
				&m.ID, &m.Key, &m.Card, &m.Letter, &m.Name, &m.Text, &m.Case, &m.Side, &m.Level, &m.Where,
				&m.BonusOnly, &m.Camp, &m.HomeBonus, &m.RoyalBonus, &m.MaxLetters, &m.MinLetters, &m.BonusDraws, &m.Targets,
			}
		})
	for i, m := range missions {
		missions[i].Requirements, missions[i].Abilities = requirements[m.Key], effects[m.Key]
	}
	return missions
}

func (r *reader) actionCards() []ActionCard {
	// The sections sort as special, urban, wild.
	sections := grouped[int](r, `SELECT card_id, event_key, letters FROM action_environs ORDER BY card_id, section`,
		func(s *ActionSection) []any { return []any{&s.Event, &s.Letters} })
	cards := list(r, `SELECT id FROM action_cards ORDER BY id`, func(c *ActionCard) []any { return []any{&c.ID} })
	for i, c := range cards {
		s := sections[c.ID]
		if len(s) != 3 {
			r.fail("action_cards", c.ID, "", "a card needs urban, special and wild rows in action_environs")
			break
		}
		cards[i].Special, cards[i].Urban, cards[i].Wild = s[0], s[1], s[2]
	}
	return cards
}

func (r *reader) actionEvents() []ActionEvent {
	blocks := grouped[string](r, `SELECT event_key, family FROM action_event_blocks ORDER BY 1, 2`, value[string])
	effects := abilities[string](r, "action_event_effects", "event_key")
	events := list(r, `
		SELECT id, key, name, text, family, coalesce(mission_key, ''), target
		FROM action_events LEFT JOIN action_event_missions ON event_key = key ORDER BY id`,
		func(e *ActionEvent) []any {
			return []any{&e.ID, &e.Key, &e.Name, &e.Text, &e.Family, &e.Mission, &e.Target}
		})
	for i, e := range events {
		events[i].BlockedBy, events[i].Abilities = blocks[e.Key], effects[e.Key]
	}
	return events
}

func (r *reader) galacticEvents() []GalacticEvent {
	effects := abilities[int](r, "galactic_event_effects", "card_id")
	events := list(r, `SELECT id, name, text FROM galactic_event_cards ORDER BY id`,
		func(e *GalacticEvent) []any { return []any{&e.ID, &e.Name, &e.Text} })
	for i, e := range events {
		events[i].Abilities = effects[e.ID]
	}
	return events
}

func (r *reader) assignments() []Assignment {
	return list(r, `SELECT id, province_a, province_b FROM assignment_cards ORDER BY id`,
		func(a *Assignment) []any { return []any{&a.ID, &a.ProvinceA, &a.ProvinceB} })
}

func (r *reader) planetSecrets() []PlanetSecret {
	effects := abilities[string](r, "planet_secret_effects", "secret_key")
	secrets := list(r, `SELECT id, key, name, text FROM planet_secrets ORDER BY id`,
		func(s *PlanetSecret) []any { return []any{&s.ID, &s.Key, &s.Name, &s.Text} })
	for i, s := range secrets {
		secrets[i].Abilities = effects[s.Key]
	}
	return secrets
}

func (r *reader) atrocities() []Atrocity {
	effects := abilities[string](r, "atrocity_effects", "atrocity_key")
	atrocities := list(r, `SELECT id, key, name, text, coalesce(rule_case, ''), places FROM atrocities ORDER BY id`,
		func(a *Atrocity) []any { return []any{&a.ID, &a.Key, &a.Name, &a.Text, &a.Case, &a.Places} })
	for i, a := range atrocities {
		atrocities[i].Abilities = effects[a.Key]
	}
	return atrocities
}
