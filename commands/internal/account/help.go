package account

import (
	"context"
	"slices"
	"strings"

	"github.com/abbot/abbot/bot"
	"github.com/abbot/abbot/commands/internal/chat"
	"github.com/abbot/abbot/internal/prose"
)

// This file is /help. Its first page fits one screen of a phone, and buttons lead to the rest.

func (h handlers) helpCommand() chat.Command {
	return chat.Command{
		Definition: chat.Define("help", sayHelpCommand),
		Routes: chat.Routes{
			"/help":      {Handle: h.help, Answer: chat.Privately},
			"help":       {Handle: h.help},
			"help.part":  {Handle: h.helpPart, Args: 1},
			"help.games": {Handle: h.helpGames},
		},
	}
}

func (h handlers) inPart(part chat.Part) []chat.Command {
	return slices.DeleteFunc(slices.Clone(h.Commands), func(c chat.Command) bool { return c.Part != part || c.Help == nil })
}

func (h handlers) help(_ context.Context, req bot.Request) (bot.Reply, error) {
	l := chat.Lang(req)
	lines := []string{sayHelpIntro(l)}
	row := []bot.Button{chat.Primary(chat.Button(sayTheGames(l), "help.games"))}
	for part := range chat.Parts {
		names := prose.Each(h.inPart(part), func(c chat.Command) string { return "/" + c.Definition.Name })
		lines = append(lines, "**"+part.Name(l)+"** "+strings.Join(names, " "))
		row = append(row, chat.Button(part.Name(l), "help.part", int64(part)))
	}
	c := chat.NewCard("", prose.Lines(lines...))
	c.Footer(sayWhatIsKept(l))
	c.Rows = slices.Collect(slices.Chunk(row, 3))
	return chat.InPrivate(req, c.Message), nil
}

func (h handlers) helpPart(_ context.Context, req bot.Request) (bot.Reply, error) {
	l, part := chat.Lang(req), chat.Part(chat.Within(req.Args[0], int(chat.Parts)))
	c := chat.NewCard(part.Name(l), prose.Each(h.inPart(part), func(c chat.Command) string { return c.Help(l) })...)
	c.Buttons(chat.Button(sayBack(l), "help"))
	return chat.InPrivate(req, c.Message), nil
}

// helpGames has a button for each game. One that holds a game's ID shows its rules too.
func (h handlers) helpGames(_ context.Context, req bot.Request) (bot.Reply, error) {
	l := chat.Lang(req)
	words := sayPickAGame(l)
	var all []bot.Button
	for _, g := range h.Games {
		b := chat.TextButton(g.Title(l), g.ID, "help.games")
		if b.Disabled = g.ID == req.Text; b.Disabled {
			words = prose.Paragraphs(g.Rules(l), "`/solve game:"+g.Notation()+" positions:"+g.Example+"`")
		}
		all = append(all, b)
	}
	c := chat.NewCard(sayTheGames(l), words)
	c.Buttons(append(all, chat.Primary(chat.Button(sayBack(l), "help")))...)
	return chat.InPrivate(req, c.Message), nil
}
