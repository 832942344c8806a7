package cards

import "slices"

func (c *compiler) compileScenarios() {
	for i := range c.Catalog.Scenarios {
		row := &c.Catalog.Scenarios[i]
		s := &Scenario{
			Scenario: row, Effects: c.bearer("scenario_effects", row.Key, row.Name, row.Text, 0, row.Abilities),
			Level: word[Level](c, "scenarios", row.Key, levelWords, row.Level),
			slots: slices.Repeat([]int16{-1}, len(c.Planets)),
		}
		c.expression(&s.Scoring, "scenarios", row.Key, "score", row.Score, Number)
		for _, entry := range row.Planets {
			if place := c.placeOf("scenario_planets", row.Key, entry.Planet, OnPlanet); place != nil {
				s.slots[place.Planet.index] = int16(len(s.InPlay))
				s.InPlay = append(s.InPlay, place.Planet)
				s.Places = append(append(s.Places, place.Planet.Orbit), place.Planet.Environs...)
			}
		}
		for _, force := range row.Forces {
			c.intern(AForce, force.Name)
			c.typeOf("scenario_forces", row.Key+" "+force.Name, force.Type)
		}
		c.dealDecks(s)
		switch {
		case len(s.InPlay) == 0:
			c.fault("scenario_planets", row.Key, "", "the scenario has no planet")
		case len(s.ActionCards) == 0:
			c.fault("scenario_excluded_cards", row.Key, "", "the scenario has no action card")
		}
		c.Scenarios = append(c.Scenarios, s)
	}
}

func (c *compiler) dealDecks(s *Scenario) {
	used := func(card int) bool { return !slices.Contains(s.ExcludedCards, card) }
	for _, t := range c.Types {
		switch {
		case !t.Card || !used(int(t.ID)):
		case t.Kind != Character:
			s.Possessions = append(s.Possessions, t)
		case t.Side != Neutral:
			s.Characters[t.Side] = append(s.Characters[t.Side], t)
		}
	}
	for _, m := range c.Missions {
		if !used(m.Card) {
			continue
		}
		s.Missions = append(s.Missions, m)
		for side := Rebel; side <= Imperial; side++ {
			if m.Level <= s.Level && m.Side != side.Enemy() {
				s.MissionsOf[side] = append(s.MissionsOf[side], m)
			}
		}
	}
	for side, missions := range s.MissionsOf {
		s.Simplest[side] = slices.SortedStableFunc(slices.Values(missions), func(a, b *Mission) int { return a.wordiness() - b.wordiness() })
	}
	for _, card := range c.ActionCards {
		if used(card.ID) {
			s.ActionCards, s.ActionDeck = append(s.ActionCards, card), append(s.ActionDeck, card.ID)
		}
	}
	for _, card := range c.GalacticEvents {
		if used(card.ID) {
			s.GalacticEvents, s.EventDeck = append(s.GalacticEvents, card), append(s.EventDeck, card.ID)
		}
	}
	for _, card := range c.Catalog.Assignments {
		if used(card.ID) {
			s.Assignments = append(s.Assignments, card)
		}
	}
}

// wordiness is a guess at the cost of checking a mission.
func (m *Mission) wordiness() int {
	length := len(m.Targets)
	for _, need := range m.Mission.Requirements {
		length += len(need.Condition)
	}
	return length
}
