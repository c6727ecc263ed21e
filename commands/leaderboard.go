package commands

import (
	"context"
	"fmt"
	"slices"

	"github.com/abbot/abbot/bot"
	"github.com/abbot/abbot/internal/locale"
	"github.com/abbot/abbot/internal/match"
	"github.com/abbot/abbot/internal/store"
)

const leadersPerPage = 10

func (a *app) leaderboardFeature() feature {
	return feature{
		command: inServers(command("leaderboard", locale.Lang.LeaderboardCommand, gameOption())),
		help:    locale.Lang.LeaderboardHelp,
		routes: routes{
			"/leaderboard": {Handle: a.showLeaders},
			"leaders":      {Handle: a.pageLeaders, Args: 2},
		},
	}
}

func (a *app) showLeaders(ctx context.Context, req bot.Request) (bot.Reply, error) {
	if req.Guild == 0 {
		return bot.Reply{}, refusal(locale.Lang.ServersOnly)
	}
	page, err := leaders(a.store.Read(ctx), req, chosenContest(req), 0)
	return bot.Reply{Post: page}, err
}

func (a *app) pageLeaders(ctx context.Context, req bot.Request) (bot.Reply, error) {
	page, err := leaders(a.store.Read(ctx), req, match.Contests[within(req.Args[0], len(match.Contests))], req.Args[1])
	return turnPage(req, page), err
}

func writeRating(s store.Standing) string {
	return locale.Rating(s.Rating.Value, s.Rating.Provisional())
}

// writeName shows a stored name, of which a forgotten player has none.
func writeName(l locale.Lang, name string) string {
	if name == "" {
		return l.Anonymous()
	}
	return locale.Escape(name)
}

func leaders(db *store.Reader, req bot.Request, contest match.Contest, page int64) (*bot.Message, error) {
	l := lang(req)
	total, err := db.CountLeaders(req.Guild, string(contest))
	if err != nil || total == 0 {
		return newCard(l.LeaderboardTitle(contest), l.NoLeaders()).Message, err
	}
	pages := int64(total+leadersPerPage-1) / leadersPerPage
	page = within(page, pages)
	first := int(page) * leadersPerPage
	shown, err := db.Leaders(req.Guild, string(contest), first, leadersPerPage)
	if err != nil {
		return nil, err
	}
	var written []string
	for i, s := range shown {
		written = append(written, fmt.Sprintf("**%d.** %s %s · %s", first+i+1, writeName(l, s.Name), writeRating(s.Standing), l.Record(s.Wins, s.Draws, s.Losses)))
	}
	own, err := ownPlace(db, req, contest, total)
	c := newCard(l.LeaderboardTitle(contest), lines(written...), own)
	c.footer(lines(l.Provisional(), when(pages > 1, l.Page(page+1, pages))))
	c.buttons(pager(page, pages, "leaders", int64(slices.Index(match.Contests[:], contest)))...)
	return c.Message, err
}

func ownPlace(db *store.Reader, req bot.Request, contest match.Contest, total int) (string, error) {
	l, me := lang(req), locale.Mention(req.User.ID)
	standings, err := db.Standings(req.Guild, req.User.ID)
	for _, s := range standings {
		if s.Contest == string(contest) && s.Rated > 0 {
			place, err := db.Place(s)
			return l.Place(me, place, total, writeRating(s)), err
		}
	}
	return l.NoPlace(me), err
}
