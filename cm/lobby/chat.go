package lobby

import (
	"fmt"
	"slices"
	"time"

	"github.com/freedom-galaxy/fitg/cm/wire"
)

// The kinds of channel. Only members read or write one, whatever its kind.
const (
	lobbyChannel = "lobby"
	roomKind     = "room"
	gameKind     = "game"
	watchKind    = "watch"
	groupKind    = "group"
	privateKind  = "private"
)

const (
	maxGroupMembers = 100
	maxGroups       = 100
	// maxChannels is how many of an account's channels are listed.
	maxChannels = 200
	// An account may send floodMessages in any floodWindow.
	floodMessages = 20
	floodWindow   = 10 * time.Second
)

// These queries take the reader as ?1, and leave out what is from someone whom the reader has blocked.
const (
	notBlocked   = `NOT EXISTS (SELECT 1 FROM relations WHERE account_id = ?1 AND other_id = m.author_id AND state = 'blocked')`
	messageQuery = `SELECT m.channel_id, m.seq, a.name, m.at, m.text FROM messages AS m JOIN accounts AS a ON a.id = m.author_id WHERE `
	channelQuery = `SELECT c.id, c.kind, c.title, c.last_seq,
		(SELECT count(*) FROM (SELECT 1 FROM messages AS m
			WHERE m.channel_id = c.id AND m.seq > me.read_seq AND m.author_id <> ?1 AND ` + notBlocked + ` LIMIT 100)),
		iif(c.kind IN ('lobby', 'watch'), '[]',
			(SELECT json_group_array(name) FROM members JOIN accounts ON id = account_id WHERE channel_id = c.id))
		FROM members AS me JOIN channels AS c ON c.id = me.channel_id WHERE me.account_id = ?1 `
	byLatest = `AND me.listed = 1 ORDER BY c.kind <> 'lobby', c.last_at DESC, c.id `
)

func channelOf(kind, id string) string { return kind + ":" + id }

func (t *turn) addChannel(kind, id, title string, members ...int64) string {
	channel := channelOf(kind, id)
	t.exec(`INSERT OR IGNORE INTO channels (id, kind, title, last_at) VALUES (?, ?, ?, ?)`, channel, kind, title, t.At)
	for _, member := range members {
		t.enter(channel, member)
	}
	return channel
}

// enter counts what was said before as read.
func (t *turn) enter(channel string, id int64) {
	if t.exec(`INSERT OR IGNORE INTO members SELECT id, ?, last_seq, 1 FROM channels WHERE id = ?`, id, channel) {
		t.trimChannels(id)
	}
}

// trimChannels keeps the cost of listing them flat, though every game leaves one behind.
func (t *turn) trimChannels(id int64) {
	t.exec(`UPDATE members SET listed = 0 WHERE account_id = ?1 AND channel_id IN (SELECT c.id
		FROM members AS me JOIN channels AS c ON c.id = me.channel_id WHERE me.account_id = ?1 `+byLatest+`LIMIT -1 OFFSET ?2)`, id, maxChannels)
}

func (t *turn) exit(channel string, id int64) {
	t.exec(`DELETE FROM members WHERE channel_id = ? AND account_id = ?`, channel, id)
}

func (t *turn) channel(id string) (any, error) {
	return value[wire.Channel](t, channelQuery+`AND c.id = ?2`, t.me.ID, id), nil
}

func (t *turn) myChannels() (any, error) {
	return wire.Channels{Channels: all[wire.Channel](t, channelQuery+byLatest+`LIMIT ?2`, t.me.ID, maxChannels)}, nil
}

// kindOf returns the kind of a channel that the caller is in. It does not say whether any other exists.
func (t *turn) kindOf(channel string) (string, error) {
	kind, found := one[string](t, `SELECT kind FROM members JOIN channels ON id = channel_id WHERE channel_id = ? AND account_id = ?`,
		channel, t.me.ID)
	if !found {
		return "", wire.Fail(wire.Forbidden, "You are not in a channel %.60q.", channel)
	}
	return kind, nil
}

func (t *turn) maySpeak() error {
	if t.me.MutedUntil > t.At {
		return sanctioned(wire.Muted, t.me.MutedUntil, value[string](t, `SELECT mute_reason FROM accounts WHERE id = ?`, t.me.ID))
	}
	return nil
}

func (t *turn) history(r *wire.HistoryRequest) (any, error) {
	if _, err := t.kindOf(r.Channel); err != nil {
		return nil, err
	}
	messages, more, err := page[wire.ChatMessage](t, 0, messageQuery+notBlocked+
		` AND m.channel_id = ?2 AND m.seq < iif(?3 > 0, ?3, 1 << 62) ORDER BY m.seq DESC`, t.me.ID, r.Channel, r.Before)
	slices.Reverse(messages)
	return wire.ChatHistory{Messages: messages, More: more}, err
}

