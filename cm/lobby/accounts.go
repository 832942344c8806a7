package lobby

import (
	"time"

	"github.com/freedom-galaxy/fitg/cm/lobby/glicko"
	"github.com/freedom-galaxy/fitg/cm/wire"
)

const (
	sessionLife = 90 * 24 * time.Hour
	// maxSessions is how many tokens an account holds before a new one revokes the oldest.
	maxSessions = 32
)

// playerColumns reads a wire.Player from the view players.
const playerColumns = `p.name, p.shown_rating, p.provisional, p.rated_games`

// caller is the account that gives a command.
type caller struct {
	ID          int64
	Name        string
	BannedUntil int64
	BanReason   string
	MutedUntil  int64
}

// proof is what an errand has made of passwords and a token: their hashes.
type proof struct {
	Name        string `json:"name,omitempty"`
	Password    string `json:"password"`
	NewPassword string `json:"new_password,omitempty"`
	TokenHash   string `json:"token_hash,omitempty"`
}

func signInFirst() *wire.Problem {
	return wire.Fail(wire.Unauthorized, "Sign in, and send the account's token.")
}

func (t *turn) authenticate() error {
	if t.Session == "" {
		return nil
	}
	t.me = value[caller](t, `SELECT a.id, a.name, a.banned_until, a.ban_reason, a.muted_until
		FROM sessions AS s JOIN accounts AS a ON a.id = s.account_id WHERE s.token_hash = ? AND s.expires_at > ?`, t.Session, t.At)
	if t.me.ID == 0 {
		return signedOut()
	}
	return t.checkBan(&t.me)
}

func signedOut() *wire.Problem {
	return wire.Fail(wire.Unauthorized, "That token has expired or been revoked. Sign in again.")
}

func (t *turn) checkBan(c *caller) error {
	if c.BannedUntil > t.At {
		return sanctioned(wire.Banned, c.BannedUntil, c.BanReason)
	}
	return nil
}

func (t *turn) named(name string) (int64, error) {
	id, found := one[int64](t, `SELECT id FROM accounts WHERE folded = ?`, fold(name))
	if !found {
		return 0, wire.Fail(wire.NotFound, "There is no player %.40q.", name)
	}
	return id, nil
}

func (t *turn) player(id int64) wire.Player {
	return value[wire.Player](t, `SELECT `+playerColumns+` FROM players AS p WHERE id = ?`, id)
}

// freeName returns a name as it would be shown, unless it is another account's.
func (t *turn) freeName(name string) (string, error) {
	name, err := tidyName(name)
	if holder, _ := t.named(name); err == nil && holder != 0 && holder != t.me.ID {
		err = wire.Fail(wire.NameTaken, "The name %q is taken.", name)
	}
	return name, err
}

func (t *turn) mayRegister(name string) error {
	if !value[bool](t, `SELECT registration_open FROM site`) {
		return wire.Fail(wire.RegistrationClosed, "This server takes no new accounts. Ask its operator for one.")
	}
	_, err := t.freeName(name)
	return err
}

func (t *turn) register(p *proof) (any, error) {
	if err := t.mayRegister(p.Name); err != nil {
		return nil, err
	}
	if _, err := t.addAccount(p); err != nil {
		return nil, err
	}
	return t.login(p)
}

func (t *turn) addAccount(p *proof) (any, error) {
	name, err := t.freeName(p.Name)
	if err != nil {
		return nil, err
	}
	start := glicko.Unrated
	t.enter(lobbyChannel, value[int64](t, `INSERT INTO accounts (name, folded, password, created_at, rating, deviation, volatility)
		VALUES (?, ?, ?, ?, ?, ?, ?) RETURNING id`, name, fold(name), p.Password, t.At, start.Value, start.Deviation, start.Volatility))
	return wire.Empty{}, nil
}

// login compares hashes again, since the password may have changed while the errand was checking it.
func (t *turn) login(p *proof) (any, error) {
	account, found := one[caller](t, `SELECT id, name, banned_until, ban_reason FROM accounts WHERE folded = ? AND password = ?`,
		fold(p.Name), p.Password)
	if !found {
		return nil, wrongPassword()
	}
	in := wire.SignedIn{Name: account.Name, ExpiresAt: t.At + sessionLife.Milliseconds()}
	t.exec(`INSERT INTO sessions (token_hash, account_id, created_at, expires_at) VALUES (?, ?, ?, ?)`, p.TokenHash, account.ID, t.At, in.ExpiresAt)
	t.revoke(`id IN (SELECT id FROM sessions WHERE account_id = ? ORDER BY id DESC LIMIT -1 OFFSET ?)`, account.ID, maxSessions)
	return in, t.checkBan(&account)
}

