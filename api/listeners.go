package api

import (
	"encoding/json"
	"maps"
	"slices"
	"sync"
	"time"

	"github.com/gorilla/websocket"

	"github.com/freedom-galaxy/fitg/cm/wire"
)

const (
	// rollCall is how often the lobby is told again of all who are listening.
	rollCall = 30 * time.Second
	// MaxAccountTokens is how many accounts' tokens a WebSocket can listen or subscribe with.
	MaxAccountTokens = 8
)

// listeners carries out the lobby's notices. One subscription serves all the
// sockets, so a listening one costs only its entries here.
type listeners struct {
	mu sync.Mutex
	// unsubscribe is nil until a socket first shows an account's token.
	unsubscribe func()
	roll        *time.Timer
	byAccount   map[int64][]*socket
	// bySession holds, by the token's hash, the sockets that get pushes on the strength of it.
	bySession map[string][]*socket
}

// signedIn is a socket's part of listeners, whose mutex guards it.
type signedIn struct {
	account  int64
	sessions []string
	ended    bool
	// due is what deliver has gathered for the socket so far.
	due []*wire.Notice
}

// hold notes a token before it is checked, so that no revocation can slip in between.
func (s *socket) hold(token string) *wire.Problem {
	if !wire.IsAccountToken(token) {
		return nil
	}
	l, session := &s.api.listeners, wire.TokenHash(token)
	l.mu.Lock()
	defer l.mu.Unlock()
	if l.unsubscribe == nil {
		var err error
		if l.unsubscribe, err = s.api.games.Notices(s.api.deliver); err != nil {
			return wire.Fail(wire.Unavailable, "The lobby cannot be followed just now. Try again.")
		}
		l.byAccount, l.bySession, l.roll = map[int64][]*socket{}, map[string][]*socket{}, time.AfterFunc(rollCall, s.api.callRoll)
	}
	switch {
	case slices.Contains(s.signedIn.sessions, session):
	case len(s.signedIn.sessions) == MaxAccountTokens:
		return wire.Fail(wire.TooManyRequests, "A connection may use %d accounts' tokens. Open another.", MaxAccountTokens)
	default:
		s.signedIn.sessions, l.bySession[session] = append(s.signedIn.sessions, session), append(l.bySession[session], s)
	}
	return nil
}

// listen replaces any account that the socket was listening as.
func (s *socket) listen(r wire.Request, answer func(wire.Reply)) {
	if problem := s.hold(r.Token); problem != nil {
		answer(problem.Reply())
		return
	}
	r.Op = wire.OpMe
	s.api.send(s.client, r, func(reply wire.Reply) {
		var me wire.Me
		if reply.Into(&me) == nil {
			s.api.listeners.mu.Lock()
			s.listenAs(me.ID)
			s.api.listeners.mu.Unlock()
		}
		answer(reply)
	})
}

// listenAs needs the mutex of listeners. Account 0 is nobody.
func (s *socket) listenAs(account int64) {
	l, was := &s.api.listeners, s.signedIn.account
	if account == was || s.signedIn.ended {
		return
	}
	var change wire.Attendance
	if s.signedIn.account = account; was != 0 && leave(l.byAccount, was, s) {
		change.Gone = []int64{was}
	}
	if account != 0 {
		l.byAccount[account], change.Here = append(l.byAccount[account], s), []int64{account}
	}
	s.api.attend(change)
}

// leave reports whether the socket was the last under its key.
func leave[Key comparable](sockets map[Key][]*socket, key Key, s *socket) bool {
	if sockets[key] = slices.DeleteFunc(sockets[key], func(other *socket) bool { return other == s }); len(sockets[key]) > 0 {
		return false
	}
	delete(sockets, key)
	return true
}

func (s *socket) signOut() {
	l := &s.api.listeners
	l.mu.Lock()
	defer l.mu.Unlock()
	s.listenAs(0)
	for _, session := range s.signedIn.sessions {
		leave(l.bySession, session, s)
	}
	s.signedIn = signedIn{ended: true}
}

func (a *API) attend(change wire.Attendance) {
	change.API = a.games.Name()
	a.games.Send(wire.Request{Op: wire.OpAttend, As: wire.Server, Body: wire.Encode(change)}, func(wire.Reply) {})
}

func (a *API) callRoll() {
	l := &a.listeners
	l.mu.Lock()
	defer l.mu.Unlock()
	if len(l.byAccount) > 0 {
		a.attend(wire.Attendance{Here: slices.Collect(maps.Keys(l.byAccount))})
	}
	if l.roll != nil {
		l.roll.Reset(rollCall)
	}
}

func (l *listeners) stop() {
	l.mu.Lock()
	defer l.mu.Unlock()
	if l.roll != nil {
		l.roll.Stop()
		l.roll = nil
		l.unsubscribe()
	}
}

// deliver gives each socket all its messages at once, so that they share a frame.
func (a *API) deliver(encoded []byte) {
	var notices []wire.Notice
	lost := json.Unmarshal(encoded, &notices) != nil
	l := &a.listeners
	l.mu.Lock()
	defer l.mu.Unlock()
	if lost { // It may have been a ban, so every account must show its token again.
		for _, sockets := range l.bySession {
			cut(sockets, websocket.CloseTryAgainLater, "messages were lost")
		}
		return
	}
	var hearers, signedOut []*socket
	for i := range notices {
		n := &notices[i]
		tell := func(sockets []*socket) {
			for _, s := range sockets {
				if s.signedIn.due = append(s.signedIn.due, n); len(s.signedIn.due) == 1 {
					hearers = append(hearers, s)
				}
			}
		}
		l.audience(n, tell)
		for _, session := range n.Cut {
			tell(l.bySession[session])
			signedOut = append(signedOut, l.bySession[session]...)
		}
	}
	for _, s := range hearers {
		s.out.add(s.signedIn.appendDue)
		s.signedIn.due = nil
	}
	cut(signedOut, websocket.ClosePolicyViolation, "signed out")
}

// audience visits the sockets of the accounts that a notice is for.
func (l *listeners) audience(n *wire.Notice, visit func([]*socket)) {
	if !n.AllBut {
		for _, account := range n.To {
			visit(l.byAccount[account])
		}
		return
	}
	for account, sockets := range l.byAccount {
		if !slices.Contains(n.To, account) {
			visit(sockets)
		}
	}
}

func (in *signedIn) appendDue(frame []byte) []byte {
	for _, n := range in.due {
		frame = append(append(frame, n.Message...), ',')
	}
	return frame[:len(frame)-1]
}

// cut closes sockets once the replies under way have gone, and does not wait long for that.
func cut(sockets []*socket, status int, reason string) {
	for _, s := range sockets {
		go s.closeGently(status, reason)
	}
}
