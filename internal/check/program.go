package check

import (
	"context"
	"errors"
	"fmt"
	"os/exec"
	"strings"
	"time"
)

const maxOutput = 1 << 20 // bytes of standard output in one run

// Fault is a way in which a run ends badly.
type Fault string

// The faults.
const (
	Crash Fault = "crashed"
	Hang  Fault = "ran out of time"
	Flood Fault = "printed over 1 MiB"
)

// Halt is a run that ended badly.
type Halt struct {
	Fault  Fault
	Input  string
	After  int    // if not 0, it happens only after this many earlier cases
	Detail string // for a crash: the exit status, then the end of standard error
}

// program is a student's command, and how long one run of it may take.
type program struct {
	command []string
	limit   time.Duration
}

// run feeds input to the program. An error means that it could not be judged at all.
func (p program) run(parent context.Context, input string) (output string, halt *Halt, err error) {
	ctx, cancel := context.WithTimeout(parent, p.limit)
	defer cancel()
	stdout, stderr := capped{limit: maxOutput, overflow: cancel}, tail{}
	cmd := exec.CommandContext(ctx, p.command[0], p.command[1:]...)
	cmd.Stdin, cmd.Stdout, cmd.Stderr = strings.NewReader(input), &stdout, &stderr
	cmd.WaitDelay = 500 * time.Millisecond // for a child that outlives it and holds its output open
	err = runWithChildren(cmd)
	_, exited := errors.AsType[*exec.ExitError](err)
	switch {
	case parent.Err() != nil:
		return "", nil, fmt.Errorf("check stopped: %w", context.Cause(parent))
	case stdout.full:
		return "", &Halt{Fault: Flood}, nil
	case err == nil || errors.Is(err, exec.ErrWaitDelay):
		return string(stdout.data), nil, nil
	case ctx.Err() != nil:
		return "", &Halt{Fault: Hang}, nil
	case exited:
		return "", &Halt{Fault: Crash, Detail: strings.TrimSpace(fmt.Sprintf("%v\n%s", err, stderr.lastLines()))}, nil
	}
	return "", nil, fmt.Errorf("cannot start the program: %w; compile it first and give its path, as in -- ./a.out or -- python3 main.py", err)
}

// capped keeps the first limit bytes written to it.
type capped struct {
	data     []byte
	limit    int
	full     bool
	overflow func()
}

func (c *capped) Write(p []byte) (int, error) {
	kept := min(len(p), c.limit-len(c.data))
	c.data = append(c.data, p[:kept]...)
	if kept < len(p) {
		c.full = true
		c.overflow()
	}
	return len(p), nil
}

// tail keeps the end of what is written to it, which is where a crash is explained.
type tail struct{ data []byte }

func (t *tail) Write(p []byte) (int, error) {
	t.data = append(t.data, p...)
	t.data = t.data[max(len(t.data)-2000, 0):]
	return len(p), nil
}

func (t *tail) lastLines() string {
	all := lines(strings.ToValidUTF8(string(t.data), ""))
	return strings.Join(all[max(len(all)-20, 0):], "\n")
}
