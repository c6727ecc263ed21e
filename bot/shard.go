package bot

import (
	"context"
	"sync"
	"sync/atomic"
	"time"
)

// A shard tracks when one gateway connection was last known to work, so that
// an outage costs nobody any time.
type shard struct {
	Shard
	bot *Bot

	line      atomic.Pointer[line] // the latest connection that became ready
	heard     atomic.Int64         // by the bot's clock, in Unix milliseconds
	heardWall atomic.Int64         // by the wall's
	acked     time.Time

	handlingMu sync.Mutex
	handling   map[int64]time.Time // when each request arrived whose handler has not finished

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
// nobody, and reports whether the shard is connected. It hangs up on silence,
// which discordgo bears for minutes. Only the loop calls it.
func (s *shard) listen() bool {
	if !s.connected() {
		return false
	}
	l := s.line.Load()
	if ack := l.acked(); !ack.IsZero() && !ack.Equal(s.acked) {
		s.acked = ack
		s.hear()
	}
	// The wall's clock, unlike the monotonic one, goes on while a machine sleeps.
	if time.Since(time.UnixMilli(s.heardWall.Load())) > s.bot.config.Silence {
		_ = l.Close()
		return false
	}
	return true
}

// hear notes an event or an acknowledgement. Other traffic, such as a goodbye,
// does not show that taps are getting through.
func (s *shard) hear() {
	s.heardWall.Store(time.Now().UnixMilli())
	s.heard.Store(s.bot.config.Now().UnixMilli())
}

// hold keeps deadlines after a request's arrival waiting, until release.
func (s *shard) hold(req Request) (release func()) {
	s.handlingMu.Lock()
	defer s.handlingMu.Unlock()
	s.handling[req.ID] = req.arrived
	return func() {
		s.handlingMu.Lock()
		defer s.handlingMu.Unlock()
		delete(s.handling, req.ID)
	}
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
	at := Times{Now: now, Alive: s.alive}
	s.handlingMu.Lock()
	defer s.handlingMu.Unlock()
	for _, arrived := range s.handling { // a tap made in time must not be overtaken by its deadline
		if arrived.Before(at.Alive) {
			at.Alive = arrived
		}
	}
	return at, nil
}
