package cards

// The glossaries word the settings of an effect, for the reference and for generated text.
var (
	durationGloss = map[string]string{
		"roll":            "for the next roll",
		"round":           "for this round of combat",
		"combat":          "for this combat",
		"missions":        "until the missions here end",
		"phase":           "for this phase",
		"player_turn":     "for this Player-Turn",
		"game_turn":       "for this Game-Turn",
		"cycle":           "until this point of the same player's next turn",
		"game":            "for the rest of the game",
		"sustained":       "while the target stays put and its owner wishes",
		"this_operations": "in this Player-Turn's Operations Phase",
		"this_search":     "in this Player-Turn's Search Phase",
		"this_mission":    "in this Player-Turn's Mission Phase",
		"next_operations": "in the next Player-Turn's Operations Phase",
		"next_search":     "in the next Player-Turn's Search Phase",
		"next_mission":    "in the next Player-Turn's Mission Phase",
	}
	windowGloss = map[string]string{
		"turn_start":     "as your Player-Turn begins",
		"movement":       "while moving",
		"assignment":     "while assigning missions",
		"combat":         "in character combat",
		"wounds":         "as wounds are shared out",
		"search":         "in a search",
		"detection":      "in a Detection Routine",
		"enemy_missions": "as enemy missions begin here",
	}
	anchorGloss = map[string]string{
		"all": "everyone", "holder": "the holder", "target": "the target",
		"group": "the mission group", "place": "this place", "planet": "this planet",
	}
	procedureGloss = map[string]string{
		"atrocity":          "the Empire may commit an atrocity",
		"enemy_secret":      "learn an enemy secret",
		"turn_face_up":      "turn every Imperial unit face-up for good",
		"deal_secrets":      "deal the planet secrets",
		"order_assignments": "the Empire orders its Strategic Assignments",
		"hide_base":         "the Rebel hides his base",
	}
)

// functionDocs shows each of Functions in use.
var functionDocs = map[string][2]string{
	"all":    {"all(planets, .controller == imperial)", "Whether every item passes."},
	"any":    {"any(group, .wounds > 0)", "Whether some item passes."},
	"none":   {"none(place.units, .side == enemy)", "Whether no item passes."},
	"count":  {"count(planets, .revolt)", "How many pass."},
	"sum":    {"sum(group, .combat)", "The total."},
	"filter": {"filter(environs, .type == urban)", "The items that pass."},
	"map":    {"map(group, .diplomacy)", "One value for each item."},
	"len":    {"len(group)", "How many there are."},
	"first":  {"first(place.prisoners)", "The first item, or 0."},
	"concat": {"concat(environs, orbits)", "The lists joined."},
	"max":    {"max(map(group, .leadership), 1)", "The greatest of numbers and lists of numbers; 0 if there are none."},
	"min":    {"min(letters, 2)", "The least."},
}

// effectKeys are the keys of a whole effect, as effectJSON has them.
var effectKeys = []Param{
	{"on", AText, Required, "A trigger, or `while` for a standing effect."},
	{"if", Truth, Optional, "The effect applies only when this is true."},
	{"do", ABlock, Required, "The operations. Under `while`, only `modify`, `forbid` and `waive`."},
	{"once", ADuration, Optional, "Once it has fired, it rests for this long."},
	{"when", AText | Many, Optional, "The windows in which a `use` effect is offered."},
	{"label", AText, Optional, "The option that a player picks for a `use` effect."},
	{"wear", Truth, "true", "Whether a use spends the possession or risks breaking it, as its card says."},
	{"hidden", Truth, "false", "A planet secret's effect acts even before the secret is revealed."},
}
