// Command fitg plays, serves, replays and simulates Freedom in the Galaxy.
package main

import (
	"context"
	"fmt"
	"io"
	"os"
	"os/signal"
	"runtime/debug"
	"strings"
	"syscall"

	"github.com/alecthomas/kong"

	"github.com/freedom-galaxy/fitg/engine"
	"github.com/freedom-galaxy/fitg/engine/bot"
)

// CLI lists the commands. Each has a method Run(context.Context, *Env) error.
type CLI struct {
	Serve  ServeCmd  `cmd:"" group:"Players" help:"Run the server, to play in a browser."`
	Play   PlayCmd   `cmd:"" group:"Players" help:"Play in the terminal."`
	Rules  RulesCmd  `cmd:"" group:"Designers and testers" help:"Make, check, compare, export and import rules files."`
	Sim    SimCmd    `cmd:"" group:"Designers and testers" help:"Play games between bots."`
	Replay ReplayCmd `cmd:"" group:"Designers and testers" help:"Run scripts and exported games."`

	Admin   AdminCmd   `cmd:"" group:"Operators" help:"Look after a running server's players and games."`
	Backup  BackupCmd  `cmd:"" group:"Operators" help:"Copy a data folder, even while its server runs."`
	Cluster ClusterCmd `cmd:"" group:"Operators" help:"Try, inspect and fill a cluster of servers."`
	Bench   BenchCmd   `cmd:"" group:"Operators" help:"Time a server that it starts, under load."`

	OpenAPI    OpenAPICmd    `cmd:"" group:"Others" name:"openapi" help:"Print the API's OpenAPI document."`
	Completion CompletionCmd `cmd:"" group:"Others" help:"Print the lines that make a shell complete these commands."`

	Version kong.VersionFlag `help:"Print the version."`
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
		kong.Vars{"version": version(), "bots": strings.Join(bot.Names(), ", "), "rules": servedRules()},
		kong.ConfigureHelp(kong.HelpOptions{Compact: true, NoExpandSubcommands: true}),
		kong.Writers(env.Stdout, env.Stderr),
		// Kong asks to exit once it has printed help, the version or completions.
		kong.Exit(func(int) { answered = true }),
		kong.BindTo(ctx, (*context.Context)(nil)),
		kong.Bind(env),
	)
	if answerShell(ctx, parser); answered {
		return exitOK
	}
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

// version adds the commit, which a binary built from a clone knows.
func version() string {
	text := "fitg " + engine.Version
	if build, ok := debug.ReadBuildInfo(); ok {
		for _, setting := range build.Settings {
			if setting.Key == "vcs.revision" {
				text += fmt.Sprintf(" (commit %.12s)", setting.Value)
			}
		}
	}
	return text
}
