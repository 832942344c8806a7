package lobby

import (
	"encoding/json"
	"errors"
	"fmt"
	"math/rand/v2"
	"runtime/debug"

	"github.com/freedom-galaxy/fitg/cm"
	"github.com/freedom-galaxy/fitg/cm/wire"
	"github.com/freedom-galaxy/fitg/engine"
)

// Command is the only way in which lobby.db changes. It carries its own time
// and luck, and no password or token, so the same commands in the same order
// give the same rows anywhere.
type Command struct {
	Op wire.Op `json:"op"`
	// Session is the hash of the caller's token.
	Session string          `json:"session,omitempty"`
	Game    string          `json:"game,omitempty"`
	Body    json.RawMessage `json:"body,omitempty"`
	// At is in milliseconds since 1970.
	At   int64       `json:"at"`
	Seed engine.Seed `json:"seed"`
}

// The commands that only the lobby itself gives.
const (
	opOpened  wire.Op = "opened"
	opPair    wire.Op = "pair"
	opDismiss wire.Op = "dismiss"
	opExpire  wire.Op = "expire"
)

// A handler returns the body of its reply, a whole wire.Reply, or nil if it
// answers by itself. If it returns an error, its changes and effects are dropped.
type handler func(*turn) (any, error)

var handlers = map[wire.Op]handler{
	wire.OpRegister: with((*turn).register), wire.OpLogin: with((*turn).login), wire.OpMe: (*turn).describeMe,
	wire.OpLogout: with((*turn).logout), wire.OpRename: with((*turn).rename),
	wire.OpChangePassword: with((*turn).changePassword), wire.OpDeleteMe: with((*turn).deleteMe),
	wire.OpSettings: (*turn).mySettings, wire.OpPutSetting: with((*turn).putSetting), wire.OpSetWebhook: with((*turn).setWebhook),

	wire.OpSetPresence: with((*turn).setPresence), wire.OpAttend: with((*turn).attend), wire.OpFriends: (*turn).myFriends,
	wire.OpBefriend: about((*turn).befriend), wire.OpUnfriend: about((*turn).unfriend),
	wire.OpBlock: about((*turn).block), wire.OpUnblock: about((*turn).unblock),

	wire.OpRooms: with((*turn).listRooms), wire.OpRoom: with((*turn).getRoom), wire.OpHostRoom: with((*turn).hostRoom),
	wire.OpJoinRoom: with((*turn).joinRoom), wire.OpLeaveRoom: with((*turn).leaveRoom), wire.OpKick: with((*turn).kick),
	wire.OpLockRoom: with((*turn).lockRoom), wire.OpReady: with((*turn).ready), wire.OpInvite: with((*turn).invite),
	wire.OpRematch: with((*turn).rematch),

	wire.OpChannels: (*turn).myChannels, wire.OpHistory: with((*turn).history), wire.OpSay: with((*turn).say),
	wire.OpMarkRead: with((*turn).markRead), wire.OpPrivateChat: about((*turn).privateChat), wire.OpGroupChat: with((*turn).groupChat),
	wire.OpAddToChat: with((*turn).addToChat), wire.OpLeaveChat: with((*turn).leaveChat), wire.OpWatch: with((*turn).watch),

	wire.OpPool: (*turn).myPool, wire.OpSeek: with((*turn).seek), wire.OpLeavePool: with((*turn).leavePool),
	wire.OpChallenge: about((*turn).challenge), wire.OpAnswer: with((*turn).answerChallenge),
	opPair: with((*turn).pair), opDismiss: with((*turn).dismiss), opExpire: (*turn).expire,

	wire.OpMatch: (*turn).getMatch, wire.OpMatches: with((*turn).listMatches), wire.OpClaim: with((*turn).claim),
	opOpened: (*turn).opened, wire.OpReport: with((*turn).report), wire.OpWaiting: with((*turn).waiting),
	wire.OpProfile: with((*turn).profile), wire.OpLeaderboard: with((*turn).leaderboard), wire.OpWinRates: (*turn).winRates,

	wire.OpCensus: (*turn).census, wire.OpBan: with((*turn).ban), wire.OpMute: with((*turn).mute),
	wire.OpAddAccount: with((*turn).addAccount), wire.OpResetPassword: with((*turn).resetPassword),
	wire.OpAnnounce: with((*turn).announce), wire.OpRegistration: with((*turn).setRegistration),
}

// with gives a handler its command's body.
func with[Body any](handle func(*turn, *Body) (any, error)) handler {
	return func(t *turn) (any, error) {
		var body Body
		if problem := wire.Decode(t.Body, &body); problem != nil {
			return nil, problem
		}
		return handle(t, &body)
	}
}

