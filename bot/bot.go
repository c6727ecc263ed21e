// Package bot carries interactions between Discord and an App. It connects,
// registers commands, routes, acknowledges in time and delivers, and keeps
// discordgo's pitfalls to itself. It knows no game.
package bot

import (
	"cmp"
	"context"
	"fmt"
	"log/slog"
	"net/http"
	"slices"
	"sync/atomic"
	"time"

	"github.com/bwmarrin/discordgo"
	"golang.org/x/sync/errgroup"
)

// Config says where and how a Bot runs. Token and APIURL must be set.
type Config struct {
	Token      string // without "Bot "
	APIURL     string
	GuildID    int64 // register the commands in this server only
	ShardCount int   // 0 takes Discord's advice
	ShardIDs   []int // nil runs them all

	Log     *slog.Logger
	Observe func(Outcome) // called as each interaction ends

	Now            func() time.Time
	DeferAfter     time.Duration // how long a handler has before the bot defers for it
	Tick           time.Duration // how often deadlines are looked at
	ConnectTimeout time.Duration
	Silence        time.Duration // after which a connection is taken for dead
}

// A Bot serves one App. It runs once.
type Bot struct {
	config      Config
	app         App
	client      *http.Client
	rest        *discordgo.Session
	application string
	shards      atomic.Pointer[[]*shard]

	api      apiHealth
	stalled  atomic.Bool  // the loop's last pass failed
	usualAge atomic.Int64 // of an interaction that arrives at once; it is mostly the error of this machine's clock

	door               door
	handling, refusing pool
	courier            *courier
	turns              turns
}

// New makes a Bot, without connecting.
func New(c Config, app App) (*Bot, error) {
	client, err := newClient(c.APIURL)
	if err != nil {
		return nil, err
	}
	c.Log = cmp.Or(c.Log, slog.Default())
	c.DeferAfter = cmp.Or(c.DeferAfter, ackWithin/2)
	c.Tick = cmp.Or(c.Tick, 200*time.Millisecond)
	c.ConnectTimeout = cmp.Or(c.ConnectTimeout, 30*time.Second)
	c.Silence = cmp.Or(c.Silence, 90*time.Second) // two heartbeats, and some slack
	now := c.Now
	if now == nil {
		now = time.Now
	}
	c.Now = func() time.Time { return now().Truncate(time.Millisecond) } // as times are stored
	if c.Observe == nil {
		c.Observe = func(Outcome) {}
	}
	b := &Bot{
		config: c, app: app, client: client,
		handling: make(pool, 1024), refusing: make(pool, 256),
		courier: newCourier(c), turns: turns{next: map[int]time.Time{}},
	}
	b.rest = b.newSession()
	return b, nil
}

// Run serves until ctx ends, and then finishes the work in flight. It outlasts
// any failure of the network, and returns an error only for what the host must mend.
func (b *Bot) Run(ctx context.Context) error {
	defer b.client.CloseIdleConnections()
	count, err := b.start(ctx)
	if err != nil || ctx.Err() != nil {
		return err
	}
	var shards []*shard
	group, ctx := errgroup.WithContext(ctx)
	for id := range count {
		if b.runs(id) {
			s := &shard{Shard: Shard{id, count}, bot: b, storing: make(chan struct{}, 1), handling: map[int64]time.Time{}}
			shards = append(shards, s)
			group.Go(func() error { return s.stayConnected(ctx) })
		}
	}
	b.shards.Store(&shards)
	b.loop(ctx, shards)
	err = group.Wait()
	b.handling.drain()
	b.refusing.drain()
	b.courier.pool.drain()
	return err
}

// Connected reports whether every shard of this process is connected.
func (b *Bot) Connected() bool {
	shards := b.shards.Load()
	return shards != nil && !slices.ContainsFunc(*shards, func(s *shard) bool { return !s.connected() })
}

// Stalled reports whether games stand still, because Discord's API or the App's
// storage is failing.
func (b *Bot) Stalled() bool { return b.stalled.Load() }

func (b *Bot) runs(shard int) bool {
	return b.config.ShardIDs == nil || slices.Contains(b.config.ShardIDs, shard)
}

// start registers the commands, waiting for Discord if need be, and returns the
// number of shards.
func (b *Bot) start(ctx context.Context) (int, error) {
	for failures := 1; ; failures++ {
		count, err := b.register(ctx)
		failure := asRestError(err)
		switch {
		case err == nil || ctx.Err() != nil:
			return count, nil
		case failure.status == http.StatusUnauthorized:
			return 0, ErrToken
		case failure.code == discordgo.ErrCodeMissingAccess:
			return 0, fmt.Errorf("the bot is not in server %d: invite it with %s, or unset DISCORD_GUILD_ID", b.config.GuildID, inviteLink(b.application))
		case failure.final():
			return 0, fmt.Errorf("registering the commands: %w", err)
		}
		wait := max(failure.wait, backoff(failures))
		b.config.Log.Warn("cannot reach Discord", "err", err, "retry_in", wait)
		b.pause(ctx, wait)
	}
}

func (b *Bot) register(ctx context.Context) (shards int, err error) {
	if b.application == "" {
		answer, err := b.request(ctx, http.MethodGet, "applications/@me", payload{})
		if err != nil {
			return 0, err
		}
		b.application = decimal(answer.id())
		b.config.Log.Info("invite the bot to a server", "link", inviteLink(b.application))
	}
	if b.runs(0) { // one process is enough
		path := "applications/" + b.application
		if b.config.GuildID != 0 {
			path += "/guilds/" + decimal(b.config.GuildID)
		}
		if _, err := b.request(ctx, http.MethodPut, path+"/commands", encode(b.app.Commands)); err != nil {
			return 0, err
		}
	}
	advice, err := b.askGateway(ctx)
	return cmp.Or(b.config.ShardCount, advice.Shards, 1), err
}

func (b *Bot) newSession() *discordgo.Session {
	s, _ := discordgo.New("Bot " + b.config.Token) // it has no way to fail
	s.Client = b.client
	s.Identify.Intents = discordgo.IntentsNone
	s.ShouldReconnectOnError, s.ShouldRetryOnRateLimit, s.StateEnabled = false, false, false
	s.SyncEvents = true
	s.LogLevel = -1 // its logs hold tokens
	return s
}

// pause waits for d by the bot's clock, and reports whether ctx is still alive.
func (b *Bot) pause(ctx context.Context, d time.Duration) bool {
	for until := b.config.Now().Add(d); b.config.Now().Before(until) && sleep(ctx, b.config.Tick); {
		continue
	}
	return ctx.Err() == nil
}

func sleep(ctx context.Context, d time.Duration) bool {
	select {
	case <-time.After(d):
		return true
	case <-ctx.Done():
		return false
	}
}
