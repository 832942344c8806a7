package gm

import (
	"fmt"
	"reflect"

	"github.com/segmentio/encoding/json" // Faster than the standard package; it gets only the engine's own values.

	"github.com/freedom-galaxy/fitg/dm"
)

// frameKinds names every frame. The names, and the frames' JSON fields, are
// part of the storage format.
var frameKinds = map[string]dm.Frame{
	"after_card":            afterCard{},
	"after_rising":          afterRising{},
	"aftermath":             aftermath{},
	"aid_base":              aidBase{},
	"apply_event":           applyEvent{},
	"arrears":               arrears{},
	"arrive":                arrive{},
	"atrocity":              atrocity{},
	"base_fire":             baseFire{},
	"battle":                battle{},
	"begin_stage":           beginStage{},
	"cash_letters":          cashLetters{},
	"check_wiped_out":       checkWipedOut{},
	"choose_branch":         chooseBranch{},
	"choose_guard":          chooseGuard{},
	"close_missions":        closeMissions{},
	"close_site":            closeSite{},
	"collect_income":        collectIncome{},
	"conceal":               conceal{},
	"control_check":         controlCheck{},
	"count_starting_forces": countStartingForces{},
	"declare":               declare{},
	"declare_assault":       declareAssault{},
	"declare_battles":       declareBattles{},
	"defend":                defend{},
	"detection":             detection{},
	"detection_roll":        detectionRoll{},
	"diversion":             diversion{},
	"domino":                domino{},
	"draw_at_random":        drawAtRandom{},
	"draw_cards":            drawCards{},
	"drop_lost_missions":    dropLostMissions{},
	"end_fight":             endFight{},
	"end_round":             endRound{},
	"end_stage":             endStage{},
	"engagement":            engagement{},
	"enter_from_space":      enterFromSpace{},
	"final_score":           finalScore{},
	"fire_hook":             fireHook{},
	"fleet_attack":          fleetAttack{},
	"hand_over":             handOver{},
	"hide_base":             hideBase{},
	"hyperjump":             hyperjump{},
	"imperial_spending":     imperialSpending{},
	"interception":          interception{},
	"jump_harm":             jumpHarm{},
	"keep_drawing":          keepDrawing{},
	"losses":                losses{},
	"movement":              movement{},
	"name_leader":           nameLeader{},
	"next_card":             nextCard{},
	"next_round":            nextRound{},
	"open_orbits":           openOrbits{},
	"order_assignments":     orderAssignments{},
	"order_dominoes":        orderDominoes{},
	"pay_maintenance":       payMaintenance{},
	"pick_at_random":        pickAtRandom{},
	"pick_items":            pickItems{},
	"placement":             placement{},
	"plan_missions":         planMissions{},
	"purchase":              purchase{},
	"raise_rebels":          raiseRebels{},
	"reaction":              reaction{},
	"read_letters":          readLetters{},
	"rebel_spending":        rebelSpending{},
	"rebellion":             rebellion{},
	"relocate":              relocate{},
	"replace_ships":         replaceShips{},
	"rule_out":              ruleOut{},
	"running":               running{},
	"search_roll":           searchRoll{},
	"searches":              searches{},
	"settle":                settle{},
	"share_wounds":          shareWounds{},
	"sort_stacks":           sortStacks{},
	"space_combat":          spaceCombat{},
	"spark_domino":          sparkDomino{},
	"spy":                   spy{},
	"stragglers":            stragglers{},
	"take_bonus_draws":      takeBonusDraws{},
	"taxation":              taxation{},
	"triggered":             triggered{},
	"unplaced":              unplaced{},
	"wear":                  wear{},
}

// Frames converts frames to and from their rows.
var Frames dm.FrameCodec = newCodec()

type codec map[reflect.Type]string

func newCodec() codec {
	c := codec{}
	for kind, frame := range frameKinds {
		c[reflect.TypeOf(frame)] = kind
	}
	return c
}

func (c codec) Encode(f dm.Frame) dm.FrameRow {
	kind := c[reflect.TypeOf(f)]
	data, err := json.Marshal(f)
	if kind == "" || err != nil {
		panic(fmt.Sprintf("a %T frame cannot be stored: %v", f, err))
	}
	return dm.FrameRow{Kind: kind, Data: data}
}

func (codec) Decode(row dm.FrameRow) (dm.Frame, error) {
	zero, known := frameKinds[row.Kind]
	if !known {
		return nil, fmt.Errorf("unknown kind of frame %q", row.Kind)
	}
	frame := reflect.New(reflect.TypeOf(zero))
	if err := json.Unmarshal(row.Data, frame.Interface()); err != nil {
		return nil, fmt.Errorf("a %s frame: %w", row.Kind, err)
	}
	return frame.Elem().Interface(), nil
}
