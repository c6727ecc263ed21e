package commands

import (
	"context"

	"github.com/abbot/abbot/bot"
	"github.com/abbot/abbot/internal/locale"
)

func (a *app) helpFeature() feature {
	return feature{
		command: command("help", locale.Lang.HelpCommand),
		routes:  routes{"/help": {Handle: a.help, Answer: privately}},
	}
}

func (a *app) help(_ context.Context, req bot.Request) (bot.Reply, error) {
	l := lang(req)
	c := newCard(l.HelpTitle(), l.Rules())
	for _, f := range a.features {
		if f.help != nil {
			c.field("/"+f.command.Name, f.help(l))
		}
	}
	return bot.Reply{Note: c.Message}, nil
}
