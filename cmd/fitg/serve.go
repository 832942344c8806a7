package main

import (
	"context"
	"errors"
	"fmt"
	"log/slog"

	"github.com/freedom-galaxy/fitg/api"
	"github.com/freedom-galaxy/fitg/api/server"
)

// ServeCmd runs the server until it is interrupted.
type ServeCmd struct {
	Addr       string `env:"FITG_ADDR" default:"127.0.0.1:8080" help:"Where to listen. Use :8080 to let other machines in, or port 0 for any free port."`
	Data       string `env:"FITG_DATA" default:"./fitg-data" placeholder:"DIR" help:"The folder for rules.db, games.db and lobby.db (default: ${default})."`
	PublicURL  string `env:"FITG_PUBLIC_URL" placeholder:"URL" help:"The address of a proxy in front, such as https://games.example.org."`
	TrustProxy bool   `env:"FITG_TRUST_PROXY" help:"Take clients' addresses, for rate limits, from X-Forwarded-For."`
	TestMode   bool   `env:"FITG_TEST_MODE" help:"Let clients choose seeds, and lift rate limits. Works only on loopback."`

	Name        string   `env:"FITG_NAME" default:"fitg" help:"What server browsers call this server."`
	WebhookHost []string `env:"FITG_WEBHOOK_HOST" placeholder:"HOST" help:"Let players' alerts go to this host, such as discord.com or hooks.slack.com. Repeat it for each."`

	MetricsAddr string `env:"FITG_METRICS_ADDR" placeholder:"HOST:PORT" help:"Serve Prometheus metrics and Go profiles here. Keep it private."`
	LogJSON     bool   `env:"FITG_LOG_JSON" name:"log-json" help:"Write the log as JSON lines, in place of key=value."`

	NATSFlags
}

// Run prints the server's address once it is ready.
func (c *ServeCmd) Run(ctx context.Context, env *Env) error {
	go askForHugePages()
	var log slog.Handler = slog.NewTextHandler(env.Stderr, nil)
	if c.LogJSON {
		log = slog.NewJSONHandler(env.Stderr, nil)
	}
	s, err := server.Start(ctx, server.Config{
		Addr: c.Addr, Dir: c.Data, NATS: c.remote(), PublicURL: c.PublicURL, TrustProxy: c.TrustProxy, TestMode: c.TestMode,
		MetricsAddr: c.MetricsAddr, Name: c.Name, WebhookHosts: c.WebhookHost,
		Log: slog.New(log),
	})
	if err != nil {
		return err
	}
	_, _ = fmt.Fprintf(env.Stdout, "Freedom in the Galaxy is ready. Open %s\n", s.URL)
	for _, address := range s.NetworkURLs {
		_, _ = fmt.Fprintf(env.Stdout, "To play with others on your network, open %s\n", address)
	}
	if s.MetricsURL != "" {
		_, _ = fmt.Fprintf(env.Stdout, "Metrics and profiles are at %s\n", s.MetricsURL)
	}
	select {
	case <-ctx.Done():
	case err = <-s.Failed:
	}
	return errors.Join(err, s.Close())
}

// OpenAPICmd prints the API's description.
type OpenAPICmd struct{}

// Run needs no server.
func (*OpenAPICmd) Run(env *Env) error {
	_, err := env.Stdout.Write(api.OpenAPI())
	return err
}
