package main

import (
	"bytes"
	"os"

	"github.com/freedom-galaxy/fitg/cards"
	"github.com/freedom-galaxy/fitg/dm"
	"github.com/freedom-galaxy/fitg/gm"
)

//go:generate go run . rules reference --out ../../docs/effects.md
//go:generate go run . rules reference --json-schema --out ../../docs/effect.schema.json

// RulesReferenceCmd prints what the effect language can say.
type RulesReferenceCmd struct {
	JSONSchema bool   `name:"json-schema" help:"Print the JSON Schema of an effect instead."`
	Out        string `placeholder:"FILE" help:"Write to this file."`
}

// Run needs no rules file.
func (c *RulesReferenceCmd) Run(env *Env) (err error) {
	var text bytes.Buffer
	if c.JSONSchema {
		err = cards.WriteJSONSchema(&text)
	} else {
		err = cards.WriteReference(&text, cards.Budgets{Steps: gm.MaxSteps, Lasting: dm.MaxLasting, Pieces: dm.MaxPieces})
	}
	if err != nil {
		return err
	}
	if c.Out != "" {
		return os.WriteFile(c.Out, text.Bytes(), 0o600)
	}
	_, err = text.WriteTo(env.Stdout)
	return err
}
