package cm

import (
	"errors"
	"fmt"
	"log/slog"
	"net/http"
	"net/url"
	"strings"
	"time"

	"github.com/nats-io/nats.go"

	"github.com/freedom-galaxy/fitg/cm/wire"
)

// Remote says how to reach NATS servers outside this process. All but URLs are optional, and name files.
type Remote struct {
	// URLs are separated by commas.
	URLs string
	// Creds holds a NATS user's JWT and seed.
	Creds string
	// CA signs the servers' certificates; by default the system's authorities do.
	CA string
	// Cert and Key identify this client.
	Cert, Key string
}

// A server that stops answering is left after three of these, where the default would take minutes.
const pingInterval = 2 * time.Second

// Dial returns the bus of some outside servers. It makes no connection yet.
func Dial(r Remote, log *slog.Logger) (*Bus, error) {
	if (r.Cert == "") != (r.Key == "") {
		return nil, errors.New("a certificate for NATS and its key go together")
	}
	for address := range strings.SplitSeq(r.URLs, ",") {
		if err := r.checkPrivate(strings.TrimSpace(address)); err != nil {
			return nil, err
		}
	}
	// A server that another one announces has not been through checkPrivate.
	b := &Bus{url: r.URLs, log: log, options: []nats.Option{nats.IgnoreDiscoveredServers(), nats.PingInterval(pingInterval)}}
	if r.Creds != "" {
		b.options = append(b.options, nats.UserCredentials(r.Creds))
	}
	if r.CA != "" {
		b.options = append(b.options, nats.RootCAs(r.CA))
	}
	if r.Cert != "" {
		b.options = append(b.options, nats.ClientCert(r.Cert, r.Key))
	}
	return b, nil
}

// checkPrivate keeps tokens and hidden pieces off an open network.
func (r Remote) checkPrivate(address string) error {
	u, err := url.Parse(address)
	if err != nil || u.Hostname() == "" {
		return errors.New("a NATS address looks like nats://127.0.0.1:4222")
	}
	if !IsLoopback(u.Hostname()) && (u.Scheme != "tls" || u.User.Username() == "" && r.Creds == "" && r.Cert == "") {
		return fmt.Errorf("NATS carries the players' secrets, so %s needs TLS and credentials: "+
			"tls://USER:PASSWORD@%[1]s, or tls://%[1]s with a credentials file or a certificate", u.Host)
	}
	return nil
}

// Connect makes a connection for a cluster's own messages.
func (b *Bus) Connect(name string) (*nats.Conn, error) { return b.connect(name, func() {}) }

// Faults counts the times that any of this process's connections may have lost messages.
func (b *Bus) Faults() int64 { return b.faults.Load() }

// Elsewhere is a node's answer about a game, or a lobby, that it does not own. It has done
// nothing, so the request can go to another node; no client sees it.
var Elsewhere = &wire.Problem{Status: http.StatusMisdirectedRequest, Code: wire.Unavailable, Detail: "Another node has taken over."}

// SendTo is Send to one node of a cluster.
func (c *Caller) SendTo(node string, r wire.Request, answer func(wire.Reply)) {
	if r.ForLobby() {
		c.send(lobbySubject+"."+node, r, answer)
	} else {
		c.send(nodePrefix+node, r, answer)
	}
}

// Abandon gives reply to all the requests that a node has yet to answer.
func (c *Caller) Abandon(node string, reply wire.Reply) {
	suffix := "." + node
	c.fail(reply, func(call *pendingCall) bool { return strings.HasSuffix(call.subject, suffix) })
}
