package commands

import (
	"fmt"
	"math/bits"
	"slices"
	"strings"

	"github.com/abbot/abbot/internal/locale"
	"github.com/abbot/abbot/internal/practice"
	"github.com/abbot/abbot/solver/cups"
	"github.com/abbot/abbot/solver/monks"
)

// explainAnswer works a question out with its own numbers. Lines of bare
// arithmetic stand once, however many languages there are.
func explainAnswer(v chorus, q practice.Question) string {
	if !q.Idea.Cups() {
		return explainBoard(v, q)
	}
	p, steps := q.Puzzle, shownPours(q)
	n, shortcut := int64(len(steps)), p.S == p.N+p.M && (q.Idea == practice.Halvable || q.Idea == practice.FewestPours)
	words := v.lines(func(l locale.Lang) string {
		switch {
		case n == 0:
			return l.NoPlan(p, p.Solve())
		case q.Idea == practice.OnePour:
			pour := steps[0].Pour
			return l.WorkedPour(steps[0], q.State[pour.From], p.Capacity(pour.To)-q.State[pour.To])
		case q.Idea == practice.NextPour:
			return l.WorkedNextPour(steps[0].Pour, n-1)
		case shortcut:
			return l.WorkedShortcut(n)
		}
		return l.WorkedSearch(n)
	})
	return lines(when(shortcut, writeShortcut(v, p)), words, when(n > 0 && q.Idea != practice.OnePour, writePath(q.State, steps)))
}

// writeShortcut divides S by the gcd, for a puzzle with S = N + M.
func writeShortcut(v chorus, p cups.Puzzle) string {
	k := p.S / practice.GCD(p)
	return v[0].Shortcut(p, k, v.inline(func(l locale.Lang) string { return l.WhichIs(k%2 == 0) }))
}

// shownPours returns the pours that bear out the right choice, if any do.
func shownPours(q practice.Question) []cups.Step {
	p, right := q.Puzzle, q.Choices[q.Answer()]
	for _, step := range p.Steps(q.State) {
		if right.Kind == practice.KindState && step.After == right.State {
			return []cups.Step{step}
		}
		if right.Kind == practice.KindPour && step.Pour == right.Pour {
			rest, _ := p.Search(step.After)
			return append([]cups.Step{step}, rest...)
		}
	}
	steps, _ := p.Search(q.State)
	return steps
}

// writePath lists the states along a plan, leaving out the middle of a long one.
func writePath(from cups.State, steps []cups.Step) string {
	states := append([]string{locale.State(from)}, each(steps, func(s cups.Step) string { return locale.State(s.After) })...)
	if len(states) > 16 {
		states = slices.Replace(states, 6, len(states)-3, "…")
	}
	return strings.Join(states, " → ")
}

// shownWin returns the winning move that a question's explanation shows, or nil.
func shownWin(q practice.Question) *monks.Move {
	if right := q.Choices[q.Answer()]; right.Kind == practice.KindMove {
		return &right.Move
	} else if q.Idea == practice.GapXOR {
		return nil
	}
	return firstWin(q.Board)
}

func explainBoard(v chorus, q practice.Question) string {
	steps, win, width := q.Board.Steps(), shownWin(q), 1
	said, verdict := []string{v.lines(locale.Lang.WorkedPairs)}, when(q.Idea != practice.GapXOR, v.lines(locale.Lang.WorkedLoss))
	for _, p := range q.Board.Pairs() {
		said = append(said, fmt.Sprintf("(%d, %d): %[2]d − %[1]d − 1 = **%[3]d**", p.Lower, p.Upper, p.Gap))
		width = max(width, bits.Len64(uint64(p.Gap)))
		if win != nil && (win.From == p.Lower || win.From == p.Upper) {
			verdict = explainWin(v, q.Board, p, *win)
		}
	}
	unpaired := v.lines(func(l locale.Lang) string { return l.Unpaired(steps[len(steps)-1]) })
	sum := "**" + writeSum(steps, "", "%d") + "**"
	if len(steps) >= 4 && width > 1 {
		sum += fmt.Sprintf(" (%s %s)", v.inline(locale.Lang.InBinary), writeSum(steps, "", fmt.Sprintf("%%0%db", width)))
	}
	return lines(lines(said...), when(len(steps)%2 == 1, unpaired), sum, verdict)
}

