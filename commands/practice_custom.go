package commands

import (
	"cmp"
	"context"
	"errors"
	"slices"

	"github.com/abbot/abbot/bot"
	"github.com/abbot/abbot/internal/locale"
	"github.com/abbot/abbot/internal/practice"
	"github.com/abbot/abbot/internal/store"
)

// This file is the form for a leader's own puzzles. Its ID holds the days until
// they are due as homework or else 0, then a session's seconds and language.

// sessionLanguages are held in IDs by their places in this list.
var sessionLanguages = []string{string(locale.English), string(locale.Chinese), bothLanguages}

func puzzlesForm(l locale.Lang, typed string, args ...int64) bot.Reply {
	return bot.Reply{Form: &bot.Form{
		Title: l.OwnPuzzlesTitle(), Path: bot.Path("puzzles", args...),
		Fields: []bot.Field{{Name: "puzzles", Label: l.OnePerLine(), Placeholder: "cups 8 5 3\nmonks 1 5 9", Value: typed, MaxLength: 4000, Paragraph: true}},
	}}
}

// customSession refuses what it can before anything is typed.
func (a *app) customSession(ctx context.Context, req bot.Request) (bot.Reply, error) {
	p := chosenPacing(req)
	old, err := sessions.Live(a.store.Read(ctx), req.Channel, store.Shared)
	if err == nil {
		err = checkIdle(old, a.now())
	} else if errors.Is(err, store.ErrNotFound) {
		err = nil
	}
	return puzzlesForm(lang(req), "", 0, int64(p.seconds), int64(slices.Index(sessionLanguages, p.language))), cmp.Or(err, p.check(req))
}

func (a *app) editPuzzles(ctx context.Context, req bot.Request) (bot.Reply, error) {
	typed, err := a.store.Read(ctx).Draft(req.User.ID)
	return puzzlesForm(lang(req), typed, req.Args...), err
}

// takePuzzles keeps the text of a form that is turned down, for whatever reason.
func (a *app) takePuzzles(ctx context.Context, req bot.Request) (reply bot.Reply, err error) {
	l, typed := lang(req), req.String("puzzles")
	questions, err := practice.FromForm(a.rng(), typed)
	if days := int(req.Args[0]); err == nil && days > 0 {
		reply, err = a.setHomework(ctx, req, questions, days)
	} else if err == nil {
		reply, err = a.beginSession(ctx, req, questions, pacing{int(req.Args[1]), sessionLanguages[within(req.Args[2], len(sessionLanguages))]})
	}
	if err == nil && req.OnPrivate { // the form came from Edit
		reply.Update = say(l.PuzzlesTaken())
		return reply, a.store.Write(ctx, func(tx *store.Tx) error { return tx.DeleteDraft(req.User.ID) })
	}
	why := wording(l, err)
	if bad, ok := errors.AsType[*practice.LineError](err); ok {
		why = l.BadLine(bad.Line, locale.Escape(bad.Text), cmp.Or(why, l.BadPuzzle(err)))
	}
	if why == "" {
		return reply, err
	}
	note := say(why)
	note.Rows = [][]bot.Button{{primary(button(l.EditPuzzles(), "puzzles.edit", req.Args...))}}
	return inPrivate(req, note), a.store.Write(ctx, func(tx *store.Tx) error { return tx.SaveDraft(req.User.ID, typed) })
}
