package lobby

import (
	"unicode/utf8"

	"github.com/freedom-galaxy/fitg/cm/wire"
)

const (
	maxSettings     = 64
	maxSettingKey   = 64
	maxSettingBytes = 8 << 10
)

func (t *turn) settings(id int64, publicOnly bool) []wire.UserSetting {
	return all[wire.UserSetting](t, `SELECT key, value, public FROM settings WHERE account_id = ? AND public >= ? ORDER BY key`, id, publicOnly)
}

func (t *turn) mySettings() (any, error) {
	return wire.UserSettings{Settings: t.settings(t.me.ID, false)}, nil
}

func (t *turn) putSetting(s *wire.UserSetting) (any, error) {
	switch {
	case s.Key == "" || utf8.RuneCountInString(s.Key) > maxSettingKey:
		return nil, wire.Fail(wire.BadRequest, "A key has 1 to %d characters.", maxSettingKey)
	case len(s.Value) > maxSettingBytes:
		return nil, wire.Fail(wire.TooLarge, "A value may be %d bytes at most.", maxSettingBytes)
	case !utf8.Valid(s.Value):
		return nil, wire.Fail(wire.BadRequest, "A value must be UTF-8.")
	case s.Value == nil || string(s.Value) == "null":
		t.exec(`DELETE FROM settings WHERE account_id = ? AND key = ?`, t.me.ID, s.Key)
		return wire.Empty{}, nil
	}
	t.exec(`INSERT OR REPLACE INTO settings VALUES (?, ?, ?, ?)`, t.me.ID, s.Key, string(s.Value), s.Public)
	return wire.Empty{}, t.atMost(maxSettings, "settings", `settings WHERE account_id = ?`, t.me.ID)
}

// atMost refuses a command that has taken a count of rows past its limit.
func (t *turn) atMost(most int, what, rows string, args ...any) error {
	if value[int](t, `SELECT count(*) FROM `+rows, args...) > most {
		return wire.Fail(wire.TooManyRequests, "There can be %d %s at most.", most, what)
	}
	return nil
}
