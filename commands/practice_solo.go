package commands

import (
	"cmp"
	"context"
	"slices"

	"github.com/abbot/abbot/bot"
	"github.com/abbot/abbot/internal/locale"
	"github.com/abbot/abbot/internal/practice"
	"github.com/abbot/abbot/internal/store"
)

// soloButton starts solo practice on one idea, in a new private message, at the
// person's last level unless one is given.
func soloButton(label string, idea practice.Idea, level ...int64) bot.Button {
	return button(label, "solo", append([]int64{int64(slices.Index(practice.Both.Ideas(), idea))}, level...)...)
}

func (a *app) tapSolo(ctx context.Context, req bot.Request) (bot.Reply, error) {
	ideas, level := practice.Both.Ideas(), practice.NoLevel
	if len(req.Args) > 1 {
		level = practice.Level(within(req.Args[1], int(practice.TopLevel)+1))
	}
	return a.startSolo(ctx, req, practice.Topic(ideas[within(req.Args[0], len(ideas))]), level)
}

func (a *app) typeSolo(ctx context.Context, req bot.Request) (bot.Reply, error) {
	return a.startSolo(ctx, req, chosenTopic(req), practice.Level(req.Int("level", 0)))
}

// startSolo goes on at the person's last level, unless one is given.
func (a *app) startSolo(ctx context.Context, req bot.Request, topic practice.Topic, level practice.Level) (bot.Reply, error) {
	solo, err := a.changeSolo(ctx, req, func(tx *store.Tx, s *practice.Solo) error {
		if at := cmp.Or(level, s.Level, practice.FirstLevel); at != s.Level || topic != s.Topic {
			s.Drill = practice.Drill{Topic: topic, Level: at}
		}
		return a.askSolo(tx, req, s)
	})
	if err != nil {
		return bot.Reply{}, err
	}
	return bot.Reply{Note: soloCard(lang(req), solo)}, nil
}

func (a *app) changeSolo(ctx context.Context, req bot.Request, change func(*store.Tx, *practice.Solo) error) (solo practice.Solo, err error) {
	err = a.store.Write(ctx, func(tx *store.Tx) (err error) {
		if solo, err = tx.LockSolo(req.User.ID); err != nil {
			return err
		}
		if err := change(tx, &solo); err != nil {
			return err
		}
		return tx.SaveSolo(req.User.ID, solo)
	})
	return solo, err
}

func (a *app) askSolo(tx *store.Tx, req bot.Request, s *practice.Solo) error {
	progress, err := tx.Progress(req.User.ID)
	if err != nil {
		return err
	}
	return s.Ask(a.rng(), progress, req.ID)
}

// continueSolo acts on a button that holds a question's ticket, if that question
// is still the one on show. act may have something to add.
func (a *app) continueSolo(ctx context.Context, req bot.Request, act func(*store.Tx, *practice.Solo) (string, error)) (bot.Reply, error) {
	var said string
	solo, err := a.changeSolo(ctx, req, func(tx *store.Tx, s *practice.Solo) (err error) {
		switch {
		case len(s.Asked) == 0:
			err = store.ErrNotFound
		case s.Ticket != req.Args[0]:
			said = lang(req).SoloMovedOn()
		default:
			said, err = act(tx, s)
		}
		return err
	})
	if err != nil {
		return bot.Reply{}, err
	}
	m := soloCard(lang(req), solo)
	m.Content = said
	return bot.Reply{Update: m}, nil
}

func (a *app) answerSolo(ctx context.Context, req bot.Request) (bot.Reply, error) {
	return a.continueSolo(ctx, req, func(tx *store.Tx, s *practice.Solo) (string, error) {
		l, q := lang(req), s.Current()
		choice := within(req.Args[1], len(q.Choices))
		if !s.Try(choice) {
			return l.FirstTryStands(), nil
		}
		return when(s.Level > q.Level, l.LevelUp(s.Level)), tx.AddProgress(req.User.ID, q.Idea, q.Choices[choice].Right)
	})
}

func (a *app) nextSolo(ctx context.Context, req bot.Request) (bot.Reply, error) {
	return a.continueSolo(ctx, req, func(tx *store.Tx, s *practice.Solo) (string, error) { return "", a.askSolo(tx, req, s) })
}

func soloCard(l locale.Lang, s practice.Solo) *bot.Message {
	q := s.Current()
	if s.Choice == nil {
		return questionCard(chorus{l}, l.SoloTitle(q.Level), q, "solo.answer", s.Ticket).Message
	}
	c := feedbackCard(l, l.SoloTitle(q.Level), q, *s.Choice)
	if s.Run > 0 && s.Level < practice.TopLevel {
		c.footer(l.SoloRun(s.Run))
	}
	c.buttons(primary(button(l.NextQuestion(), "solo.next", s.Ticket)))
	return c.Message
}
