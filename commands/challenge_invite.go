package commands

import (
	"cmp"
	"context"
	"errors"
	"time"

	"github.com/abbot/abbot/bot"
	"github.com/abbot/abbot/internal/locale"
	"github.com/abbot/abbot/internal/match"
	"github.com/abbot/abbot/internal/store"
)

// ratedPerDay is how many games between the same two people count in 24 hours.
const ratedPerDay = 3

func chosenContest(req bot.Request) match.Contest {
	return cmp.Or(match.Contest(req.String("game")), match.Duel)
}

func (a *app) challenge(ctx context.Context, req bot.Request) (bot.Reply, error) {
	rival, _ := req.Person("opponent")
	switch {
	case req.Guild == 0:
		return bot.Reply{}, refusal(locale.Lang.ServersOnly)
	case rival.ID == req.User.ID:
		return bot.Reply{}, refusal(locale.Lang.NotYourself)
	case rival.Bot:
		return bot.Reply{}, refusal(locale.Lang.NotABot)
	}
	terms := match.Terms{
		Contest: chosenContest(req),
		Limit:   time.Duration(req.Int("minutes", 5)) * time.Minute,
		Rated:   req.Bool("rated", true),
	}
	var g *challengeGame
	err := a.write(ctx, req, func(tx *store.Tx, now time.Time) (err error) {
		g, err = invite(tx, req, rival.ID, terms, now)
		return err
	})
	if err != nil {
		return bot.Reply{}, err
	}
	return bot.Reply{Post: a.challengeBoard(g)}, nil
}

func invite(tx *store.Tx, req bot.Request, rival int64, terms match.Terms, now time.Time) (*challengeGame, error) {
	g := &challengeGame{Row: newRow(req, req.ID, false, now), State: match.Invite(terms, now)}
	g.Rival, g.Due = rival, g.State.Deadline()
	return g, errors.Join(tx.SetName(req.Guild, req.User.ID, req.User.Name), challenges.Insert(tx, g))
}

// rematch invites the other player, unless one of the two has already done so.
func (a *app) rematch(ctx context.Context, req bot.Request) (bot.Reply, error) {
	var next *challengeGame
	_, _, err := a.tapChallenge(ctx, req, func(t tap) (err error) {
		if t.seat == match.Nobody {
			return refusal(locale.Lang.NotPlaying)
		}
		rival := player(t.challengeGame, t.seat.Other())
		if rival == 0 {
			return refusal(locale.Lang.RivalGone)
		}
		if offered, err := challenges.Get(t.tx.Reader, t.State.Rematch); err == nil && offered.Live {
			return refusal(func(l locale.Lang) string { return l.RematchOffered(link(offered.Row)) })
		}
		t.State.Rematch = req.ID
		next, err = invite(t.tx, req, rival, t.State.Terms, t.now)
		return err
	})
	if err != nil {
		return bot.Reply{}, err
	}
	return bot.Reply{Post: a.challengeBoard(next)}, nil
}

// respond is tapChallenge for a button on the invitation.
func (a *app) respond(ctx context.Context, req bot.Request, act func(tap) error) (bot.Reply, error) {
	g, stale, err := a.tapChallenge(ctx, req, func(t tap) error {
		if t.State.Phase != match.Invited {
			return errStale
		}
		return act(t)
	})
	if err != nil {
		return bot.Reply{}, err
	}
	reply := bot.Reply{Update: invitationCard(g)}
	if !g.State.Accepted() { // the invitation is still the game's message
		a.track(g.Row, reply.Update)
	}
	switch playing := g.State.Phase == match.Playing && seatOf(g, req.User.ID) != match.Nobody; {
	case playing && (!stale || g.Message == 0 && a.now().Sub(g.Touched) >= 3*time.Second): // its first post was lost
		reply.Post = a.challengeBoard(g)
	case playing:
		reply.Note = say(lang(req).GameIsOn(link(g.Row)))
	case stale:
		reply.Note = say(lang(req).InvitationClosed())
	}
	return reply, nil
}

func (a *app) accept(ctx context.Context, req bot.Request) (bot.Reply, error) {
	return a.respond(ctx, req, func(t tap) error {
		if t.seat == match.Challenger {
			return refusal(locale.Lang.NotYourself)
		}
		if t.Rival != 0 && t.seat != match.Accepter {
			return refusal(locale.Lang.NotInvited)
		}
		t.Rival = req.User.ID
		played, err := t.tx.RatedSince(&t.Row, t.now.Add(-24*time.Hour))
		if err != nil {
			return err
		}
		c := &t.State
		c.Capped = c.Rated && played >= ratedPerDay
		c.Accept(a.rng(), t.Clock(t.now))
		t.Repost(t.now)
		return errors.Join(t.tx.SetName(t.Guild, req.User.ID, req.User.Name), t.tx.OpenResults(&t.Row, string(c.Contest), c.Counts(), t.now))
	})
}

func (a *app) decline(ctx context.Context, req bot.Request) (bot.Reply, error) {
	return a.respond(ctx, req, leaveAs(match.Accepter, locale.Lang.NotInvited))
}

func (a *app) withdraw(ctx context.Context, req bot.Request) (bot.Reply, error) {
	return a.respond(ctx, req, leaveAs(match.Challenger, locale.Lang.NotChallenger))
}

func leaveAs(seat match.Seat, otherwise text) func(tap) error {
	return func(t tap) error {
		if t.seat != seat {
			return refusal(otherwise)
		}
		t.State.Leave(seat)
		return nil
	}
}

func invitationCard(g *challengeGame) *bot.Message {
	l, state := sharedLang(g.Row), &g.State
	c := newCard(l.Contest(state.Contest), l.ContestRules(state.Contest, state.Limit), l.Invitation(state.Phase, g.Rival, g.Due))
	c.Content = l.Challenges(g.Owner, g.Rival)
	if g.Rival == 0 && !state.Accepted() && state.Phase != match.Declined {
		c.Content = l.ChallengesAnyone(g.Owner)
	}
	c.footer(l.Stakes(state))
	if state.Phase != match.Invited {
		return c.Message
	}
	row := []bot.Button{primary(button(l.Accept(), "accept", g.ID))}
	if g.Rival != 0 {
		c.Ping = []int64{g.Rival}
		row = append(row, button(l.Decline(), "decline", g.ID))
	}
	c.buttons(append(row, button(l.Withdraw(), "withdraw", g.ID))...)
	return c.Message
}
