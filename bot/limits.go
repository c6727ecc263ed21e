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
	mu     sync.Mutex
	seen   fading[bool]
	people fading[*rate.Limiter]
	faded  time.Time
}

func (d *door) admit(req Request) error {
	d.mu.Lock()
	defer d.mu.Unlock()
	if _, ok := d.seen.get(req.ID); ok {
		return errRepeat
	}
	if d.seen.put(req.ID, true); len(d.seen.young) >= 8192 {
		d.seen.fade()
	}
	// Whoever has been silent for this long has a full burst again.
	if req.arrived.Sub(d.faded) >= personBurst/personRate*time.Second {
		d.people.fade()
		d.faded = req.arrived
	}
	limiter, ok := d.people.get(req.User.ID)
	if !ok {
		limiter = rate.NewLimiter(personRate, personBurst)
	}
	if d.people.put(req.User.ID, limiter); !limiter.AllowN(req.arrived, 1) {
		return ErrSlowDown
	}
	return nil
}

// fading is a map that drops what was not put since the fade before last.
type fading[V any] struct{ young, old map[int64]V }

func (f *fading[V]) get(key int64) (V, bool) {
	if v, ok := f.young[key]; ok {
		return v, true
	}
	v, ok := f.old[key]
	return v, ok
}

func (f *fading[V]) put(key int64, v V) {
	if f.young == nil {
		f.young = map[int64]V{}
	}
	f.young[key] = v
}

func (f *fading[V]) fade() { f.old, f.young = f.young, nil }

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
