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
	if b.Node != "" {
		return b.service("fitg lobby", lobbySubject+"."+b.Node)
	}
	return b.service("fitg lobby", lobbySubject)
}

// Notify sends notices to every API, in as few messages as will hold them.
func (s *Service) Notify(notices []wire.Notice) {
	encoded := wire.Encode(notices)
	if half := len(notices) / 2; int64(len(encoded)+envelopeBytes) > s.link.conn.MaxPayload() && half > 0 {
		s.Notify(notices[:half])
		s.Notify(notices[half:])
	} else if len(notices) > 0 {
		s.Push(noticeGame, noticeSeat, string(encoded))
	}
}

// Renotify tells every API that notices may have been lost.
func (s *Service) Renotify() { s.Push(noticeGame, noticeSeat, "") }

// Notices calls take with each encoded list of wire.Notice, and with nil when some may have been lost.
func (c *Caller) Notices(take func([]byte)) (stop func(), err error) {
	return c.Watch(noticeGame, noticeSeat, take)
}
