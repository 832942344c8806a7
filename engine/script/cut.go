package script

import (
	"cmp"
	"context"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/freedom-galaxy/fitg/cards"
	"github.com/freedom-galaxy/fitg/dm"
	"github.com/freedom-galaxy/fitg/engine"
)

// maxLeadUp is how many actions before its line a cut may begin.
const maxLeadUp = 100

// Cut turns the action on one line of an exported game into a short script
// that stands alone, with a position, names for ids, and its dice and cards. It
// expects what happened. Unless whole is set, it leaves out the places that make no difference to that.
func (r *Runner) Cut(ctx context.Context, s *Script, line int, whole bool) (text string, err error) {
	defer catch(s.File, &err)
	last := slices.IndexFunc(s.steps, func(step *node) bool { return step.line == line })
	if !s.root.get("forced").is("automatic") || last < 0 || slices.ContainsFunc(s.steps[:last+1], func(step *node) bool { return step.get("do") == nil }) {
		(&node{line: line}).fail("this is not an action of an exported game")
	}
	play := &run{names: names{r.ruleset(ctx, s.root)}, script: s, at: s.root}
	defer play.blameVersion()
	turns := play.recordTurns(ctx, last)
	c := &cut{rules: play.rules, source: s.root, gist: play.gist(), expect: play.whatHappened()}
	title := "title: " + nodeOf(fmt.Sprintf("Line %d of %s", line, cmp.Or(s.Title, s.File))).flow() + "\n"
	for first := len(turns) - 1; first >= 0; first-- {
		if c.position, c.turns = turns[first].position, turns[first:]; c.reproduces(ctx) {
			if !whole {
				c.shrink(ctx)
			}
			return title + c.header("sql", "changes") + c.body(), ctx.Err()
		}
	}
	c.turns = nil
	for _, step := range s.steps[:last+1] {
		c.turns = append(c.turns, turn{step: step})
	}
	return title + "# No position gives the same events, so this is the game up to that line.\n" +
		c.header("sql", "changes", "seed", "position", "dice", "cards", "picks") + c.steps(), ctx.Err()
}

// turn is one action of a game, with the position before it and the luck that it took.
type turn struct {
	position, step *node
	luck           []pair
}

// witness notes what the game draws, and leaves the drawing as it was.
type witness struct {
	*luck
	seen []pair
}

// Choose implements dm.Chance.
func (w *witness) Choose(lot dm.Lot, options []int) int {
	given := w.luck.Choose(lot, options)
	chosen, g := given, w.game.Position()
	if given < 0 {
		var twin dm.Game
		twin.Random = g.Random
		chosen = twin.Choose(dm.UnscriptedLots, len(options), nil)
	}
	w.seen = append(w.seen, pair{nodeOf(queueOf(lot)), describer{g}.draw(lot, options[chosen])})
	return given
}

// recordTurns plays as far as a step, and returns the last of its actions.
func (r *run) recordTurns(ctx context.Context, last int) (turns []turn) {
	w := &witness{luck: newLuck(r)}
	r.start(w.luck)
	r.game.Position().Chance = w
	for i, step := range r.script.steps[:last+1] {
		step.check(ctx.Err())
		r.at, r.outcomes, w.seen = step, nil, nil
		seat, action := r.resolve(step)
		step.check(r.game.Check(seat, action))
		d := describer{r.game.Position()}
		t := turn{step: newMapping().set("do", d.action(action)).setIf(seat != r.game.WaitingFor(), "by", seat)}
		if last-i <= maxLeadUp && d.Stage != cards.Setup && begins(d.Game, d.Stage) {
			t.position = d.position()
		}
		step.check(r.act(seat, action))
		t.luck = w.seen
		turns = append(turns, t)
	}
	return turns
}

var wordsOfText = regexp.MustCompile(`[\pL\d+-]+`)

// gist sums up the last step's events and the decision after it. It ignores the order of words, since pieces are listed as they came into play.
func (r *run) gist() string {
	var lines []string
	for _, event := range r.events(engine.Referee) {
		words := wordsOfText.FindAllString(event.Text, -1)
		slices.Sort(words)
		lines = append(lines, fmt.Sprint(event.Kind, words, event.Dice, event.Column, len(event.Modifiers)))
	}
	q := r.game.Question()
	return fmt.Sprint(lines, q.Side, q.Kind, now(r.game.Position()))
}

