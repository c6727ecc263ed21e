package chat

import (
	"context"
	"errors"
	"slices"
	"strings"

	"github.com/bwmarrin/discordgo"

	"github.com/abbot/abbot/bot"
	"github.com/abbot/abbot/internal/game"
	"github.com/abbot/abbot/internal/locale"
	"github.com/abbot/abbot/internal/parse"
	"github.com/abbot/abbot/internal/prose"
)

// This file is the hint for an option's value that was typed among the numbers, as in
// "/match start 1 5 9 perfect". On a phone it is easy to miss that each option has a box.

// HintMisplaced gives that hint from every route of a command.
func (e *Env) HintMisplaced(c Command) {
	for name, route := range c.Routes {
		words := strings.Fields(name)
		if words[0] != "/"+c.Definition.Name {
			continue
		}
		options, handle := c.Definition.Options, route.Handle
		if i := slices.IndexFunc(options, func(o *Option) bool { return len(words) > 1 && o.Name == words[1] }); i >= 0 {
			options = options[i].Options
		}
		route.Handle = func(ctx context.Context, req bot.Request) (bot.Reply, error) {
			reply, err := handle(ctx, req)
			if bad, ok := errors.AsType[*parse.Error](err); ok && bad.Fault == parse.NotNumber {
				if meant := e.optionMeant(options, game.Fold(bad.Text)); meant != "" {
					err = locale.Refusal(func(l locale.Lang) string { return sayOwnBox(l, bad.Text, meant) })
				}
			}
			return reply, err
		}
		c.Routes[name] = route
	}
}

// optionMeant returns the option and value that a word stands for, or "".
func (e *Env) optionMeant(options []*Option, word string) string {
	for _, o := range options {
		if o.Type == discordgo.ApplicationCommandOptionBoolean && word == o.Name {
			return o.Name + ":true"
		}
		if name, _, _ := strings.Cut(word, "="); name == o.Name {
			return o.Name + ":…"
		}
		if g, rule, err := e.Games.Find(word); o.Name == "game" && err == nil {
			return "game:" + game.Setup{Game: g.ID, Rule: prose.When(rule != "", "…")}.Notation()
		}
		for _, choice := range o.Choices {
			if word == game.Fold(choice.Name) || word == choice.NameLocalizations[discordgo.ChineseCN] {
				return o.Name + ":" + word
			}
		}
	}
	return ""
}
