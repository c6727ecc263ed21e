package commands

import (
	"context"
	"time"

	"github.com/bwmarrin/discordgo"

	"github.com/abbot/abbot/bot"
	"github.com/abbot/abbot/internal/locale"
	"github.com/abbot/abbot/internal/store"
)

// languages are what can be chosen; the first follows Discord. Buttons hold
// places in this list.
var languages = [...]locale.Lang{"", locale.English, locale.Chinese}

const followDiscord = "auto"

func languageName(l, named locale.Lang) string {
	if named == "" || named == followDiscord {
		return l.FollowDiscord()
	}
	return named.Name()
}

func (a *app) languageFeature() feature {
	return feature{
		command: command("language", locale.Lang.LanguageCommand,
			textOption("language", locale.Lang.LanguageOption, choices(languageName, locale.English, locale.Chinese, followDiscord)...)),
		help: locale.Lang.LanguageHelp,
		routes: routes{
			"/language": {Handle: a.typeLanguage, Answer: privately},
			"language":  {Handle: a.tapLanguage, Args: 1},
		},
	}
}

// language prefers a person's own choice to their client's. It gives up soon,
// since solving a puzzle or apologising must work without the database.
func (a *app) language(ctx context.Context, req bot.Request) discordgo.Locale {
	ctx, cancel := context.WithTimeout(ctx, time.Second)
	defer cancel()
	if chosen, err := a.store.Read(ctx).Language(req.User.ID); err == nil && chosen != "" {
		return discordgo.Locale(chosen)
	}
	return req.ClientLocale
}

func (a *app) typeLanguage(ctx context.Context, req bot.Request) (bot.Reply, error) {
	typed := req.String("language")
	if typed == "" {
		chosen, err := a.store.Read(ctx).Language(req.User.ID)
		return bot.Reply{Note: languageMenu(req, locale.Lang(chosen))}, err
	}
	menu, err := a.setLanguage(ctx, req, locale.Lang(when(typed != followDiscord, typed)))
	return bot.Reply{Note: menu}, err
}

func (a *app) tapLanguage(ctx context.Context, req bot.Request) (bot.Reply, error) {
	menu, err := a.setLanguage(ctx, req, languages[within(req.Args[0], len(languages))])
	return bot.Reply{Update: menu}, err
}

func (a *app) setLanguage(ctx context.Context, req bot.Request, chosen locale.Lang) (*bot.Message, error) {
	err := a.store.Write(ctx, func(tx *store.Tx) error { return tx.SetLanguage(req.User.ID, string(chosen)) })
	return languageMenu(req, chosen), err
}

func languageMenu(req bot.Request, chosen locale.Lang) *bot.Message {
	l, m := chosen, say(chosen.LanguageChosen())
	if chosen == "" {
		l = locale.Of(string(req.ClientLocale))
		m = say(l.LanguageFollows())
	}
	var row []bot.Button
	for i, offered := range languages {
		b := button(languageName(l, offered), "language", int64(i))
		b.Disabled = offered == chosen
		row = append(row, b)
	}
	m.Rows = [][]bot.Button{row}
	return m
}
