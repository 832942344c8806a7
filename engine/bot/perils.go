package bot

import "github.com/freedom-galaxy/fitg/cards"

// Fights further out, or with more to lose, count as these.
const widestGap, toughest = 12, 12

// tenacity is how an attacker holds on to those who would break off.
type tenacity uint8

const (
	letsGo tenacity = iota
	ambushes
	strikesOnce
	neverLetsGo
	tenacities
)

// foe is an attacker of characters, met with some chance.
type foe struct {
	chance    float64
	combat    int
	firefight bool
	tenacity  tenacity
}

// creatureFoe reads a creature's ratings. Those that test something other than Combat count as weak.
func creatureFoe(c *cards.Creature, chance float64) foe {
	f := foe{chance: chance, combat: c.Combat + c.Surprise, firefight: c.Firefight}
	switch {
	case c.MaxRounds == 1:
		f.tenacity = strikesOnce
	case c.BreakOff == "never":
		f.tenacity = neverLetsGo
	case c.BreakOff == "after_round_1":
		f.tenacity = ambushes
	}
	if c.Rating == "fixed_column" {
		f.combat = 3
	}
	return f
}

// peril is the chance that a fight kills a defender, and the wounds that he can expect.
type peril struct{ death, wounds float32 }

// perilTable is for defenders who break off when they can, by tenacity, firefight,
// the attacker's lead and the wounds that they can take.
type perilTable [tenacities][2][2*widestGap + 1][toughest + 1]peril

func (t *perilTable) of(f *foe, combat, room int) *peril {
	return &t[f.tenacity][count(f.firefight)][min(max(f.combat-combat, -widestGap), widestGap)+widestGap][min(max(room, 0), toughest)]
}

func (t *perilTable) tabulate(charts *cards.Charts) {
	for style := range tenacities {
		for firefight := range 2 {
			for room := range toughest + 1 {
				for gap := range 2*widestGap + 1 {
					t[style][firefight][gap][room] = t.round(charts, foe{combat: gap - widestGap, firefight: firefight == 1, tenacity: style}, room)
				}
			}
		}
	}
}

// round works out an entry from those for the rounds that may follow.
func (t *perilTable) round(charts *cards.Charts, f foe, room int) (p peril) {
	// foeWounds is about what it takes to kill an attacker.
	const foeWounds = 5
	if room == 0 {
		return peril{death: 1}
	}
	table, scale := &charts.CharacterCombat, 1+count(f.firefight)
	column, fought, hurt := table.Find(f.combat), float32(1), 0
	if f.tenacity == letsGo {
		fought, column = max(1-float32(charts.BreakOff[column].Active)/6, 0), table.Clamp(column+1)
	}
	cells := table.Columns[column].Cells[1:]
	for _, cell := range cells {
		hurt += cell.AttackerWounds * scale
	}
	next, goesOn, again := f, max(1-float32(hurt)/6/foeWounds, 0.1), float32(0)
	switch f.tenacity {
	case ambushes:
		next.tenacity = letsGo
	case strikesOnce:
		goesOn = 0
	}
	for _, cell := range cells {
		switch wounds := min(cell.DefenderWounds*scale, room); {
		case wounds == room:
			p.death, p.wounds = p.death+fought/6, p.wounds+fought/6*float32(wounds)
		case wounds == 0 && next == f:
			again += fought / 6 * goesOn
		default:
			// Wounds lower the Combat of both.
			later := t.of(&next, (hurt+3)/6-wounds, room-wounds)
			p.death, p.wounds = p.death+fought/6*goesOn*later.death, p.wounds+fought/6*(float32(wounds)+goesOn*later.wounds)
		}
	}
	return peril{p.death / max(1-again, 0.01), p.wounds / max(1-again, 0.01)}
}
