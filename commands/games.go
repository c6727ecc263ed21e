package commands

import (
	"context"
	"errors"
	"fmt"
	"strconv"
	"time"

	"github.com/abbot/abbot/bot"
	"github.com/abbot/abbot/internal/locale"
	"github.com/abbot/abbot/internal/store"
)

// This file is what every kind of stored game shares: keeping its message up to
// date, and serving its deadlines.

// A host looks after one kind of game when none of its players is tapping.
type host struct {
	// advance locks a game, and applies and saves whatever is due. It returns
	// the game's row, and the way to show the game after the commit.
	advance func(tx *store.Tx, id int64, at bot.Times) (*store.Row, view, error)

	// leave takes a person out of a live game.
	leave func(tx *store.Tx, id, user int64, now time.Time) error
}

// A view draws a game's shared message.
type view func() *bot.Message

func (a *app) host(kind string) (host, error) {
	for _, f := range a.features {
		if h, ok := f.games[kind]; ok {
			return h, nil
		}
	}
	return host{}, fmt.Errorf("unknown kind of game %q", kind)
}

// newRow describes a game that a request starts.
func newRow(req bot.Request, slot int64, private bool, now time.Time) store.Row {
	row := store.Row{
		ID: req.ID, Guild: req.Guild, Channel: req.Channel, Slot: slot, Private: private,
		Owner: req.User.ID, Lang: string(lang(req)), Live: true, Touched: now,
	}
	row.Repost(now)
	return row
}

// write runs a handler's one transaction, at the time that its request arrived.
func (a *app) write(ctx context.Context, req bot.Request, f func(tx *store.Tx, now time.Time) error) error {
	now, err := req.Clock(ctx)
	if err != nil {
		return err
	}
	return a.store.Write(ctx, func(tx *store.Tx) error { return f(tx, now) })
}

// track marks m as the shared message of a game. Its ID is stored once it is
// sent, and if the sending fails the loop makes up for it.
func (a *app) track(row store.Row, m *bot.Message) *bot.Message {
	if !row.Private {
		m.Retires = row.Left
		m.Sent = func(ctx context.Context, r bot.Receipt) error {
			if !r.Arrived {
				return a.store.NotDrawn(ctx, row, a.now())
			}
			return a.store.Drawn(ctx, row, r.Message, a.now())
		}
	}
	return m
}

// announce arranges for a game's shared message to show a change that was made
// somewhere else. Where the bot may not edit it, the reply must post the game
// anew, and announce reports that.
func announce(row *store.Row, req bot.Request, now time.Time) (mustPost bool) {
	if req.Lacks() != 0 {
		row.Repost(now)
		return true
	}
	row.Redraw(now)
	return false
}

// serve does what is due for one game.
func (a *app) serve(ctx context.Context, id int64, at bot.Times) (*bot.Delivery, error) {
	var (
		row  *store.Row
		show view
		send bool
	)
	err := a.store.Write(ctx, func(tx *store.Tx) error {
		kind, err := tx.KindOf(id)
		if err != nil {
			return err
		}
		h, err := a.host(kind)
		if err != nil {
			return err
		}
		if row, show, err = h.advance(tx, id, at); err != nil {
			return err
		}
		send, err = tx.Claim(row, at.Now)
		return err
	})
	if errors.Is(err, store.ErrNotFound) || err == nil && !send {
		return nil, nil
	} else if err != nil {
		return nil, err
	}
	m := show()
	m.Retires = row.Left
	m.Sent = func(ctx context.Context, r bot.Receipt) error {
		switch {
		case r.Arrived:
			return a.store.Drawn(ctx, *row, r.Message, a.now())
		case r.Wait > 0:
			return a.store.NotDrawn(ctx, *row, a.now().Add(r.Wait))
		case r.Final:
			return a.store.NotDrawn(ctx, *row, time.Time{})
		}
		return nil // Claim has booked the next try
	}
	return &bot.Delivery{Channel: row.Channel, Edit: row.Message, Nonce: row.Nonce(), Message: *m}, nil
}

// sharedLang is the language of a game's shared message: its starter's.
func sharedLang(row store.Row) locale.Lang { return locale.Of(row.Lang) }

// link leads to a game's message or, while that is not known, to its channel.
func link(row store.Row) string {
	guild := "@me"
	if row.Guild != 0 {
		guild = strconv.FormatInt(row.Guild, 10)
	}
	return fmt.Sprintf("https://discord.com/channels/%s/%d", guild, row.Channel) + when(row.Message != 0, fmt.Sprint("/", row.Message))
}
