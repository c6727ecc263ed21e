package commands

import (
	"cmp"
	"context"
	"errors"
	"time"

	"github.com/bwmarrin/discordgo"

	"github.com/abbot/abbot/bot"
	"github.com/abbot/abbot/internal/locale"
	"github.com/abbot/abbot/internal/practice"
	"github.com/abbot/abbot/internal/store"
)

const sessions = store.Kind[practice.Session](store.Session)

type sessionGame = store.Game[practice.Session]

// A pacing is how a leader wants a session run.
type pacing struct {
	seconds  int
	language string // a locale.Lang, or bothLanguages
}

func chosenPacing(req bot.Request) pacing {
	return pacing{req.Int("seconds", 0), cmp.Or(req.String("language"), string(lang(req)))}
}

var permissionNames = []struct {
	bit  int64
	name text
}{
	{discordgo.PermissionViewChannel, locale.Lang.ViewChannel},
	{discordgo.PermissionSendMessages, locale.Lang.SendMessages},
	{discordgo.PermissionSendMessagesInThreads, locale.Lang.SendInThreads},
	{discordgo.PermissionEmbedLinks, locale.Lang.EmbedLinks},
	{discordgo.PermissionAttachFiles, locale.Lang.AttachFiles},
}

// check refuses a timer where the bot could not post what it calls for.
func (p pacing) check(req bot.Request) error {
	if p.seconds == 0 || req.Lacks() == 0 {
		return nil
	}
	return refusal(func(l locale.Lang) string {
		var names []string
		for _, permission := range permissionNames {
			if req.Lacks()&permission.bit != 0 {
				names = append(names, permission.name(l))
			}
		}
		return l.TimerNeeds(l.List(names))
	})
}

// checkIdle refuses to replace a session that is in use.
func checkIdle(g *sessionGame, now time.Time) error {
	if practice.Idle(g.Touched, now) {
		return nil
	}
	return refusal(func(l locale.Lang) string { return l.SessionTaken(link(g.Row), g.Touched.Add(practice.IdleAfter)) })
}

func checkLeader(req bot.Request, g *sessionGame) error {
	if practice.MayPace(g.Owner, req.User.ID, req.Moderator) {
		return nil
	}
	return refusal(func(l locale.Lang) string { return l.NotLeader(l.Player(g.Owner)) })
}

func saveSession(tx *store.Tx, g *sessionGame, now time.Time) error {
	g.Live, g.Touched, g.Due = g.State.Phase != practice.Ended, now, g.Wall(g.State.Deadline)
	return sessions.Save(tx, g)
}

// closeQuestion settles the answers to the current question, and reports whether there are any.
func closeQuestion(tx *store.Tx, g *sessionGame) (answered bool, err error) {
	spread, err := tx.Spread(g.ID, g.State.Index)
	if err != nil {
		return false, err
	}
	return len(spread) > 0, tx.SettleAnswers(g.ID, g.State.Index)
}

// stepSession moves a session to its next phase, in a new message.
func stepSession(tx *store.Tx, g *sessionGame, now time.Time) error {
	answered, err := closeQuestion(tx, g)
	g.State.Step(g.Clock(now), answered)
	g.Repost(now)
	return err
}

func endSession(tx *store.Tx, g *sessionGame, now time.Time) error {
	answered, err := closeQuestion(tx, g)
	if err != nil {
		return err
	}
	g.State.Stop(answered)
	return saveSession(tx, g, now)
}

// lockSession locks a session, and first takes the step that its timer calls
// for. So an answer and a reveal are judged in one order, whoever gets here first.
func lockSession(tx *store.Tx, id int64, now time.Time) (*sessionGame, error) {
	g, err := sessions.Lock(tx, id)
	if err != nil || !g.State.Overdue(g.Clock(now)) {
		return g, err
	}
	if err := stepSession(tx, g, now); err != nil {
		return nil, err
	}
	g.Redraw(now)
	return g, saveSession(tx, g, now)
}

func advanceSession(tx *store.Tx, id int64, at bot.Times) (*store.Row, view, error) {
	g, err := lockSession(tx, id, at.Now)
	if err != nil {
		return nil, nil, err
	}
	show, err := sessionView(tx.Reader, g)
	return &g.Row, show, err
}

func leaveSession(tx *store.Tx, id, _ int64, now time.Time) error {
	g, err := sessions.Lock(tx, id)
	if err != nil || !g.Live {
		return err
	}
	g.Repost(now)
	g.Redraw(now)
	return endSession(tx, g, now)
}

// postSession makes a change that gives a session a new message, and posts that.
func (a *app) postSession(ctx context.Context, req bot.Request, change func(*store.Tx, time.Time) (*sessionGame, error)) (bot.Reply, error) {
	var (
		g    *sessionGame
		show view
	)
	err := a.write(ctx, req, func(tx *store.Tx, now time.Time) (err error) {
		if g, err = change(tx, now); err == nil {
			show, err = sessionView(tx.Reader, g)
		}
		return err
	})
	if err != nil {
		return bot.Reply{}, err
	}
	return bot.Reply{Post: a.track(g.Row, show())}, nil
}

func (a *app) startSession(ctx context.Context, req bot.Request) (bot.Reply, error) {
	questions, err := a.dealQuestions(req)
	if err != nil {
		return bot.Reply{}, err
	}
	return a.beginSession(ctx, req, questions, chosenPacing(req))
}

