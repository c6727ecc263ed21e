package practice

import (
	"cmp"
	"context"
	"errors"
	"time"

	"github.com/abbot/abbot/bot"
	"github.com/abbot/abbot/commands/internal/chat"
	"github.com/abbot/abbot/internal/game"
	"github.com/abbot/abbot/internal/locale"
	rules "github.com/abbot/abbot/internal/practice"
	"github.com/abbot/abbot/internal/store"
)

type sessionGame = store.Game[rules.Session]

// A pacing is how a leader wants a session run.
type pacing struct {
	seconds  int
	language string // a locale.Lang, bothLanguages, or empty for the leader's own
}

func chosenPacing(req bot.Request) pacing {
	return pacing{req.Int("seconds", 0), req.String("language")}
}

// check refuses a timer where the bot could not post what it calls for.
func (p pacing) check(req bot.Request) error {
	if p.seconds == 0 || req.Lacks() == 0 {
		return nil
	}
	return locale.Refusal(func(l locale.Lang) string {
		return sayTimerNeeds(l, chat.Lacking(l, req))
	})
}

// checkIdle refuses to replace a session that is in use.
func checkIdle(g *sessionGame, now time.Time) error {
	if rules.Idle(g.Touched, now) || g.Unshown() {
		return nil
	}
	return locale.Refusal(func(l locale.Lang) string {
		return saySessionTaken(l, chat.Link(g.Row), g.Touched.Add(rules.IdleAfter))
	})
}

func checkLeader(req bot.Request, g *sessionGame) error {
	if rules.MayPace(g.Owner, req.User.ID, req.Moderator) {
		return nil
	}
	return locale.Refusal(func(l locale.Lang) string { return sayNotLeader(l, l.Player(g.Owner)) })
}

func followLeader(req bot.Request, g *sessionGame) {
	if g.State.Follows {
		chat.FollowLanguage(req, &g.Row)
	}
}

func (h handlers) saveSession(tx *store.Tx, g *sessionGame, now time.Time) error {
	g.Live, g.Touched, g.Due = g.State.Phase != rules.Ended, now, g.Wall(g.State.Due())
	return h.sessions.Save(tx, g)
}

// closeQuestion makes the answers to the current question final, and reports whether there are any.
func closeQuestion(tx *store.Tx, g *sessionGame) (answered bool, err error) {
	spread, err := tx.Spread(g.ID, g.State.Index)
	if err != nil {
		return false, err
	}
	return len(spread) > 0, tx.FinalizeAnswers(g.ID, g.State.Index)
}

// stepSession moves a session to its next phase, in a new message.
func stepSession(tx *store.Tx, g *sessionGame, now time.Time) error {
	answered, err := closeQuestion(tx, g)
	g.State.Step(g.Clock(now), answered)
	g.State.Hold(g.Clock(now))
	g.Repost(now)
	return err
}

func (h handlers) endSession(tx *store.Tx, g *sessionGame, now time.Time) error {
	answered, err := closeQuestion(tx, g)
	if err != nil {
		return err
	}
	g.State.Stop(answered)
	return h.saveSession(tx, g, now)
}

// Answers run side by side. What closes a question waits for those that arrived
// before it, and later ones wait for it. A channel has one session.
func answering(req bot.Request) bot.Place { return bot.Place{Queue: req.Channel} }
func closing(req bot.Request) bot.Place   { return bot.Place{Queue: req.Channel, Alone: true} }

// lockSession locks a session, and first takes the step that its timer calls for.
// Every answer that arrived before known must have been handled.
func (h handlers) lockSession(tx *store.Tx, id int64, known, now time.Time) (*sessionGame, error) {
	g, err := h.sessions.Lock(tx, id)
	if err != nil || !g.State.Overdue(g.Clock(known)) {
		return g, err
	}
	if err := stepSession(tx, g, now); err != nil {
		return nil, err
	}
	g.Redraw(now)
	return g, h.saveSession(tx, g, now)
}

func (h handlers) advanceSession(tx *store.Tx, id int64, at bot.Times) (*store.Row, chat.View, error) {
	g, err := h.lockSession(tx, id, at.Alive, at.Now)
	if err != nil {
		return nil, nil, err
	}
	show, err := sessionView(tx.Reader, g)
	if err == nil && g.Left != 0 { // the timer has just taken a step
		phase, i := g.State.Previous()
		show, err = leaving(tx.Reader, g, show, phase, i)
	}
	return &g.Row, show, err
}

