package discordsim

import (
	"math"
	"net/http"
	"strconv"
	"time"
)

// limit allows so many uses in a span. Discord publishes the global and invalid
// limits; the figure for an interaction's token is an assumption.
type limit struct {
	name string
	uses int
	span time.Duration
}

var (
	globalLimit  = limit{"global", 50, time.Second}
	invalidLimit = limit{"invalid", 10_000, 10 * time.Minute} // answers of 401, 403 and 429
	webhookLimit = limit{"webhook", 5, 2 * time.Second}
)

// window counts the uses of one limit, from the first until its span is over.
type window struct {
	ends time.Time
	used int
}

func (w *window) left(l limit, now time.Time) int {
	if !now.Before(w.ends) {
		return l.uses
	}
	return l.uses - w.used
}

func (w *window) take(l limit, now time.Time) bool {
	if !now.Before(w.ends) {
		*w = window{ends: now.Add(l.span)}
	}
	if w.used >= l.uses {
		return false
	}
	w.used++
	return true
}

// spend takes one use of a route's bucket.
func (s *Sim) spend(c *call, w *window, l limit) *apiError {
	now := s.Now()
	ok := w.take(l, now)
	// A client sleeps out a spent bucket in real time, which a frozen clock does
	// not follow. The headers are optional, so there they come only with a 429.
	if !ok || !s.opts.Frozen {
		c.header.Set("X-RateLimit-Bucket", l.name)
		c.header.Set("X-RateLimit-Limit", strconv.Itoa(l.uses))
		c.header.Set("X-RateLimit-Remaining", strconv.Itoa(w.left(l, now)))
		c.header.Set("X-RateLimit-Reset", seconds(time.Duration(w.ends.UnixNano())))
		c.header.Set("X-RateLimit-Reset-After", seconds(w.ends.Sub(now)))
	}
	if !ok {
		return rateLimited(w.ends.Sub(now), false)
	}
	return nil
}

func seconds(d time.Duration) string {
	return strconv.FormatFloat((d + time.Millisecond - 1).Truncate(time.Millisecond).Seconds(), 'f', 3, 64)
}

func setRetryHeaders(h http.Header, e *apiError) {
	h.Set("Retry-After", strconv.Itoa(int(math.Ceil(*e.RetryAfter))))
	h.Set("X-RateLimit-Scope", "user")
	if *e.Global {
		h.Set("X-RateLimit-Scope", "global")
		h.Set("X-RateLimit-Global", "true")
	}
}
