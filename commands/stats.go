package commands

import (
	"context"
	"fmt"

	"github.com/abbot/abbot/bot"
	"github.com/abbot/abbot/internal/locale"
	"github.com/abbot/abbot/internal/match"
	"github.com/abbot/abbot/internal/practice"
	"github.com/abbot/abbot/internal/store"
)

const recentGames = 5

func (a *app) statsFeature() feature {
	return feature{
		command: command("stats", locale.Lang.StatsCommand, userOption("user", locale.Lang.UserOption)),
		help:    locale.Lang.StatsHelp,
		routes:  routes{"/stats": {Handle: a.stats, Answer: privately}},
	}
}

func (a *app) stats(ctx context.Context, req bot.Request) (bot.Reply, error) {
	user, named := req.Person("user")
	if !named {
		user = req.User
	}
	if req.Guild == 0 && user.ID != req.User.ID {
		return bot.Reply{}, refusal(locale.Lang.OthersInServers)
	}
	l, db := lang(req), a.store.Read(ctx)
	standings, err := db.Standings(req.Guild, user.ID)
	if err != nil {
		return bot.Reply{}, err
	}
	recent, err := db.Recent(req.Guild, user.ID, recentGames)
	if err != nil {
		return bot.Reply{}, err
	}

	c := newCard(l.StatsTitle(), lines(locale.Mention(user.ID), when(len(standings) == 0, l.NoGames())))
	var kept, chances int
	byContest := map[string]store.Standing{}
	for _, s := range standings {
		byContest[s.Contest], kept, chances = s, kept+s.Kept, chances+s.Chances
	}
	for _, contest := range match.Contests {
		if s, played := byContest[string(contest)]; played {
			rating := l.NoRating()
			if s.Rated > 0 {
				rating = writeRating(s)
			}
			c.field(l.Contest(contest), rating+" · "+l.Record(s.Wins, s.Draws, s.Losses))
			if s.Rated > 0 && s.Rating.Provisional() {
				c.footer(l.Provisional())
			}
		}
	}
	c.field(l.RecentHeading(), lines(each(recent, func(r store.Result) string { return writeResult(l, r) })...))
	c.field(l.AgainstAbbot(), lines(each(match.Levels[:], func(level match.Level) string {
		s, played := byContest[string(level)]
		return when(played, l.BotRecord(level, s.Wins, s.Losses))
	})...))
	c.field(l.KeptHeading(), when(chances > 0, l.Kept(kept, chances)))
	if user.ID == req.User.ID {
		progress, err := db.Progress(user.ID)
		if err != nil {
			return bot.Reply{}, err
		}
		c.field(l.ProgressHeading(), lines(each(practice.Both.Ideas(), func(idea practice.Idea) string {
			return when(len(progress) > 0, l.Labelled(l.Idea(idea), writeTally(progress[idea])))
		})...))
	}
	return bot.Reply{Note: c.Message}, nil
}

func writeResult(l locale.Lang, r store.Result) string {
	result := l.DrewWith
	switch r.Outcome {
	case store.Win:
		result = l.Beat
	case store.Loss:
		result = l.LostTo
	}
	return l.RecentGame(result(writeName(l, r.Rival)), match.Contest(r.Contest), r.At) + when(r.Rated, fmt.Sprintf(" (%+.0f)", r.Gain))
}
