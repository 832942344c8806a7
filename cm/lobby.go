package cm

import "github.com/freedom-galaxy/fitg/cm/wire"

const (
	// lobbySubject takes the requests for which wire.Request.ForLobby holds.
	lobbySubject = "fitg.lobby"
	// The lobby's notices are pushed as if to one seat, so they keep their order.
	noticeGame, noticeSeat = "lobby", "notices"
)

// LobbyService connects the lobby, which takes no requests until Serve.
func (b *Bus) LobbyService() (*Service, error) {
	conn, err := b.connect("fitg lobby", func() {}) // Callers time out and ask again.
	if err != nil {
		return nil, err
	}
	return &Service{conn: conn, subjects: []string{lobbySubject}, stop: make(chan struct{})}, nil
}

func (c *Caller) sendToLobby(r wire.Request, answer func(wire.Reply)) {
	if c.clustered {
		answer(wire.Fail(wire.NotFound, "This server is a node of a cluster, which has no lobby. Play by seat link.").Reply())
		return
	}
	c.send(lobbySubject, r, answer)
}

// Notify sends a notice to every API.
func (s *Service) Notify(n *wire.Notice) { s.Push(noticeGame, noticeSeat, wire.Encode(n)) }

// Notices calls take with each encoded wire.Notice, and with nil when some may have been lost.
func (c *Caller) Notices(take func([]byte)) (stop func(), err error) {
	return c.Watch(noticeGame, noticeSeat, take)
}
