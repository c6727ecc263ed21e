package commands

import (
	"context"
	"errors"
	"math"
	"slices"
	"time"

	"github.com/abbot/abbot/bot"
	"github.com/abbot/abbot/internal/locale"
	"github.com/abbot/abbot/internal/match"
	"github.com/abbot/abbot/internal/rating"
	"github.com/abbot/abbot/internal/store"
)

const challenges = store.Kind[match.Challenge](store.Challenge)

type challengeGame = store.Game[match.Challenge]

var seats = [...]match.Seat{match.Challenger, match.Accepter}

func gameOption() *option {
	return textOption("game", locale.Lang.GameOption, choices(locale.Lang.Game, match.Contests[:]...)...)
}

func (a *app) challengeFeature() feature {
	return feature{
		command: inServers(command("challenge", locale.Lang.ChallengeCommand,
			userOption("opponent", locale.Lang.OpponentOption),
			gameOption(),
			intOption("minutes", locale.Lang.MinutesOption, 1, 30),
			boolOption("rated", locale.Lang.RatedOption))),
		help: locale.Lang.ChallengeHelp,
		routes: routes{
			"/challenge":  {Handle: a.challenge},
			"accept":      {Handle: a.accept, Args: 1},
			"decline":     {Handle: a.decline, Args: 1},
			"withdraw":    {Handle: a.withdraw, Args: 1},
			"rematch":     {Handle: a.rematch, Args: 1},
			"concede":     {Handle: a.askToConcede, Args: 1},
			"concede.yes": {Handle: a.concede, Args: 1},
			"duel.pick":   {Handle: a.pick, Args: 3},
			"duel":        {Handle: a.duelMove, Args: 2},
			"race.open":   {Handle: a.openRace, Args: 1},
			"race":        {Handle: a.racePour, Args: 3},
			"race.review": {Handle: a.reviewRace, Args: 1},
		},
		games: map[string]host{store.Challenge: {advance: advanceChallenge, leave: leaveChallenge}},
	}
}

func player(g *challengeGame, seat match.Seat) int64 { return [...]int64{g.Owner, g.Rival}[seat] }

func seatOf(g *challengeGame, user int64) match.Seat {
	return match.Seat(slices.Index([]int64{g.Owner, g.Rival}, user)) // -1 is Nobody
}

func loadChallenge(tx *store.Tx, id int64) (*challengeGame, error) {
	g, err := challenges.Lock(tx, id)
	if err == nil && g.State.Contest == match.Race {
		err = store.LoadRaceBoards(tx.Reader, id, &g.State.Runs)
	}
	return g, err
}

// lockChallenge locks a challenge for a request, and first applies any deadline
// before it. So a move and a deadline are judged in one order, whichever comes first.
func lockChallenge(tx *store.Tx, id int64, now time.Time) (*challengeGame, error) {
	g, err := loadChallenge(tx, id)
	if err != nil || !g.State.Expire(g.Clock(now), g.Clock(now)) {
		return g, err
	}
	g.Redraw(now)
	return g, saveChallenge(tx, g, now)
}

// saveChallenge stores a change and, with the change that ends the game, its
// result and ratings.
func saveChallenge(tx *store.Tx, g *challengeGame, now time.Time) error {
	c := &g.State
	var errs []error
	if g.Live && c.Decided() {
		errs = append(errs, settle(tx, g))
	} else if g.Live && c.Phase == match.Aborted {
		errs = append(errs, tx.DropResults(g.ID))
	}
	for _, seat := range seats {
		if c.Contest == match.Race && c.Acted[seat] {
			errs = append(errs, store.SaveRaceBoard(tx, g.ID, int(seat), c.Runs[seat]))
		}
	}
	g.Live, g.Touched, g.Due = c.Live(), now, g.Wall(c.Deadline()).Add(c.Grace())
	return errors.Join(append(errs, challenges.Save(tx, g))...)
}

func settle(tx *store.Tx, g *challengeGame) (err error) {
	c, order := &g.State, seats
	if g.Owner > g.Rival { // every game locks in the same order
		slices.Reverse(order[:])
	}
	var before [2]store.Standing
	for _, seat := range order {
		if before[seat], err = tx.LockStanding(g.Guild, player(g, seat), string(c.Contest)); err != nil {
			return err
		}
	}
	for _, seat := range seats {
		after, outcome, score := before[seat], store.Draw, 0.5
		if c.Winner == seat {
			outcome, score = store.Win, 1
		} else if c.Winner == seat.Other() {
			outcome, score = store.Loss, 0
		}
		kept, chances := c.Kept(seat)
		if after.Add(outcome, kept, chances); c.Counts() {
			after.Rated++
			after.Rating = after.Rating.After(rating.Game{Opponent: before[seat.Other()].Rating, Score: score})
			c.Changes[seat] = match.Change{From: math.Round(before[seat].Rating.Value), To: math.Round(after.Rating.Value)}
		}
		gain := c.Changes[seat].To - c.Changes[seat].From
		if err := errors.Join(tx.SaveStanding(after), tx.CloseResult(g.ID, after.User, outcome, gain)); err != nil {
			return err
		}
	}
	return nil
}

func advanceChallenge(tx *store.Tx, id int64, at bot.Times) (*store.Row, view, error) {
	g, err := loadChallenge(tx, id)
	if err != nil {
		return nil, nil, err
	}
	if g.State.Expire(g.Clock(at.Alive).Add(-g.State.Grace()), g.Clock(at.Now)) {
		if g.State.Live() && g.State.Contest == match.Duel { // the next leg's picker has to be called
			g.Repost(at.Now)
		}
		g.Redraw(at.Now)
		err = saveChallenge(tx, g, at.Now)
	}
	return &g.Row, func() *bot.Message { return challengeCard(g) }, err
}

