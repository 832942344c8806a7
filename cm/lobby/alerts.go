package lobby

import (
	"time"

	"github.com/freedom-galaxy/fitg/cm/wire"
)

// quietSpell is how long after their last action a player is taken to be still at the board.
const quietSpell = 2 * time.Minute

// alert is a webhook call that is due unless its player acts first. An open tab does not count.
type alert struct {
	wire.Turn
	account, due int64
}

// waiting hears from a host that the decision has passed to a person.
func (t *turn) waiting(turn *wire.Turn) (any, error) {
	delete(t.lobby.alerts, t.Game)
	id, found := one[int64](t, `SELECT account_id FROM entrants WHERE game_id = ? AND side = ?`, t.Game, turn.Seat)
	if !found {
		return wire.Empty{}, nil
	}
	turn.Opponent = t.player(t.opponentIn(t.Game, id)).Name
	t.push(wire.OpTurn, turn, id)
	a := &alert{Turn: *turn, account: id}
	if v := t.lobby.visitors[id]; v != nil {
		a.due = v.actedAt + quietSpell.Milliseconds()
	}
	t.lobby.alerts[t.Game] = a
	return wire.Empty{}, nil
}

func (l *Lobby) cancelAlert(game string, account int64) {
	if a := l.alerts[game]; a != nil && a.account == account {
		delete(l.alerts, game)
	}
}

func (t *turn) sendAlerts() {
	for game, a := range t.lobby.alerts {
		if a.due > t.At {
			continue
		}
		delete(t.lobby.alerts, game)
		to, found := one[struct {
			Name string
			Hook wire.Webhook
		}](t, `SELECT name, webhook FROM accounts WHERE id = ? AND webhook IS NOT NULL AND banned_until <= ?`, a.account, t.At)
		if found {
			t.after(func() { t.lobby.background.Go(func() { t.lobby.callWebhook(to.Hook, to.Name, &a.Turn) }) })
		}
	}
}
