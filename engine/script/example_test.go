package script_test

import (
	"context"
	"fmt"
	"log"

	"github.com/freedom-galaxy/fitg/engine/script"
)

// A mismatch names the line. In a Go test, RunDir runs a whole folder.
func ExampleRunner_Run() {
	scripts, err := script.Parse("start.yaml", []byte(`scenario: egrix
seed: 1
steps:
  - expect: {turn: 2}
`))
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(new(script.Runner).Run(context.Background(), scripts[0]))
	// Output: start.yaml:4: turn: expected 2, got 1
}
