package commands

import (
	"errors"
	"math"
	"slices"
	"time"

	"github.com/abbot/abbot/bot"
	"github.com/abbot/abbot/internal/match"
	"github.com/abbot/abbot/internal/rating"
	"github.com/abbot/abbot/internal/store"
)

// This file is how a challenge is loaded, brought up to date and saved.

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