// revoke deletes sessions, and closes the connections that use them.
func (t *turn) revoke(where string, args ...any) bool {
	return t.cut(all[string](t, `DELETE FROM sessions WHERE `+where+` RETURNING token_hash`, args...), signedOut())
}

func (t *turn) cut(sessions []string, why *wire.Problem) bool {
	if len(sessions) > 0 {
		t.notify(wire.Notice{Cut: sessions}, wire.OpSignedOut, why)
	}
	return len(sessions) > 0
}

func (t *turn) logout(r *wire.LogoutRequest) (any, error) {
	if !t.revoke(`account_id = ?1 AND (?2 OR id = ?3 OR ?3 = 0 AND token_hash = ?4)`, t.me.ID, r.Everywhere, r.Session, t.Session) {
		return nil, wire.Fail(wire.NotFound, "You have no session %d.", r.Session)
	}
	return wire.Empty{}, nil
}

func (t *turn) account() wire.Me {
	me := value[wire.Me](t, `SELECT `+playerColumns+`, id, created_at, iif(muted_until > ?, muted_until, 0), webhook
		FROM players AS p WHERE id = ?`, t.At, t.me.ID)
	me.Sessions = all[wire.SignIn](t, `SELECT id, created_at, expires_at, token_hash = ? FROM sessions WHERE account_id = ? ORDER BY id`,
		t.Session, t.me.ID)
	me.WebhookHosts = append([]string{}, t.lobby.WebhookHosts...)
	return me
}

func (t *turn) describeMe() (any, error) { return t.account(), nil }

func (t *turn) rename(r *wire.NameRequest) (any, error) {
	name, err := t.freeName(r.Name)
	if err == nil {
		err = t.maySpeak()
	}
	if err != nil {
		return nil, err
	}
	t.exec(`UPDATE accounts SET name = ?, folded = ? WHERE id = ?`, name, fold(name), t.me.ID)
	t.pushFriends(t.related(t.me.ID)...)
	return t.account(), nil
}

func (t *turn) changePassword(p *proof) (any, error) {
	if !t.exec(`UPDATE accounts SET password = ? WHERE id = ? AND password = ?`, p.NewPassword, t.me.ID, p.Password) {
		return nil, wrongPassword()
	}
	t.revoke(`account_id = ? AND token_hash <> ?`, t.me.ID, t.Session)
	return wire.Empty{}, nil
}

// deleteMe leaves matches and challenges in the record, with nobody in the account's place.
func (t *turn) deleteMe(p *proof) (any, error) {
	if value[bool](t, `SELECT 1 FROM entrants AS e JOIN matches USING (game_id) WHERE account_id = ? AND e.playing = 1 AND rated`, t.me.ID) {
		return nil, wire.Fail(wire.Conflict, "Finish or resign your rated games first.")
	}
	related := t.related(t.me.ID)
	t.evict(t.me.ID)
	t.closeRooms(`r.host_id = ?1 OR r.guest_id = ?1`, t.me.ID)
	t.revoke(`account_id = ?`, t.me.ID)
	t.exec(`DELETE FROM channels AS c WHERE id IN (SELECT channel_id FROM members WHERE account_id = ?)
		AND (kind = 'private' OR kind = 'group' AND (SELECT count(*) FROM members WHERE channel_id = c.id) = 1)`, t.me.ID)
	if !t.exec(`DELETE FROM accounts WHERE id = ? AND password = ?`, t.me.ID, p.Password) {
		return nil, wrongPassword()
	}
	t.pushFriends(related...)
	return wire.Empty{}, nil
}

// evict takes an account out of the pool and of the rooms that have not started.
func (t *turn) evict(id int64) {
	t.withdraw(id)
	for _, r := range t.rooms(`r.host_id = ?1 OR r.guest_id = ?1`, id) {
		if r.Game == "" {
			t.vacate(&r, id)
		}
	}
}
