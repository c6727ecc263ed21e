package bot

import (
	"errors"
	"sync"
	"time"

	"golang.org/x/time/rate"
)

// One person may burst this many interactions, and then keep to this rate.
const (
	personBurst = 60
	personRate  = 5
)

var errRepeat = errors.New("the interaction was seen before")

// A door turns away replayed events and people who flood. Both of its tables
// forget, so that memory follows the traffic of the moment.
type door struct {
	mu               sync.Mutex
	seen, seenBefore map[int64]bool // interactions, in two generations
	people           map[int64]*rate.Limiter
	swept            time.Time
}

// generation is how many interactions a replay is sure to be recognised among.
const generation = 8192

func (d *door) admit(req Request) error {
	d.mu.Lock()
	defer d.mu.Unlock()
	if d.seen[req.ID] || d.seenBefore[req.ID] {
		return errRepeat
	}
	if d.seen == nil || len(d.seen) >= generation {
		d.seen, d.seenBefore = make(map[int64]bool, generation), d.seen // full size, so that the heap stays level
	}
	d.seen[req.ID] = true
	if d.people == nil || req.arrived.Sub(d.swept).Abs() >= time.Second {
		d.sweep(req.arrived)
	}
	if d.people[req.User.ID] == nil {
		d.people[req.User.ID] = rate.NewLimiter(personRate, personBurst)
	}
	if !d.people[req.User.ID].AllowN(req.arrived, 1) {
		return ErrSlowDown
	}
	return nil
}

// sweep forgets whoever has a full burst again. It makes a new map, since one never shrinks.
func (d *door) sweep(now time.Time) {
	owing := map[int64]*rate.Limiter{}
	for id, limiter := range d.people {
		if limiter.TokensAt(now) < personBurst {
			owing[id] = limiter
		}
	}
	d.people, d.swept = owing, now
}

// A pool bounds how many goroutines do one kind of work.
type pool chan struct{}

// start runs f in the background, unless the pool is full or drained.
func (p pool) start(f func()) bool {
	select {
	case p <- struct{}{}:
		go func() {
			defer func() { <-p }()
			f()
		}()
		return true
	default:
		return false
	}
}

// drain waits for the work in flight, and lets no more in.
func (p pool) drain() {
	for range cap(p) {
		p <- struct{}{}
	}
}
