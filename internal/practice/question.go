// Package practice deals and marks questions on the two puzzles.
package practice

import (
	"slices"

	"github.com/abbot/abbot/solver/cups"
	"github.com/abbot/abbot/solver/monks"
)

// Idea is the one thing that a question tests. Ideas, kinds and mistakes are
// stored by name, so a name never changes.
type Idea string

// The ideas, in the order in which they are taught.
const (
	OnePour     Idea = "one-pour"     // which state is one pour away from State
	Halvable    Idea = "halvable"     // can Puzzle be halved
	FewestPours Idea = "fewest-pours" // in how few pours
	NextPour    Idea = "next-pour"    // which pour from State starts a shortest plan
	GapXOR      Idea = "xor"          // what is the XOR of the gaps of Board's pairs
	WhoWins     Idea = "who-wins"     // does the mover win
	WinningMove Idea = "winning-move" // which move wins
	WideningWin Idea = "widening-win" // which move wins by widening a gap
)

// Cups reports whether i is about cups, and not monks.
func (i Idea) Cups() bool { return slices.Contains(Cups.Ideas(), i) }

// Topic is Both, Cups, Monks, or one idea written as Topic(idea).
type Topic string

// The topics that hold several ideas.
const (
	Both  Topic = "both"
	Cups  Topic = "cups"
	Monks Topic = "monks"
)

// Ideas lists the ideas in t: none, if t is no topic.
func (t Topic) Ideas() []Idea {
	all := []Idea{OnePour, Halvable, FewestPours, NextPour, GapXOR, WhoWins, WinningMove, WideningWin}
	switch t {
	case Both:
		return all
	case Cups:
		return all[:4]
	case Monks:
		return all[4:]
	}
	return slices.DeleteFunc(all, func(i Idea) bool { return i != Idea(t) })
}

// Level is how hard a question is, from FirstLevel to TopLevel.
type Level int

// Below TopLevel, S = N + M. A leader's own puzzles have NoLevel.
const (
	NoLevel    Level = 0
	FirstLevel Level = 1
	TopLevel   Level = 3
)

// Question is a position and two to five distinct choices, just one of them right.
type Question struct {
	Idea    Idea
	Level   Level
	Puzzle  cups.Puzzle // for a cups idea
	State   cups.State  // for a cups idea: the start, but for OnePour and NextPour
	Board   monks.Board // for a monks idea
	Choices []Choice
}

// Answer returns the index of the right choice.
func (q Question) Answer() int {
	return slices.IndexFunc(q.Choices, func(c Choice) bool { return c.Right })
}

// repeats reports whether q and other show the same position, whatever they ask.
func (q Question) repeats(other Question) bool {
	p, s := other.Puzzle, other.State
	same := q.Puzzle == p && q.State == s
	mirrored := q.Puzzle == cups.Puzzle{S: p.S, N: p.M, M: p.N} && q.State == cups.State{s[0], s[2], s[1]}
	return (same || mirrored) && slices.Equal(q.Board.Steps(), other.Board.Steps())
}

// Choice is one answer on offer. Kind says which field, if any, holds its value.
type Choice struct {
	Kind    Kind
	Number  int64
	State   cups.State
	Pour    cups.Pour
	Move    monks.Move
	Right   bool
	Mistake Mistake // what leads to this wrong choice, or ""
}

// Kind is the sort of answer that a choice gives.
type Kind string

// The kinds of choice.
const (
	KindNumber     Kind = "number"
	KindYes        Kind = "yes" // it can be halved; the mover wins
	KindNo         Kind = "no"
	KindImpossible Kind = "impossible" // NO, where a number of pours is asked for
	KindState      Kind = "state"
	KindPour       Kind = "pour"
	KindMove       Kind = "move"
	KindNoMove     Kind = "no-move" // no move wins
)

// Mistake is a wrong way to work an answer out.
type Mistake string

// The mistakes with cups, then those with monks.
const (
	Overfilled   Mistake = "overfilled"    // poured it all, past the other vessel's capacity
	Spilt        Mistake = "spilt"         // poured it all, and lost what did not fit
	StoppedEarly Mistake = "stopped-early" // stopped with neither vessel empty or full
	TwoPours     Mistake = "two-pours"     // made two pours
	OneHalf      Mistake = "one-half"      // stopped when one vessel held half
	RoundedHalf  Mistake = "rounded-half"  // rounded the half of an odd S down
	PoursPlusOne Mistake = "pours-plus-1"  // forgot the −1 in S/gcd(N,M) − 1
	ForgotGCD    Mistake = "forgot-gcd"    // took S − 1, as if the gcd were 1

	AllGaps      Mistake = "all-gaps"      // took the gaps between pairs too
	GapsPlusOne  Mistake = "gaps-plus-1"   // forgot the −1 in upper − lower − 1
	FromTop      Mistake = "from-top"      // paired the monks from the top
	AddedGaps    Mistake = "added-gaps"    // added the gaps instead of taking their XOR
	MovedHighest Mistake = "moved-highest" // widened the last gap by moving the highest monk
)

// yesOrNo offers both verdicts, with the mistake that leads to the wrong one.
func yesOrNo(yes bool, mistake Mistake) []Choice {
	if yes {
		return []Choice{{Kind: KindYes, Right: true}, {Kind: KindNo, Mistake: mistake}}
	}
	return []Choice{{Kind: KindYes, Mistake: mistake}, {Kind: KindNo, Right: true}}
}