func (h handlers) sessionPosted(tx *store.Tx, shown store.Row, at time.Time) error {
	g, err := h.sessions.Lock(tx, shown.ID)
	if err != nil || !g.SamePost(shown) || g.State.Unseen.IsZero() {
		return err
	}
	startTimer(g, at)
	return h.saveSession(tx, g, at)
}

// startTimer notes that people can see the session's message.
func startTimer(g *sessionGame, now time.Time) {
	if g.State.Seen(g.Clock(now)) >= chat.WorthRedrawing {
		g.Redraw(now)
	}
}

func (h handlers) leaveSession(tx *store.Tx, id, _ int64, now time.Time) error {
	g, err := h.sessions.Lock(tx, id)
	if err != nil || !g.Live {
		return err
	}
	g.Redraw(now) // in place: the loop could not find the question's message again to close it
	return h.endSession(tx, g, now)
}

// postSession makes a change that gives a session a new message, and posts that.
func (h handlers) postSession(ctx context.Context, req bot.Request, change func(*store.Tx, time.Time) (*sessionGame, error)) (bot.Reply, error) {
	var (
		g    *sessionGame
		show chat.View
	)
	err := h.Write(ctx, req, func(tx *store.Tx, now time.Time) (err error) {
		if g, err = change(tx, now); err == nil {
			show, err = sessionView(tx.Reader, g)
		}
		return err
	})
	if err != nil {
		return bot.Reply{}, err
	}
	post := h.Track(g.Row, show())
	if g.ID != req.ID { // the old message is this session's own
		post.RetiredAs = sessionLangs(g).Inline(sayGoesOnBelow)
	}
	return bot.Reply{Post: post}, nil
}

func (h handlers) startSession(ctx context.Context, req bot.Request) (bot.Reply, error) {
	questions, err := h.dealQuestions(req)
	if err != nil {
		return bot.Reply{}, err
	}
	return h.beginSession(ctx, req, questions, chosenPacing(req))
}

func (h handlers) beginSession(ctx context.Context, req bot.Request, questions []game.Question, p pacing) (reply bot.Reply, err error) {
	if err := p.check(req); err != nil {
		return reply, err
	}
	for err = store.ErrTaken; errors.Is(err, store.ErrTaken); { // someone else may get in first
		var past chat.View
		reply, err = h.postSession(ctx, req, func(tx *store.Tx, now time.Time) (_ *sessionGame, err error) {
			var left int64
			if left, past, err = h.clearChannel(tx, req, now); err != nil {
				return nil, err
			}
			g := &sessionGame{Row: chat.NewRow(req, store.Shared, false, now), State: rules.NewSession(questions, time.Duration(p.seconds)*time.Second, now)}
			g.Lang, g.Left = cmp.Or(p.language, g.Lang), left
			g.State.Bilingual, g.State.Follows = p.language == bothLanguages, p.language == ""
			g.State.Hold(now)
			return g, errors.Join(h.sessions.Insert(tx, g), dropDraft(tx, req))
		})
		if err == nil && past != nil {
			reply.Post.RetiredTo = past()
		}
	}
	return reply, err
}

// clearChannel ends the channel's session, if it has one and that is idle. It
// returns the message, if any, that the session leaves, and what that is to show.
func (h handlers) clearChannel(tx *store.Tx, req bot.Request, now time.Time) (left int64, past chat.View, err error) {
	old, err := h.sessions.LockLive(tx, req.Channel, store.Shared)
	if errors.Is(err, store.ErrNotFound) {
		return 0, nil, nil
	} else if err != nil {
		return 0, nil, err
	}
	if err := checkIdle(old, now); err != nil {
		return 0, nil, err
	}
	if req.Lacks() == 0 {
		old.Repost(now)
		old.Redraw(now)
	}
	if err = h.endSession(tx, old, now); err == nil && old.Left != 0 {
		past, err = pastView(tx.Reader, old, rules.Revealed, old.State.Index)
	}
	return old.Left, past, err
}

func (h handlers) showSession(ctx context.Context, req bot.Request) (bot.Reply, error) {
	return h.postSession(ctx, req, func(tx *store.Tx, now time.Time) (*sessionGame, error) {
		g, err := h.sessions.LockLive(tx, req.Channel, store.Shared)
		if err != nil {
			return nil, chat.OrRefuse(err, sayNoSession)
		}
		if followLeader(req, g); checkLeader(req, g) == nil {
			g.Touched = now
		}
		g.Repost(now)
		return g, h.sessions.Save(tx, g)
	})
}

