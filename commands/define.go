package commands

import (
	"github.com/bwmarrin/discordgo"

	"github.com/abbot/abbot/internal/locale"
)

// A text is something to say, in whichever language is asked for.
type text = func(locale.Lang) string

type option = discordgo.ApplicationCommandOption

// Names stay in English, so that one example serves every reader.

func translations(t text) map[discordgo.Locale]string {
	return map[discordgo.Locale]string{discordgo.ChineseCN: t(locale.Chinese), discordgo.ChineseTW: t(locale.Chinese)}
}

func command(name string, about text, options ...*option) *discordgo.ApplicationCommand {
	return &discordgo.ApplicationCommand{
		Type: discordgo.ChatApplicationCommand, Name: name, Options: options,
		Description: about(locale.English), DescriptionLocalizations: new(translations(about)),
	}
}

// inServers keeps a command out of direct messages.
func inServers(c *discordgo.ApplicationCommand) *discordgo.ApplicationCommand {
	c.DMPermission = new(false)
	return c
}

func newOption(kind discordgo.ApplicationCommandOptionType, name string, about text) *option {
	return &option{Type: kind, Name: name, Description: about(locale.English), DescriptionLocalizations: translations(about)}
}

func subcommand(name string, about text, options ...*option) *option {
	o := newOption(discordgo.ApplicationCommandOptionSubCommand, name, about)
	o.Options = options
	return o
}

func required(o *option) *option {
	o.Required = true
	return o
}

func textOption(name string, about text, choices ...*choice) *option {
	o := newOption(discordgo.ApplicationCommandOptionString, name, about)
	o.Choices = choices
	return o
}

func boolOption(name string, about text) *option {
	return newOption(discordgo.ApplicationCommandOptionBoolean, name, about)
}

func userOption(name string, about text) *option {
	return newOption(discordgo.ApplicationCommandOptionUser, name, about)
}

func intOption(name string, about text, least, most int) *option {
	o := newOption(discordgo.ApplicationCommandOptionInteger, name, about)
	o.MinValue, o.MaxValue = new(float64(least)), float64(most)
	return o
}

func privateOption() *option { return boolOption("private", locale.Lang.PrivateOption) }

type choice = discordgo.ApplicationCommandOptionChoice

func newChoice(value string, name text) *choice {
	return &choice{Value: value, Name: name(locale.English), NameLocalizations: translations(name)}
}

// choices offers each of some named values.
func choices[T ~string](name func(locale.Lang, T) string, values ...T) (list []*choice) {
	for _, v := range values {
		list = append(list, newChoice(string(v), func(l locale.Lang) string { return name(l, v) }))
	}
	return list
}
