package bot

import (
	"context"
	"sync/atomic"
	"time"
)

// silence is how long a working connection never stays quiet: Discord
// acknowledges a heartbeat about every 41 seconds.
const silence = 90 * time.Second

// A shard tracks when one gateway connection was last known to work, so that
// an outage costs nobody any time.
type shard struct {
	Shard
	bot *Bot

	line      atomic.Pointer[line] // the latest connection that became ready
	heard     atomic.Int64         // by the bot's clock, in Unix milliseconds
	heardWall atomic.Int64         // by the wall's
	acked     time.Time

	outages  atomic.Int64
	credited atomic.Int64 // how many of them have been given back
	storing  chan struct{}
	alive    time.Time // as stored; guarded by storing
}

func (s *shard) connected() bool {
	l := s.line.Load()
	return l != nil && !l.broken.Load()
}

// listen looks for a new heartbeat acknowledgement, of which discordgo tells
// nobody. Only the loop calls it.
func (s *shard) listen() {
	if ack := s.line.Load().acked(); !ack.IsZero() && !ack.Equal(s.acked) {
		s.acked = ack
		s.hear()
	}
}

// hear notes an event or an acknowledgement. Other traffic, such as a goodbye,
// does not show that taps are getting through.
func (s *shard) hear() {
	// A machine that was suspended wakes to a connection that never seemed to drop.
	wall := time.Now().UnixMilli()
	if wall-s.heardWall.Swap(wall) > silence.Milliseconds() {
		s.outages.Add(1)
	}
	s.heard.Store(s.bot.config.Now().UnixMilli())
}

// settle gives back the time of any outage that is still owed.
func (s *shard) settle(ctx context.Context) error {
	if s.outages.Load() == s.credited.Load() {
		return nil
	}
	_, err := s.times(ctx)
	return err
}

// times brings the stored sign of life up to date, and returns it.
func (s *shard) times(ctx context.Context) (Times, error) {
	select {
	case s.storing <- struct{}{}:
		defer func() { <-s.storing }()
	case <-ctx.Done():
		return Times{}, ctx.Err()
	}
	now, heard, outages := s.bot.config.Now(), time.UnixMilli(s.heard.Load()), s.outages.Load()
	owed := outages != s.credited.Load()
	if owed {
		heard = now
	}
	if owed || heard.After(s.alive) && now.Sub(s.alive) >= time.Second {
		if err := s.bot.app.Alive(ctx, s.Shard, heard, owed); err != nil {
			return Times{}, err
		}
		s.alive = heard
		s.credited.Store(outages)
	}
	return Times{Now: now, Alive: s.alive}, nil
}
