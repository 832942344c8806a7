package gm

import "github.com/freedom-galaxy/fitg/cards"

// memo keeps what has been worked out about a position while it stands still at a question.
// The engine first probes a question, a player then lists draft after draft, and the answer is checked:
// all three go over the same ground. It is no part of the position, and changes no result.
type memo struct {
	// question is nil while the position may be changing, and then nothing is kept.
	question question
	window   window
	// side is the one being asked, once the game has stopped for it.
	side cards.Side

	// offered tells, in order, which candidates were kept when the question was probed.
	offered answers
	// These tell, by slot, which pieces can begin a party or a mission group by themselves.
	movers, servers answers
	// needs tells which of the missions' requirements a place meets, of those that are not Personal.
	needs   answers
	needsAt placeID
	// gathered says whose pieces are in Game.stack.
	gathered gathering
}

// answers holds a yes or no for some of the numbers under 64.
type answers struct{ known, yes uint64 }

func (a *answers) get(i int) (yes, known bool) { return a.yes>>uint(i)&1 != 0, a.known>>uint(i)&1 != 0 }

func (a *answers) set(i int, yes bool) bool {
	a.known |= 1 << uint(i)
	a.yes |= uint64(count(yes)) << uint(i)
	return yes
}

// Refresh drops all that has been worked out. Call it when anything but an action changes the position.
func (g *Game) Refresh() {
	g.memo = memo{}
	g.Bind(g.Rules, g.Scenario)
}

// still reports whether the memo can be added to.
func (g *Game) still() bool { return g.memo.question != nil }

// alone returns the number under which the memo keeps a list of one piece, and noMemo for any other.
func (g *Game) alone(ids []pieceID) int {
	if len(ids) != 1 || !g.still() {
		return noMemo
	}
	return ids[0].Slot()
}
