package commands

import (
	"context"
	"strings"

	"github.com/abbot/abbot/bot"
	"github.com/abbot/abbot/internal/locale"
	"github.com/abbot/abbot/internal/match"
	"github.com/abbot/abbot/internal/store"
	"github.com/abbot/abbot/solver/cups"
)

// openRace also redraws the shared message, which is how it catches up where
// the bot may not post.
func (a *app) openRace(ctx context.Context, req bot.Request) (bot.Reply, error) {
	g, stale, err := a.tapChallenge(ctx, req, func(t tap) error {
		err := t.playing()
		if err == nil {
			t.State.Open(t.seat, t.Clock(t.now))
		}
		return err
	})
	if err != nil || stale {
		return a.redrawChallenge(req, g, stale, err)
	}
	return bot.Reply{Update: a.challengeBoard(g), Note: raceBoard(req, g)}, nil
}

// racePour takes a button that holds the race, the pours made so far, and a pour.
func (a *app) racePour(ctx context.Context, req bot.Request) (bot.Reply, error) {
	var mustPost bool
	g, stale, err := a.tapChallenge(ctx, req, func(t tap) error {
		if t.seat == match.Nobody {
			return refusal(locale.Lang.NotPlaying)
		}
		run := &t.State.Runs[t.seat]
		if t.playing() != nil || req.Args[1] != int64(len(run.Pours)) || !t.State.Pour(t.seat, digitPour(req.Args[2]), t.Clock(t.now)) {
			return errStale
		}
		mustPost = run.Finished && announce(&t.Row, req, t.now)
		return nil
	})
	if err != nil {
		return bot.Reply{}, err
	}
	reply := bot.Reply{Update: raceBoard(req, g)}
	if stale {
		reply.Note = say(lang(req).Stale())
	} else if mustPost {
		reply.Post = a.challengeBoard(g)
	}
	return reply, nil
}

// raceBoard is a player's private board.
func raceBoard(req bot.Request, g *challengeGame) *bot.Message {
	l, race, seat := lang(req), &g.State, seatOf(g, req.User.ID)
	run, me := race.Runs[seat], locale.Mention(req.User.ID)
	steps, state := match.Replay(race.Puzzle, run.Pours)
	if run.Over() || !race.Live() {
		return pouringCard(l, race.Puzzle, steps, lines(
			when(run.Finished, l.FinishedIn(me, int64(len(steps)), run.Took)), when(run.Out, l.YouRanOut()), verdict(l, g), l.SeeTheChannel())).Message
	}
	c := pouringCard(l, race.Puzzle, steps, l.ClockRunning(me, g.Wall(race.RunDeadline(seat))))
	var row []bot.Button
	for _, step := range race.Puzzle.Steps(state) {
		row = append(row, primary(button(locale.Pour(step.Pour), "race", g.ID, int64(len(steps)), pourDigit(step.Pour))))
	}
	c.buttons(row...)
	return c.Message
}

// raceCard is the shared message, which gives nothing away until the end.
func raceCard(l locale.Lang, g *challengeGame) card {
	race := &g.State
	var progress, plans []string
	for _, seat := range seats {
		run, name := race.Runs[seat], l.Player(player(g, seat))
		progress = append(progress, l.HasFinished(name, run.Finished))
		result := l.DidNotFinish(name)
		if run.Finished {
			result = l.FinishedIn(name, int64(len(run.Pours)), run.Took)
		}
		plans = append(plans, lines(result, writePlan(run.Pours)))
	}
	if race.Live() {
		c := newCard(l.Contest(match.Race), l.ContestRules(match.Race, race.Limit),
			when(race.Acted != [2]bool{true, true}, l.OpenBy(g.Wall(race.Since.Add(match.Patience)))), lines(progress...))
		c.buttons(primary(button(l.OpenMyBoard(), "race.open", g.ID)))
		return c
	}
	steps, _ := race.Puzzle.Search(race.Puzzle.Start())
	var shortest []cups.Pour
	for _, step := range steps {
		shortest = append(shortest, step.Pour)
	}
	c := newCard(l.Contest(match.Race)+" · "+locale.Puzzle(race.Puzzle), verdict(l, g), paragraphs(plans...))
	c.field(l.ShortestPlan(), lines("**"+l.Pours(int64(len(steps)))+"**", writePlan(shortest)))
	c.vessels(l, race.Puzzle, steps)
	return c
}

// writePlan lists pours, leaving the end of a very long plan to the review.
func writePlan(pours []cups.Pour) string {
	const most = 100
	return strings.Join(each(pours[:min(len(pours), most)], locale.Pour), " · ") + when(len(pours) > most, " …")
}

// reviewRace steps through a player's pours. Its button holds the race and, once
// the review is open, a seat and a pour.
func (a *app) reviewRace(ctx context.Context, req bot.Request) (bot.Reply, error) {
	db := a.store.Read(ctx)
	g, err := challenges.Get(db, req.Args[0])
	if err == nil {
		err = store.LoadRaceBoards(db, g.ID, &g.State.Runs)
	}
	if err != nil {
		return bot.Reply{}, err
	}
	l, p, runs := lang(req), g.State.Puzzle, g.State.Runs
	seat, i := max(seatOf(g, req.User.ID), match.Challenger), int64(0)
	if len(req.Args) >= 3 {
		seat, i = seats[within(req.Args[1], len(seats))], req.Args[2]
	}
	if len(runs[seat].Pours) == 0 {
		seat = seat.Other()
	}
	steps, _ := match.Replay(p, runs[seat].Pours)
	if g.Live || len(steps) == 0 {
		return bot.Reply{}, refusal(locale.Lang.NoMovesToReview)
	}
	i = within(i, int64(len(steps)))
	_, before := match.Replay(p, runs[seat].Pours[:i])
	best, _ := p.Search(before)
	left, _ := p.Search(steps[i].After)
	mark := l.PourShortest(int64(len(left)))
	if cost := 1 + len(left) - len(best); cost > 0 {
		mark = l.PourWasted(int64(cost), best[0].Pour)
	}
	c := newCard(l.ReviewTitle(int(i+1), len(steps)), lines(l.Amounts(before), l.PouredBy(l.Player(player(g, seat)), steps[i]), mark))
	c.vessels(l, p, steps[:i+1])
	row := pager(i, int64(len(steps)), "race.review", g.ID, int64(seat))
	if len(runs[seat.Other()].Pours) > 0 {
		row = append(row, button(l.OtherPlayer(), "race.review", g.ID, int64(seat.Other()), 0))
	}
	c.buttons(row...)
	return inPrivate(req, c.Message), nil
}
