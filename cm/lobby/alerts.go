package lobby

import (
	"sync"
	"sync/atomic"
	"time"

	"github.com/freedom-galaxy/fitg/cm/wire"
)

const (
	// quietSpell is how long after their last action a player is taken to be still at the board.
	quietSpell = 2 * time.Minute
	// maxCalls is how many webhooks are called at once. The other alerts wait, one for each game at most.
	maxCalls = 64
)

// alert is a webhook call that is due unless its player acts first. An open tab does not count.
type alert struct {
	wire.Turn
	account, due int64
	// seq is the seat's latest update as the decision passed to it, or 0 until its host has said.
	seq atomic.Int64
}

// waiting hears from a host that the decision has passed to a person.
func (t *turn) waiting(turn *wire.Turn) (any, error) {
	l := t.lobby
	// What is done with a seat's own token does not pass through the lobby, which learns of it only now.
	if last := l.deciding[t.Game]; last != 0 {
		t.visit(last).actedAt = t.At
	}
	l.forgetTurn(t.Game)
	player, found := one[struct {
		ID     int64
		Hooked bool
	}](t, `SELECT id, webhook IS NOT NULL FROM entrants JOIN accounts ON id = account_id WHERE game_id = ? AND side = ?`, t.Game, turn.Seat)
	if !found {
		return wire.Empty{}, nil
	}
	turn.Opponent = t.player(t.opponentIn(t.Game, player.ID)).Name
	if t.push(wire.OpTurn, turn, player.ID); !player.Hooked {
		return wire.Empty{}, nil
	}
	a := &alert{Turn: *turn, account: player.ID}
	if v := l.visitors[player.ID]; v != nil {
		a.due = v.actedAt + quietSpell.Milliseconds()
	}
	l.alerts[t.Game], l.deciding[t.Game] = a, player.ID
	t.after(func() {
		l.games.Send(a.summary(), func(reply wire.Reply) {
			var game wire.Summary
			_ = reply.Into(&game) // With no seq, the alert is sent for as long as it is the seat's turn.
			a.seq.Store(int64(game.Seq))
		})
	})
	return wire.Empty{}, nil
}

func (a *alert) summary() wire.Request {
	return wire.Request{Op: wire.OpSummary, Game: a.Game, As: a.Seat}
}

func (l *Lobby) forgetTurn(game string) {
	delete(l.alerts, game)
	delete(l.deciding, game)
}

func (l *Lobby) cancelAlert(game string, account int64) {
	if a := l.alerts[game]; a != nil && a.account == account {
		delete(l.alerts, game)
	}
}

func (t *turn) sendAlerts() {
	l := t.lobby
	for game, a := range l.alerts {
		if a.due > t.At || !l.calls.begin(a.account) {
			continue
		}
		delete(l.alerts, game)
		to, found := one[struct {
			Name string
			Hook wire.Webhook
		}](t, `SELECT name, webhook FROM accounts WHERE id = ? AND webhook IS NOT NULL AND banned_until <= ?`, a.account, t.At)
		l.background.Go(func() {
			defer l.calls.end(a.account)
			if found && !l.overtaken(a) {
				l.callWebhook(to.Hook, to.Name, &a.Turn)
			}
		})
	}
}

// overtaken asks the host whether the seat has acted after all, with whichever token.
func (l *Lobby) overtaken(a *alert) bool {
	var game wire.Summary
	if l.games.Call(l.ctx, a.summary()).Into(&game) != nil {
		return false // An alert too many is better than one too few.
	}
	seq := a.seq.Load()
	return game.WaitingFor != a.Seat || seq != 0 && int64(game.Seq) > seq
}

// calls holds the accounts whose webhooks are being called. Each has one call at a time, so a slow one delays no other's.
type calls struct {
	mu       sync.Mutex
	accounts map[int64]bool
}

func (c *calls) begin(account int64) bool {
	c.mu.Lock()
	defer c.mu.Unlock()
	if len(c.accounts) == maxCalls || c.accounts[account] {
		return false
	}
	if c.accounts == nil {
		c.accounts = map[int64]bool{}
	}
	c.accounts[account] = true
	return true
}

func (c *calls) end(account int64) {
	c.mu.Lock()
	defer c.mu.Unlock()
	delete(c.accounts, account)
}
