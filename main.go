// Abbot is a Discord bot that solves, teaches and referees two contest puzzles.
package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/signal"
	"runtime/debug"
	"syscall"

	"github.com/abbot/abbot/internal/check"
	"github.com/abbot/abbot/internal/judge"
	"github.com/abbot/abbot/internal/locale"
)

const usage = `Abbot solves, teaches and referees two contest puzzles.

  abbot try [--addr HOST:PORT]          play in your browser, with no token
  abbot                                 run the Discord bot (settings: .env.example)
  abbot cups [--steps] [S N M]          the fewest pours that halve a bottle
  abbot monks [--first] [--top T] [positions…]
                                        every winning move of staircase Nim
  abbot check cups|monks -- COMMAND…    find a case that your program gets wrong
  abbot backup FILE                     snapshot the SQLite database, even while it is in use
  abbot import FILE                     load such a snapshot into an empty PostgreSQL database
  abbot help                            this list
  abbot version

With no numbers, cups and monks read standard input, as a contest's judge writes it.
Add --help after a command for more.
`

// A misuse is an error in how the program was called or set up. Its exit status is 2.
type misuse string

func (m misuse) Error() string { return string(m) }

// errReported ends the program with status 1, and nothing more to say.
var errReported = errors.New("already reported")

func main() { os.Exit(status(run(os.Args[1:]))) }

func status(err error) int {
	if err == nil {
		return 0
	}
	if !errors.Is(err, errReported) {
		fmt.Fprintln(os.Stderr, "abbot:", err)
	}
	_, misused := errors.AsType[misuse](err)
	if _, badFlag := errors.AsType[*judge.UsageError](err); misused || badFlag {
		return 2
	}
	return 1
}

func run(args []string) error {
	if len(args) == 0 {
		return untilSignal(serve)
	}
	switch name, args := args[0], args[1:]; name {
	case "try":
		return untilSignal(func(ctx context.Context) error { return try(ctx, args) })
	case "cups":
		return judge.Cups(args, os.Stdin, os.Stdout)
	case "monks":
		return judge.Monks(args, os.Stdin, os.Stdout)
	case "check":
		passed, err := check.Run(context.Background(), args, os.Stdout, os.Stderr, locale.English.Mend)
		if err == nil && !passed {
			return errReported
		}
		return err
	case "backup":
		return backup(args)
	case "import":
		return importBackup(args)
	case "help", "--help", "-h":
		_, err := fmt.Print(usage)
		return err
	case "version", "--version":
		_, err := fmt.Println("abbot", version())
		return err
	default:
		return misuse(fmt.Sprintf("there is no command %q; see abbot help", name))
	}
}

// untilSignal runs f with a context that SIGINT or SIGTERM ends. A second signal
// ends the program at once.
func untilSignal(f func(context.Context) error) error {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	defer stop()
	context.AfterFunc(ctx, stop)
	return f(ctx)
}

func version() string {
	if info, ok := debug.ReadBuildInfo(); ok && info.Main.Version != "" {
		return info.Main.Version
	}
	return "(devel)"
}
