package lobby

import (
	"net/http"
	"time"

	"github.com/freedom-galaxy/fitg/cm"
	"github.com/freedom-galaxy/fitg/cm/wire"
	"github.com/freedom-galaxy/fitg/engine"
)

const rebel, imperial = "rebel", "imperial"

var enemies = map[string]string{rebel: imperial, imperial: rebel}

// reopenAfter is how long a host has to confirm a game before it is asked again.
const reopenAfter = 3 * time.Second

const matchQuery = `SELECT m.game_id, m.origin, m.scenario, m.ruleset, m.pace, m.public, m.rated, m.started_at,
	coalesce(m.ended_at, 0), coalesce(m.winner, ''), coalesce(m.reason, ''),
	(SELECT json_group_array(json_object('side', side, 'name', name, 'rating_before', rating_before, 'rating_after', rating_after))
		FROM entrants JOIN accounts ON id = account_id WHERE game_id = m.game_id)
	FROM matches AS m `

func (t *turn) match(game string) (wire.Match, error) {
	m, found := one[wire.Match](t, matchQuery+`WHERE m.game_id = ?`, game)
	if !found {
		return m, wire.Fail(wire.NotFound, "No account plays in a game %.40q.", game)
	}
	return m, nil
}

// seatIn returns an account's side in a game, or "".
func (t *turn) seatIn(game string, id int64) string {
	return value[string](t, `SELECT side FROM entrants WHERE account_id = ? AND game_id = ?`, id, game)
}

func (t *turn) opponentIn(game string, id int64) int64 {
	return value[int64](t, `SELECT account_id FROM entrants WHERE game_id = ? AND account_id <> ?`, game, id)
}

// sideFor gives a player the side that they wish for, or else leaves the other theirs, or else draws lots.
func (t *turn) sideFor(wish, othersWish string) string {
	switch {
	case wish != wire.AnySide:
		return wish
	case othersWish != wire.AnySide:
		return enemies[othersWish]
	}
	return [...]string{rebel, imperial}[t.random().IntN(2)]
}

// start records a game between two accounts, the first on a given side, and takes both out of the pool.
func (t *turn) start(origin string, terms wire.Opening, first int64, side string, second int64) (game string) {
	game = t.newID()
	t.addMatch(game, origin, terms)
	t.seat(game, side, first)
	t.seat(game, enemies[side], second)
	t.withdraw(first)
	t.withdraw(second)
	t.pushMatch(game)
	return game
}

func (t *turn) addMatch(game, origin string, terms wire.Opening) {
	if t.exec(`INSERT OR IGNORE INTO matches (game_id, origin, scenario, ruleset, pace, public, rated, started_at) VALUES (?, ?, ?, ?, ?, ?, ?, ?)`,
		game, origin, terms.Scenario, terms.Ruleset, terms.Pace, terms.Public, terms.Rated, t.At) {
		t.open(game, terms)
	}
}

func (t *turn) seat(game, side string, id int64) {
	t.exec(`INSERT INTO entrants (game_id, side, account_id, rating_before, started_at, playing)
		SELECT game_id, ?, id, shown_rating, started_at, playing FROM players, matches WHERE id = ? AND game_id = ?`, side, id, game)
	t.addChannel(gameKind, game, "", id)
	t.exit(channelOf(watchKind, game), id)
}

func (t *turn) pushMatch(game string) {
	m, _ := t.match(game)
	t.push(wire.OpMatch, m, all[int64](t, `SELECT account_id FROM entrants WHERE game_id = ?`, game)...)
}

func openRequest(game string, terms wire.Opening) wire.Request {
	return wire.Request{Op: wire.OpOpen, Game: game, As: wire.Server, Body: wire.Encode(terms)}
}

// open asks a host for the game.
func (t *turn) open(game string, terms wire.Opening) {
	l := t.lobby
	t.after(func() {
		l.games.Send(openRequest(game, terms), func(reply wire.Reply) {
			switch err := reply.Into(&wire.Empty{}); {
			case err == nil:
				l.submit(l.own(opOpened, game, nil))
			case reply.Status != http.StatusTooManyRequests && reply.Status != http.StatusServiceUnavailable:
				l.submit(l.own(wire.OpReport, game, engine.Result{Winner: nobody, Reason: "The game could not be started. " + err.Error()}))
			}
		})
	})
}

func (t *turn) opened() (any, error) {
	t.exec(`UPDATE matches SET opened = 1 WHERE game_id = ?`, t.Game)
	return wire.Empty{}, nil
}

