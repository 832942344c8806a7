package lobby

import (
	"testing"

	"modernc.org/sqlite"

	"github.com/freedom-galaxy/fitg/cm/wire"
)

// history is a site's past, of ?1 accounts. Account 1 has played in a tenth of the games. What a list
// looks for is the oldest, so a query that steps through the rest is caught: the games in progress,
// the established players, the open rooms and the messages of a quiet channel.
var history = []string{
	`INSERT INTO accounts (id, name, folded, password, created_at, rating, deviation, volatility, rated_games)
		SELECT i, 'p' || i, 'p' || i, '', 0, 1000 + i * 1000.0 / ?1, iif(i < 20, 50, 200), 0.06, 1 FROM n WHERE i BETWEEN 2 AND ?1`,
	`INSERT INTO matches (game_id, origin, scenario, ruleset, pace, public, rated, opened, started_at, ended_at, winner)
		SELECT 'g' || i, 'room', 'egrix', '', '{}', 1, 1, 1, i, iif(i > 30, i, NULL), iif(i > 30, 'rebel', NULL) FROM n`,
	`INSERT INTO entrants (game_id, side, account_id, rating_before, rating_after, started_at, playing)
		SELECT game_id, value, iif(key AND started_at % 10 = 0, 1, 2 + (2 * started_at + key) % (?1 - 1)), 1500, 1500, started_at, playing
		FROM matches, json_each('["rebel", "imperial"]')`,
	`INSERT INTO channels SELECT 'game:' || game_id, 'game', '', 5, started_at FROM matches`,
	`INSERT INTO members SELECT 'game:' || game_id, account_id, 0, 1 FROM entrants`,
	`INSERT INTO messages SELECT iif(i <= 5, 'game:g10', 'lobby'), i, 1 + i % ?1, i, 'Hello' FROM n`,
	`UPDATE channels SET last_seq = 5 * ?1 WHERE id = 'lobby'`,
	`INSERT OR IGNORE INTO members SELECT 'lobby', id, 0, 1 FROM accounts`,
	`INSERT INTO rooms (id, host_id, title, scenario, side, pace, ruleset, public, rated, locked, host_ready, created_at)
		SELECT 'r' || i, 1 + i, '', 'egrix', 'any', '{}', '', i < 10, 1, 0, 0, ?2 + i FROM n WHERE i < ?1`,
	`INSERT INTO challenges (from_id, to_id, scenario, side, pace, ruleset, distance, state, created_at, expires_at)
		SELECT 1 + i % 10, 1 + (i + 1) % 10, 'egrix', 'rebel', '{}', '', 0, 'declined', i, i FROM n`,
}

// grown returns account 1 of a site with five games and five messages to each of some accounts.
func grown(t *testing.T, accounts int) user {
	f := start(t, Config{TestMode: true})
	veteran := f.register("Veteran")
	inside(f.lobby, func(t *turn) bool {
		for _, insert := range history {
			t.exec(`WITH RECURSIVE n (i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 5 * ?1 AND ?2) `+insert, accounts, t.At)
		}
		t.trimChannels(1)
		must(f, t.err)
		return true
	})
	return veteran
}

var lists = []request{
	{op: wire.OpMatches, body: wire.MatchFilter{}},
	{op: wire.OpMatches, body: wire.MatchFilter{State: "playing"}},
	{op: wire.OpMatches, body: wire.MatchFilter{State: "ended"}},
	{op: wire.OpMatches, body: wire.MatchFilter{Name: "Veteran"}},
	{op: wire.OpMatches, body: wire.MatchFilter{Name: "Veteran", State: "playing"}},
	{op: wire.OpLeaderboard, body: wire.LeaderboardRequest{}},
	{op: wire.OpLeaderboard, body: wire.LeaderboardRequest{Established: true}},
	{op: wire.OpProfile, body: wire.NameRequest{Name: "Veteran"}},
	{op: wire.OpRooms, body: wire.RoomFilter{}},
	{op: wire.OpRooms, body: wire.RoomFilter{Mine: true}},
	{op: wire.OpHistory, body: wire.HistoryRequest{Channel: "lobby"}},
	{op: wire.OpHistory, body: wire.HistoryRequest{Channel: "lobby", Before: 100}},
	{op: wire.OpHistory, body: wire.HistoryRequest{Channel: "game:g10"}},
	{op: wire.OpSay, body: wire.SayRequest{Channel: "lobby", Text: "Hello"}},
	{op: wire.OpChannels},
	{op: wire.OpFriends},
	{op: wire.OpPool},
	{op: wire.OpMe},
	{op: wire.OpWinRates},
	{op: wire.OpCensus},
	{op: opExpire},
}

// pagesSinceLast counts SQLite's visits to pages, which unlike time is the same on every run.
func pagesSinceLast(tb testing.TB, t *turn) (pages int) {
	must(tb, t.conn.Raw(func(conn any) error {
		for _, op := range []sqlite.DBStatusOp{sqlite.DBStatusCacheHit, sqlite.DBStatusCacheMiss} {
			count, _, err := conn.(sqlite.DBStatus).Status(op, true)
			if pages += count; err != nil {
				return err
			}
		}
		return nil
	}))
	return pages
}

func pagesRead(u user, r request) int {
	return inside(u.lobby, func(t *turn) int {
		t.Body, t.me.ID = wire.Encode(r.body), 1
		pagesSinceLast(u, t)
		_, err := handlers[r.op](t)
		must(u, err)
		return pagesSinceLast(u, t)
	})
}

// An index that is ten times the size may be a level deeper, but no more.
func TestListsCostTheSameOnASiteTenTimesTheSize(t *testing.T) {
	if t.Parallel(); testing.Short() {
		t.Skip("filling the databases is slow under the race detector")
	}
	small, large := grown(t, 300), grown(t, 3000)
	for _, r := range lists {
		few, many := pagesRead(small, r), pagesRead(large, r)
		if t.Logf("%s %s: %d pages, then %d", r.op, wire.Encode(r.body), few, many); few == 0 || many > 2*few+10 {
			t.Errorf("%s %s has grown", r.op, wire.Encode(r.body))
		}
	}
	for _, speak := range []bool{false, true} {
		if speak {
			large.do(wire.OpSay, wire.SayRequest{Channel: "game:g10", Text: "Do you remember this one?"})
		}
		if channels := ask[wire.Channels](large, wire.OpChannels, nil).Channels; len(channels) != maxChannels || (channels[1].ID == "game:g10") != speak {
			t.Errorf("%d channels are listed, the latest being %s", len(channels), channels[1].ID)
		}
	}
	for _, offset := range []int{-1, maxOffset + 1} {
		if code := large.code(wire.OpMatches, wire.MatchFilter{Offset: offset}); code != wire.BadRequest {
			t.Errorf("offset %d: got %q", offset, code)
		}
	}
}
