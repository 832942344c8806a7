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
	subject := lobbySubject
	if b.Node != "" {
		subject += "." + b.Node
	}
	return &Service{conn: conn, subjects: []string{subject}, stop: make(chan struct{})}, nil
}

// Notify sends a notice to every API.
func (s *Service) Notify(n *wire.Notice) { s.Push(noticeGame, noticeSeat, wire.Encode(n)) }

// Renotify tells every API that notices may have been lost.
func (s *Service) Renotify() { s.Push(noticeGame, noticeSeat, nil) }

// Notices calls take with each encoded wire.Notice, and with nil when some may have been lost.
func (c *Caller) Notices(take func([]byte)) (stop func(), err error) {
	return c.Watch(noticeGame, noticeSeat, take)
}