// explainWin works out one winning move, in pair p, and lists the others.
func explainWin(v chorus, b monks.Board, p monks.Pair, win monks.Move) string {
	others := each(slices.DeleteFunc(b.WinningMoves(), func(m monks.Move) bool { return m == win }), locale.Move)
	return lines(v.lines(func(l locale.Lang) string { return l.WorkedWin(win, p, b.XOR(), len(others) == 0) }),
		when(len(others) > 0, v[0].Labelled(v.inline(locale.Lang.AlsoWinning), v[0].List(others))))
}

// writeSum writes how someone who makes a mistake, or none, combines the gaps.
func writeSum(steps []int64, mistake practice.Mistake, format string) string {
	write := func(n int64) string { return fmt.Sprintf(format, n) }
	gaps, operator := each(slices.Collect(practice.Gaps(steps, mistake)), write), " XOR "
	if mistake == practice.AddedGaps {
		operator = " + "
	}
	if len(gaps) < 2 {
		return "XOR = " + write(practice.Misread(steps, mistake))
	}
	return strings.Join(gaps, operator) + " = " + write(practice.Misread(steps, mistake))
}

// explainMistake says what is wrong with a wrong choice.
func explainMistake(l locale.Lang, q practice.Question, c practice.Choice) string {
	switch {
	case !q.Idea.Cups():
		return boardMistake(l, q.Board, c)
	case q.Idea == practice.OnePour:
		return stateMistake(l, q, c)
	case q.Idea == practice.NextPour:
		step, _ := q.Puzzle.Pour(q.State, c.Pour)
		rest, _ := q.Puzzle.Search(step.After)
		return l.Detour(step.After, int64(len(rest)), int64(len(shownPours(q))-1))
	}
	return countMistake(l, q.Puzzle, c)
}

func stateMistake(l locale.Lang, q practice.Question, c practice.Choice) string {
	p, s := q.Puzzle, c.State
	for _, step := range p.Steps(q.State) {
		from, to := step.Pour.From, step.Pour.To
		if c.Mistake == practice.Overfilled && s[to] > p.Capacity(to) {
			return l.Overfilled(to, s[to], p.Capacity(to))
		}
		if c.Mistake == practice.StoppedEarly && s[from] < q.State[from] && s[to] > q.State[to] {
			return l.StoppedEarly(step.Pour, s[to]-q.State[to])
		}
		for _, second := range p.Steps(step.After) {
			if c.Mistake == practice.TwoPours && second.After == s {
				return l.TwoPours(step.Pour, second.Pour)
			}
		}
	}
	return l.Spilt(s[0]+s[1]+s[2], p.S)
}

func countMistake(l locale.Lang, p cups.Puzzle, c practice.Choice) string {
	if c.Mistake == practice.OneHalf {
		for pours, layer := range p.Layers(p.Start()) {
			if i := slices.IndexFunc(layer, func(s cups.State) bool { return slices.Contains(s[:], p.S/2) }); i >= 0 {
				return l.OneHalf(int64(pours), layer[i], p.S/2)
			}
		}
	}
	switch fewest := p.Solve().Pours; {
	case c.Mistake == practice.RoundedHalf:
		return l.RoundedHalf(p.S)
	case c.Mistake == practice.PoursPlusOne:
		return l.PoursPlusOne(c.Number)
	case c.Mistake == practice.ForgotGCD:
		return l.ForgotGCD(practice.GCD(p))
	case fewest == 0:
		return l.NeverHalved()
	case c.Kind != practice.KindNumber:
		return l.GaveUp(fewest)
	case c.Number > fewest:
		return l.TooManyPours(c.Number - fewest)
	}
	return l.TooFewPours(c.Number)
}

func boardMistake(l locale.Lang, b monks.Board, c practice.Choice) string {
	steps, left := b.Steps(), ""
	if c.Kind == practice.KindMove {
		steps[slices.Index(steps, c.Move.From)] = c.Move.To
		left = l.LeavesXOR(writeSum(steps, "", "%d"))
	}
	switch {
	case c.Mistake == practice.MovedHighest:
		return l.MovedHighest(c.Move.From)
	case c.Mistake != "":
		return left + l.Misread(c.Mistake, writeSum(steps, c.Mistake, "%d"))
	case c.Kind == practice.KindMove:
		return strings.TrimSpace(left)
	case c.Kind == practice.KindNumber:
		return l.WrongBit(1 << bits.TrailingZeros64(uint64(c.Number^b.XOR())))
	}
	return l.WrongVerdict(b.XOR())
}