func (r *run) whatHappened() (lines []string) {
	for _, event := range r.events(engine.Referee) {
		lines = append(lines, "  - "+event.Kind+"  # "+printable(strings.ReplaceAll(event.Text, "\n", " ")))
	}
	if len(lines) > 0 {
		return append([]string{"event:"}, lines...)
	}
	q := r.game.Question()
	return []string{"decision: " + newMapping().set("side", q.Side).set("kind", q.Kind).flow()}
}

// cut is a script in the making.
type cut struct {
	rules    *engine.Ruleset
	source   *node
	position *node
	turns    []turn
	gist     string
	expect   []string
}

func (c *cut) reproduces(ctx context.Context) (same bool) {
	if c.position == nil || ctx.Err() != nil {
		return false
	}
	scripts, err := Parse("", []byte(c.header()+c.body()))
	if err != nil {
		return false
	}
	defer catch("", &err)
	trial := &run{names: names{c.rules}, script: scripts[0], at: scripts[0].root}
	trial.all(ctx)
	return trial.gist() == c.gist
}

// prune drops each item of a range that is not needed, and reports whether there was one.
func prune[T any](items *[]T, from, to int, holds func() bool) (pruned bool) {
	for i := to - 1; i >= from; i-- {
		all := *items
		if *items = slices.Concat(all[:i], all[i+1:]); holds() {
			pruned = true
		} else {
			*items = all
		}
	}
	return pruned
}

// shrink drops whole actions, places and planets. What stands in a place stays together, since the bug may be that one piece had no effect.
func (c *cut) shrink(ctx context.Context) {
	holds := func() bool { return c.reproduces(ctx) }
	for again := true; again; {
		again = prune(&c.turns, 0, len(c.turns)-1, holds)
		again = prune(&c.position.pairs, 1, len(c.position.pairs), holds) || again // The first is `at`.
		for _, key := range []string{"pieces", "planets"} {
			if n := c.position.get(key); n != nil {
				again = prune(&n.pairs, 0, len(n.pairs), holds) || again
			}
		}
	}
}

func (c *cut) luck() *node {
	queues := map[string][]*node{}
	for _, t := range c.turns {
		for _, draw := range t.luck {
			queues[draw.key.text] = append(queues[draw.key.text], draw.value)
		}
	}
	decks := newMapping()
	for _, lot := range cardLots {
		decks.set(lot, queues[queueOf(dm.Lot(lot))])
	}
	return newMapping().set("dice", queues["dice"]).set("cards", decks).set("picks", queues["picks"])
}

func block(indent string, pairs ...pair) string {
	var out strings.Builder
	for _, p := range pairs {
		out.WriteString(indent + p.key.flow() + ": " + p.value.flow() + "\n")
	}
	return out.String()
}

// header copies the game's scenario, and those of some other keys that it has.
func (c *cut) header(keys ...string) string {
	if slices.Contains(keys, "changes") && c.source.get("changes") != nil {
		keys = append(keys, "ruleset")
	}
	keys = append(keys, "scenario", "forced")
	return block("", slices.DeleteFunc(slices.Clone(c.source.pairs), func(p pair) bool { return !slices.ContainsFunc(keys, p.key.is) })...)
}

func (c *cut) body() string {
	var out strings.Builder
	for _, p := range c.position.pairs {
		if (p.key.is("pieces") || p.key.is("planets")) && len(p.value.pairs) > 1 {
			out.WriteString("  " + p.key.text + ":\n" + block("    ", p.value.pairs...))
		} else {
			out.WriteString(block("  ", p))
		}
	}
	return "position:\n" + out.String() + block("", c.luck().pairs...) + c.steps()
}

func (c *cut) steps() string {
	var out strings.Builder
	for _, t := range c.turns {
		step := t.step.without("expect", "cases", "covers")
		out.WriteString(block("  - ", step.pairs[0]) + block("    ", step.pairs[1:]...))
	}
	return "steps:\n" + out.String() + "    expect:\n      " + strings.Join(c.expect, "\n      ") + "\n"
}
