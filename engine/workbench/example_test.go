package workbench_test

import (
	"context"
	"fmt"
	"log"

	"github.com/freedom-galaxy/fitg/engine/workbench"
)

func ExampleDiff() {
	changes, err := workbench.Diff(context.Background(), "", "", `UPDATE scenarios SET turns = 8 WHERE key = 'egrix'`)
	if err != nil {
		log.Fatal(err)
	}
	for _, change := range changes {
		fmt.Println(change.Kind, change.Table, change.Fields[0].Column, "to", change.Fields[0].To)
	}
	// Output: changed scenarios turns to 8
}
