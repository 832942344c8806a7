package cluster

import (
	"errors"
	"log/slog"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	natsserver "github.com/nats-io/nats-server/v2/server"
	"github.com/nats-io/nats.go"

	"github.com/freedom-galaxy/fitg/cm"
	"github.com/freedom-galaxy/fitg/cm/lobby"
	"github.com/freedom-galaxy/fitg/cm/wire"
	"github.com/freedom-galaxy/fitg/schema"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func startNATS(t *testing.T) cm.Remote {
	s, err := natsserver.NewServer(&natsserver.Options{
		Host: "127.0.0.1", Port: natsserver.RANDOM_PORT, NoSigs: true, NoLog: true, JetStream: true, StoreDir: t.TempDir(),
	})
	must(t, err)
	s.Start()
	t.Cleanup(s.Shutdown)
	if !s.ReadyForConnections(time.Minute) {
		t.Fatal("NATS did not start")
	}
	return cm.Remote{URLs: s.ClientURL()}
}

func openVault(t *testing.T) *Vault {
	log := slog.New(slog.DiscardHandler)
	bus, err := cm.Dial(startNATS(t), log)
	must(t, err)
	v, err := OpenVault(t.Context(), bus, log)
	must(t, err)
	t.Cleanup(v.Close)
	return v
}

func TestSharesAreEvenAndCoverEveryLease(t *testing.T) {
	for nodes := 1; nodes <= leaseCount+2; nodes++ {
		table := Table{Nodes: map[string]Member{"leaving": {Leaving: true}}}
		for i := range nodes {
			table.Nodes[strconv.Itoa(i)] = Member{}
		}
		table.take("leaving")
		var shares []int
		for i := range nodes {
			table.take(strconv.Itoa(i))
			shares = append(shares, len(table.Held(strconv.Itoa(i))))
		}
		if table.Held("") != nil || table.Held("leaving") != nil || slices.Max(shares)-slices.Min(shares) > 1 {
			t.Errorf("%d nodes hold %v", nodes, shares)
		}
	}
}

func TestStaleWriterCannotFork(t *testing.T) {
	v, game := openVault(t), wire.NewGameID()
	first, err := v.extend(t.Context(), gameMessage(game, 1, false, nil), 0)
	must(t, err)
	_, err = v.extend(t.Context(), gameMessage(game, 2, false, []byte("new owner")), first)
	must(t, err)
	for _, after := range []uint64{0, first} {
		if _, err := v.extend(t.Context(), gameMessage(game, 2, false, []byte("old owner")), after); !errors.Is(err, errOvertaken) {
			t.Errorf("after %d: %v", after, err)
		}
	}
	if last, err := v.last(t.Context(), gameSubject(game)); err != nil || string(last.Data) != "new owner" {
		t.Errorf("the last message is %+v, %v", last, err)
	}
	if _, err := v.extend(t.Context(), gameMessage(game, 3, false, make([]byte, 2<<20)), first+1); !errors.Is(err, nats.ErrMaxPayload) {
		t.Errorf("a message that is too large: %v", err)
	}
}

func TestTrimmedLobbyIsRebuiltFromItsImage(t *testing.T) {
	v, holder, behind, empty := openVault(t), t.TempDir(), t.TempDir(), t.TempDir()
	var seq uint64
	var names []string
	addAccounts := func(count int, into ...string) {
		var commands []lobby.Command
		for range count {
			names = append(names, "player"+strconv.Itoa(len(names)))
			// A long hash makes both the batch and the image too large for one message.
			body := map[string]string{"name": names[len(names)-1], "password": strings.Repeat("x", 100<<10)}
			commands = append(commands, lobby.Command{Op: wire.OpAddAccount, Body: wire.Encode(body), At: 1})
		}
		var err error
		seq, err = v.appendCommands(t.Context(), seq, commands)
		must(t, err)
		for _, dir := range into {
			_, err := v.pullLobby(t.Context(), dir, 0)
			must(t, err)
		}
	}
	addAccounts(1, behind)
	for range 2 {
		addAccounts(12, holder)
		must(t, v.trimLobby(t.Context(), holder, 2, time.Hour))
	}
	counts, err := v.subjects(t.Context(), lobbyPrefix+"*")
	must(t, err)
	if latest, _, _ := v.lastImage(t.Context()); counts[commandsSubject] != 1 || counts[piecesSubject] != uint64(len(latest.Pieces)) {
		t.Errorf("the stream keeps %v for an image of %d pieces", counts, len(latest.Pieces))
	}
	addAccounts(1, holder, behind, empty)
	for _, dir := range []string{holder, behind, empty} {
		db, err := schema.Open(t.Context(), filepath.Join(dir, "lobby.db"), schema.Options{ReadOnly: true})
		must(t, err)
		var got string
		must(t, db.QueryRowContext(t.Context(), `SELECT group_concat(name, ' ' ORDER BY id) FROM accounts`).Scan(&got))
		if must(t, db.Close()); got != strings.Join(names, " ") {
			t.Errorf("the accounts are %s", got)
		}
	}
}
