package practice

import (
	"fmt"
	"slices"
	"testing"

	"github.com/abbot/abbot/solver/cups"
	"github.com/abbot/abbot/solver/monks"
)

// The oracles here search exhaustively, and use nothing of the solvers but their types.

func eachPour(p cups.Puzzle, s cups.State, visit func(from, to int, amount int64)) {
	capacity := cups.State{p.S, p.N, p.M}
	for from := range 3 {
		for to := range 3 {
			if amount := min(s[from], capacity[to]-s[to]); from != to && amount > 0 {
				visit(from, to, amount)
			}
		}
	}
}

func moved(s cups.State, from, to int, out, in int64) cups.State {
	s[from] -= out
	s[to] += in
	return s
}

// distance is the fewest pours from s to a goal, or -1.
func distance(p cups.Puzzle, s cups.State, goal func(cups.State) bool) int64 {
	pours := map[cups.State]int64{s: 0}
	for queue := []cups.State{s}; len(queue) > 0; queue = queue[1:] {
		s := queue[0]
		if goal(s) {
			return pours[s]
		}
		eachPour(p, s, func(from, to int, amount int64) {
			next := moved(s, from, to, amount, amount)
			if _, seen := pours[next]; !seen {
				pours[next] = pours[s] + 1
				queue = append(queue, next)
			}
		})
	}
	return -1
}

// holding is the goal that so many vessels hold twice/2.
func holding(vessels int, twice int64) func(cups.State) bool {
	return func(s cups.State) bool {
		return len(slices.DeleteFunc(s[:], func(amount int64) bool { return 2*amount != twice })) >= vessels
	}
}

// cupsGives reports whether working with a mistake, or with none, leads to c.
func cupsGives(q Question, c Choice, mistake Mistake) (gives bool) {
	p, goal := q.Puzzle, holding(2, q.Puzzle.S)
	switch mistake {
	case OneHalf:
		goal = holding(1, p.S)
	case RoundedHalf:
		goal = holding(2, p.S-1)
	}
	pours := distance(p, q.State, goal)
	if mistake == PoursPlusOne {
		gcd := p.N
		for p.N%gcd != 0 || p.M%gcd != 0 {
			gcd--
		}
		pours = p.S / gcd
	}
	if mistake == ForgotGCD {
		pours = p.S - 1
	}
	eachPour(p, q.State, func(from, to int, amount int64) {
		after, all, part := moved(q.State, from, to, amount, amount), q.State[from], c.State[to]-q.State[to]
		switch {
		case c.Kind == KindPour:
			gives = gives || c.Pour == cups.Pour{From: cups.Vessel(from), To: cups.Vessel(to)} && distance(p, after, goal) == pours-1
		case mistake == "":
			gives = gives || c.State == after
		case mistake == Overfilled:
			gives = gives || c.State == moved(q.State, from, to, all, all)
		case mistake == Spilt:
			gives = gives || c.State == moved(q.State, from, to, all, amount)
		case mistake == StoppedEarly:
			gives = gives || 0 < part && part < amount && c.State == moved(q.State, from, to, part, part)
		case mistake == TwoPours:
			gives = distance(p, q.State, func(s cups.State) bool { return s == c.State }) == 2
		}
	})
	switch c.Kind {
	case KindNumber:
		return c.Number == pours
	case KindYes:
		return pours >= 0
	case KindNo, KindImpossible:
		return pours < 0
	}
	return gives
}

// gaps are the free steps above each monk but the highest.
type gaps [8]int8

func gapsOf(steps []int64) (g gaps) {
	for i := range len(steps) - 1 {
		g[i] = int8(steps[i+1] - steps[i] - 1)
	}
	return g
}

// games remembers which boards the mover wins, found by playing them out.
type games map[gaps]bool

func (known games) wins(g gaps) bool {
	won, ok := known[g]
	if ok {
		return won
	}
	// Likely wins are tried first. That saves time, and cannot change the verdict.
	for _, likely := range []bool{true, false} {
		for i := 0; i < len(g) && !won; i++ {
			for climb := g[i]; climb > 0 && !won; climb-- {
				next := g
				next[i] -= climb
				if i > 0 {
					next[i-1] += climb
				}
				won = likely == (next[0]^next[2]^next[4]^next[6] == 0) && !known.wins(next)
			}
		}
	}
	known[g] = won
	return won
}

func valueWith(mistake Mistake, steps []int64) (value int64) {
	for i := 1; i < len(steps); i++ {
		gap, paired := steps[i]-steps[i-1]-1, i%2 == 1
		switch {
		case mistake == AllGaps, mistake == FromTop && (len(steps)-i)%2 == 1:
			value ^= gap
		case mistake == GapsPlusOne && paired:
			value ^= gap + 1
		case mistake == AddedGaps && paired:
			value += gap
		case (mistake == "" || mistake == MovedHighest) && paired:
			value ^= gap
		}
	}
	return value
}

// monksGives reports whether working with a mistake, or with none, leads to c.
func (known games) monksGives(q Question, c Choice, mistake Mistake) bool {
	wins := func(steps []int64) bool {
		if mistake == "" {
			return known.wins(gapsOf(steps))
		}
		return valueWith(mistake, steps) != 0
	}
	steps := q.Board.Steps()
	switch c.Kind {
	case KindNumber:
		return c.Number == valueWith(mistake, steps)
	case KindMove:
		i, after := slices.Index(steps, c.Move.From), slices.Clone(steps)
		after[i] = c.Move.To
		return legal(steps, c.Move) != (mistake == MovedHighest) && wins(steps) && !wins(after)
	}
	return wins(steps) == (c.Kind == KindYes)
}

func legal(steps []int64, m monks.Move) bool {
	i := slices.Index(steps, m.From)
	return i >= 0 && i+1 < len(steps) && m.From < m.To && m.To < steps[i+1]
}

// confirm checks q's shape, its marks and the mistakes that it names.
func (known games) confirm(t *testing.T, q Question) {
	t.Helper()
	gives := known.monksGives
	if q.Idea.Cups() {
		gives = cupsGives
	}
	right, values := 0, map[string]bool{}
	for _, c := range q.Choices {
		if c.Right {
			right++
		}
		values[fmt.Sprint(c.Kind, c.Number, c.State, c.Pour, c.Move)] = true
		if gives(q, c, "") != c.Right || c.Mistake != "" && (c.Right || !gives(q, c, c.Mistake)) {
			t.Fatalf("%+v is marked wrongly in %+v", c, q)
		}
		if c.Kind == KindMove && c.Mistake != MovedHighest && !legal(q.Board.Steps(), c.Move) {
			t.Fatalf("%+v is illegal in %+v", c, q)
		}
		if q.Idea == WideningWin && slices.Index(q.Board.Steps(), c.Move.From)%2 == 0 {
			t.Fatalf("%+v widens no gap in %+v", c, q)
		}
	}
	if n := len(q.Choices); right != 1 || n < 2 || n > 5 || len(values) != n {
		t.Fatalf("want 2 to 5 distinct choices, one right, in %+v", q)
	}
}
