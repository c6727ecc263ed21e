package bot

import (
	"context"
	"errors"
	"net"
	"net/http"
	"sync/atomic"
	"time"

	"github.com/bwmarrin/discordgo"
	"github.com/gorilla/websocket"
)

// A session is one identify, and the connections that resume it.
type session struct {
	*discordgo.Session
	shard      *shard
	line       atomic.Pointer[line]
	identified atomic.Bool
	ready      chan struct{}
}

func (s *shard) newSession() *session {
	n := &session{Session: s.bot.newSession(), shard: s, ready: make(chan struct{}, 1)}
	n.ShardID, n.ShardCount = s.ID, s.Count
	n.Dialer = &websocket.Dialer{
		Proxy:            http.ProxyFromEnvironment,
		HandshakeTimeout: requestTimeout,
		WriteBufferPool:  firstMessage(func() { n.line.Load().talking.Store(true) }),
		NetDialContext: func(ctx context.Context, network, addr string) (net.Conn, error) {
			conn, err := new(net.Dialer).DialContext(ctx, network, addr)
			if err != nil {
				return nil, err
			}
			l := newLine(conn, !n.identified.Load(), n.lastAck)
			n.line.Store(l)
			return l, nil
		},
	}
	var latest atomic.Pointer[line]
	n.AddHandler(func(_ *discordgo.Session, event *discordgo.Event) {
		// Missed events come before RESUMED, and must find the outage already noted.
		if l := n.line.Load(); latest.Swap(l) != l {
			s.outages.Add(1)
		}
		n.dispatch(event)
		s.hear()
	})
	return n
}

// lastAck does not wait for the session's lock, which Open and Close hold for long.
func (n *session) lastAck() time.Time {
	if !n.TryRLock() {
		return time.Time{}
	}
	defer n.RUnlock()
	return n.LastHeartbeatAck
}

func (n *session) dispatch(event *discordgo.Event) {
	s := n.shard
	switch data := event.Struct.(type) {
	case *discordgo.Ready, *discordgo.Resumed:
		n.identified.Store(true)
		s.hear() // before the loop sees the new line
		s.line.Store(n.line.Load())
		select {
		case n.ready <- struct{}{}:
		default:
		}
	case *discordgo.InteractionCreate:
		if data.Interaction == nil {
			return
		}
		if req, ok := newRequest(data.Interaction, event.RawData); ok {
			req.arrived, req.shard = s.bot.config.Now(), s
			s.bot.receive(req, data.Token)
		}
	}
}

var errStuck = errors.New("the gateway did not become ready")

// connect opens one connection, and returns when it is over: with nil if it had
// become ready.
func (n *session) connect(ctx context.Context) error {
	defer func() {
		if l := n.line.Load(); l != nil {
			_ = l.Close()
		}
	}()
	// Open can deadlock, and may return before the session is ready.
	watchdog := time.After(n.shard.bot.config.ConnectTimeout)
	opened := make(chan error, 1)
	go func() { opened <- guard(n.Open) }()
	var closed chan struct{}
	var ready chan struct{}
	for {
		select {
		case err := <-opened:
			if err != nil {
				return err
			}
			closed, ready = n.line.Load().closed, n.ready
		case <-ready:
			watchdog = nil
			n.shard.bot.config.Log.Info("gateway ready", "shard", n.shard.ID, "of", n.shard.Count)
		case <-watchdog:
			return errStuck
		case <-closed:
			if watchdog != nil {
				return net.ErrClosed
			}
			return nil
		case <-ctx.Done():
			if watchdog == nil {
				n.hangUp()
			}
			return ctx.Err()
		}
	}
}

// hangUp says goodbye, without sitting out the second that Close then sleeps.
func (n *session) hangUp() {
	l := n.line.Load()
	l.leaving.Store(true)
	go func() { _ = n.Close() }()
	select {
	case <-l.closed:
	case <-time.After(time.Second):
	}
}

// resumable reports whether the session may be opened again after err.
func (n *session) resumable(err error) bool {
	if closed, ok := errors.AsType[*websocket.CloseError](err); ok && (closed.Code == 4007 || closed.Code == 4009) {
		return false
	}
	return n.identified.Load() && !n.line.Load().abandoned.Load() && !errors.Is(err, errStuck)
}
