package cards

// Param is a key of an operation's JSON object.
type Param struct {
	Name string
	Sort Sort
	// Default is an expression, Required or Optional.
	Default string
	Doc     string
}

// The defaults of a Param that are not expressions.
const (
	Required = ""
	Optional = "-"
)

// Operation is one verb of the effect language. Its first Param names it.
// Any operation may also have an "if", and is skipped when that is false.
type Operation struct {
	Doc    string
	Params []Param
}

// Name is the key that selects the operation.
func (o Operation) Name() string { return o.Params[0].Name }

const (
	pieces = APiece | Many
	places = APlace | Many
)

func verb(name string, sort Sort, operand, doc string, params ...Param) Operation {
	return Operation{doc, append([]Param{{name, sort, Required, operand}}, params...)}
}

var (
	body      = Param{"do", ABlock, Required, "The operations."}
	binding   = Param{"as", ABinding, "it", "The variable that holds the item."}
	until     = Param{"until", ADuration, Optional, "When it ends. Needed, except under `on: while`."}
	anchor    = Param{"for", AnAnchor, "all", "What it is attached to."}
	actor     = Param{"side", ASide, "side", "Whose they are."}
	refusal   = Param{"because", AText, Optional, "What a refused player is told."}
	promptFor = Param{"prompt", AText, Required, "What the player is asked."}
)

