package lobby

import (
	"slices"
	"testing"

	"github.com/freedom-galaxy/fitg/cm/wire"
)

func TestALongPastIsExportedWholeInParts(t *testing.T) {
	t.Parallel()
	const messages, games = 600, 30
	f := start(t, Config{TestMode: true})
	ann := f.register("Ann")
	inside(f.lobby, func(t *turn) bool {
		// Messages come seven to a millisecond, so a part cannot end just anywhere.
		for _, insert := range []string{
			`INSERT INTO messages SELECT 'lobby', i, 1, 1 + i / 7, hex(zeroblob(4000)) FROM n`,
			`INSERT INTO matches (game_id, origin, scenario, ruleset, pace, public, rated, opened, started_at)
				SELECT 'g' || i, 'room', 'egrix', '', '{}', 1, 1, 1, 3 * i FROM n WHERE i <= ?2`,
			`INSERT INTO entrants (game_id, side, account_id, rating_before, started_at, playing) SELECT game_id, 'rebel', 1, 1500, started_at, 1 FROM matches`,
			`INSERT INTO challenges (from_id, scenario, side, pace, ruleset, distance, state, created_at, expires_at)
				SELECT 1, 'egrix', 'rebel', '{}', '', 0, 'declined', i, i FROM n WHERE i <= 3 * ?2`,
		} {
			t.exec(`WITH RECURSIVE n (i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < ?1 AND ?2) `+insert, messages, games)
		}
		return true
	})
	var seqs []int
	matches, challenges, parts := 0, 0, 0
	for since, more := int64(0), true; more; parts++ {
		reply := ann.call(wire.OpMyData, wire.MyDataRequest{Since: since})
		var part wire.MyData
		if must(t, reply.Into(&part)); len(reply.Body) > exportBytes || part.Account.Name != "Ann" {
			t.Fatalf("a part has %d bytes about %q", len(reply.Body), part.Account.Name)
		}
		for _, m := range part.Messages {
			seqs = append(seqs, m.Seq)
		}
		matches, challenges = matches+len(part.Matches), challenges+len(part.Challenges)
		since, more = part.Next, part.Next != 0
	}
	if parts != 3 || matches != games || challenges != 3*games || len(seqs) != messages || !slices.IsSorted(seqs) || len(slices.Compact(seqs)) != messages {
		t.Errorf("%d parts have %d matches, %d challenges and %d messages", parts, matches, challenges, len(seqs))
	}

	pages := func() int { return inside(f.lobby, func(t *turn) int { return pagesSinceLast(f, t) }) }
	pages()
	// Each message fills a page or two. The lobby's own upkeep reads only a few a second.
	if ann.do(wire.OpMyData, nil); pages() > messages {
		t.Error("the lobby's own connection read the messages")
	}
	for range maxExports {
		f.lobby.exports <- struct{}{}
	}
	if code := ann.code(wire.OpMyData, nil); code != wire.TooManyRequests {
		t.Errorf("one export too many got %q", code)
	}
}
