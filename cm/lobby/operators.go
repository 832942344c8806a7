package lobby

import (
	"time"

	"github.com/freedom-galaxy/fitg/cm/wire"
)

// longestSanction is a hundred years, in seconds.
const longestSanction = 100 * 365 * 24 * 60 * 60

func (t *turn) census() (any, error) {
	c := value[wire.Census](t, `SELECT 0, (SELECT count(*) FROM rooms AS r WHERE `+openRooms+`), registration_open, announcement FROM site`)
	for _, v := range t.lobby.visitors {
		if v.online(t.At) {
			c.Players++
		}
	}
	return c, nil
}

// sanction stores a ban or a mute with a statement that takes its end, its reason and the account.
func (t *turn) sanction(s *wire.Sanction, update string) (id, until int64, err error) {
	if id, err = t.named(s.Name); err != nil {
		return 0, 0, err
	}
	switch s.Reason, err = line("reason", s.Reason, maxReason); {
	case s.Seconds < 0 || s.Seconds > longestSanction:
		err = wire.Fail(wire.BadRequest, "A ban or mute lasts from a second to a hundred years, or for good.")
	case s.Lift:
		s.Reason = ""
	case s.Seconds == 0:
		until = forever
	default:
		until = t.At + s.Seconds*time.Second.Milliseconds()
	}
	t.exec(update, until, s.Reason, id)
	return id, until, err
}

// ban leaves the account's tokens in place, so that their bearer is told why they do not work.
func (t *turn) ban(s *wire.Sanction) (any, error) {
	id, until, err := t.sanction(s, `UPDATE accounts SET banned_until = ?, ban_reason = ? WHERE id = ?`)
	if err == nil && !s.Lift {
		t.cut(all[string](t, `SELECT token_hash FROM sessions WHERE account_id = ?`, id), sanctioned(wire.Banned, until, s.Reason))
		t.evict(id)
	}
	return wire.Empty{}, err
}

func (t *turn) mute(s *wire.Sanction) (any, error) {
	_, _, err := t.sanction(s, `UPDATE accounts SET muted_until = ?, mute_reason = ? WHERE id = ?`)
	return wire.Empty{}, err
}

func (t *turn) resetPassword(p *proof) (any, error) {
	id, err := t.named(p.Name)
	t.exec(`UPDATE accounts SET password = ? WHERE id = ?`, p.Password, id)
	t.revoke(`account_id = ?`, id)
	return wire.Empty{}, err
}

func (t *turn) announce(a *wire.Announcement) (_ any, err error) {
	a.Text, err = paragraph("announcement", a.Text, maxMessage)
	t.exec(`UPDATE site SET announcement = ?`, a.Text)
	t.notify(wire.Notice{AllBut: true}, wire.OpAnnouncement, a)
	return wire.Empty{}, err
}

func (t *turn) setRegistration(r *wire.RegistrationRequest) (any, error) {
	t.exec(`UPDATE site SET registration_open = ?`, r.Open)
	return wire.Empty{}, nil
}
