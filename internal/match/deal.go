package match

import (
	"math/rand/v2"

	"github.com/abbot/abbot/solver/cups"
	"github.com/abbot/abbot/solver/monks"
)

// deal returns a board of four or more monks, with so many legal moves, that is
// won or lost for the mover as asked, and that no one move can finish.
func deal(rng *rand.Rand, count, moves int, winning bool) monks.Board {
	for {
		top := int64(count + moves)
		steps := []int64{1, top}
		for _, i := range rng.Perm(count + moves - 2)[:count-2] {
			steps = append(steps, int64(i+2))
		}
		board, _ := monks.New(steps...) // the steps are distinct
		if board.Winning() == winning && board.Pairs()[0].Gap < int64(moves) {
			return board
		}
	}
}

// Deal returns a small board that the person can win, whoever starts.
func Deal(rng *rand.Rand, level Level, botFirst bool) monks.Board {
	count := min(4+level.Index(), 6)
	return deal(rng, count, 6+level.Index()+rng.IntN(3), !botFirst)
}

// dealRace returns a puzzle that takes 7 to 11 pours.
func dealRace(rng *rand.Rand) cups.Puzzle {
	for {
		p := cups.Puzzle{S: 8 + 2*rng.Int64N(12), N: 2 + rng.Int64N(20), M: 2 + rng.Int64N(20)}
		if pours := p.Solve().Pours; pours >= 7 && pours <= 11 && max(p.N, p.M) < p.S {
			return p
		}
	}
}
