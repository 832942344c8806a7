package schema

func (r *reader) provinces() []Province {
	return list(r, `SELECT id, name, capital_id FROM provinces ORDER BY id`,
		func(p *Province) []any { return []any{&p.ID, &p.Name, &p.Capital} })
}

func (r *reader) stars() []Star {
	return list(r, `
		SELECT id, name, province_id, x, y, id * 100 + 1, id * 100 + 2 FROM star_systems
		UNION ALL SELECT id, '', 0, x, y, 0, 0 FROM navigation_stars
		ORDER BY id`,
		func(s *Star) []any { return []any{&s.ID, &s.Name, &s.Province, &s.X, &s.Y, &s.Drift, &s.Drift2} })
}

func (r *reader) routes() []Route {
	return list(r, `SELECT star_a, star_b FROM star_system_paths ORDER BY 1, 2`,
		func(p *Route) []any { return []any{&p.A, &p.B} })
}

func (r *reader) planets() []Planet {
	return list(r, `
		SELECT p.id, star_id, p.name, p.id * 10 + 1, p.id * 10 + 2, p.id IN (SELECT capital_id FROM provinces),
			throne, secret, coalesce(r.id, 0), start_loyalty, armageddon_loyalty, armageddon_rebel, may_hide_base
		FROM planets p LEFT JOIN races r ON r.home_planet_id = p.id ORDER BY p.id`,
		func(p *Planet) []any {
			return []any{
				&p.ID, &p.Star, &p.Name, &p.Orbit, &p.Interception, &p.Capital,
				&p.Throne, &p.Secret, &p.HomeOf, &p.StartLoyalty, &p.ArmageddonLoyalty, &p.ArmageddonRebel, &p.MayHideBase,
			}
		})
}

func (r *reader) environs() []Environ {
	races := grouped[int](r, `SELECT environ_id, race_id FROM environ_races ORDER BY environ_id, number`, value[int])
	environs := list(r, `
		SELECT e.id, planet_id, type, size, resources, starred, coup_rating, coalesce(s.id, 0), coalesce(creature_key, '')
		FROM environs e LEFT JOIN sovereigns s ON s.environ_id = e.id ORDER BY e.id`,
		func(e *Environ) []any {
			return []any{&e.ID, &e.Planet, &e.Type, &e.Size, &e.Resources, &e.Starred, &e.CoupRating, &e.Sovereign, &e.Creature}
		})
	for i, e := range environs {
		environs[i].Races = orEmpty(races[e.ID])
	}
	return environs
}

func (r *reader) races() []Race {
	return list(r, `SELECT id, name, star_faring FROM races ORDER BY id`,
		func(p *Race) []any { return []any{&p.ID, &p.Name, &p.StarFaring} })
}

func (r *reader) creatures() []Creature {
	effects := abilities[string](r, "creature_effects", "creature_key")
	creatures := list(r, `
		SELECT id, key, name, text, rating, combat, coalesce(endurance, 0), firefight,
			surprise, break_off, break_off_modifier, coalesce(max_rounds, 0)
		FROM creatures ORDER BY id`,
		func(c *Creature) []any {
			return []any{
				&c.ID, &c.Key, &c.Name, &c.Text, &c.Rating, &c.Combat, &c.Endurance, &c.Firefight,
				&c.Surprise, &c.BreakOff, &c.BreakOffModifier, &c.MaxRounds,
			}
		})
	for i, c := range creatures {
		creatures[i].Abilities = effects[c.Key]
	}
	return creatures
}
