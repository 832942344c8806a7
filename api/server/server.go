// Package server puts the parts of a server together in one process: the bus,
// the host of the games and the API. The serve command and tests start it.
package server

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"log/slog"
	"net"
	"net/http"
	"net/url"
	"os"
	"strconv"
	"strings"
	"sync"
	"time"

	"github.com/freedom-galaxy/fitg/api"
	"github.com/freedom-galaxy/fitg/cm"
	"github.com/freedom-galaxy/fitg/cm/host"
)

// Config says how a server runs. Only Dir is required.
type Config struct {
	// Addr is where to listen; by default a free port on loopback.
	Addr string
	// Dir is the data folder, which is made if it is missing.
	Dir string
	// NATS, if it has URLs, makes the server a node of the cluster there. By default NATS is embedded.
	NATS       cm.Remote
	PublicURL  string
	TrustProxy bool
	TestMode   bool
	// MetricsAddr is where to serve metrics and profiles; by default nowhere.
	MetricsAddr string
	// Name is what the status calls the server.
	Name string
	// WebhookHosts lists the hosts to which players' alerts may go; by default none.
	WebhookHosts []string
	// Idle is how long an unused game stays in memory.
	Idle time.Duration
	// Log is where the server reports; by default nowhere.
	Log *slog.Logger
}

const (
	readTimeout  = 15 * time.Second
	writeTimeout = cm.CallTimeout + time.Minute
	idleTimeout  = 2 * time.Minute
	drainTimeout = 5 * time.Second
)

// Server is a running server.
type Server struct {
	// URL is an address at which this machine reaches it.
	URL string
	// MetricsURL is the same for Config.MetricsAddr, if that was given.
	MetricsURL string
	// NetworkURLs are where the local network reaches it, if it listens on every address.
	NetworkURLs []string
	// Failed yields the error that has stopped it listening, if one does.
	Failed <-chan error

	closers []func() error
	once    sync.Once
}

// Start returns once the server is ready for requests.
func Start(ctx context.Context, c Config) (*Server, error) {
	s := &Server{}
	if err := s.start(ctx, c); err != nil {
		return nil, errors.Join(err, s.Close())
	}
	return s, nil
}

func (s *Server) start(ctx context.Context, c Config) error {
	log := cmp.Or(c.Log, slog.New(slog.DiscardHandler))
	listener, door, err := s.listen(ctx, c)
	if err != nil {
		return err
	}
	// The folder holds every game's secrets.
	if err := os.MkdirAll(c.Dir, 0o700); err != nil {
		return fmt.Errorf("make the data folder: %w", err)
	}
	hosting := host.Config{Dir: c.Dir, Log: log, TestMode: c.TestMode, Idle: c.Idle}
	bus, node, err := s.connect(ctx, c, &hosting)
	if err != nil {
		return err
	}
	caller, err := bus.Caller()
	if err != nil {
		return err
	}
	s.atClose(caller.Close)
	games, err := host.Start(ctx, bus, hosting)
	if err != nil {
		return err
	}
	s.closers = append(s.closers, games.Close)
	if node != nil {
		door.CutOff = node.CutOff
		s.atClose(node.Stop)
		// Last in, so that the games are handed over before anything stops.
		defer s.atClose(node.Leave)
		if err := node.Join(ctx, games, caller); err != nil {
			return err
		}
	} else if err := s.startLobby(ctx, bus, c.lobby(log)); err != nil {
		return err
	}
	if err := s.admitOperator(c, &door); err != nil {
		return err
	}
	handler := api.New(caller, door)
	if err := s.serveMetrics(ctx, c.MetricsAddr, handler, caller); err != nil {
		return err
	}
	s.serve(listener, handler, log)
	return nil
}

func (s *Server) listen(ctx context.Context, c Config) (net.Listener, api.Config, error) {
	door := api.Config{TrustProxy: c.TrustProxy, Unlimited: c.TestMode}
	if c.PublicURL != "" {
		u, err := url.Parse(strings.TrimSuffix(c.PublicURL, "/"))
		if err != nil || u.Scheme != "http" && u.Scheme != "https" || u.Host == "" || u.String() != u.Scheme+"://"+u.Host {
			return nil, door, fmt.Errorf("the public URL must look like https://games.example.org, not %q", c.PublicURL)
		}
		// A browser leaves the default port out of Origin.
		u.Host = strings.TrimSuffix(u.Host, map[string]string{"http": ":80", "https": ":443"}[u.Scheme])
		door.PublicURL = u
	}
	addr, err := net.ResolveTCPAddr("tcp", cmp.Or(c.Addr, "127.0.0.1:0"))
	if err != nil {
		return nil, door, fmt.Errorf("the address must look like 127.0.0.1:8080: %w", err)
	}
	if door.Loopback = addr.IP.IsLoopback(); c.TestMode && (!door.Loopback || door.PublicURL != nil) {
		return nil, door, errors.New("test mode lets clients choose the dice, so it works only on loopback and with no public URL")
	}
	listener, err := new(net.ListenConfig).Listen(ctx, "tcp", addr.String())
	if err != nil {
		return nil, door, err
	}
	s.atClose(func() { _ = listener.Close() }) // Shutdown has usually closed it.
	s.URL, s.NetworkURLs = urlOf(listener), networkURLs(listener)
	return listener, door, nil
}

func urlOf(listener net.Listener) string {
	bound := listener.Addr().(*net.TCPAddr)
	if bound.IP.IsUnspecified() {
		return "http://localhost:" + strconv.Itoa(bound.Port)
	}
	return "http://" + bound.String()
}

// networkURLs lists the IPv4 addresses of a listener that takes every one of the machine's.
func networkURLs(listener net.Listener) (urls []string) {
	bound := listener.Addr().(*net.TCPAddr)
	if !bound.IP.IsUnspecified() {
		return nil
	}
	addresses, _ := net.InterfaceAddrs() // They are only advice.
	for _, address := range addresses {
		if own, ok := address.(*net.IPNet); ok && own.IP.To4() != nil && own.IP.IsGlobalUnicast() {
			urls = append(urls, fmt.Sprintf("http://%s:%d", own.IP, bound.Port))
		}
	}
	return urls
}

func (s *Server) serve(listener net.Listener, door *api.API, log *slog.Logger) {
	web := &http.Server{
		Handler: door, MaxHeaderBytes: api.MaxHeaderBytes, ErrorLog: slog.NewLogLogger(log.Handler(), slog.LevelWarn),
		ReadTimeout: readTimeout, WriteTimeout: writeTimeout, IdleTimeout: idleTimeout, ConnState: door.ConnState,
	}
	failed := make(chan error, 1)
	s.Failed = failed
	go func() {
		if err := web.Serve(listener); !errors.Is(err, http.ErrServerClosed) {
			failed <- err
		}
	}()
	s.atClose(func() {
		ctx, cancel := context.WithTimeout(context.Background(), drainTimeout)
		defer cancel()
		if web.Shutdown(ctx) != nil {
			_ = web.Close()
		}
		door.Close()
	})
}

func (s *Server) atClose(stop func()) {
	s.closers = append(s.closers, func() error {
		stop()
		return nil
	})
}

// Close stops listening, finishes the requests under way and closes the data folder.
func (s *Server) Close() (err error) {
	s.once.Do(func() {
		for i := len(s.closers) - 1; i >= 0; i-- {
			err = errors.Join(err, s.closers[i]())
		}
	})
	return err
}