type unopenedMatch struct {
	Game string
	wire.Opening
}

func (t *turn) unopened(where string, args ...any) []unopenedMatch {
	return all[unopenedMatch](t, `SELECT game_id, scenario, ruleset, pace, public, rated FROM matches WHERE NOT opened AND `+where, args...)
}

func (t *turn) reopen() {
	for _, m := range t.unopened(`started_at < ? LIMIT ?`, t.At-reopenAfter.Milliseconds(), pageRows) {
		t.open(m.Game, m.Opening)
	}
}

// passOn sends a game's request to its host, in the name of the caller's seat.
func (t *turn) passOn(call *cm.Call) (any, error) {
	r := call.Request
	if r.Token, r.As = "", t.seatIn(r.Game, t.me.ID); r.As == "" {
		r.As = wire.Spectator
	} else if r.Op == wire.OpAct || r.Op == wire.OpOptions {
		t.visit(t.me.ID).actedAt = t.At
		t.lobby.cancelAlert(r.Game, t.me.ID)
	}
	l := t.lobby
	t.after(func() {
		l.games.Send(r, func(reply wire.Reply) {
			if reply.Status != http.StatusNotFound {
				call.Reply(reply)
				return
			}
			l.submit(&job{l.command(&call.Request, nil), func(t *turn) (any, error) { return t.passAgain(r, call.Reply) }, call.Reply})
		})
	})
	return nil, nil
}

// passAgain is for a request that found no game. It may have overtaken the opening, as it can while a lease moves.
func (t *turn) passAgain(r wire.Request, answer func(wire.Reply)) (any, error) {
	games, unopened := t.lobby.games, t.unopened(`game_id = ?`, r.Game)
	t.after(func() {
		if len(unopened) == 0 {
			games.Send(r, answer) // The game may have opened since.
			return
		}
		games.Send(openRequest(r.Game, unopened[0].Opening), func(opened wire.Reply) {
			if opened.Status != http.StatusOK {
				answer(opened)
				return
			}
			games.Send(r, answer)
		})
	})
	return nil, nil
}

// claim takes the summary that the host gave the bearer of a seat's token.
func (t *turn) claim(s *wire.Summary) (any, error) {
	holder := value[int64](t, `SELECT account_id FROM entrants WHERE game_id = ? AND side = ?`, t.Game, s.Seat)
	switch {
	case holder == t.me.ID:
		return t.match(t.Game)
	case holder != 0:
		return nil, wire.Fail(wire.Conflict, "Another account has claimed that seat.")
	case t.seatIn(t.Game, t.me.ID) != "":
		return nil, wire.Fail(wire.Conflict, "You hold the other seat of that game.")
	}
	terms := wire.Opening{Scenario: s.Scenario, Ruleset: s.Ruleset, Pace: wire.Pace{Mode: wire.Untimed}, Public: s.Public}
	if s.Clock != nil {
		terms.Pace = s.Clock.Pace
	}
	t.addMatch(t.Game, "claim", terms)
	t.seat(t.Game, s.Seat, t.me.ID)
	t.pushMatch(t.Game)
	return t.match(t.Game)
}

func (t *turn) getMatch() (any, error) {
	m, err := t.match(t.Game)
	if err == nil && !m.Public && t.seatIn(t.Game, t.me.ID) == "" {
		return nil, wire.Fail(wire.Forbidden, "That game is private.")
	}
	return m, err
}

// listMatches has a query for each kind of filter, so that each follows an index.
func (t *turn) listMatches(f *wire.MatchFilter) (any, error) {
	if err := oneOf("state", f.State, "playing", "ended"); err != nil {
		return nil, err
	}
	query, indexed, args := matchQuery+`WHERE m.public`, "m", []any{}
	if f.Name != "" {
		id, err := t.named(f.Name)
		if err != nil {
			return nil, err
		}
		query, indexed, args = matchQuery+`JOIN entrants AS e USING (game_id) WHERE e.account_id = ? AND (m.public OR ?)`, "e", []any{id, id == t.me.ID}
	}
	if f.State != "" {
		query, args = query+` AND `+indexed+`.playing = ?`, append(args, f.State == "playing")
	}
	matches, more, err := page[wire.Match](t, f.Offset, query+` ORDER BY `+indexed+`.started_at DESC`, args...)
	return wire.Matches{Matches: matches, More: more}, err
}
