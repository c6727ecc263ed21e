// Package commands is what Abbot does in chat: each slash command's definition,
// handlers and messages. A handler parses, applies a pure rule, commits, and
// returns a reply. It knows no socket and no SQL.
package commands

import (
	"context"
	"maps"
	"math/rand/v2"
	"time"

	"github.com/bwmarrin/discordgo"

	"github.com/abbot/abbot/bot"
	"github.com/abbot/abbot/internal/locale"
	"github.com/abbot/abbot/internal/store"
)

type app struct {
	store    *store.Store
	now      func() time.Time
	random   func() uint64
	features []feature
}

// A feature is one slash command, and all that follows from it.
type feature struct {
	command *discordgo.ApplicationCommand
	help    text
	routes  routes          // old messages keep their buttons, so no route is ever renamed
	games   map[string]host // by kind
}

type routes = map[string]bot.Route

// New returns Abbot's commands. The clock and the source of randomness are
// time.Now and rand.Uint64, or stand-ins that are as safe for concurrent use.
func New(db *store.Store, now func() time.Time, random func() uint64) bot.App {
	a := &app{store: db, now: now, random: random}
	a.features = []feature{
		cupsFeature(),
		monksFeature(),
		a.matchFeature(),
		a.challengeFeature(),
		a.practiceFeature(),
		learnFeature(),
		checkFeature(),
		a.leaderboardFeature(),
		a.statsFeature(),
		a.languageFeature(),
		a.forgetFeature(),
		a.helpFeature(),
	}
	all := bot.App{
		Routes: routes{}, Language: a.language, Explain: explain,
		Serve: a.serve, Turn: db.Turn,
		Due: func(ctx context.Context, s bot.Shard, at bot.Times) ([]int64, error) {
			return db.Read(ctx).Due(s.ID, s.Count, at.Now, at.Alive)
		},
		Alive: func(ctx context.Context, s bot.Shard, at time.Time, afterOutage bool) error {
			return db.Alive(ctx, s.ID, s.Count, at, afterOutage)
		},
	}
	for _, f := range a.features {
		all.Commands = append(all.Commands, f.command)
		maps.Copy(all.Routes, f.routes)
	}
	return all
}

// rng returns a generator for one handler's use.
func (a *app) rng() *rand.Rand { return rand.New(rand.NewPCG(a.random(), a.random())) }

// lang is the language of the person who made a request.
func lang(req bot.Request) locale.Lang { return locale.Of(string(req.Locale)) }

// Ways for a route to answer.

func privately(bot.Request) bot.Answer { return bot.Privately }
func withForm(bot.Request) bot.Answer  { return bot.WithForm }

func asAsked(req bot.Request) bot.Answer {
	if req.Bool("private", false) {
		return bot.Privately
	}
	return bot.Publicly
}

// answer makes a reply of one new message.
func answer(m *bot.Message, how bot.Answer) bot.Reply {
	if how == bot.Privately {
		return bot.Reply{Note: m}
	}
	return bot.Reply{Post: m}
}

// turnPage shows another page of the clicked message. On a shared message only
// its starter does that; others get a private copy.
func turnPage(req bot.Request, page *bot.Message) bot.Reply {
	if req.OnPrivate || req.Starter == req.User.ID {
		return bot.Reply{Update: page}
	}
	return bot.Reply{Note: page}
}
