package practice

import (
	"iter"
	"math/bits"
	"math/rand/v2"
	"slices"

	"github.com/abbot/abbot/solver/monks"
)

// boardSizes bounds, at each level, the monks and the free steps between two of them.
var boardSizes = [...]struct{ minMonks, maxMonks, maxGap int64 }{
	1: {4, 5, 4},
	2: {5, 6, 5},
	3: {6, 7, 7},
}

func monkCount(rng *rand.Rand, level Level) int {
	return int(between(rng, boardSizes[level].minMonks, boardSizes[level].maxMonks))
}

func poseAnyBoard(rng *rand.Rand, o order) (Question, bool) {
	steps := make([]int64, o.monks)
	steps[0] = between(rng, 1, 2+o.room)
	for i := 1; i < len(steps); i++ {
		steps[i] = steps[i-1] + 1 + between(rng, 0, boardSizes[o.level].maxGap)
	}
	board, err := monks.New(steps...)
	return Question{Board: board}, err == nil && board.MoveCount() > 0
}

func poseVerdict(rng *rand.Rand, o order) (Question, bool) {
	q, ok := poseAnyBoard(rng, o)
	return q, ok && q.Board.Winning() != o.denied
}

func poseWidening(rng *rand.Rand, o order) (Question, bool) {
	q, ok := poseAnyBoard(rng, o)
	return q, ok && slices.ContainsFunc(q.Board.WinningMoves(), func(m monks.Move) bool { return widens(q.Board, m) })
}

// widens reports whether m moves the upper monk of a pair.
func widens(b monks.Board, m monks.Move) bool { return slices.Index(b.Steps(), m.From)%2 == 1 }

// misreadings are the mistakes that give a board another value than its XOR.
var misreadings = []Mistake{AllGaps, GapsPlusOne, FromTop, AddedGaps}

// Gaps yields the gaps as someone who makes mistake, or none, reads them off steps.
func Gaps(steps []int64, mistake Mistake) iter.Seq[int64] {
	first, stride, less := 0, 2, int64(1)
	switch mistake {
	case AllGaps:
		stride = 1
	case FromTop:
		first = len(steps) % 2
	case GapsPlusOne:
		less = 0
	}
	return func(yield func(int64) bool) {
		for i := first; i+1 < len(steps); i += stride {
			if !yield(steps[i+1] - steps[i] - less) {
				return
			}
		}
	}
}

// Misread returns what someone who makes mistake takes for the XOR of steps.
func Misread(steps []int64, mistake Mistake) (value int64) {
	for gap := range Gaps(steps, mistake) {
		if mistake == AddedGaps {
			value += gap
		} else {
			value ^= gap
		}
	}
	return value
}

// firstMisreading returns the first of the misreadings that fits, or "".
func firstMisreading(fits func(Mistake) bool) Mistake {
	if i := slices.IndexFunc(misreadings, fits); i >= 0 {
		return misreadings[i]
	}
	return ""
}

func xorValues(_ *rand.Rand, q Question) (options []Choice) {
	steps, xor := q.Board.Steps(), q.Board.XOR()
	// A number too long to be any XOR of these gaps is offered only as a mistake.
	limit := int64(1) << bits.Len64(uint64(boardSizes[q.Level].maxGap))
	for n := range 2 * limit {
		c := Choice{Kind: KindNumber, Number: n, Right: n == xor}
		if !c.Right {
			c.Mistake = firstMisreading(func(m Mistake) bool { return Misread(steps, m) == n })
		}
		if n < limit || c.Mistake != "" {
			options = append(options, c)
		}
	}
	return options
}

func wonOrLost(_ *rand.Rand, q Question) []Choice {
	return yesOrNo(q.Board.Winning(), wrongVerdict(q.Board))
}

func wrongVerdict(b monks.Board) Mistake {
	return firstMisreading(func(m Mistake) bool { return (Misread(b.Steps(), m) != 0) != b.Winning() })
}

func allMoves(_ *rand.Rand, q Question) []Choice {
	none := Choice{Kind: KindNoMove, Right: !q.Board.Winning()}
	if !none.Right {
		none.Mistake = wrongVerdict(q.Board)
	}
	return append(markMoves(q.Board), none)
}

func wideningMoves(_ *rand.Rand, q Question) []Choice {
	return slices.DeleteFunc(markMoves(q.Board), func(c Choice) bool { return !widens(q.Board, c.Move) })
}

// markMoves marks every legal move, and the highest monk's if it seems to win.
func markMoves(b monks.Board) (options []Choice) {
	steps, after, wins := b.Steps(), b.Steps(), b.WinningMoves()
	for move := range b.Moves() {
		c := Choice{Kind: KindMove, Move: move, Right: slices.Contains(wins, move)}
		if !c.Right {
			copy(after, steps)
			after[slices.Index(steps, move.From)] = move.To
			c.Mistake = firstMisreading(func(m Mistake) bool { return Misread(after, m) == 0 && Misread(steps, m) != 0 })
		}
		options = append(options, c)
	}
	if n := len(steps); n%2 == 0 {
		highest, gap := steps[n-1], steps[n-1]-steps[n-2]-1
		if climb := (gap ^ b.XOR()) - gap; climb > 0 {
			options = append(options, Choice{Kind: KindMove, Move: monks.Move{From: highest, To: highest + climb}, Mistake: MovedHighest})
		}
	}
	return options
}
