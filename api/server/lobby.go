package server

import (
	"context"
	"crypto/rand"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"log/slog"
	"os"
	"path/filepath"

	"github.com/freedom-galaxy/fitg/api"
	"github.com/freedom-galaxy/fitg/cm"
	"github.com/freedom-galaxy/fitg/cm/lobby"
	"github.com/freedom-galaxy/fitg/cm/wire"
)

// operatorFile is in the data folder for as long as its server runs.
const operatorFile = "operator.json"

// Operator is how a running server is reached by whoever can read its data folder.
type Operator struct {
	URL   string `json:"url"`
	Token string `json:"token"`
}

// FindOperator reads the Operator of the server that is using a data folder.
func FindOperator(dir string) (o Operator, err error) {
	text, err := os.ReadFile(filepath.Join(dir, operatorFile))
	if errors.Is(err, fs.ErrNotExist) {
		return o, fmt.Errorf("no server is running on the data folder %s", dir)
	}
	if err == nil {
		err = json.Unmarshal(text, &o)
	}
	return o, err
}

func (c Config) lobby(log *slog.Logger) lobby.Config {
	return lobby.Config{Dir: c.Dir, Log: log, TestMode: c.TestMode, WebhookHosts: c.WebhookHosts, PublicURL: c.PublicURL}
}

// startLobby follows the host, whose lock keeps other servers out of the folder.
func (s *Server) startLobby(ctx context.Context, bus *cm.Bus, c lobby.Config) error {
	l, err := lobby.Start(ctx, bus, c)
	if err == nil {
		s.closers = append(s.closers, l.Close)
	}
	return err
}

func (s *Server) admitOperator(c Config, door *api.Config) error {
	door.Name, door.OperatorToken = c.Name, rand.Text()
	path := filepath.Join(c.Dir, operatorFile)
	s.atClose(func() { _ = os.Remove(path) }) // Its token is of no use now.
	return os.WriteFile(path, wire.Encode(Operator{s.URL, door.OperatorToken}), 0o600)
}
