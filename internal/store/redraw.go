package store

import (
	"context"
	"errors"
	"strconv"
	"time"
)

// A game's message is owed a redraw from the transaction that made it stale
// until Discord has taken the new one. While a send is under way the debt is
// kept as a time to try again, so that not even a crash loses it.

const (
	postWithin = 5 * time.Second // for the reply that posts a game, before the loop steps in
	maxTries   = 6
)

// Redraw asks for the game's message to be brought up to date, no later than at.
func (r *Row) Redraw(at time.Time) {
	if !r.Private && (r.redraw.IsZero() || at.Before(r.redraw)) {
		r.redraw = at
	}
}

// Repost moves the game to a new message, which a reply is about to post. Where
// no reply will, Redraw must follow.
func (r *Row) Repost(now time.Time) {
	if !r.Private {
		r.Left = r.Message
		r.Message, r.page, r.redraw, r.retry, r.tries = 0, r.page+1, time.Time{}, now.Add(postWithin), 0
	}
}

// Nonce is the same for every try at posting the same message.
func (r *Row) Nonce() string {
	return strconv.FormatInt(r.ID, 36) + "-" + strconv.FormatInt(r.page, 36) + "-" + strconv.FormatInt(r.Message%(36*36*36*36), 36)
}

// Claim reports whether a locked game's message is to be sent now, and if so
// books the next try. After too many tries the message is given up.
func (tx *Tx) Claim(r *Row, now time.Time) (bool, error) {
	passed := func(t time.Time) bool { return !t.IsZero() && !t.After(now) }
	if r.retried = r.tries > 0; passed(r.redraw) {
		r.tries = 0
	} else if !passed(r.retry) {
		return false, nil
	}
	if r.tries == maxTries {
		r.retry, r.tries = time.Time{}, 0
		return false, tx.saveDebt(r)
	}
	r.tries++
	r.redraw, r.retry = time.Time{}, now.Add(time.Second<<r.tries)
	return true, tx.saveDebt(r)
}

func (tx *Tx) saveDebt(r *Row) error {
	return tx.run(`UPDATE games SET message_id = $2, redraw_at = $3, retry_at = $4, tries = $5 WHERE id = $1`,
		r.ID, r.Message, ms(r.redraw), ms(r.retry), r.tries)
}

// Drawn records that a message now shows a game as it was in shown. The newest
// such message is the game's own; if that one is behind, it is redrawn.
func (s *Store) Drawn(ctx context.Context, shown Row, message int64, now time.Time) error {
	current, err := one(s.Read(ctx), gameFields, `SELECT `+gameColumns+` FROM games WHERE id = $1`, shown.ID)
	if err == nil && current.Message == message && current.Version == shown.Version && current.retry.IsZero() {
		return nil
	}
	return s.changeDebt(ctx, shown, func(r *Row) {
		r.Message, r.retry, r.tries = max(r.Message, message), time.Time{}, 0
		// A post that was tried before may be answered with what it said then.
		mayBeOld := shown.retried && message != shown.Message
		if (r.Message != message || r.Version != shown.Version || mayBeOld) && r.redraw.IsZero() {
			r.Redraw(now)
		}
	})
}

// NotDrawn records a send that did not count as a try. It is tried again at the
// given time or, if that is zero, given up.
func (s *Store) NotDrawn(ctx context.Context, shown Row, again time.Time) error {
	return s.changeDebt(ctx, shown, func(r *Row) { r.retry, r.tries = again, max(r.tries-1, 0) })
}

func (s *Store) changeDebt(ctx context.Context, shown Row, change func(*Row)) error {
	return s.Write(ctx, func(tx *Tx) error {
		g, err := one(tx.Reader, gameFields, lockGame, shown.ID)
		if errors.Is(err, ErrNotFound) || err == nil && g.page != shown.page {
			return nil // the game has left that message behind
		} else if err != nil {
			return err
		}
		change(&g.Row)
		return tx.saveDebt(&g.Row)
	})
}