// about gives a handler the other account that its command names.
func about(handle func(*turn, int64) (any, error)) handler {
	return with(func(t *turn, r *wire.NameRequest) (any, error) {
		other, err := t.named(r.Name)
		if err != nil {
			return nil, err
		}
		if other == t.me.ID {
			return nil, wire.Fail(wire.BadRequest, "That is your own name.")
		}
		return handle(t, other)
	})
}

// turn is one command being applied.
type turn struct {
	*Command
	*database
	lobby *Lobby
	// me is the caller's account. Its ID is 0 if there is none.
	me      caller
	notices []wire.Notice
	effects []func()
	dice    *rand.Rand
	// indexed says that the command has changed the pool's index.
	indexed bool
	// wrote says, in a cluster, that it has changed rows.
	wrote bool
}

// after runs an effect once the command has been committed.
func (t *turn) after(effect func()) { t.effects = append(t.effects, effect) }

func (t *turn) random() *rand.Rand {
	if t.dice == nil {
		t.dice = rand.New(rand.NewChaCha8(t.Seed))
	}
	return t.dice
}

func (t *turn) newID() string { return wire.GameIDFrom(t.random()) }

func (t *turn) notify(n wire.Notice, op wire.Op, body any) {
	n.Message = wire.Encode(wire.Message{Op: op, Body: wire.Encode(body)})
	t.notices = append(t.notices, n)
}

// push sends a message to those of some accounts that are listening.
func (t *turn) push(op wire.Op, body any, to ...int64) {
	if len(to) > 0 {
		t.notify(wire.Notice{To: to}, op, body)
	}
}

// apply runs a batch in one transaction, in which a command that fails does so alone.
func (l *Lobby) apply(batch []*job) {
	turns, replies := make([]turn, len(batch)), make([]wire.Reply, len(batch))
	l.db.exec(`BEGIN`)
	for i, j := range batch {
		turns[i] = turn{Command: &j.Command, database: l.db, lobby: l}
		replies[i] = turns[i].attempt(j.handler)
	}
	l.replicate(turns)
	l.db.exec(`COMMIT`)
	lost := l.db.take()
	refusal := cm.Elsewhere
	if lost != nil && !errors.Is(lost, refusal) {
		l.Log.Error("the lobby cannot commit", "error", lost)
		refusal = storageFailed()
	}
	if lost != nil {
		l.db.exec(`ROLLBACK`)
		_ = l.db.take() // SQLite may have rolled back already.
		l.stale = true
		for _, j := range batch {
			j.answer(refusal.Reply())
		}
		return
	}
	var notices []wire.Notice
	for i := range turns {
		notices = append(notices, turns[i].notices...)
	}
	l.service.Notify(notices)
	for i, j := range batch {
		if l.committed != nil && j.handler == nil {
			l.committed(j.Command)
		}
		for _, effect := range turns[i].effects {
			effect()
		}
		if replies[i].Status != 0 {
			j.answer(replies[i])
		}
	}
}

func storageFailed() *wire.Problem {
	return wire.Fail(wire.StorageFailed, "The lobby cannot read or save just now. Send the same request again.")
}

// attempt leaves an error in the database only if the whole transaction is lost.
func (t *turn) attempt(handle handler) wire.Reply {
	if t.exec(`SAVEPOINT command`); t.err != nil {
		return wire.Reply{}
	}
	defer t.exec(`RELEASE command`)
	before := t.changes()
	body, err := t.handle(handle)
	wrote := t.changes() != before
	if failed := t.take(); failed != nil {
		t.lobby.Log.Error("a lobby command failed", "op", t.Op, "error", failed)
		err = storageFailed()
	}
	if err != nil {
		t.exec(`ROLLBACK TO command`)
		t.notices, t.effects, t.lobby.stale = nil, nil, t.lobby.stale || t.indexed
		return t.lobby.explain(t.Op, err)
	}
	t.wrote = wrote
	return replyOf(body)
}

func (t *turn) handle(handle handler) (body any, err error) {
	defer func() {
		if p := recover(); p != nil {
			err = fmt.Errorf("panic: %v\n%s", p, debug.Stack())
		}
	}()
	if t.lobby.stale {
		t.rebuildIndex()
	}
	if err := t.authenticate(); err != nil {
		return nil, err
	}
	if handle == nil {
		handle = handlers[t.Op]
	}
	return handle(t)
}

func replyOf(body any) wire.Reply {
	if reply, whole := body.(wire.Reply); whole || body == nil {
		return reply
	}
	return wire.OK(body)
}

func (l *Lobby) explain(op wire.Op, err error) wire.Reply {
	if problem, ok := errors.AsType[*wire.Problem](err); ok {
		return problem.Reply()
	}
	l.Log.Error("a lobby request failed", "op", op, "error", err)
	return wire.Fail(wire.Internal, "The server met a fault of its own. Nothing has changed.").Reply()
}
