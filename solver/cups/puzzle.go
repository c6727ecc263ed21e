// Package cups solves the puzzle of halving a full bottle with two empty,
// unmarked cups (HDU 1495).
//
// A pour goes on until its source is empty or its target is full. The goal is
// two vessels that each hold half. The bottle need not equal the two cups
// together. [Puzzle.Solve] answers a puzzle of any size; [Puzzle.Search] starts
// from any state of a small one.
package cups

import "fmt"

// MaxCapacity is the largest capacity of a vessel.
const MaxCapacity = 1_000_000_000_000_000_000

// Vessel is the bottle or one of the cups.
type Vessel int

// The three vessels.
const (
	Bottle Vessel = iota
	CupN
	CupM
)

// State is the amount in each vessel, indexed by [Vessel].
type State [3]int64

// Pour names a source and a target.
type Pour struct{ From, To Vessel }

// Step is a pour, the amount that it moves and the state that it leaves.
type Step struct {
	Pour   Pour
	Amount int64
	After  State
}

// Puzzle is the capacities of the bottle, S, and of the cups, N and M.
type Puzzle struct{ S, N, M int64 }

var everyPour = [...]Pour{
	{Bottle, CupN}, {Bottle, CupM},
	{CupN, Bottle}, {CupN, CupM},
	{CupM, Bottle}, {CupM, CupN},
}

// Check reports a capacity outside 1 to [MaxCapacity].
func (p Puzzle) Check() error {
	if !p.valid() {
		return fmt.Errorf("cannot pour with %d %d %d: give capacities from 1 to 10^18", p.S, p.N, p.M)
	}
	return nil
}

func (p Puzzle) valid() bool {
	return min(p.S, p.N, p.M) >= 1 && max(p.S, p.N, p.M) <= MaxCapacity
}

// Capacity is how much v can hold, or 0 if v is no vessel.
func (p Puzzle) Capacity(v Vessel) int64 {
	switch v {
	case Bottle:
		return p.S
	case CupN:
		return p.N
	case CupM:
		return p.M
	}
	return 0
}

// Start is the full bottle beside the empty cups.
func (p Puzzle) Start() State { return State{Bottle: p.S} }

// Halved reports whether two vessels each hold half of S.
func (p Puzzle) Halved(s State) bool {
	h := p.S / 2
	return p.S%2 == 0 && (s == State{h, h, 0} || s == State{h, 0, h} || s == State{0, h, h})
}

// Steps lists the pours from s that move something, by source and then by target.
func (p Puzzle) Steps(s State) []Step {
	return p.appendSteps(nil, s)
}

func (p Puzzle) appendSteps(steps []Step, s State) []Step {
	for _, pour := range everyPour {
		if step, ok := p.Pour(s, pour); ok {
			steps = append(steps, step)
		}
	}
	return steps
}

// Pour makes one pour from s. It returns false if the pour moves nothing,
// which includes one that does not name two different vessels.
func (p Puzzle) Pour(s State, pour Pour) (Step, bool) {
	from, to := pour.From, pour.To
	if from == to || min(from, to) < Bottle || max(from, to) > CupM {
		return Step{}, false
	}
	amount := min(s[from], p.Capacity(to)-s[to])
	if amount <= 0 {
		return Step{}, false
	}
	s[from] -= amount
	s[to] += amount
	return Step{Pour: pour, Amount: amount, After: s}, true
}
