package match

import (
	"math/rand/v2"
	"slices"

	"github.com/abbot/abbot/solver/monks"
)

// A Level is how well the bot plays.
type Level string

// The levels.
const (
	Easy    Level = "easy"
	Normal  Level = "normal"
	Hard    Level = "hard"
	Perfect Level = "perfect"
)

// Levels lists them, weakest first. Buttons hold places in this list.
var Levels = [...]Level{Easy, Normal, Hard, Perfect}

// Index is the level's place in Levels.
func (l Level) Index() int { return slices.Index(Levels[:], l) }

// Next returns the level above, or Perfect.
func (l Level) Next() Level { return Levels[min(l.Index()+1, len(Levels)-1)] }

// Choose picks the bot's move on a board that has one.
func (l Level) Choose(rng *rand.Rand, board monks.Board) monks.Move {
	moves, wins := slices.Collect(board.Moves()), board.WinningMoves()
	if l != Easy && len(wins) > 0 && len(wins) < len(moves) {
		if l == Perfect || l == Hard && rng.IntN(10) < 9 || l == Normal && rng.IntN(2) == 0 {
			moves = wins
		} else {
			moves = slices.DeleteFunc(moves, func(m monks.Move) bool { return slices.Contains(wins, m) })
		}
	}
	return moves[rng.IntN(len(moves))]
}
