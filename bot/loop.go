package bot

import (
	"context"
	"errors"
	"maps"
	"math/rand/v2"
	"net/http"
	"slices"
	"sync"
	"time"

	"github.com/bwmarrin/discordgo"
	"golang.org/x/time/rate"
)

// A courier keeps track of unprompted messages.
type courier struct {
	pool   pool
	global *rate.Limiter

	mu      sync.Mutex
	serving map[int64]bool
	resting map[int64]time.Time // by channel, until its rate limit ends; 0 is every channel
}

// newCourier keeps within Discord's 50 requests a second. They are for the whole
// bot, so a process takes the same share of them as of the shards.
func newCourier(c Config) *courier {
	share := 1.0
	if len(c.ShardIDs) > 0 && c.ShardCount > 0 {
		share = float64(len(c.ShardIDs)) / float64(c.ShardCount)
	}
	return &courier{
		pool:    make(pool, max(int(128*share), 8)), // a few seconds' worth, since stopping waits for them
		global:  rate.NewLimiter(rate.Limit(40*share), max(int(10*share), 1)),
		serving: map[int64]bool{},
		resting: map[int64]time.Time{},
	}
}

// loop serves what is due on every connected shard, until ctx ends. Nobody can
// play without the API or the database either, so their failures are outages too.
func (b *Bot) loop(ctx context.Context, shards []*shard) {
	var logged time.Time
	for wait := b.config.Tick; sleep(ctx, wait); {
		connected := slices.DeleteFunc(slices.Clone(shards), func(s *shard) bool { return !s.listen() })
		// The first may take the whole pool, so it must not always be the same one.
		rand.Shuffle(len(connected), func(i, j int) { connected[i], connected[j] = connected[j], connected[i] })
		apiErr := b.checkAPI(ctx, connected)
		var failure error
		for _, s := range connected {
			err := apiErr
			if err == nil {
				err = guard(func() error { return b.serveDue(ctx, s) })
			}
			if err != nil {
				s.outages.Add(1)
				failure = err
			}
		}
		wait = b.config.Tick
		if b.stalled.Store(failure != nil); failure != nil && ctx.Err() == nil {
			wait *= 10
			if now := b.config.Now(); now.Sub(logged) >= 30*time.Second {
				b.config.Log.Error("cannot serve deadlines, so clocks are stopped", "err", failure)
				logged = now
			}
		}
	}
}

func (b *Bot) serveDue(ctx context.Context, s *shard) error {
	ctx, cancel := context.WithTimeout(ctx, handlerTimeout)
	defer cancel()
	at, err := s.times(ctx)
	if err != nil {
		return err
	}
	keys, err := b.app.Due(ctx, s.Shard, at)
	c := b.courier
	c.mu.Lock()
	defer c.mu.Unlock()
	maps.DeleteFunc(c.resting, func(_ int64, until time.Time) bool { return !until.After(at.Now) })
	for _, key := range keys {
		if !c.serving[key] && c.pool.start(func() { b.serve(key, at) }) {
			c.serving[key] = true
		}
	}
	return err
}

func (b *Bot) serve(key int64, at Times) {
	err := guard(func() error {
		ctx, cancel := context.WithTimeout(context.Background(), handlerTimeout)
		defer cancel()
		d, err := b.app.Serve(ctx, key, at)
		if err != nil || d == nil {
			return err
		}
		ctx = context.WithoutCancel(ctx)
		id, err := b.deliver(ctx, d)
		if err == nil {
			b.retire(ctx, d.Channel, d.Message.Retires)
		}
		return d.Message.report(ctx, id, err)
	})
	if err != nil && asRestError(err).wait == 0 {
		b.config.Log.Warn("cannot update a message", "key", key, "err", err)
	}
	b.courier.mu.Lock()
	defer b.courier.mu.Unlock()
	delete(b.courier.serving, key)
}

// deliver tries once. Waiting and trying again are the App's to schedule, so
// that one stuck channel holds up nothing else.
func (b *Bot) deliver(ctx context.Context, d *Delivery) (int64, error) {
	body, path := d.Message.body(false), "channels/"+decimal(d.Channel)+"/messages"
	if d.Edit != 0 {
		id, err := b.write(ctx, d.Channel, http.MethodPatch, path+"/"+decimal(d.Edit), encode(body, d.Message.Files...))
		failure := asRestError(err)
		if !failure.final() || failure.code == discordgo.ErrCodeUnknownChannel || failure.code == discordgo.ErrCodeMissingAccess {
			return id, err
		}
		body.Mentions.Users = nil // they were pinged by the message that this stands in for
	}
	body.Nonce, body.EnforceNonce = d.Nonce, d.Nonce != ""
	return b.write(ctx, d.Channel, http.MethodPost, path, encode(body, d.Message.Files...))
}

// retire takes the buttons off a message, if it can. One that keeps them does no
// harm: a tap brings it up to date.
func (b *Bot) retire(ctx context.Context, channel, message int64) {
	if message != 0 {
		_, _ = b.write(ctx, channel, http.MethodPatch, "channels/"+decimal(channel)+"/messages/"+decimal(message), encode(struct {
			Components [0]discordgo.ActionsRow          `json:"components"`
			Mentions   discordgo.MessageAllowedMentions `json:"allowed_mentions"`
		}{Mentions: noMentions()}))
	}
}

// write makes a request to a channel, unless a rate limit is known to forbid it.
func (b *Bot) write(ctx context.Context, channel int64, method, path string, p payload) (int64, error) {
	c := b.courier
	c.mu.Lock()
	now := b.config.Now()
	wait := max(c.resting[channel].Sub(now), c.resting[0].Sub(now))
	c.mu.Unlock()
	if wait > 0 {
		return 0, &restError{status: http.StatusTooManyRequests, wait: wait, cause: "held back by a rate limit"}
	}
	if err := c.global.Wait(ctx); err != nil {
		return 0, errors.Join(ErrBusy, err)
	}
	answer, err := b.request(ctx, method, path, p)
	if failure := asRestError(err); max(answer.rest, failure.wait) > 0 {
		if failure.global {
			channel = 0
		}
		c.mu.Lock()
		c.resting[channel] = b.config.Now().Add(max(answer.rest, failure.wait))
		c.mu.Unlock()
	}
	return answer.id(), err
}
