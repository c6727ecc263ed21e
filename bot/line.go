package bot

import (
	"errors"
	"net"
	"sync"
	"sync/atomic"
	"time"
)

// identifySize lies between the largest resume and the smallest identify that
// discordgo writes, with or without TLS.
const identifySize = 320

var errSessionEnded = errors.New("Discord ended the session") //nolint:staticcheck // a name keeps its capital

// A line is the socket under one gateway connection. It sees what discordgo
// does not report, and stops its one dangerous habit: answering "invalid
// session" by identifying at once, without limit, until Discord resets the token.
type line struct {
	net.Conn
	acked func() time.Time // when a heartbeat was last acknowledged; zero if it cannot say just now

	mayIdentify atomic.Bool
	talking     atomic.Bool // the handshakes are over
	broken      atomic.Bool
	abandoned   atomic.Bool // its session cannot be resumed
	leaving     atomic.Bool // the next write is the last
	closed      chan struct{}
	closeOnce   sync.Once
}

func newLine(conn net.Conn, mayIdentify bool, acked func() time.Time) *line {
	l := &line{Conn: conn, acked: acked, closed: make(chan struct{})}
	l.mayIdentify.Store(mayIdentify)
	return l
}

func (l *line) Read(p []byte) (int, error) {
	n, err := l.Conn.Read(p)
	if err != nil {
		l.broken.Store(true)
	}
	return n, err
}

func (l *line) Write(p []byte) (int, error) {
	if l.talking.Load() && len(p) > identifySize && !l.mayIdentify.Swap(false) {
		l.abandoned.Store(true)
		return 0, errors.Join(errSessionEnded, l.Close())
	}
	if l.leaving.Load() {
		defer l.Close()
	}
	return l.Conn.Write(p)
}

func (l *line) Close() error {
	l.broken.Store(true)
	l.closeOnce.Do(func() { close(l.closed) })
	return l.Conn.Close()
}

// A firstMessage is a websocket.BufferPool that pools nothing. Being asked for
// a buffer is the only sign, from beneath TLS, that the handshakes are over.
type firstMessage func()

func (f firstMessage) Get() any { f(); return nil }
func (firstMessage) Put(any)    {}
