package bot

import (
	"context"
	"errors"
	"fmt"
	"runtime/debug"
	"time"
)

const handlerTimeout = 6 * time.Second

// receive runs on a shard's reader, so it only decides whether to take the
// request on, and never waits.
func (b *Bot) receive(req Request, token string) {
	a := &answerer{bot: b, req: req, token: token, arrived: time.Now(), release: func() {}}
	refusal := b.door.admit(req)
	if errors.Is(refusal, errRepeat) {
		return
	}
	if a.late = req.age()-time.Duration(b.usualAge.Load()) > ackWithin; a.late {
		req.shard.outages.Add(1) // it was held up on the way, and others may have been
	}
	if refusal == nil {
		a.release = req.shard.hold(req)
		if b.handling.start(func() { b.interact(a, nil) }) {
			return
		}
		a.release()
		refusal = ErrBusy
	}
	if !b.refusing.start(func() { b.interact(a, refusal) }) {
		b.config.Observe(Outcome{ID: req.ID, Route: "unknown", Err: refusal})
	}
}

// interact takes one interaction from its handler to its last message. It does
// not stop for a shutdown: what was committed is also shown.
func (b *Bot) interact(a *answerer, refusal error) {
	ctx := context.Background()
	outcome := Outcome{ID: a.req.ID, Route: a.req.route}
	route, known := b.app.Routes[a.req.route]
	if !known || len(a.req.Args) < route.Args {
		outcome.Route, route = "unknown", refuse(ErrUnknown)
	}
	if refusal != nil {
		route = refuse(refusal)
	}
	how := Publicly
	if route.Answer != nil {
		how = route.Answer(a.req)
	}

	// The person has probably been told that it failed, and may have tried again.
	// Only Discord can say, by taking or refusing an acknowledgement.
	if a.late && how != WithForm {
		if outcome.Err = a.postpone(ctx, how); outcome.Err != nil {
			a.release()
			b.config.Log.Warn("dropped an interaction that came too late", "route", outcome.Route, "err", outcome.Err)
			b.config.Observe(outcome)
			return
		}
	}

	timeout, deferred := handlerTimeout, make(chan error, 1)
	slow := time.NewTimer(b.config.DeferAfter)
	if how == WithForm {
		timeout = ackWithin * 2 / 3
		slow.Stop()
	}
	handled := make(chan struct{})
	go func() {
		select {
		case <-slow.C:
			deferred <- a.postpone(ctx, how)
		case <-handled:
			deferred <- nil
		}
	}()
	reply, fault := b.handle(ctx, timeout, route, a.req)
	close(handled)
	a.release()

	err := errors.Join(fault, <-deferred, guard(func() error { return a.send(ctx, reply) }))
	if err != nil {
		b.config.Log.Error("interaction failed", "route", outcome.Route, "guild", a.req.Guild, "err", err)
	}
	outcome.Ack, outcome.Err = a.ack, errors.Join(refusal, err)
	b.config.Observe(outcome)
}

// handle always has a reply. The error is one for the host's eyes.
func (b *Bot) handle(ctx context.Context, timeout time.Duration, route Route, req Request) (reply Reply, fault error) {
	ctx, cancel := context.WithTimeout(ctx, timeout)
	defer cancel()
	err := guard(func() (err error) {
		req.Locale = b.app.Language(ctx, req)
		if reply, err = route.Handle(ctx, req); err == nil && reply == (Reply{}) {
			return errors.New("the handler gave no reply")
		}
		return err
	})
	if err == nil {
		return reply, nil
	}
	note, expected := b.app.Explain(req, err)
	if expected {
		err = nil
	}
	return Reply{Note: &note}, err
}

func refuse(err error) Route {
	return Route{
		Handle: func(context.Context, Request) (Reply, error) { return Reply{}, err },
		Answer: func(Request) Answer { return Privately },
	}
}

// guard turns a panic into an error.
func guard(f func() error) (err error) {
	defer func() {
		if r := recover(); r != nil {
			err = fmt.Errorf("panic: %v\n%s", r, debug.Stack())
		}
	}()
	return f()
}
