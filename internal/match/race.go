package match

import (
	"cmp"
	"time"

	"github.com/abbot/abbot/solver/cups"
)

// A Run is one player's side of a race.
type Run struct {
	Opened   time.Time     `json:"opened"`
	Pours    []cups.Pour   `json:"pours"`
	Finished bool          `json:"finished"`
	Took     time.Duration `json:"took"`
	Out      bool          `json:"out"` // of time
}

// Over reports whether the player can pour no more.
func (r Run) Over() bool { return r.Finished || r.Out }

// Replay makes pours from a puzzle's start, leaving out any that is not possible.
func Replay(p cups.Puzzle, pours []cups.Pour) (steps []cups.Step, state cups.State) {
	state = p.Start()
	for _, pour := range pours {
		if step, ok := p.Pour(state, pour); ok {
			steps, state = append(steps, step), step.After
		}
	}
	return steps, state
}

// RunDeadline is when a player must have opened their board or, once they have, finished.
func (c *Challenge) RunDeadline(seat Seat) time.Time {
	if !c.Acted[seat] {
		return c.Since.Add(Patience)
	}
	return c.Runs[seat].Opened.Add(c.Limit)
}

func (c *Challenge) nextToRunOut() Seat {
	if c.Runs[Challenger].Over() || !c.Runs[Accepter].Over() && c.RunDeadline(Accepter).Before(c.RunDeadline(Challenger)) {
		return Accepter
	}
	return Challenger
}

// Open starts a player's clock, the first time only.
func (c *Challenge) Open(seat Seat, now time.Time) {
	if !c.Acted[seat] {
		c.Acted[seat], c.Runs[seat].Opened = true, now
	}
}

// Pour makes a pour on a player's board, and reports whether it was possible.
func (c *Challenge) Pour(seat Seat, pour cups.Pour, now time.Time) bool {
	run := &c.Runs[seat]
	_, state := Replay(c.Puzzle, run.Pours)
	step, ok := c.Puzzle.Pour(state, pour)
	if !ok || !c.Acted[seat] || run.Over() {
		return false
	}
	run.Pours = append(run.Pours, pour)
	if c.Puzzle.Halved(step.After) {
		run.Finished, run.Took = true, max(now.Sub(run.Opened), 0)
		c.judgeRace()
	}
	return true
}

func (c *Challenge) judgeRace() {
	switch a, b := c.Runs[Challenger], c.Runs[Accepter]; {
	case !a.Over() || !b.Over():
	case a.Finished && b.Finished:
		c.end(cmp.Or(len(a.Pours)-len(b.Pours), cmp.Compare(a.Took, b.Took)))
	case a.Finished:
		c.end(-1)
	case b.Finished:
		c.end(1)
	default:
		c.end(0)
	}
}
