package cards

// Hook is a point in the rules that effects can attach to: a trigger, a value
// that they modify, or a rule that they forbid or waive.
type Hook uint8

// Triggers.
const (
	OnUse Hook = iota
	OnEnter
	OnSetup
	OnReinforcement
	OnSpaceCombat
	OnMissionPhase
	OnMissionsEnd
	OnMissionPhaseEnd
	OnPlayerTurnEnd
	OnGameTurnEnd
	OnCheck
	OnEvent
	OnSuccess
	OnFailure
	OnRoundEnd
	OnCombatEnd
	OnRebellion
	OnOrbit
	OnExpire

	// Values.

	Combat
	Endurance
	Intelligence
	Leadership
	SpaceLeadership
	Diplomacy
	Navigation
	Talent
	JumpNavigation
	JumpDistance
	DetectionLevel
	DetectionShift
	Hiding
	BonusDraws
	MissionsPerGroup
	FoeCombat
	FoeEndurance
	Firefight
	Surprise
	CombatShift
	BattleShift
	BreakOffRoll
	AttackRolls
	WoundsTaken
	NativeCreature
	Fervor
	GroundPoints
	TrackPoints
	DominoSpaces
	Income
	TaxShift

	// Bans.

	NoAction
	NoMove
	NoSearch
	NoBreakOff
	NoReturnRoll
	NoInactives
	NoHealing
	NoRepair
	NoMission
	NoLetter
	NoBonusDraws
	NoLeading
	NoLoyaltyShift
	NoDomino
	NoUnitPurchase
	NoPDBWork
	NoSovereign
	NoCampRemoval

	// Waivers.

	AnyRepeat
	AnyEvasion
	AnyAssignment
	AnyGuard
	AnyDuty
	AnyAtrocitySite
	AnyResources
	AnyDeath
	AnyDestination

	hookCount
)

const (
	firstValue  = Combat
	firstBan    = NoAction
	firstWaiver = AnyRepeat

	anyMoment = AtMovement | AtAssignment | AtCombat | AtSearch
)

// HookInfo names and explains a hook.
type HookInfo struct {
	Name string
	Doc  string
	// Windows are the moments at which showing a possession with this hook can matter.
	Windows Window
}

