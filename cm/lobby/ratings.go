package lobby

import (
	"time"

	"github.com/freedom-galaxy/fitg/cm/lobby/glicko"
	"github.com/freedom-galaxy/fitg/cm/wire"
	"github.com/freedom-galaxy/fitg/engine"
)

const (
	// Each game is rated as a period of its own, and each ratingPeriod with none counts as an empty one.
	ratingPeriod = 7 * 24 * time.Hour
	nobody       = "nobody"
)

// report takes a game's result from a host's outbox, which may send it again. Only the first counts.
func (t *turn) report(r *engine.Result) (any, error) {
	if !t.exec(`UPDATE matches SET opened = 1, ended_at = ?1, winner = ?2, reason = ?3, rated = rated AND ?2 <> 'nobody'
		WHERE game_id = ?4 AND ended_at IS NULL`, t.At, r.Winner, r.Reason, t.Game) {
		return wire.Empty{}, nil
	}
	t.exec(`UPDATE entrants SET playing = 0 WHERE game_id = ?`, t.Game)
	if m, _ := t.match(t.Game); m.Rated {
		t.rate(&m)
	}
	// All that the spectators said is now the players' to read.
	t.exec(`INSERT OR IGNORE INTO members SELECT id, account_id, 0, 1 FROM channels, entrants WHERE id = ? AND last_seq > 0 AND game_id = ?`,
		channelOf(watchKind, t.Game), t.Game)
	t.closeRooms(`r.game_id = ?`, t.Game)
	t.pushMatch(t.Game)
	t.after(func() { t.lobby.forgetTurn(t.Game) })
	return wire.Empty{}, nil
}

func (t *turn) rate(m *wire.Match) {
	players := all[struct {
		ID, RatedAt int64
		Side        string
		glicko.Rating
	}](t, `SELECT id, rated_at, side, rating, deviation, volatility FROM entrants JOIN accounts ON id = account_id WHERE game_id = ?`, m.Game)
	for i, p := range players {
		players[i].Rating = p.Rested(float64(max(t.At-p.RatedAt, 0) / ratingPeriod.Milliseconds()))
	}
	for i, p := range players {
		game := glicko.Game{Opponent: players[len(players)-1-i].Rating}
		if p.Side == m.Winner {
			game.Score = 1
		}
		now := p.After(game)
		// Rounding hides the last bits, in which processors differ.
		t.exec(`UPDATE accounts SET rating = round(?, 4), deviation = round(?, 4), volatility = round(?, 8),
			rated_games = rated_games + 1, rated_at = ? WHERE id = ?`, now.Value, now.Deviation, now.Volatility, t.At, p.ID)
		t.exec(`UPDATE entrants SET rating_before = round(?), rating_after = ? WHERE game_id = ? AND side = ?`,
			p.Value, t.player(p.ID).Rating, m.Game, p.Side)
		const oneMore = ` ON CONFLICT DO UPDATE SET games = games + 1, wins = wins + excluded.wins`
		t.exec(`INSERT INTO tallies VALUES (?, ?, 1, ?)`+oneMore, m.Scenario, p.Side, int(game.Score))
		t.exec(`INSERT INTO records VALUES (?, ?, ?, 1, ?)`+oneMore, p.ID, m.Scenario, p.Side, int(game.Score))
		t.reindex(p.ID)
	}
}

func (t *turn) profile(r *wire.NameRequest) (any, error) {
	id, err := t.named(r.Name)
	if err != nil {
		return nil, err
	}
	p := value[wire.Profile](t, `SELECT `+playerColumns+`, created_at FROM players AS p WHERE id = ?`, id)
	p.Records = all[wire.SideRecord](t, `SELECT scenario, side, games, wins FROM records WHERE account_id = ? ORDER BY scenario, side`, id)
	p.Settings = t.settings(id, true)
	return p, nil
}

func (t *turn) leaderboard(r *wire.LeaderboardRequest) (any, error) {
	who := `rated_games > 0`
	if r.Established {
		who = `NOT provisional`
	}
	players, more, err := page[wire.Player](t, r.Offset,
		`SELECT `+playerColumns+` FROM players AS p WHERE `+who+` AND banned_until <= ? ORDER BY rating DESC`, t.At)
	return wire.Leaderboard{Players: players, More: more}, err
}

func (t *turn) winRates() (any, error) {
	return wire.WinRates{Records: all[wire.SideRecord](t, `SELECT scenario, side, games, wins FROM tallies ORDER BY scenario, side`)}, nil
}
