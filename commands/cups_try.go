package commands

import (
	"slices"

	"github.com/abbot/abbot/bot"
	"github.com/abbot/abbot/internal/locale"
	"github.com/abbot/abbot/internal/match"
	"github.com/abbot/abbot/solver/cups"
)

// A Try it board stores nothing: each button holds the puzzle and all the pours
// that lead to its board. These limits keep that within an ID's 100 characters.
const (
	smallCup       = 1000
	poursPerNumber = 18
	maxTryPours    = 4 * poursPerNumber
)

// pourDigit writes a pour as a digit from 1 to 7, and digitPour reads it back.
func pourDigit(p cups.Pour) int64 { return int64(3*p.From + p.To) }
func digitPour(d int64) cups.Pour { return cups.Pour{From: cups.Vessel(d / 3), To: cups.Vessel(d % 3)} }

func tryButton(label, route string, p cups.Puzzle, steps []cups.Step) bot.Button {
	args := []int64{p.S, p.N, p.M}
	for chunk := range slices.Chunk(steps, poursPerNumber) {
		var digits int64
		for _, step := range slices.Backward(chunk) {
			digits = 10*digits + pourDigit(step.Pour)
		}
		args = append(args, digits)
	}
	return button(label, route, args...)
}

func checkTry(p cups.Puzzle) error {
	if p.S > smallBottle || max(p.N, p.M) > smallCup || p.Solve().Pours > smallPours {
		return refusal(func(l locale.Lang) string { return l.TooLargeToTry(smallBottle, smallCup, smallPours) })
	}
	return nil
}

func offerTry(req bot.Request, p cups.Puzzle) (bot.Reply, error) {
	if err := checkTry(p); err != nil {
		return bot.Reply{}, err
	}
	l := lang(req)
	c := newCard(l.CupsTitle(p), l.CupsTask(p))
	c.vessels(l, p, nil)
	c.buttons(primary(button(l.TryIt(), "cups.try", p.S, p.N, p.M)), button(l.ShowAnswer(), "cups.answer", p.S, p.N, p.M))
	return answer(c.Message, asAsked(req)), nil
}

func startTry(req bot.Request, p cups.Puzzle) (bot.Reply, error) {
	return bot.Reply{Note: tryBoard(req, p, false)}, nil
}

func pourTry(req bot.Request, p cups.Puzzle) (bot.Reply, error) {
	return bot.Reply{Update: tryBoard(req, p, false)}, nil
}

func hintTry(req bot.Request, p cups.Puzzle) (bot.Reply, error) {
	if err := checkTry(p); err != nil { // a search must stay small
		return bot.Reply{}, err
	}
	return bot.Reply{Update: tryBoard(req, p, true)}, nil
}

func tryBoard(req bot.Request, p cups.Puzzle, hint bool) *bot.Message {
	var pours []cups.Pour
	for _, digits := range req.Args {
		for ; digits > 0; digits /= 10 {
			pours = append(pours, digitPour(digits%10))
		}
	}
	steps, state := match.Replay(p, pours)
	l, used, fewest := lang(req), int64(len(steps)), p.Solve().Pours

	var status string
	var next, tools []bot.Button
	if used > 0 {
		tools = append(tools, tryButton(l.Undo(), "pour", p, steps[:used-1]))
	}
	if used > 1 {
		tools = append(tools, button(l.StartOver(), "pour", p.S, p.N, p.M))
	}
	switch {
	case p.Halved(state) && used == fewest:
		status = l.PouredBest(used)
	case p.Halved(state):
		status = l.Poured(used, fewest)
	case used >= maxTryPours:
		status = l.OutOfPours()
	default:
		for _, step := range p.Steps(state) {
			next = append(next, primary(tryButton(locale.Pour(step.Pour), "pour", p, append(slices.Clip(steps), step))))
		}
		tools = append(tools, tryButton(l.Hint(), "tip", p, steps))
		if hint {
			status = l.NoPlan(p, p.Solve())
			if way, ok := p.Search(state); ok {
				status = l.PourHint(way[0].Pour, int64(len(way)))
			}
		}
	}
	c := pouringCard(l, p, steps, status)
	c.buttons(next...)
	c.buttons(append(tools, button(l.ShowAnswer(), "cups.answer", p.S, p.N, p.M))...)
	return c.Message
}

// pouringCard shows a puzzle that someone is pouring by hand.
func pouringCard(l locale.Lang, p cups.Puzzle, steps []cups.Step, status string) card {
	latest := l.Amounts(p.Start())
	if n := len(steps); n > 0 {
		latest = l.Step(int64(n), steps[n-1])
	}
	c := newCard(l.CupsTitle(p), l.CupsTask(p), latest, status)
	c.vessels(l, p, steps)
	return c
}