func (a *app) beginSession(ctx context.Context, req bot.Request, questions []practice.Question, p pacing) (reply bot.Reply, err error) {
	if err := p.check(req); err != nil {
		return reply, err
	}
	for err = store.ErrTaken; errors.Is(err, store.ErrTaken); { // someone else may get in first
		reply, err = a.postSession(ctx, req, func(tx *store.Tx, now time.Time) (*sessionGame, error) {
			left, err := clearChannel(tx, req, now)
			if err != nil {
				return nil, err
			}
			g := &sessionGame{Row: newRow(req, store.Shared, false, now), State: practice.NewSession(questions, time.Duration(p.seconds)*time.Second, now)}
			g.Lang, g.Due, g.Left, g.State.Bilingual = p.language, g.State.Deadline, left, p.language == bothLanguages
			return g, sessions.Insert(tx, g)
		})
	}
	return reply, err
}

// clearChannel ends the channel's session, if it has one and that is idle. It
// returns the message, if any, whose buttons are to go.
func clearChannel(tx *store.Tx, req bot.Request, now time.Time) (left int64, err error) {
	old, err := sessions.LockLive(tx, req.Channel, store.Shared)
	if errors.Is(err, store.ErrNotFound) {
		return 0, nil
	} else if err != nil {
		return 0, err
	}
	if err := checkIdle(old, now); err != nil {
		return 0, err
	}
	if req.Lacks() == 0 {
		old.Repost(now)
		old.Redraw(now)
	}
	return old.Left, endSession(tx, old, now)
}

func (a *app) showSession(ctx context.Context, req bot.Request) (bot.Reply, error) {
	return a.postSession(ctx, req, func(tx *store.Tx, now time.Time) (*sessionGame, error) {
		g, err := sessions.LockLive(tx, req.Channel, store.Shared)
		if err != nil {
			return nil, orRefuse(err, locale.Lang.NoSession)
		}
		g.Repost(now)
		return g, sessions.Save(tx, g)
	})
}

func (a *app) stopSession(ctx context.Context, req bot.Request) (bot.Reply, error) {
	return a.postSession(ctx, req, func(tx *store.Tx, now time.Time) (*sessionGame, error) {
		g, err := sessions.LockLive(tx, req.Channel, store.Shared)
		if err != nil {
			return nil, orRefuse(err, locale.Lang.NoSession)
		}
		if err := checkLeader(req, g); err != nil {
			return nil, err
		}
		g.Repost(now)
		return g, endSession(tx, g, now)
	})
}

// pace handles Reveal or Next: a button that holds the session and the question,
// and ends the given phase of it. Anyone may tap Finish, which leads to My results.
func (a *app) pace(phase practice.Phase) func(context.Context, bot.Request) (bot.Reply, error) {
	return func(ctx context.Context, req bot.Request) (bot.Reply, error) {
		var (
			g          *sessionGame
			past, next view
		)
		i := int(req.Args[1])
		err := a.write(ctx, req, func(tx *store.Tx, now time.Time) (err error) {
			if g, err = lockSession(tx, req.Args[0], now); err != nil {
				return err
			}
			next = nil
			if past, err = pastView(tx.Reader, g, phase, i); err != nil || !g.State.At(phase, i) {
				return err
			}
			if err := checkLeader(req, g); err != nil && !g.State.AtLastReveal() {
				return err
			}
			if err := errors.Join(stepSession(tx, g, now), saveSession(tx, g, now)); err != nil {
				return err
			}
			next, err = sessionView(tx.Reader, g)
			return err
		})
		switch {
		case err != nil:
			return bot.Reply{}, err
		case next == nil:
			return bot.Reply{Update: past(), Note: lateNote(lang(req), g, lang(req).SessionMovedOn())}, nil
		}
		return bot.Reply{Update: past(), Post: a.track(g.Row, next())}, nil
	}
}

// answerSession leaves the shared message to the loop, so that many answers cost one edit.
func (a *app) answerSession(ctx context.Context, req bot.Request) (bot.Reply, error) {
	var (
		g       *sessionGame
		saved   store.Answer
		recount view
	)
	l, i := lang(req), int(req.Args[1])
	err := a.write(ctx, req, func(tx *store.Tx, now time.Time) (err error) {
		recount = nil
		if g, err = lockSession(tx, req.Args[0], now); err != nil || !g.State.At(practice.Asking, i) {
			return err
		}
		var first bool
		if saved, first, err = saveAnswer(tx, req, g.State.Set, now); err != nil || !first {
			return err
		}
		if req.Lacks() == 0 {
			g.Redraw(a.now().Add(practice.CountEvery)) // not from now: this answer may have queued
		} else if g.State.Recount(now) { // only a reply can edit here
			recount, err = sessionView(tx.Reader, g)
		}
		return errors.Join(err, saveSession(tx, g, now))
	})
	if err != nil {
		return bot.Reply{}, err
	}
	if !g.State.At(practice.Asking, i) {
		return bot.Reply{Update: closedCard(g, i), Note: lateNote(l, g, l.AnswerLate(i+1))}, nil
	}
	reply := bot.Reply{Note: say(l.AnswerTaken(i+1, writeChoice(chorus{l}, g.State.Questions[i].Choices[saved.Choice])))}
	if recount != nil {
		reply.Update = recount()
	}
	return reply, nil
}
