package server

import (
	"context"
	"fmt"
	"net"
	"net/http"
	"net/http/pprof"
	"strconv"
	"time"

	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/collectors"
	"github.com/prometheus/client_golang/prometheus/promauto"
	"github.com/prometheus/client_golang/prometheus/promhttp"

	"github.com/freedom-galaxy/fitg/api"
	"github.com/freedom-galaxy/fitg/cm"
	"github.com/freedom-galaxy/fitg/cm/wire"
)

// gaugeTimeout keeps a scrape quick while the games cannot be reached.
const gaugeTimeout = 2 * time.Second

// serveMetrics opens the operator's address, if there is one. Call it before the door takes requests.
func (s *Server) serveMetrics(ctx context.Context, addr string, door *api.API, games *cm.Caller) error {
	if addr == "" {
		return nil
	}
	listener, err := new(net.ListenConfig).Listen(ctx, "tcp", addr)
	if err != nil {
		return fmt.Errorf("open the metrics address: %w", err)
	}
	s.MetricsURL = urlOf(listener)
	registry := prometheus.NewRegistry()
	registry.MustRegister(collectors.NewGoCollector(), collectors.NewProcessCollector(collectors.ProcessCollectorOpts{}))
	measure(promauto.With(registry), door, games)

	// The profile of the command line is left out, since that can hold the password for NATS.
	routes := http.NewServeMux()
	routes.Handle("GET /metrics", promhttp.HandlerFor(registry, promhttp.HandlerOpts{}))
	routes.HandleFunc("GET /debug/pprof/", pprof.Index)
	routes.HandleFunc("GET /debug/pprof/profile", pprof.Profile)
	routes.HandleFunc("GET /debug/pprof/trace", pprof.Trace)
	web := &http.Server{Handler: routes, ReadHeaderTimeout: readTimeout, IdleTimeout: idleTimeout}
	go func() { _ = web.Serve(listener) }() // The games go on without it.
	s.closers = append(s.closers, web.Close)
	return nil
}

func measure(metrics promauto.Factory, door *api.API, games *cm.Caller) {
	metrics.NewGaugeFunc(prometheus.GaugeOpts{Name: "fitg_websockets", Help: "Open WebSockets."},
		func() float64 { return float64(door.Sockets()) })
	metrics.NewGaugeFunc(prometheus.GaugeOpts{Name: "fitg_games_in_memory", Help: "Loaded games, or -1 if their host does not answer."},
		func() float64 {
			ctx, cancel := context.WithTimeout(context.Background(), gaugeTimeout)
			defer cancel()
			var status wire.Status
			if games.Call(ctx, wire.Request{Op: wire.OpStatus}).Into(&status) != nil {
				return -1
			}
			return float64(status.Games)
		})
	seconds := metrics.NewHistogramVec(prometheus.HistogramOpts{
		Name: "fitg_request_seconds", Help: "Time from reading a request to its reply, over HTTP or WebSocket.",
		Buckets: prometheus.ExponentialBuckets(0.00025, 4, 9),
	}, []string{"op", "status"})
	// Clients choose the op, so only known ones become labels.
	known := map[wire.Op]bool{}
	for _, route := range wire.Routes {
		known[route.Op] = true
	}
	door.Observe = func(op wire.Op, status int, took time.Duration) {
		if !known[op] {
			op = "other"
		}
		seconds.WithLabelValues(string(op), strconv.Itoa(status)).Observe(took.Seconds())
	}
}
