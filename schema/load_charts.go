package schema

func (r *reader) charts() Charts {
	return Charts{
		Detection: list(r, `
			SELECT id, evasion_min, evasion_max, die, result, fleet_attack
			FROM detection_columns JOIN detection_results ON column_id = id ORDER BY id, die`,
			func(c *DetectionCell) []any {
				return []any{&c.Column, &c.Min, &c.Max, &c.Die, &c.Result, &c.FleetAttack}
			}),
		MilitaryCombat: list(r, `
			SELECT id, attacker, defender, shift_only, die, attacker_loss, defender_loss
			FROM military_combat_columns JOIN military_combat_results ON column_id = id ORDER BY id, die`,
			func(c *MilitaryCombatCell) []any {
				return []any{&c.Column, &c.Attacker, &c.Defender, &c.ShiftOnly, &c.Die, &c.AttackerLoss, &c.DefenderLoss}
			}),
		CharacterCombat: list(r, `
			SELECT id, differential_min, differential_max, die, attacker_wounds, attacker_capture, defender_wounds, defender_capture
			FROM character_combat_columns JOIN character_combat_results ON column_id = id ORDER BY id, die`,
			func(c *CharacterCombatCell) []any {
				return []any{&c.Column, &c.Min, &c.Max, &c.Die, &c.AttackerWounds, &c.AttackerCapture, &c.DefenderWounds, &c.DefenderCapture}
			}),
		BreakOff: list(r, `SELECT id, break_off_active, break_off_inactive FROM character_combat_columns ORDER BY id`,
			func(c *BreakOffColumn) []any { return []any{&c.Column, &c.Active, &c.Inactive} }),
		Search: list(r, `SELECT hiding_min, hiding_max, search_min, search_max, needs FROM search_results ORDER BY 1, 3`,
			func(c *SearchCell) []any {
				return []any{&c.HidingMin, &c.HidingMax, &c.SearchMin, &c.SearchMax, &c.Needs}
			}),
		Squad: list(r, `SELECT strength_min, strength_max, combat, endurance FROM squads ORDER BY 1`,
			func(s *SquadRow) []any { return []any{&s.Min, &s.Max, &s.Combat, &s.Endurance} }),
		IrateLocals: list(r, `SELECT race_id, environ_type, combat, endurance, hand_to_hand FROM irate_locals ORDER BY 1, 2`,
			func(l *IrateLocalsRow) []any {
				return []any{&l.Race, &l.EnvironType, &l.Combat, &l.Endurance, &l.HandToHand}
			}),
		Hyperjump: list(r, `SELECT total_min, total_max, drift, harm FROM hyperjump_results ORDER BY 1`,
			func(h *HyperjumpRow) []any { return []any{&h.Min, &h.Max, &h.Drift, &h.Harm} }),
		PDBLevels: list(r, `
			SELECT level, up_cost, cost, maintenance, detection_shift, fire_odds, rake_odds, aid_shift, defence
			FROM pdb_levels ORDER BY level`,
			func(l *PDBLevel) []any {
				return []any{&l.Level, &l.UpCost, &l.Cost, &l.Maintenance, &l.DetectionShift, &l.FireOdds, &l.RakeOdds, &l.AidShift, &l.Defence}
			}),
		Taxation: list(r, `SELECT turn, coalesce(province_id, 0) FROM taxation ORDER BY turn`,
			func(t *TaxationRow) []any { return []any{&t.Turn, &t.Province} }),
	}
}
