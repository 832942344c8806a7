// Command fitg plays, serves, replays and simulates Freedom in the Galaxy.
package main

import (
	"context"
	"fmt"
	"io"
	"os"
	"os/signal"
	"strings"
	"syscall"

	"github.com/alecthomas/kong"

	"github.com/freedom-galaxy/fitg/engine"
	"github.com/freedom-galaxy/fitg/engine/bot"
)

// CLI lists the commands. Each has a method Run(context.Context, *Env) error.
type CLI struct {
	Play   PlayCmd   `cmd:"" help:"Play in the terminal."`
	Replay ReplayCmd `cmd:"" help:"Run scripts and exported games."`
	Sim    SimCmd    `cmd:"" help:"Play games between bots."`
	Rules  RulesCmd  `cmd:"" help:"Make, check, compare, export and import rules files."`

	Version kong.VersionFlag `help:"Print the engine's version."`

	Serve   ServeCmd   `cmd:"" help:"Run the server."`
	Admin   AdminCmd   `cmd:"" help:"Look after a running server's players and games."`
	Cluster ClusterCmd `cmd:"" help:"Try, inspect and fill a cluster of servers."`
	OpenAPI OpenAPICmd `cmd:"" name:"openapi" help:"Print the API's OpenAPI document."`

	Backup BackupCmd `cmd:"" help:"Copy a data folder, even while its server runs."`
	Bench  BenchCmd  `cmd:"" help:"Time a server that it starts, under load."`
}

// Env is what a command may use of the process around it.
type Env struct {
	Stdin          io.Reader
	Stdout, Stderr io.Writer
}

// The exit codes.
const (
	exitOK      = 0
	exitFailure = 1
	exitUsage   = 2
)

func main() {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	// After the first signal, a second one ends the process at once.
	context.AfterFunc(ctx, stop)
	go paceCollector(ctx)
	os.Exit(Run(ctx, os.Args[1:], &Env{os.Stdin, os.Stdout, os.Stderr}))
}

// Run carries out a command line and returns its exit code.
func Run(ctx context.Context, args []string, env *Env) int {
	if len(args) == 0 {
		args = []string{"--help"}
	}
	answered := false
	parser := kong.Must(&CLI{},
		kong.Name("fitg"),
		kong.Description("A rules engine and server for the board game Freedom in the Galaxy."),
		kong.Vars{"version": engine.Version, "bots": strings.Join(bot.Names(), ", ")},
		kong.Writers(env.Stdout, env.Stderr),
		// Kong asks to exit once it has printed help or the version.
		kong.Exit(func(int) { answered = true }),
		kong.BindTo(ctx, (*context.Context)(nil)),
		kong.Bind(env),
	)
	command, err := parser.Parse(args)
	switch {
	case answered:
		return exitOK
	case err != nil:
		_, _ = fmt.Fprintf(env.Stderr, "fitg: %v\nAdd --help to see the commands and their flags.\n", err)
		return exitUsage
	}
	if err := command.Run(); err != nil {
		_, _ = fmt.Fprintf(env.Stderr, "fitg: %v\n", err)
		return exitFailure
	}
	return exitOK
}
