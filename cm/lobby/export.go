package lobby

import (
	"errors"
	"math"
	"path/filepath"

	"github.com/freedom-galaxy/fitg/cm/wire"
	"github.com/freedom-galaxy/fitg/schema"
)

const (
	// maxExports is how many exports are read at once.
	maxExports = 2
	// exportBytes is about the size of a part's past, which leaves it within what a WebSocket will queue.
	exportBytes = 2 << 20
	// A message is reckoned as messageBytes and its text, and a match or a challenge as recordBytes.
	messageBytes, recordBytes = 128, 512
)

// nextPartQuery finds the first time after ?2 by which an account's past since then exceeds ?3 bytes.
const nextPartQuery = `SELECT at FROM (SELECT at, sum(size) OVER (ORDER BY at) AS total FROM (
		SELECT * FROM (SELECT at, ?4 + octet_length(text) AS size FROM messages WHERE author_id = ?1 AND at >= ?2 ORDER BY at LIMIT ?3 / ?4 + 1)
		UNION ALL SELECT started_at, ?5 FROM entrants WHERE account_id = ?1 AND started_at >= ?2
		UNION ALL SELECT created_at, ?5 FROM challenges WHERE (from_id = ?1 OR to_id = ?1) AND created_at >= ?2))
	WHERE total > ?3 AND at > ?2 ORDER BY at LIMIT 1`

// myData reads the account's past on a connection of its own, so that the lobby does not wait for it.
func (e *errand) myData(r *wire.MyDataRequest) (any, error) {
	select {
	case e.exports <- struct{}{}:
		defer func() { <-e.exports }()
	default:
		return nil, busy()
	}
	data, err := look(e, (*turn).present)
	if err != nil {
		return nil, err
	}
	reader, err := openWith(e.ctx, filepath.Join(e.Dir, "lobby.db"), schema.Options{ReadOnly: true})
	if err == nil {
		reader.exec(`BEGIN`)
		(&turn{database: reader}).addPast(&data, r.Since)
		reader.exec(`COMMIT`)
		err = errors.Join(reader.take(), reader.close())
	}
	if err != nil {
		e.Log.Error("an export failed", "error", err)
		return nil, storageFailed()
	}
	return data, nil
}

// present is the part of an export that does not grow with the account's age.
func (t *turn) present() (wire.MyData, error) {
	data := wire.MyData{Account: t.account(), Settings: t.settings(t.me.ID, false), Friends: t.friends(t.me.ID), Rooms: []wire.Room{}}
	for _, r := range t.rooms(`r.host_id = ?1 OR r.guest_id = ?1`, t.me.ID) {
		data.Rooms = append(data.Rooms, r.Room)
	}
	return data, nil
}

func (t *turn) addPast(data *wire.MyData, since int64) {
	id := data.Account.ID
	next, more := one[int64](t, nextPartQuery, id, since, exportBytes, messageBytes, recordBytes)
	if data.Next = next; !more {
		next = math.MaxInt64
	}
	data.Matches = all[wire.Match](t, matchQuery+`JOIN entrants AS e USING (game_id)
		WHERE e.account_id = ?1 AND e.started_at >= ?2 AND e.started_at < ?3 ORDER BY e.started_at`, id, since, next)
	data.Challenges = all[wire.Challenge](t, challengeQuery+`(c.from_id = ?1 OR c.to_id = ?1)
		AND c.created_at >= ?2 AND c.created_at < ?3 ORDER BY c.id`, id, since, next)
	data.Messages = all[wire.ChatMessage](t, messageQuery+`m.author_id = ?1 AND m.at >= ?2 AND m.at < ?3 ORDER BY m.at, m.seq`, id, since, next)
}
