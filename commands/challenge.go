package commands

import (
	"context"
	"errors"
	"slices"
	"time"

	"github.com/abbot/abbot/bot"
	"github.com/abbot/abbot/internal/locale"
	"github.com/abbot/abbot/internal/match"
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
