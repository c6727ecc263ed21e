// Package match holds the rules of playing: turns, opponents, clocks and review.
// It is pure: time and randomness are passed in. Its types are stored as JSON,
// so their tags and named values never change.
package match

import (
	"errors"
	"fmt"
	"slices"

	"github.com/abbot/abbot/solver/monks"
)

// The largest board that can be played.
const (
	MaxMonks = 20
	MaxStep  = 1000
)

// Why a board cannot be played.
var (
	ErrTooLarge = fmt.Errorf("a match has at most %d monks, on steps up to %d", MaxMonks, MaxStep)
	ErrNoMove   = errors.New("the board has no legal move")
)

// A Record is a game of monks so far. Its two players move in turn.
type Record struct {
	Start []int64      `json:"start"`
	Moves []monks.Move `json:"moves"`
}

// At returns the board after the first n moves.
func (r Record) At(n int) monks.Board {
	steps := slices.Clone(r.Start)
	for _, move := range r.Moves[:n] {
		steps[slices.Index(steps, move.From)] = move.To
	}
	board, _ := monks.New(steps...) // only legal boards and moves are recorded
	return board
}

// Board returns the board as it stands.
func (r Record) Board() monks.Board { return r.At(len(r.Moves)) }

// Stuck reports whether the player to move cannot, and so has lost.
func (r Record) Stuck() bool { return r.Board().MoveCount() == 0 }

func (r *Record) play(move monks.Move) error {
	_, err := r.Board().Play(move)
	if err == nil {
		r.Moves = append(r.Moves, move)
	}
	return err
}

// A Mark is what a move did for its player.
type Mark int

// The marks.
const (
	FromLost Mark = iota // there was no win to keep
	KeptWin
	LostWin
)

// Marks judges each move by the board that it leaves.
func (r Record) Marks() []Mark {
	marks := make([]Mark, len(r.Moves))
	before := r.At(0)
	for i, move := range r.Moves {
		after, _ := before.Play(move)
		if before.Winning() {
			marks[i] = KeptWin
			if after.Winning() {
				marks[i] = LostWin
			}
		}
		before = after
	}
	return marks
}

// Kept counts one player's moves from winning boards, and those that kept the win.
func (r Record) Kept(movedFirst bool) (kept, chances int) {
	for i, mark := range r.Marks() {
		if (i%2 == 0) == movedFirst && mark != FromLost {
			chances++
			if mark == KeptWin {
				kept++
			}
		}
	}
	return kept, chances
}
