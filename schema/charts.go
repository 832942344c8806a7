package schema

// Charts holds the game's tables. Columns count from 1 at the left, and an
// open end is -999 or 999.
type Charts struct {
	Detection       []DetectionCell       `json:"detection"`
	MilitaryCombat  []MilitaryCombatCell  `json:"military_combat"`
	CharacterCombat []CharacterCombatCell `json:"character_combat"`
	BreakOff        []BreakOffColumn      `json:"break_off"`
	Search          []SearchCell          `json:"search"`
	Squad           []SquadRow            `json:"squad"`
	IrateLocals     []IrateLocalsRow      `json:"irate_locals"`
	Hyperjump       []HyperjumpRow        `json:"hyperjump"`
	PDBLevels       []PDBLevel            `json:"pdb_levels"`
	Taxation        []TaxationRow         `json:"taxation"`
}

// DetectionCell is one cell of the Detection Table (9.7).
type DetectionCell struct {
	Column      int    `json:"column"`
	Min         int    `json:"min"`
	Max         int    `json:"max"`
	Die         int    `json:"die"`
	Result      string `json:"result" enum:"undetected,detected,detected_damaged,eliminated"`
	FleetAttack bool   `json:"fleet_attack,omitempty"`
}

// MilitaryCombatCell is one cell of the Military Combat Results Table (10.8).
type MilitaryCombatCell struct {
	Column       int  `json:"column"`
	Attacker     int  `json:"attacker"`
	Defender     int  `json:"defender"`
	ShiftOnly    bool `json:"shift_only,omitempty"`
	Die          int  `json:"die"`
	AttackerLoss int  `json:"attacker_loss"`
	DefenderLoss int  `json:"defender_loss"`
}

// CharacterCombatCell is one cell of the Character Combat Results Table (12.9).
type CharacterCombatCell struct {
	Column          int  `json:"column"`
	Min             int  `json:"min"`
	Max             int  `json:"max"`
	Die             int  `json:"die"`
	AttackerWounds  int  `json:"attacker_wounds"`
	AttackerCapture bool `json:"attacker_capture,omitempty"`
	DefenderWounds  int  `json:"defender_wounds"`
	DefenderCapture bool `json:"defender_capture,omitempty"`
}

// BreakOffColumn gives the highest rolls that escape a combat (12.5).
type BreakOffColumn struct {
	Column   int `json:"column"`
	Active   int `json:"active"`
	Inactive int `json:"inactive"`
}

// SearchCell is one cell of the Search Table (11.4).
type SearchCell struct {
	HidingMin int `json:"hiding_min"`
	HidingMax int `json:"hiding_max"`
	SearchMin int `json:"search_min"`
	SearchMax int `json:"search_max"`
	Needs     int `json:"needs" doc:"The highest roll that finds"`
}

// SquadRow is one row of the Squad Chart (12.16).
type SquadRow struct {
	Min       int `json:"min"`
	Max       int `json:"max"`
	Combat    int `json:"combat"`
	Endurance int `json:"endurance"`
}

// IrateLocalsRow is one row of the Irate Locals Chart (12.17).
type IrateLocalsRow struct {
	Race        int    `json:"race"`
	EnvironType string `json:"environ_type"`
	Combat      int    `json:"combat"`
	Endurance   int    `json:"endurance"`
	HandToHand  bool   `json:"hand_to_hand,omitempty"`
}

// HyperjumpRow is one row of the Hyperjump Table (21.7).
type HyperjumpRow struct {
	Min   int    `json:"min"`
	Max   int    `json:"max"`
	Drift int    `json:"drift"`
	Harm  string `json:"harm" enum:"none,damaged,eliminated"`
}

// PDBLevel holds what a defence base of one level does and costs.
type PDBLevel struct {
	Level          int `json:"level"`
	UpCost         int `json:"up_cost"`
	Cost           int `json:"cost" doc:"To reach this level from the one below (19.2)"`
	Maintenance    int `json:"maintenance"`
	DetectionShift int `json:"detection_shift" doc:"Columns left (9.3)"`
	FireOdds       int `json:"fire_odds" doc:"Fires at N to 1; 0 cannot (9.22)"`
	RakeOdds       int `json:"rake_odds" doc:"Rakes at N to 1; 0 cannot (20.61)"`
	AidShift       int `json:"aid_shift" doc:"Columns left when it aids a defence (22.21)"`
	Defence        int `json:"defence" doc:"Its strength when attacked (22.22)"`
}

// TaxationRow names the province taxed in a Game-Turn (33.1).
type TaxationRow struct {
	Turn     int `json:"turn"`
	Province int `json:"province"`
}