var hooks = [hookCount]HookInfo{
	OnUse:             {"use", "The Rebel declares the possession, in a window named by `when`.", 0},
	OnEnter:           {"enter", "The owner takes effect: an event is drawn, a creature met, a mission begun, a secret revealed or an atrocity committed.", 0},
	OnSetup:           {"setup", "The game is set up.", 0},
	OnReinforcement:   {"reinforcement", "A Player-Turn begins.", AtMovement},
	OnSpaceCombat:     {"space_combat", "A Space Combat Segment begins.", AtMovement},
	OnMissionPhase:    {"mission_phase", "A Mission Phase begins.", AtMovement},
	OnMissionsEnd:     {"missions_end", "An environ's missions are over; fires for each group.", AtAssignment},
	OnMissionPhaseEnd: {"mission_phase_end", "A Mission Phase ends.", AtAssignment},
	OnPlayerTurnEnd:   {"player_turn_end", "A Player-Turn ends, after any control check.", AtAssignment},
	OnGameTurnEnd:     {"game_turn_end", "A Game-Turn ends.", AtAssignment},
	OnCheck:           {"check", "Instant wins are tested (R15).", 0},
	OnEvent:           {"event", "An action event is about to take effect.", AtAssignment},
	OnSuccess:         {"success", "A mission succeeds, with `letters` letters.", AtAssignment},
	OnFailure:         {"failure", "A mission ends without success.", AtAssignment},
	OnRoundEnd:        {"round_end", "A round of character combat ends with the attacker alive.", AtCombat},
	OnCombatEnd:       {"combat_end", "A character combat ends.", AtCombat},
	OnRebellion:       {"rebellion", "A planet rebels.", 0},
	OnOrbit:           {"orbit", "Characters enter or pass through an orbit.", AtMovement},
	OnExpire:          {"expire", "A sustained effect ends.", 0},

	Combat:           {"combat", "A character's Combat, after wounds.", AtCombat},
	Endurance:        {"endurance", "A character's Endurance.", AtCombat},
	Intelligence:     {"intelligence", "A character's Intelligence.", AtAssignment | AtCombat | AtSearch},
	Leadership:       {"leadership", "A character's Leadership.", anyMoment},
	SpaceLeadership:  {"space_leadership", "A character's Leadership in space.", AtMovement},
	Diplomacy:        {"diplomacy", "A character's Diplomacy.", AtAssignment},
	Navigation:       {"navigation", "A character's Navigation.", AtMovement | AtDetection},
	Talent:           {"talent", "Added to each bonus draw and hiding bonus on a character's own card.", AtAssignment | AtSearch},
	JumpNavigation:   {"jump_navigation", "A pilot's or a military unit's Navigation in a hyperjump.", AtMovement},
	JumpDistance:     {"jump_distance", "The length of a hyperjump from `from` to `place`.", AtMovement},
	DetectionLevel:   {"detection_level", "The level that a defence base counts as in a Detection Routine.", AtDetection},
	DetectionShift:   {"detection_shift", "Columns right on the Detection Table; `target` is the ship.", AtDetection},
	Hiding:           {"hiding", "A group's Hiding Value; `foe.kind` is who searches.", AtSearch},
	BonusDraws:       {"bonus_draws", "A mission's bonus draws.", AtAssignment},
	MissionsPerGroup: {"missions_per_group", "How many missions one group may take.", AtAssignment},
	FoeCombat:        {"foe_combat", "The strength of a squad, creature or mob, before wounds.", AtCombat},
	FoeEndurance:     {"foe_endurance", "The Endurance of a squad, creature or mob.", AtCombat},
	Firefight:        {"firefight", "1 if a creature or mob brings a firefight, else 0.", AtAssignment},
	Surprise:         {"surprise", "A creature's first-round shift.", AtCombat},
	CombatShift:      {"combat_shift", "Columns right in character combat; `side` is the defender.", AtCombat},
	BattleShift:      {"battle_shift", "Columns right in military combat; `side` is the attacker.", AtMovement},
	BreakOffRoll:     {"break_off_roll", "Added to the break-off die.", AtCombat},
	AttackRolls:      {"attack_rolls", "How many dice the attacker rolls each round.", AtCombat},
	WoundsTaken:      {"wounds_taken", "A combat result against the group, before firefight doubling.", AtCombat},
	NativeCreature:   {"creature", "The creature of an environ.", 0},
	Fervor:           {"fervor", "Above 0, the populace of an environ has gone wild (15.46).", 0},
	GroundPoints:     {"ground_points", "Force Points that a rebellion yields in an environ.", 0},
	TrackPoints:      {"track_points", "Force Points that an environ's rebellion adds to the Rebel track.", 0},
	DominoSpaces:     {"domino_spaces", "The spaces that a loyalty shift counts as, for 23.1.", 0},
	Income:           {"income", "Imperial income from a planet in every Resource Phase (33.14).", 0},
	TaxShift:         {"tax_shift", "The shift toward the Rebel for a tax; `value` is 1 for full, 0 for half and -1 for none.", 0},

	NoAction:       {"action", "The character does nothing, and is an inactive defender.", 0},
	NoMove:         {"move", "`piece` moving from `from` to `place`.", 0},
	NoSearch:       {"search", "Searching in `place`.", AtSearch},
	NoBreakOff:     {"break_off", "Breaking off.", AtCombat},
	NoReturnRoll:   {"return_roll", "The defenders' roll.", AtCombat},
	NoInactives:    {"inactives", "Keeping defenders inactive.", AtCombat},
	NoHealing:      {"healing", "Healing `piece`.", 0},
	NoRepair:       {"repair", "Repairing `piece`.", 0},
	NoMission:      {"mission", "`piece` taking `mission`.", 0},
	NoLetter:       {"letter", "Counting a matching letter; `value` is how many came before it.", 0},
	NoBonusDraws:   {"bonus_draws", "All of a mission's bonus draws.", 0},
	NoLeading:      {"leading", "`piece` leading units.", 0},
	NoLoyaltyShift: {"loyalty_shift", "Loyalty moving toward `side` because of `cause`.", 0},
	NoDomino:       {"domino", "A Domino Effect sparked by `planet`.", 0},
	NoUnitPurchase: {"unit_purchase", "`side` buying units from its track.", 0},
	NoPDBWork:      {"pdb_work", "`side` putting a defence base Up or raising it.", 0},
	NoSovereign:    {"sovereign", "The unsummoned sovereign of `place` counting for anything.", 0},
	NoCampRemoval:  {"camp_removal", "Testing whether the camp in `place` is removed.", 0},

	AnyRepeat:       {"repeated_event", "13.42 voiding `event`.", AtAssignment},
	AnyEvasion:      {"evasion_cap", "14.52 cutting a ship's Maneuver.", AtDetection},
	AnyAssignment:   {"assignment", "The Strategic Assignment's limits (35.2).", 0},
	AnyGuard:        {"guard", "The prisoner `piece` needing a keeper (12.82).", 0},
	AnyDuty:         {"duty", "13.7 barring guards and military stacks from `mission`.", AtAssignment},
	AnyAtrocitySite: {"atrocity_site", "An atrocity being tied to the planet where it was drawn (36.2).", 0},
	AnyResources:    {"starred_resources", "A rebellion needing starred resources for heavier units (19.4).", 0},
	AnyDeath:        {"death", "Dead characters being out of reach; effects read it with `waived`.", 0},
	AnyDestination:  {"jump_destination", "A hyperjump heading for the star named: two dice may name another.", 0},
}

// Info describes the hook.
func (h Hook) Info() HookInfo { return hooks[h] }

// Triggers lists the moments at which an effect can fire.
func Triggers() []HookInfo { return hooks[:firstValue] }

// Values lists what the modify operation can change.
func Values() []HookInfo { return hooks[firstValue:firstBan] }

// Bans lists what the forbid operation can bar.
func Bans() []HookInfo { return hooks[firstBan:firstWaiver] }

// Waivers lists what the waive operation can lift.
func Waivers() []HookInfo { return hooks[firstWaiver:] }

// Waiver returns the hook for the value of a waiver word in an expression.
func Waiver(word int) Hook { return firstWaiver + Hook(word) }

func hookNames(infos []HookInfo) []string {
	names := make([]string, len(infos))
	for i, h := range infos {
		names[i] = h.Name
	}
	return names
}

// HookSet is a set of hooks, which lets dm skip most bearers with one test.
type HookSet [2]uint64

// Has reports whether the hook is in the set.
func (s *HookSet) Has(h Hook) bool { return s[h>>6&1]&(1<<(h&63)) != 0 }

// Merge adds the hooks of another set.
func (s *HookSet) Merge(other HookSet) { s[0], s[1] = s[0]|other[0], s[1]|other[1] }

func (s *HookSet) add(h Hook) { s[h>>6&1] |= 1 << (h & 63) }
