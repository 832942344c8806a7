package engine

import "strings"

// EventKinds lists, in alphabetical order, every kind that an Event can have.
var EventKinds = strings.Fields(`
	action_card assigned assignment assignments_ordered atrocity base_fire base_hidden base_revealed battle battle_declared
	bonus_card bonus_draws bought break_off camp_removed captured combat combat_over combat_round coup_marker creature
	damaged demoted detached detected detection drawn drift effect effect_ended eliminated enlisted event_ignored
	event_void face_up fleet_attack flux foe_wounded forfeited freed galactic_event game_over given guarded healed
	hyperjump imperial_control income interception killed letter letter_wasted loaded lost loyalty loyalty_held maintenance
	mission_aborted mission_failed mission_succeeded move pdb peek placed planet_destroyed player_turn points rake reaction
	rebel_control rebellion rebellion_stopped repair revived roll ruled_out search searching secret seized ship_replaced
	shown spent spied stopped suicide_attack summoned taken tax undetected undo unloaded used wear wounded
`)
