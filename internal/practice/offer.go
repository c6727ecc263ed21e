package practice

import (
	"math/rand/v2"
	"slices"

	"github.com/abbot/abbot/solver/cups"
)

// A tell measures a choice without solving anything. The right choice's rank by
// each tell is drawn first, and choices are drawn until they agree with it, so
// picking the largest, the smallest or a middle one does hardly better than chance.
type tell func(Question, Choice) int64

func size(_ Question, c Choice) int64       { return c.Number }
func parity(_ Question, c Choice) int64     { return c.Number % 2 }
func inBottle(_ Question, c Choice) int64   { return c.State[cups.Bottle] }
func moveLength(_ Question, c Choice) int64 { return c.Move.To - c.Move.From }
func moveStart(_ Question, c Choice) int64  { return c.Move.From }

func pourVessels(_ Question, c Choice) int64 { return int64(c.Pour.From + c.Pour.To) }

func placeInPair(q Question, c Choice) int64 {
	return int64(slices.Index(q.Board.Steps(), c.Move.From) % 2)
}

func amountMoved(q Question, c Choice) (moved int64) {
	for v, amount := range c.State {
		moved = max(moved, amount-q.State[v], q.State[v]-amount)
	}
	return moved
}

func emptyVessels(_ Question, c Choice) int64 {
	return 3 - min(c.State[0], 1) - min(c.State[1], 1) - min(c.State[2], 1)
}

func (r recipe) drawRanks(rng *rand.Rand) []int {
	ranks := make([]int, len(r.tells))
	for i := range ranks {
		ranks[i] = rng.IntN(r.values)
	}
	return ranks
}

// offer draws choices from options, up to tries times, until there are enough
// and the right one has the given ranks. It returns the last draw, even if not ok.
func (r recipe) offer(rng *rand.Rand, q Question, options []Choice, ranks []int, tries int) (choices []Choice, ok bool) {
	if r.values == 0 {
		return options, true // yes, then no
	}
	var always, right, mistaken, wrong []Choice
	for _, c := range options {
		switch {
		case c.Kind == KindImpossible || c.Kind == KindNoMove:
			always = append(always, c)
		case c.Right:
			right = append(right, c)
		case c.Mistake != "":
			mistaken = append(mistaken, c)
		default:
			wrong = append(wrong, c)
		}
	}
	for try := 0; try < tries && !ok; try++ {
		choices = choices[:0]
		if len(right) > 0 {
			choices = append(choices, pick(rng, right))
		}
		// Each mistake once, and fewer of them at each try; then any wrong choice.
		shuffle(rng, mistaken)
		for _, c := range mistaken {
			sameMistake := func(other Choice) bool { return other.Mistake == c.Mistake }
			if len(choices) < r.values-try*r.values/(tries+1) && !slices.ContainsFunc(choices, sameMistake) {
				choices = append(choices, c)
			}
		}
		shuffle(rng, wrong)
		for _, rest := range [][]Choice{wrong, mistaken} {
			for _, c := range rest {
				if len(choices) < r.values && !slices.Contains(choices, c) {
					choices = append(choices, c)
				}
			}
		}
		ok = len(choices) == r.values && (len(right) == 0 || r.ranked(rng, q, choices, ranks))
	}
	choices = append(choices, always...)
	shuffle(rng, choices)
	return choices, ok
}

// ranked reports whether choices[0] has the given ranks, ties falling at random.
func (r recipe) ranked(rng *rand.Rand, q Question, choices []Choice, ranks []int) bool {
	for i, measure := range r.tells {
		below, tied, own := 0, 0, measure(q, choices[0])
		for _, c := range choices {
			if m := measure(q, c); m < own {
				below++
			} else if m == own {
				tied++
			}
		}
		if below+rng.IntN(tied) != ranks[i] {
			return false
		}
	}
	return true
}
