package server

import (
	"context"

	"github.com/freedom-galaxy/fitg/cm"
	"github.com/freedom-galaxy/fitg/cm/cluster"
	"github.com/freedom-galaxy/fitg/cm/host"
)

// connect embeds NATS, or else makes the host a node of the remote cluster.
func (s *Server) connect(ctx context.Context, c Config, hosting *host.Config) (bus *cm.Bus, node *cluster.Node, err error) {
	if c.NATS.URLs == "" {
		if err := cluster.RefuseNodeFolder(hosting.Dir); err != nil {
			return nil, nil, err
		}
		if bus, err = cm.Open(hosting.Log); err == nil {
			s.atClose(bus.Close)
		}
		return bus, nil, err
	}
	if bus, err = cm.Dial(c.NATS, hosting.Log); err != nil {
		return nil, nil, err
	}
	if node, err = cluster.New(ctx, bus, cluster.Config{Dir: hosting.Dir, URL: s.URL, Log: hosting.Log, Lobby: c.lobby(hosting.Log)}); err == nil {
		hosting.Cluster = node
		s.atClose(node.Close)
	}
	return bus, node, err
}
