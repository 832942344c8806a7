package sim_test

import (
	"context"
	"fmt"
	"log"

	"github.com/freedom-galaxy/fitg/engine"
	"github.com/freedom-galaxy/fitg/engine/sim"
)

func ExampleRun() {
	ctx := context.Background()
	rules, err := engine.StockRules(ctx)
	if err != nil {
		log.Fatal(err)
	}
	report, err := sim.Run(ctx, sim.Config{Rules: rules, Scenario: "egrix", Games: 20, Seed: 1, Rebel: "steady", Imperial: "random"})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(report.Wins.Rebel+report.Wins.Imperial, "games decided, the last from seed", report.Results[19].Seed)
	// Output: 20 games decided, the last from seed 20
}
