package commands

import (
	"context"
	"errors"
	"time"

	"github.com/abbot/abbot/bot"
	"github.com/abbot/abbot/internal/locale"
	"github.com/abbot/abbot/internal/store"
)

// showMatch posts the caller's game again. A challenge comes before the
// channel's match, since its clock is running. One from another channel, which
// may have been deleted, is fetched only if there is nothing else to show.
func (a *app) showMatch(ctx context.Context, req bot.Request) (bot.Reply, error) {
	var (
		g         *matchGame
		challenge *challengeGame
	)
	err := a.write(ctx, req, func(tx *store.Tx, now time.Time) (err error) {
		if g, err = lockOwnMatch(tx, req); err != nil && !errors.Is(err, store.ErrNotFound) {
			return err
		}
		switch challenge, err = lockOwnChallenge(tx, req, g == nil, now); {
		case err != nil:
			return err
		case challenge != nil:
			challenge.Repost(now)
			return errors.Join(tx.Relocate(&challenge.Row, req.Channel), saveChallenge(tx, challenge, now))
		case g == nil:
			return refusal(locale.Lang.NoMatch)
		}
		g.Repost(now)
		return matches.Save(tx, g)
	})
	if err != nil {
		return bot.Reply{}, err
	}
	var reply bot.Reply
	if challenge != nil {
		reply.Post = a.challengeBoard(challenge)
		if reply.Post.Ping = nil; challenge.State.Accepted() { // the opponent is watching the old message
			reply.Post.Ping = []int64{player(challenge, seatOf(challenge, req.User.ID).Other())}
		}
	}
	switch {
	case g == nil:
	case g.Private:
		reply.Note = a.matchBoard(req, g)
	case challenge != nil:
		reply.Note = say(lang(req).ChannelMatch(link(g.Row)))
	default:
		reply.Post = a.matchBoard(req, g)
	}
	return reply, nil
}

// lockOwnChallenge finds the caller's newest live challenge in this channel or,
// failing that and if asked, in this server. It returns nil if there is none.
func lockOwnChallenge(tx *store.Tx, req bot.Request, anywhere bool, now time.Time) (*challengeGame, error) {
	live, err := tx.LiveGamesOf(req.User.ID)
	var found *challengeGame
	best := 0
	for _, ref := range live {
		if ref.Kind != store.Challenge || ref.Guild != req.Guild {
			continue
		}
		g, err := lockChallenge(tx, ref.ID, now)
		if err != nil {
			return nil, err
		}
		here, rank := g.Channel == req.Channel, 0
		switch {
		case g.State.Accepted() && here:
			rank = 3
		case g.State.Accepted() && anywhere:
			rank = 2
		case g.Owner == req.User.ID && here: // being invited keeps nobody from their own match
			rank = 1
		}
		if rank > 0 && rank >= best {
			found, best = g, rank
		}
	}
	return found, err
}