func leaveChallenge(tx *store.Tx, id, user int64, now time.Time) error {
	g, err := lockChallenge(tx, id, now)
	if err != nil || !g.Live {
		return err
	}
	g.State.Leave(seatOf(g, user))
	g.Redraw(now)
	return saveChallenge(tx, g, now)
}

// A tap is a player's action on a challenge that has been locked for it.
type tap struct {
	*challengeGame
	tx   *store.Tx
	seat match.Seat
	now  time.Time // by the wall's clock
}

// tapChallenge applies an action to the challenge that a button names. An action
// that returns errStale is not saved, but a deadline that it came upon is.
func (a *app) tapChallenge(ctx context.Context, req bot.Request, act func(tap) error) (g *challengeGame, stale bool, err error) {
	err = a.write(ctx, req, func(tx *store.Tx, now time.Time) (err error) {
		if g, err = lockChallenge(tx, req.Args[0], now); err != nil {
			return err
		}
		g.State.Mute = req.Lacks() != 0
		err = act(tap{g, tx, seatOf(g, req.User.ID), now})
		if stale = errors.Is(err, errStale); stale {
			return nil
		} else if err != nil {
			return err
		}
		return saveChallenge(tx, g, now)
	})
	return g, stale, err
}

// playing checks that the game is on, and that one of its players tapped.
func (t tap) playing() error {
	if t.State.Phase != match.Playing {
		return errStale
	}
	if t.seat == match.Nobody {
		return refusal(locale.Lang.NotPlaying)
	}
	return nil
}

// play is tapChallenge for a button on the game's shared message.
func (a *app) play(ctx context.Context, req bot.Request, act func(tap) error) (bot.Reply, error) {
	g, stale, err := a.tapChallenge(ctx, req, act)
	return a.redrawChallenge(req, g, stale, err)
}

// redrawChallenge answers such a tap with the game as it is now.
func (a *app) redrawChallenge(req bot.Request, g *challengeGame, stale bool, err error) (bot.Reply, error) {
	if err != nil {
		return bot.Reply{}, err
	}
	if stale {
		return bot.Reply{Update: a.challengeBoard(g), Note: say(lang(req).Stale())}, nil
	}
	return bot.Reply{Update: a.challengeBoard(g)}, nil
}

// askToConcede asks first, since Resign sits under move buttons that shift about.
func (a *app) askToConcede(ctx context.Context, req bot.Request) (bot.Reply, error) {
	g, stale, err := a.tapChallenge(ctx, req, tap.playing)
	if err != nil || stale {
		return a.redrawChallenge(req, g, stale, err)
	}
	return bot.Reply{Update: a.challengeBoard(g), Note: concedeQuestion(lang(req), g)}, nil
}

func concedeQuestion(l locale.Lang, g *challengeGame) *bot.Message {
	m := say(l.ReallyResign(l.Contest(g.State.Contest)))
	m.Rows = [][]bot.Button{{danger(button(l.YesResign(), "concede.yes", g.ID))}}
	return m
}

func (a *app) concede(ctx context.Context, req bot.Request) (bot.Reply, error) {
	var mustPost bool
	g, _, err := a.tapChallenge(ctx, req, func(t tap) error {
		err := t.playing()
		if err == nil {
			t.State.Leave(t.seat)
			mustPost = announce(&t.Row, req, t.now)
		}
		return err
	})
	if err != nil {
		return bot.Reply{}, err
	}
	reply := bot.Reply{Update: say(verdict(lang(req), g))}
	if mustPost {
		reply.Post = a.challengeBoard(g)
	}
	return reply, nil
}

// challengeBoard is a challenge's message, in answer to a request.
func (a *app) challengeBoard(g *challengeGame) *bot.Message { return a.track(g.Row, challengeCard(g)) }

func challengeCard(g *challengeGame) *bot.Message {
	l, state := sharedLang(g.Row), &g.State
	if !state.Accepted() {
		return invitationCard(g)
	}
	show, review := duelCard, "review"
	if state.Contest == match.Race {
		show, review = raceCard, "race.review"
	}
	c := show(l, g)
	c.Content = l.Versus(g.Owner, g.Rival)
	switch {
	case g.Message != 0 || !state.Live():
	case state.Acted == [2]bool{}:
		c.Ping = []int64{g.Owner}
	case state.Contest == match.Duel:
		c.Ping = []int64{player(g, state.ToAct())}
	}
	c.footer(l.Stakes(state))
	switch {
	case state.Live():
		c.buttons(danger(button(l.Resign(), "concede", g.ID)))
	case state.Decided():
		c.buttons(primary(button(l.Rematch(), "rematch", g.ID)), button(l.Review(), review, g.ID))
	default:
		c.buttons(primary(button(l.Rematch(), "rematch", g.ID)))
	}
	return c.Message
}

// verdict says how a challenge ended, and what that did to the ratings.
func verdict(l locale.Lang, g *challengeGame) string {
	c := &g.State
	if !c.Decided() {
		return when(c.Phase == match.Aborted, l.Aborted())
	}
	said := []string{l.Drawn()}
	if c.Winner != match.Nobody {
		said = []string{
			when(c.Phase == match.Conceded, l.Conceded(l.Player(player(g, c.Winner.Other())))),
			l.Winner(l.Player(player(g, c.Winner))),
		}
	}
	for _, seat := range seats {
		said = append(said, when(c.Counts(), l.RatingChange(l.Player(player(g, seat)), int(c.Changes[seat].From), int(c.Changes[seat].To))))
	}
	return lines(said...)
}
