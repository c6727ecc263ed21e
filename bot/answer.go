package bot

import (
	"context"
	"errors"
	"net/http"
	"time"

	"github.com/bwmarrin/discordgo"
)

const (
	ackWithin      = 3 * time.Second // Discord's limit
	followUpWithin = 30 * time.Second
)

// An answerer sends everything that answers one interaction. Its token lives
// no longer than it does.
type answerer struct {
	bot     *Bot
	req     Request
	token   string
	arrived time.Time
	late    bool   // it seems to have been made more than 3 seconds before it arrived
	release func() // lets the deadlines after its arrival be served

	answered    bool // the first callback has been made
	dead        bool // and it failed, so the token is no good
	placeholder *Answer
	ack         time.Duration
}

// postpone acknowledges an interaction whose handler is slow.
func (a *answerer) postpone(ctx context.Context, how Answer) error {
	if a.answered {
		return nil
	}
	if a.req.Message != 0 {
		return a.callback(ctx, encode(callbackBody[deferBody]{Type: discordgo.InteractionResponseDeferredMessageUpdate}))
	}
	a.placeholder = &how
	return a.callback(ctx, encode(callbackBody[deferBody]{
		discordgo.InteractionResponseDeferredChannelMessageWithSource, deferBody{flags(how == Privately)},
	}))
}

func (a *answerer) send(ctx context.Context, reply Reply) error {
	if reply.Form != nil {
		return a.callback(ctx, encode(callbackBody[formBody]{discordgo.InteractionResponseModal, reply.Form.body()}))
	}
	var errs []error
	if m := reply.Update; m != nil {
		errs = append(errs, m.report(ctx, a.req.Message, a.update(ctx, m)))
	}
	if m := reply.Post; m != nil {
		id, err := a.create(ctx, m, Publicly)
		errs = append(errs, m.report(ctx, id, err))
		if err == nil && m.Retires != a.req.Message && a.req.Lacks() == 0 {
			defer a.bot.retire(ctx, a.req.Channel, m.Retires)
		}
	}
	if m := reply.Note; m != nil {
		id, err := a.create(ctx, m, Privately)
		errs = append(errs, m.report(ctx, id, err))
	}
	return errors.Join(errs...)
}

// report tells the message's owner how its sending went.
func (m *Message) report(ctx context.Context, id int64, err error) error {
	if m.Sent == nil {
		return err
	}
	receipt := Receipt{Arrived: true, Message: id}
	if err != nil {
		receipt = Receipt{Wait: asRestError(err).wait, Final: asRestError(err).final()}
	}
	ctx, cancel := context.WithTimeout(ctx, handlerTimeout)
	defer cancel()
	return errors.Join(err, m.Sent(ctx, receipt))
}

func (a *answerer) update(ctx context.Context, m *Message) error {
	if !a.answered {
		return a.callback(ctx, encode(callbackBody[messageBody]{discordgo.InteractionResponseUpdateMessage, m.body(false)}, m.Files...))
	}
	_, err := a.webhook(ctx, http.MethodPatch, original, encode(m.body(false), m.Files...))
	return err
}

// create sends a new message. It returns the message's ID if m.Sent wants it.
func (a *answerer) create(ctx context.Context, m *Message, how Answer) (int64, error) {
	if !a.answered {
		err := a.callback(ctx, encode(callbackBody[messageBody]{
			discordgo.InteractionResponseChannelMessageWithSource, m.body(how == Privately),
		}, m.Files...))
		if err != nil || m.Sent == nil {
			return 0, err
		}
		id, _ := a.webhook(ctx, http.MethodGet, original, payload{}) // it has arrived even so
		return id, nil
	}
	if deferred := a.placeholder; deferred != nil {
		a.placeholder = nil
		if *deferred == how {
			return a.webhook(ctx, http.MethodPatch, original, encode(m.body(false), m.Files...))
		}
		// A follow-up would take over the placeholder, and with it the wrong privacy.
		_, err := a.webhook(ctx, http.MethodDelete, original, payload{})
		if err != nil && asRestError(err).code != discordgo.ErrCodeUnknownMessage {
			return 0, err
		}
	}
	p := encode(m.body(how == Privately), m.Files...)
	p.once = m.Sent != nil // its owner knows best what to do about a doubt
	return a.webhook(ctx, http.MethodPost, "", p)
}

func (a *answerer) callback(ctx context.Context, p payload) error {
	_, err := a.bot.insist(ctx, a.arrived.Add(ackWithin), http.MethodPost,
		"interactions/"+decimal(a.req.ID)+"/"+a.token+"/callback", p)
	a.answered, a.dead, a.ack = true, err != nil, time.Since(a.arrived)
	// Taken in time although it seemed late, it shows that the clock has moved.
	if age := int64(a.req.age()); err == nil && (a.late || age < a.bot.usualAge.Load()) {
		a.bot.usualAge.Store(age)
	}
	return err
}

const original = "/messages/@original"

var errUnacknowledged = errors.New("the interaction was never acknowledged")

func (a *answerer) webhook(ctx context.Context, method, path string, p payload) (int64, error) {
	if a.dead { // Discord bans those who keep using a dead webhook
		return 0, errUnacknowledged
	}
	answer, err := a.bot.insist(ctx, time.Now().Add(followUpWithin), method, "webhooks/"+a.bot.application+"/"+a.token+path, p)
	return answer.id(), err
}
