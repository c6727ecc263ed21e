package practice

import (
	"fmt"
	"math/rand/v2"
	"slices"
)

// MaxQuestions is the most questions in one set.
const MaxQuestions = 30

// maxTries is how many positions are tried before all ranks but the first are drawn again.
const maxTries = 500

// recipe says how the questions on one idea are made.
type recipe struct {
	// pose draws a position, or reports false if the draw does not suit.
	pose func(*rand.Rand, order) (Question, bool)
	// options lists every choice that might be offered, marked.
	options func(*rand.Rand, Question) []Choice
	// values is how many choices carry a value, as yes, no, NO and no move do not.
	values int
	// deniable says that no, NO or no move is always among the choices.
	deniable bool
	// tells are what a guesser might go by.
	tells []tell
}

var recipes = map[Idea]recipe{
	OnePour:     {poseOnePour, nearbyStates, 4, false, []tell{amountMoved, inBottle, emptyVessels}},
	Halvable:    {poseHalvable, halvableOrNot, 0, true, nil},
	FewestPours: {poseFewestPours, pourCounts, 4, true, []tell{size, parity}},
	NextPour:    {poseNextPour, legalPours, 3, false, []tell{pourVessels}},
	GapXOR:      {poseAnyBoard, xorValues, 4, false, []tell{size, parity}},
	WhoWins:     {poseVerdict, wonOrLost, 0, true, nil},
	WinningMove: {poseVerdict, allMoves, 4, true, []tell{moveLength, moveStart, placeInPair}},
	WideningWin: {poseWidening, wideningMoves, 4, false, []tell{moveLength, moveStart}},
}

// order is what is settled before a position is looked for, so that the ease of
// finding one of some sort says nothing about the answer.
type order struct {
	level  Level
	denied bool  // the right choice is no, NO or no move
	monks  int   // how many are on the board
	room   int64 // how far past the level's sizes to go, once those are used up
}

// Deal returns n questions, no two on the same position. Every idea in the
// topic comes up once before any comes up again.
func Deal(rng *rand.Rand, topic Topic, level Level, n int) ([]Question, error) {
	ideas := topic.Ideas()
	if len(ideas) == 0 || level < FirstLevel || level > TopLevel || n < 1 || n > MaxQuestions {
		return nil, fmt.Errorf("cannot deal %d questions on %q at level %d", n, topic, level)
	}
	var questions []Question
	for i := range n {
		if i%len(ideas) == 0 {
			shuffle(rng, ideas)
		}
		questions = append(questions, newQuestion(rng, ideas[i%len(ideas)], level, questions))
	}
	return questions, nil
}

func newQuestion(rng *rand.Rand, idea Idea, level Level, asked []Question) Question {
	r := recipes[idea]
	o := order{level: level, denied: r.deniable && rng.IntN(max(r.values, 1)+1) == 0, monks: monkCount(rng, level)}
	ranks, repeats := r.drawRanks(rng), int64(0)
	for try := 1; ; try++ {
		if try%maxTries == 0 && len(ranks) > 1 { // these ranks hardly ever occur together
			copy(ranks[1:], r.drawRanks(rng))
		}
		q, ok := r.pose(rng, o)
		if !ok {
			continue
		}
		if slices.ContainsFunc(asked, q.repeats) {
			repeats++
			o.room = repeats / 8
			continue
		}
		q.Idea, q.Level = idea, level
		if q.Choices, ok = r.offer(rng, q, r.options(rng, q), ranks, 4); ok {
			return q
		}
	}
}

func between(rng *rand.Rand, low, high int64) int64 { return low + rng.Int64N(high-low+1) }

func pick[T any](rng *rand.Rand, from []T) T { return from[rng.IntN(len(from))] }

func shuffle[T any](rng *rand.Rand, s []T) {
	rng.Shuffle(len(s), func(i, j int) { s[i], s[j] = s[j], s[i] })
}

// Offering returns q with these choices, in this order, marked by the solvers.
func (q Question) Offering(choices ...Choice) Question {
	// Chance decides only which wrong choices are among the options.
	options := recipes[q.Idea].options(rand.New(rand.NewPCG(0, 0)), q)
	q.Choices = nil
	for _, c := range choices {
		right := c
		right.Right = true
		c.Right = slices.Contains(options, right)
		q.Choices = append(q.Choices, c)
	}
	return q
}
