package client_test

import (
	"context"
	"fmt"
	"math/rand/v2"
	"os"

	"github.com/freedom-galaxy/fitg/api/client"
	"github.com/freedom-galaxy/fitg/api/server"
	"github.com/freedom-galaxy/fitg/cm/wire"
	"github.com/freedom-galaxy/fitg/engine"
)

func check(err error) {
	if err != nil {
		panic(err)
	}
}

// A client that knows no rules plays a whole game against the computer.
func Example() {
	ctx := context.Background()
	dir, err := os.MkdirTemp("", "fitg")
	check(err)
	defer func() { check(os.RemoveAll(dir)) }()
	s, err := server.Start(ctx, server.Config{Dir: dir, TestMode: true})
	check(err)
	defer func() { check(s.Close()) }()

	socket, err := client.Dial(ctx, s.URL)
	check(err)
	seat, _, err := socket.Create(ctx, wire.CreateRequest{Scenario: "egrix", Side: "rebel", Opponent: "random", Seed: new(uint64(1))})
	check(err)
	summary, err := socket.Subscribe(ctx, seat, 0)
	check(err)

	dice := rand.New(rand.NewPCG(1, 2))
	for summary.Result == nil {
		push, err := socket.Next(ctx)
		check(err)
		if decision := push.Update.Decision; decision != nil {
			action, err := socket.Complete(ctx, seat, decision.Options, func(options []engine.Option) int { return dice.IntN(len(options)) })
			check(err)
			_, err = socket.Act(ctx, seat, push.Update.Seq, action)
			check(err)
		}
		summary, err = socket.Summary(ctx, seat)
		check(err)
	}
	fmt.Println(summary.Scenario, summary.Seat, summary.Stage)
	// Output: egrix rebel game_over
}