func (t *turn) say(r *wire.SayRequest) (any, error) {
	kind, err := t.kindOf(r.Channel)
	if err != nil {
		return nil, err
	}
	m := wire.ChatMessage{Channel: r.Channel, From: t.me.Name, At: t.At}
	if m.Text, err = t.vetMessage(r.Text); err != nil {
		return nil, err
	}
	deaf := all[int64](t, `SELECT account_id FROM relations WHERE other_id = ? AND state = 'blocked'`, t.me.ID)
	n := wire.Notice{To: deaf, AllBut: kind == lobbyChannel}
	if !n.AllBut {
		members := value[[]int64](t, `SELECT json_group_array(account_id) FROM members WHERE channel_id = ?`, r.Channel)
		if kind == privateKind && len(members) == 2 && t.estranged(members[0], members[1]) {
			return nil, unreachable()
		}
		n.To = slices.DeleteFunc(members, func(id int64) bool { return slices.Contains(deaf, id) })
	}
	m.Seq = value[int](t, `SELECT last_seq + 1 FROM channels WHERE id = ?`, r.Channel)
	t.exec(`UPDATE channels SET last_seq = ?, last_at = ? WHERE id = ?`, m.Seq, t.At, r.Channel)
	t.exec(`UPDATE members SET listed = 1 WHERE channel_id = ? AND listed = 0`, r.Channel)
	t.exec(`INSERT INTO messages VALUES (?, ?, ?, ?, ?)`, r.Channel, m.Seq, t.me.ID, t.At, m.Text)
	t.notify(n, wire.OpChat, m)
	return wire.Said{Seq: m.Seq}, nil
}

func (t *turn) vetMessage(text string) (string, error) {
	text, err := paragraph("message", text, maxMessage)
	switch {
	case err != nil:
		return "", err
	case text == "":
		return "", wire.Fail(wire.BadRequest, "The message is empty.")
	case !t.lobby.TestMode &&
		value[int](t, `SELECT count(*) FROM messages WHERE author_id = ? AND at > ?`, t.me.ID, t.At-floodWindow.Milliseconds()) >= floodMessages:
		return "", wire.Fail(wire.TooManyRequests, "You may send %d messages in %v. Slow down.", floodMessages, floodWindow)
	}
	return text, t.maySpeak()
}

func (t *turn) markRead(r *wire.ReadRequest) (any, error) {
	_, err := t.kindOf(r.Channel)
	t.exec(`UPDATE members SET read_seq = min(?1, (SELECT last_seq FROM channels WHERE id = ?2))
		WHERE channel_id = ?2 AND account_id = ?3 AND read_seq < ?1`, r.Seq, r.Channel, t.me.ID)
	return wire.Empty{}, err
}

func (t *turn) privateChat(other int64) (any, error) {
	if t.estranged(t.me.ID, other) {
		return nil, unreachable()
	}
	return t.channel(t.addChannel(privateKind, fmt.Sprintf("%d-%d", min(t.me.ID, other), max(t.me.ID, other)), "", t.me.ID, other))
}

func (t *turn) groupChat(r *wire.GroupRequest) (any, error) {
	title, err := line("title", r.Title, maxTitle)
	if err == nil {
		err = t.maySpeak()
	}
	if err != nil {
		return nil, err
	}
	channel := t.addChannel(groupKind, t.newID(), title, t.me.ID)
	for _, name := range r.Names {
		if err := t.enterFriend(channel, name); err != nil {
			return nil, err
		}
	}
	if err := t.atMost(maxGroups, "groups of one player", `members WHERE account_id = ? AND channel_id GLOB 'group:*'`, t.me.ID); err != nil {
		return nil, err
	}
	return t.channel(channel)
}

func (t *turn) enterFriend(channel, name string) error {
	id, err := t.namedFriend(name)
	if err != nil {
		return err
	}
	t.enter(channel, id)
	return t.atMost(maxGroupMembers, "members of a group", `members WHERE channel_id = ?`, channel)
}

func (t *turn) addToChat(r *wire.AddToChatRequest) (any, error) {
	kind, err := t.kindOf(r.Channel)
	if err != nil {
		return nil, err
	}
	if kind != groupKind {
		return nil, wire.Fail(wire.Forbidden, "Only a group takes new members.")
	}
	if err := t.enterFriend(r.Channel, r.Name); err != nil {
		return nil, err
	}
	return t.channel(r.Channel)
}

func (t *turn) leaveChat(r *wire.ChannelRequest) (any, error) {
	kind, err := t.kindOf(r.Channel)
	if err != nil {
		return nil, err
	}
	if kind != groupKind && kind != watchKind {
		return nil, wire.Fail(wire.Forbidden, "Only a group's or spectators' channel can be left.")
	}
	t.exit(r.Channel, t.me.ID)
	t.exec(`DELETE FROM channels WHERE id = ?1 AND kind = 'group' AND NOT EXISTS (SELECT 1 FROM members WHERE channel_id = ?1)`, r.Channel)
	return wire.Empty{}, nil
}

func (t *turn) watch(*wire.Empty) (any, error) {
	m, err := t.match(t.Game)
	switch {
	case err != nil:
		return nil, err
	case !m.Public:
		return nil, wire.Fail(wire.Forbidden, "That game is private.")
	case m.EndedAt == 0 && t.seatIn(t.Game, t.me.ID) != "":
		return nil, wire.Fail(wire.Forbidden, "Spectators' talk is kept from the players until the game ends.")
	}
	return t.channel(t.addChannel(watchKind, t.Game, "", t.me.ID))
}
