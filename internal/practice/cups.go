package practice

import (
	"cmp"
	"math/rand/v2"
	"slices"

	"github.com/abbot/abbot/solver/cups"
)

// cupSizes bounds, at each level, the bottle and the pours to be thought through.
var cupSizes = [...]struct{ minS, maxS, minPours, maxPours int64 }{
	1: {4, 16, 3, 9},
	2: {12, 48, 5, 15},
	3: {12, 48, 5, 15},
}

func randomPuzzle(rng *rand.Rand, o order) Question {
	s := between(rng, cupSizes[o.level].minS, cupSizes[o.level].maxS+o.room)
	if rng.IntN(8) > 0 { // an odd bottle is too easy a NO to come up often
		s += s % 2
	}
	m := between(rng, 1, (s-1)/2)
	p := cups.Puzzle{S: s, N: s - m, M: m}
	if o.level == TopLevel {
		p.N = between(rng, max(m+1, s/2-2), s-1)
	}
	return Question{Puzzle: p, State: p.Start()}
}

func poseOnePour(rng *rand.Rand, o order) (Question, bool) {
	q := randomPuzzle(rng, o)
	for range 1 + rng.IntN(4*int(o.level)) {
		q.State = pick(rng, q.Puzzle.Steps(q.State)).After
	}
	return q, true
}

func poseHalvable(rng *rand.Rand, o order) (Question, bool) {
	q := randomPuzzle(rng, o)
	return q, (q.Puzzle.Solve().Pours == 0) == o.denied
}

func poseFewestPours(rng *rand.Rand, o order) (Question, bool) {
	if o.level < TopLevel { // small bottles have few gcds
		o.room += 8 * int64(o.level)
	}
	q, ok := poseHalvable(rng, o)
	if !ok || byFormula(o.level, q.Puzzle) {
		return q, ok && q.Puzzle.S >= 10 // room for oddCounts
	}
	pours, sizes := likelyPours(q.Puzzle), cupSizes[o.level]
	return q, sizes.minPours <= pours && pours <= sizes.maxPours
}

// byFormula reports whether a dealt puzzle is sure to turn on S/gcd(N,M) − 1.
func byFormula(level Level, p cups.Puzzle) bool {
	return FirstLevel <= level && level < TopLevel && p.S%2 == 0
}

// GCD is the greatest common divisor of the cups.
func GCD(p cups.Puzzle) int64 {
	a, b := p.N, p.M
	for b > 0 {
		a, b = b, a%b
	}
	return a
}

func poseNextPour(rng *rand.Rand, o order) (Question, bool) {
	q := randomPuzzle(rng, o)
	if pours := q.Puzzle.Solve().Pours; pours < 4 || pours > cupSizes[o.level].maxPours {
		return q, false
	}
	// States off the shortest plan count too, or some pours would always be right.
	layers := q.Puzzle.Layers(q.State)
	left := min(int(o.level)+1+rng.IntN(4), len(layers)-2)
	q.State = pick(rng, layers[len(layers)-left])
	steps, _ := q.Puzzle.Search(q.State)
	return q, len(steps) >= 2
}

func nearbyStates(rng *rand.Rand, q Question) (options []Choice) {
	add := func(s cups.State, mistake Mistake) {
		if s != q.State && !slices.ContainsFunc(options, func(c Choice) bool { return c.State == s }) {
			options = append(options, Choice{Kind: KindState, State: s, Right: mistake == "", Mistake: mistake})
		}
	}
	steps := q.Puzzle.Steps(q.State)
	for _, step := range steps {
		add(step.After, "")
	}
	for _, step := range steps {
		poured := func(out, in int64) cups.State {
			s := q.State
			s[step.Pour.From] -= out
			s[step.Pour.To] += in
			return s
		}
		all, part := q.State[step.Pour.From], between(rng, 1, step.Amount)
		add(poured(all, all), Overfilled)
		add(poured(all, step.Amount), Spilt)
		add(poured(part, part), StoppedEarly)
		for _, second := range q.Puzzle.Steps(step.After) {
			// As after one pour, some vessel must look untouched.
			if s := second.After; s[0] == q.State[0] || s[1] == q.State[1] || s[2] == q.State[2] {
				add(s, TwoPours)
			}
		}
	}
	return options
}

func halvableOrNot(_ *rand.Rand, q Question) []Choice {
	if q.Puzzle.Solve().Pours > 0 {
		return yesOrNo(true, "")
	}
	_, mistake := falseFinish(q.Puzzle)
	return yesOrNo(false, mistake)
}

// pourCounts offers NO and four numbers.
func pourCounts(rng *rand.Rand, q Question) []Choice {
	p, counts := q.Puzzle, countsInARow
	if byFormula(q.Level, p) {
		counts = oddCounts
	}
	fewest := p.Solve().Pours
	early, mistake := falseFinish(p)
	options := []Choice{{Kind: KindImpossible, Right: fewest == 0}}
	for _, n := range counts(rng, p) {
		c := Choice{Kind: KindNumber, Number: n}
		switch {
		case n == fewest:
			c.Right = true
		case n == early:
			c.Mistake = mistake
		case p.S != p.N+p.M:
		case fewest > 0 && n == fewest+1:
			c.Mistake = PoursPlusOne
		case n == p.S-1 && p.S%2 == 0:
			c.Mistake = ForgotGCD
		}
		options = append(options, c)
	}
	return options
}

// countsInARow hides the answer among the mistakes that are off by one.
func countsInARow(rng *rand.Rand, p cups.Puzzle) []int64 {
	likely := likelyPours(p)
	first := between(rng, max(1, likely-3), likely)
	return []int64{first, first + 1, first + 2, first + 3}
}

// oddCounts gives S − 1 and three smaller odd numbers in a row, since the formula
// never gives an even one. S − 1 is right just when the gcd is 1, so drawing the
// answer's rank by size makes that one time in four.
func oddCounts(rng *rand.Rand, p cups.Puzzle) []int64 {
	inRow := p.Solve().Pours
	if inRow == 0 || inRow == p.S-1 {
		inRow = between(rng, 3, p.S/2-1) | 1
	}
	first := 2*between(rng, max(3, inRow-4)/2, min(inRow, p.S-7)/2) + 1
	return []int64{first, first + 2, first + 4, p.S - 1}
}

// likelyPours is the fewest pours or, where there are none, a number to pass for it.
func likelyPours(p cups.Puzzle) int64 {
	if fewest := p.Solve().Pours; fewest > 0 {
		return fewest
	}
	early, _ := falseFinish(p)
	return cmp.Or(early, int64(len(p.Layers(p.Start()))))
}

// falseFinish returns the pours after which someone who mistakes the goal
// stops, and their mistake; or 0 if they too would never stop.
func falseFinish(p cups.Puzzle) (int64, Mistake) {
	mistake, vessels := OneHalf, 1
	if p.S%2 == 1 {
		mistake, vessels = RoundedHalf, 2
	}
	for pours, layer := range p.Layers(p.Start()) {
		for _, s := range layer {
			if halves := slices.DeleteFunc(s[:], func(amount int64) bool { return amount != p.S/2 }); len(halves) >= vessels {
				return int64(pours), mistake
			}
		}
	}
	return 0, ""
}

func legalPours(_ *rand.Rand, q Question) (options []Choice) {
	shortest, _ := q.Puzzle.Search(q.State)
	for _, step := range q.Puzzle.Steps(q.State) {
		rest, ok := q.Puzzle.Search(step.After)
		options = append(options, Choice{Kind: KindPour, Pour: step.Pour, Right: ok && len(rest) < len(shortest)})
	}
	return options
}