// Operations is the whole vocabulary of verbs. gm carries each one out.
var Operations = []Operation{
	verb("do", ABlock, "The operations.", "Groups operations under one `if`.",
		Param{"else", ABlock, Optional, "What runs if the `if` is false."}),
	verb("each", Many, "A list.", "Runs a block for each item.", binding, body),
	verb("pick", Many, "A list of pieces or places.", "Runs a block for items picked one by one; a face-down enemy unit is picked blind (R97).",
		Param{"by", ASide, "side", "Who picks; `nobody` picks at random."},
		Param{"count", Number, "1", "How many, or all if there are fewer."},
		Param{"optional", Truth, "false", "Whether the player may stop early."},
		Param{"prompt", AText, Optional, "What the player is asked."}, binding, body),
	verb("choose", ABranches, "Objects with `label`, `do` and perhaps `if`.", "Runs the branch that a player chooses.",
		Param{"by", ASide, "side", "Who chooses."},
		Param{"secret", Truth, "false", "Ask even if one branch is open, since that fact is hidden."}, promptFor),
	verb("roll", ABranches, "Objects with `from`, `to` and `do`.", "Rolls a die and runs the branch that covers it."),

	verb("modify", AValue, "The value.", "Changes a value: all `set` first, then `add`, then `times` and `divide`.",
		Param{"set", Number, Optional, "Replaces it."}, Param{"add", Number, Optional, "Is added."},
		Param{"times", Number, Optional, "Multiplies it."}, Param{"divide", Number, Optional, "Divides it, rounding down."},
		until, anchor),
	verb("forbid", ABan, "What is barred.", "Bars something that the rules allow.", refusal, until, anchor),
	verb("waive", AWaiver, "The rule.", "Lifts a rule.", until, anchor),
	verb("grant", AnEffects, "Whole effects.", "Puts effects in force for a time. A sustained one lasts while `target` stays put and its owner wishes.",
		Param{"until", ADuration, Required, "When they end."}, anchor),
	verb("count", ACounter, "Its name.", "Sets a public counter.", Param{"to", Number, Required, "The new value."}),

	verb("wound", pieces, "Characters.", "Wounds each, and kills those who reach their Endurance.", Param{"by", Number, "1", "Wounds each."}),
	verb("heal", pieces, "Characters.", "Clears their wounds."),
	verb("kill", pieces, "Characters.", "Kills them."),
	verb("capture", pieces, "Characters.", "Captures them, if their enemy can hold them there (12.87)."),
	verb("free", pieces, "Prisoners.", "Frees them into the group."),
	verb("revive", pieces, "Dead characters.", "Brings them back, to `place` or else to await the `place` operation."),
	verb("summon", pieces, "Sovereigns.", "Brings them into play for `side`."),
	verb("detect", pieces, "Characters.", "Marks them detected."),
	verb("show", pieces, "Units or possessions.", "Shows units once, and identifies possessions for good."),
	verb("damage", pieces, "Ships.", "Damages them (14.54)."),
	verb("repair", pieces, "Ships or possessions.", "Repairs those that can be repaired."),
	verb("remove", pieces, "Pieces other than characters.", "Takes them off the map; cards go back to their deck.",
		Param{"for_good", Truth, "false", "Cards leave the game instead."}),
	verb("wear", pieces, "Possessions.", "Spends them or rolls for breakage, as their card says."),
	verb("absorb", Number, "How many.", "Takes wounds off those now being shared out."),

	verb("create", APieceType, "A type.", "Puts a new piece in `place`, if the counter mix has one."),
	verb("issue", AForce, "A force of the scenario.", "Hands out pieces, which await the `place` operation.", Param{"times", Number, "1", "How many lots."}),
	verb("draw", ADeck, "The deck.", "Draws cards for `side`: to `place`, or with no place to await the `place` operation.",
		Param{"count", Number, "1", "How many."}, Param{"where", Truth, "true", "Which types `it` may be."},
		Param{"by", ASide, "nobody", "Who picks the card; `nobody` draws at random."},
		Param{"for", pieces, "group", "Who may hold a possession."},
		Param{"apart", Truth, "false", "Possessions go to different characters."}, actor),
	verb("muster", Number, "The group's number, from 1.", "Sets aside the pieces that await the `place` operation, so that other groups can be formed first."),
	verb("place", ASide, "The side.", "Has a side place the pieces that await it. With nowhere to go, characters enter from space (16.12) and units are lost.",
		Param{"at", places, Required, "Where they may go."}, Param{"group", Number, "0", "A group set aside by `muster`, to place now."},
		Param{"together", Truth, "false", "All go to one place."}, Param{"apart", Truth, "false", "No two ships share a place."},
		Param{"native", Truth, "false", "Rebel units need an environ of their own type."}),
	verb("buy", Number, "Force Points.", "Has a side spend points on units and defence bases.", actor,
		Param{"at", places, Required, "Where units may go; at a star they must jump in."},
		Param{"where", Truth, "true", "Which types `it` may be."},
		Param{"pdbs", places, "[]", "The planets whose bases may be improved."},
		Param{"pdb_points", Number, "999", "The most that may go on bases."},
		Param{"elites", Number, "999", "The most elite units."}, Param{"suicide_squads", Number, "0", "The most Suicide Squads."},
		Param{"at_least", Number, "0", "Points that must go on units, as far as they can."},
		Param{"garrison", Truth, "false", "Every planet of `at` needs a unit (38.25)."},
		Param{"then", ABlock, Optional, "Runs afterwards, with the points left as `value`."}),
	verb("points", ASide, "The side.", "Changes a Resource Track.", Param{"add", Number, Required, "The change."},
		Param{"debt", Truth, "false", "What the Imperial cannot pay comes out of his next taxes."}),

	verb("loyalty", places, "Planets.", "Shifts or sets loyalty.",
		Param{"toward", ASide, "side", "Whose way it shifts."}, Param{"by", Number, "1", "Spaces."},
		Param{"to", ALoyalty, Optional, "Sets it instead."},
		Param{"domino", Truth, "false", "A move of two spaces sparks 23.1."},
		Param{"revolt", Truth, "false", "A planet already at Unrest rebels instead."},
		Param{"then", ABlock, Optional, "Runs if loyalty really moved."}),
	verb("rebel", places, "Planets.", "Starts a rebellion (15.4)."),
	verb("stop_rebellion", places, "Planets.", "Stops a rebellion (15.3)."),
	verb("coup_marker", places, "Environs.", "Leaves a Coup marker."),
	verb("pdb", places, "Planets.", "Changes a defence base.",
		Param{"up", Truth, Required, "Up or Down."}, Param{"levels", Number, "0", "The change in level."}),
	verb("reveal", places, "Planets.", "Reveals their secrets for good."),
	verb("destroy", places, "Planets.", "Destroys them (36.34).", Param{"survivors", Truth, "false", "The pieces there survive, and may leave."}),

	verb("abort", AMission|Many, "Missions.", "Aborts them."),
	verb("ignore_event", Truth, "true", "Cancels the action event at hand."),
	verb("meet", ACreature, "A creature.", "Runs its `enter` effects, or if it has none, fights it."),
	verb("fight", AFoe, "The attacker.", "Starts a character combat. `finders` and `finding_squad` count as being found (12.15).",
		Param{"against", pieces, "group", "The defenders."}),
	verb("strike_foe", Number, "A differential.", "Rolls on that column and gives the attacker its wounds."),
	verb("end_combat", Truth, "true", "Ends the character combat after this round."),
	verb("search", places, "Environs.", "Lets `enemy` search for one random mission group (13.48)."),
	verb("battle", places, "Environs or orbits.", "Starts a military combat.", Param{"by", ASide, Required, "The attacker."},
		Param{"strength", Number, "0", "Above 0, a force with no counters attacks instead of his units."},
		Param{"sneak", Truth, "false", "His elite units alone make a sneak attack (36.31)."}),
	verb("invoke", AProcedure, "The procedure.", "Runs a rule of the engine.", actor),
	verb("win", ASide, "The winner.", "Ends the game.", Param{"because", AText, Required, "The reason."}),
}