func (h handlers) stopSession(ctx context.Context, req bot.Request) (bot.Reply, error) {
	var (
		g    *sessionGame
		show chat.View
	)
	err := h.Write(ctx, req, func(tx *store.Tx, now time.Time) (err error) {
		if g, err = h.sessions.LockLive(tx, req.Channel, store.Shared); err != nil {
			return chat.OrRefuse(err, sayNoSession)
		}
		if err := checkLeader(req, g); err != nil {
			return err
		}
		followLeader(req, g)
		g.Repost(now)
		if err := h.endSession(tx, g, now); err != nil {
			return err
		}
		if show, err = sessionView(tx.Reader, g); err == nil { // a question that was answered is revealed where it stands
			show, err = leaving(tx.Reader, g, show, rules.Revealed, g.State.Index)
		}
		return err
	})
	if err != nil {
		return bot.Reply{}, err
	}
	return bot.Reply{Post: h.Track(g.Row, show())}, nil
}

// pace handles Reveal or Next: a button that holds the session and the question,
// and ends the given phase of it. Anyone may tap Finish, which leads to My results.
func (h handlers) pace(phase rules.Phase) func(context.Context, bot.Request) (bot.Reply, error) {
	return func(ctx context.Context, req bot.Request) (bot.Reply, error) {
		var (
			g          *sessionGame
			past, next chat.View
		)
		i := int(req.Args[1])
		err := h.Write(ctx, req, func(tx *store.Tx, now time.Time) (err error) {
			if g, err = h.lockSession(tx, req.Args[0], now, now); err != nil {
				return err
			}
			next = nil
			if past, err = pastView(tx.Reader, g, phase, i); err != nil || !g.State.At(phase, i) {
				return err
			}
			if err := checkLeader(req, g); err != nil && !g.State.AtLastReveal() {
				return err
			}
			followLeader(req, g)
			if err := errors.Join(stepSession(tx, g, now), h.saveSession(tx, g, now)); err != nil {
				return err
			}
			next, err = sessionView(tx.Reader, g)
			return err
		})
		switch {
		case err != nil:
			return bot.Reply{}, err
		case next == nil:
			return bot.Reply{Update: chat.Showing(g.Row, past()), Note: lateNote(chat.Lang(req), g, saySessionMovedOn(chat.Lang(req)))}, nil
		}
		return bot.Reply{Update: chat.Showing(g.Row, past()), Post: h.Track(g.Row, next())}, nil
	}
}

// saveSessionTaps is a tapSaver. It leaves the shared message to the loop, so that many answers cost one edit.
func (h handlers) saveSessionTaps(tx *store.Tx, taps []*tap) error {
	g, err := h.sessions.Lock(tx, taps[0].game())
	if err != nil {
		return err
	}
	var (
		answers, changes []rules.Answer
		taken            []*tap
		newest           *tap // of the first answers
	)
	for _, t := range taps {
		t.session, t.recount = g, nil
		if t.late = !g.State.At(rules.Asking, t.question()) || g.State.Overdue(g.Clock(t.now)); !t.late {
			answers, taken = append(answers, t.answer(g.State.Set)), append(taken, t)
		}
	}
	first, err := tx.AddAnswers(&g.Row, answers)
	if err != nil {
		return err
	}
	for i, t := range taken {
		if first[i] {
			newest = t
		} else {
			changes = append(changes, answers[i])
		}
	}
	if err := tx.ChangeAnswers(&g.Row, changes); err != nil || newest == nil {
		return err
	}
	startTimer(g, newest.now) // the post may have arrived without Discord saying so
	if newest.req.Lacks() == 0 {
		g.Redraw(h.Now().Add(rules.CountEvery)) // not from its arrival: it may have queued
	} else if g.State.Recount(newest.now) { // only a reply can edit here
		newest.recount, err = sessionView(tx.Reader, g)
	}
	return errors.Join(err, h.saveSession(tx, g, newest.now))
}

func (h handlers) answerSession(ctx context.Context, req bot.Request) (bot.Reply, error) {
	t := &tap{req: req}
	if err := h.writeTap(ctx, t, h.sessionTaps, h.saveSessionTaps); err != nil {
		return bot.Reply{}, err
	}
	l, g, i := chat.Lang(req), t.session, t.question()
	if t.late {
		return bot.Reply{Update: chat.Showing(g.Row, closedCard(g, i)), Note: lateNote(l, g, sayAnswerLate(l, i+1))}, nil
	}
	q := g.State.Questions[i]
	reply := bot.Reply{Note: chat.Say(sayAnswerTaken(l, i+1, writeChoice(locale.Langs{l}, q, q.Choices[t.answer(g.State.Set).Choice])))}
	if reply.Update = chat.Pointer(req, g.Message); t.recount != nil {
		reply.Update = chat.Showing(g.Row, t.recount())
	}
	return reply, nil
}
