package main

import (
	"context"
	"io"

	"github.com/alecthomas/kong"
	"github.com/posener/complete"
	"github.com/willabides/kongplete"

	"github.com/freedom-galaxy/fitg/engine"
	"github.com/freedom-galaxy/fitg/engine/bot"
)

// CompletionCmd prints a shell's set-up for completion.
type CompletionCmd struct {
	Shell string `arg:"" enum:"bash,zsh,fish" help:"bash, zsh or fish."`
}

// Each shell asks fitg itself, with the line in COMP_LINE, and falls back on file names.
var completionSetUp = map[string]string{
	"bash": "complete -o default -C fitg fitg\n",
	"zsh":  "autoload -U +X bashcompinit && bashcompinit\ncomplete -o default -C fitg fitg\n",
	"fish": "complete -c fitg -a '(env COMP_LINE=(commandline -cp) fitg)'\n",
}

// Run implements the command.
func (c *CompletionCmd) Run(env *Env) error {
	_, err := io.WriteString(env.Stdout, completionSetUp[c.Shell])
	return err
}

// answerShell prints completions and asks the parser to exit, if a shell wants them.
func answerShell(ctx context.Context, parser *kong.Kong) {
	scenarios := func(complete.Args) (keys []string) {
		if rules, err := engine.StockRules(ctx); err == nil {
			for _, scenario := range rules.Scenarios {
				keys = append(keys, scenario.Key)
			}
		}
		return keys
	}
	kongplete.Complete(parser,
		kongplete.WithPredictor("bot", complete.PredictSet(bot.Names()...)),
		kongplete.WithPredictor("scenario", complete.PredictFunc(scenarios)))
}
