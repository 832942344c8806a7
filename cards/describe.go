package cards

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"
)

// describe gives every ability its Reading, and uses that wherever the designer
// wrote no text. What is filled in already stays, so a game's pinned catalog
// keeps its hash when a release words things differently.
func (c *compiler) describe() {
	for _, owner := range c.Catalog.Owners() {
		bearers := c.bearers[[2]string{owner.Table, owner.Key}]
		texts, byNumber := []string{}, map[int]string{}
		for i := range *owner.Abilities {
			a := &(*owner.Abilities)[i]
			if a.Reading == "" {
				own := slices.DeleteFunc(slices.Clone(bearers[0].Clauses), func(clause *Clause) bool { return clause.Ability != a.Number })
				a.Reading = capital(c.effectWords(own)) + "."
			}
			if texts = append(texts, cmp.Or(a.Text, a.Reading)); owner.Text == nil {
				a.Text, byNumber[a.Number] = texts[i], texts[i]
			}
		}
		if owner.Text != nil && *owner.Text == "" {
			*owner.Text = strings.Join(texts, " ")
			bearers[0].Text = *owner.Text
		}
		for _, granted := range bearers[1:] {
			if len(granted.Clauses) > 0 {
				granted.Text = cmp.Or(granted.Text, byNumber[granted.Clauses[0].Ability], bearers[0].Text)
			}
		}
	}
}

var triggerWords = map[Hook]string{
	OnEnter: "at once", OnSetup: "at set-up", OnReinforcement: "as a Player-Turn begins", OnSpaceCombat: "as space combat begins",
	OnMissionPhase: "as a Mission Phase begins", OnMissionsEnd: "when the missions here are over", OnMissionPhaseEnd: "as a Mission Phase ends",
	OnPlayerTurnEnd: "as a Player-Turn ends", OnGameTurnEnd: "as a Game-Turn ends", OnCheck: "whenever victory is tested",
	OnEvent: "when an action event is drawn", OnSuccess: "when the mission succeeds", OnFailure: "when the mission fails",
	OnRoundEnd: "after each round of combat", OnCombatEnd: "after the combat", OnRebellion: "when a planet rebels",
	OnOrbit: "on entering an orbit", OnExpire: "when this ends",
}

// effectWords words clauses. Those of one standing effect share their condition.
func (r *Ruleset) effectWords(clauses []*Clause) string {
	var effects, standing []string
	for i, c := range clauses {
		if c.Hook < firstValue {
			effects = append(effects, r.triggeredWords(c))
			continue
		}
		standing = append(standing, passiveWords(c))
		if i+1 == len(clauses) || clauses[i+1].If != c.If || clauses[i+1].Hook < firstValue {
			effects, standing = append(effects, series(standing, "and")+c.If.proviso()), nil
		}
	}
	return strings.Join(effects, "; ")
}

func (r *Ruleset) triggeredWords(c *Clause) string {
	lead := cmp.Or(triggerWords[c.Hook], "on "+spaced(hooks[c.Hook].Name))
	if c.Hook == OnUse {
		var windows []string
		for bit, word := range windowWords {
			if c.When&(1<<bit) != 0 {
				windows = append(windows, windowGloss[word])
			}
		}
		if lead = "use " + series(windows, "or"); !c.Wear {
			lead += ", with no wear"
		}
	}
	if c.If != nil {
		lead += "," + c.If.proviso()
	}
	text := lead + ": " + r.blockWords(c.Body)
	if c.Once != 0 {
		text += "; then not again " + durationGloss[c.Once.String()]
	}
	return text
}

var valueWords = map[Hook]string{
	Combat: "Combat", Endurance: "Endurance", Intelligence: "Intelligence", Leadership: "Leadership",
	SpaceLeadership: "Space Leadership", Diplomacy: "Diplomacy", Navigation: "Navigation", JumpNavigation: "Navigation in a hyperjump",
	Hiding: "the Hiding Value of the group", BonusDraws: "bonus draws", FoeCombat: "the attacker's strength",
	FoeEndurance: "the attacker's Endurance", WoundsTaken: "each combat result against the group",
}

func passiveWords(c *Clause) string {
	name := spaced(hooks[c.Hook].Name)
	switch {
	case c.Hook >= firstWaiver:
		return "the " + name + " rule is lifted"
	case c.Hook >= firstBan:
		return "no " + name
	}
	name = cmp.Or(valueWords[c.Hook], "the "+name)
	var changes []string
	if c.Set != nil {
		changes = append(changes, name+" becomes "+c.Set.words())
	}
	if c.Add != nil {
		changes = append(changes, additionWords(c.Add, name))
	}
	if c.Times != nil {
		changes = append(changes, name+" is multiplied by "+c.Times.words())
	}
	if c.Divide != nil {
		changes = append(changes, name+" is divided by "+c.Divide.words())
	}
	return series(changes, "and")
}

func additionWords(add *Expr, name string) string {
	if !add.Constant {
		return "add " + add.words() + " to " + name
	}
	n := add.value(nil)
	if strings.HasPrefix(name, "the ") || strings.HasPrefix(name, "each ") {
		name = "to " + name
	} else if n*n == 1 {
		name = strings.TrimSuffix(name, "s")
	}
	return fmt.Sprintf("%+d %s", n, name)
}

// operationWords has a phrase for each operation. A key in braces stands for its
// value, and a part in square brackets is left out while its key has its default.
var operationWords = map[string]string{
	"do": "{do}[, otherwise {else}]", "each": "for each of {each}, {do}", "choose": "choose[ (by {by})] {choose}", "roll": "roll a die: {roll}",
	"pick":  "pick {count}[ (by {by})] from {pick}, and {do}",
	"grant": "{until}[, for {for}]: ({grant})", "count": "set {count} to {to}",
	"wound": "wound {wound}[ by {by}]", "absorb": "cancel {absorb} of the wounds", "wear": "{wear} takes wear",
	"create": "create {create} here", "issue": "receive {issue}[ × {times}]",
	"draw":  "draw {count} from the {draw} deck[ for {side}][, picked by {by}][, where {where}]",
	"place": "{place} places the new pieces in {at}", "buy": "{side} spends {buy} Force Points on units in {at}[, then {then}]",
	"points":  "add {add} to the Resource Track of {points}",
	"loyalty": "shift the loyalty of {loyalty}[ by {by}][ toward {toward}][ to {to}][, and if it moves, {then}]",
	"rebel":   "start a rebellion on {rebel}", "stop_rebellion": "stop the rebellion on {stop_rebellion}",
	"coup_marker": "mark a Coup in {coup_marker}", "pdb": "change the defence base of {pdb}", "reveal": "reveal the secret of {reveal}",
	"ignore_event": "ignore the event", "end_combat": "end the combat", "fight": "attack by {fight}[ on {against}]",
	"strike_foe": "strike the attacker at a differential of {strike_foe}", "search": "the enemy may search {search}",
	"battle": "{by} attacks in {battle}", "invoke": "{invoke}[ for {side}]", "win": "{win} wins",
}

var (
	optionalPart = regexp.MustCompile(`\[([^]]*\{(\w+)\}[^]]*)\]`)
	keyInBraces  = regexp.MustCompile(`\{(\w+)\}`)
)

func (r *Ruleset) blockWords(block BlockID) string {
	var steps []string
	for _, op := range r.Blocks[block] {
		text := r.operationWords(op)
		if op.If != nil {
			text = "if " + op.If.words() + ", " + text
		}
		steps = append(steps, text)
	}
	return cmp.Or(strings.Join(steps, "; "), "nothing happens")
}

func (r *Ruleset) operationWords(op *Op) string {
	spec := Operations[op.Verb]
	if op.passive() {
		text := passiveWords(op.Grant.Clauses[0])
		if anchor := op.Args["for"]; anchor.value(nil) != int(ToAll) {
			text += " for " + anchor.words()
		}
		return text + ", " + op.Args["until"].words()
	}
	phrase := cmp.Or(operationWords[spec.Name()], fmt.Sprintf("%s {%s}", spaced(spec.Name()), spec.Name()))
	values, given := map[string]string{}, map[string]bool{}
	var unphrased []string // so that no setting goes unsaid
	for i, p := range spec.Params {
		values[p.Name], given[p.Name] = r.paramWords(op, p)
		if i > 0 && given[p.Name] && p.Sort != ABinding && !strings.Contains(phrase, "{"+p.Name+"}") {
			unphrased = append(unphrased, spaced(p.Name)+": "+values[p.Name])
		}
	}
	phrase = optionalPart.ReplaceAllStringFunc(phrase, func(part string) string {
		if match := optionalPart.FindStringSubmatch(part); given[match[2]] {
			return match[1]
		}
		return ""
	})
	text := keyInBraces.ReplaceAllStringFunc(phrase, func(key string) string { return values[strings.Trim(key, "{}")] })
	if len(unphrased) > 0 {
		text += " (" + strings.Join(unphrased, ", ") + ")"
	}
	return text
}

// paramWords words one key of an operation, and reports whether it departs from its default.
func (r *Ruleset) paramWords(op *Op, p Param) (text string, given bool) {
	switch e, block := op.Args[p.Name], op.Blocks[p.Name]; {
	case e != nil:
		return e.words(), e.Source != p.Default
	case len(r.Blocks[block]) > 1, len(r.Blocks[block]) == 1 && r.Blocks[block][0].If != nil:
		return "(" + r.blockWords(block) + ")", true
	case block != 0:
		return r.blockWords(block), true
	case p.Sort == AnEffects:
		return r.effectWords(op.Grant.Clauses), true
	case p.Sort != ABranches:
		return "", false
	}
	var branches []string
	for _, b := range op.Branches {
		head := ""
		if b.From < b.To {
			head = fmt.Sprintf("on %d-%d, ", b.From, b.To)
		} else if b.From > 0 {
			head = fmt.Sprintf("on %d, ", b.From)
		}
		if b.If != nil {
			head += "if " + b.If.words() + ", "
		}
		branches = append(branches, "("+head+r.blockWords(b.Body)+")")
	}
	return series(branches, "or"), true
}

func series(items []string, last string) string {
	if len(items) < 2 {
		return strings.Join(items, "")
	}
	return strings.Join(items[:len(items)-1], ", ") + " " + last + " " + items[len(items)-1]
}

func spaced(word string) string { return strings.NewReplacer("_", " ", ".", " ").Replace(word) }
