package discordsim_test

import (
	"encoding/json"
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/bwmarrin/discordgo"

	"github.com/abbot/abbot/internal/discordsim"
)

func TestRegistrationRules(t *testing.T) {
	r := frozen(t)
	put := "PUT /applications/" + id(r.Bot().ID) + "/commands"
	command := func(rest string) string { return `[{"name":"a","description":"d",` + rest + `}]` }
	options := func(list string) string { return command(`"options":` + list) }
	option := func(rest string) string { return options(`[{"name":"o","description":"d",` + rest + `}]`) }
	const sub, text = `{"type":1,"name":"sub","description":"d"}`, `{"type":3,"name":"t#","description":"d"}`
	for _, c := range []struct{ body, at string }{
		{`[{"name":"倒水-a_1'","description":"d"}]`, ""},
		{`[{"name":"a b","description":"d"}]`, ".0.name"},
		{`[{"name":"` + long(33) + `","description":"d"}]`, ".0.name"},
		{`[{"name":"a","description":"` + long(101) + `"}]`, ".0.description"},
		{list(`{"name":"a","description":"d"}`, 2), ".1.name"},
		{list(`{"name":"a#","description":"d"}`, 101), ":"},
		{command(`"name_localizations":{"zh":"倒水"}`), ".0.name_localizations.zh"},
		{command(`"name_localizations":{"de":"Tassen"}`), ".0.name"},
		{command(`"contexts":[]`), ".0.contexts"},
		{command(`"integration_types":[2]`), ".0.integration_types.0"},
		{options(`[{"type":3,"name":"S","description":"d"}]`), ".0.options.0.name"},
		{options(list(text, 25)), ""},
		{options(list(text, 26)), ".0.options:"},
		{options(`[` + sub + `,` + sub + `]`), ".0.options.0.name"},
		{options(`[` + sub + `,{"type":3,"name":"t","description":"d"}]`), ".0.options.1:"},
		{options(`[` + sub + `,{"type":2,"name":"g","description":"d","options":[` + sub + `]}]`), ""},
		{option(`"type":1,"options":[` + sub + `]`), ".0.options.0.options.0:"},
		{options(`[{"type":3,"name":"a","description":"d"},{"type":3,"name":"b","description":"d","required":true}]`), ".0.options.1:"},
		{options(`[{"type":3,"name":"a","description":"d"},{"type":3,"name":"b","description":"d","name_localizations":{"de":"a"}}]`), ".0.options.1.name"},
		{option(`"type":4,"choices":[{"name":"n","value":"1"}]`), ".0.options.0.choices.0.value"},
		{option(`"type":3,"choices":[{"name":"n","value":1}]`), ".0.options.0.choices.0.value"},
		{option(`"type":3,"choices":` + list(`{"name":"n","value":"#"}`, 26)), ".0.options.0.choices:"},
		{option(`"type":4,"max_value":1e18`), ".0.options.0:"},
		{option(`"type":3,"min_value":1`), ".0.options.0:"},
		{option(`"type":4,"min_length":1`), ".0.options.0:"},
		{option(`"type":3,"max_length":6001`), ".0.options.0.max_length"},
		{options(list(`{"type":3,"name":"t#","description":"d","choices":`+
			list(`{"name":"n","name_localizations":{"de":"`+long(100)+`"},"value":"#"}`, 25)+`}`, 4)), ".0:"},
	} {
		r.Advance(time.Second)
		r.judge(r.do(put, c.body), c.body, c.at)
	}
}

// judge checks that a body was accepted if at is empty, and else refused at that field.
func (r *rig) judge(a answer, body, at string) {
	r.t.Helper()
	reason := "accepted"
	if refusals := r.Refusals(); a.status >= 400 {
		reason = refusals[len(refusals)-1].Reason
	}
	if at == "" && a.status >= 400 || at != "" && (a.code != 50035 || !strings.Contains(reason, "body"+at)) {
		r.t.Errorf("%.200s: got %v, %s; want a fault at %q", body, a, reason, at)
	}
}

func TestOverwriteKeepsIDsAndIsAllOrNothing(t *testing.T) {
	r := frozen(t)
	app, help := id(r.Bot().ID), r.Commands(0)[0]
	r.is(r.do("PUT /applications/"+app+"/commands", `[{"name":"ok","description":"d"},{"name":"NO","description":"d"}]`), "400 50035")
	r.is(len(r.Commands(0)), 5)
	r.is(r.do("PUT /applications/"+app+"/commands", `[{"name":"help","description":"new","contexts":[0]}]`), "200")
	now := r.Commands(0)
	r.is([]any{len(now), now[0].ID, now[0].Description, now[0].InDMs()}, []any{1, help.ID, "new", false})

	inGuild := "PUT /applications/" + app + "/guilds/" + id(r.guild.ID) + "/commands"
	for _, name := range []string{"a", "b", "b"} {
		r.is(r.do(inGuild, list(`{"name":"`+name+`#","description":"d"}`, 100)), "200")
	}
	r.is(r.do(inGuild, `[{"name":"c","description":"d"}]`), "400 30034")
	r.is(len(must(r.session.ApplicationCommands(app, id(r.guild.ID)))), 100)
	r.hear(r.Command(r.ann.ID, r.channel.ID, "/b7"))
	r.fails("no command")(r.Command(r.ann.ID, r.DM(r.ann.ID).ID, "/b7"))
	r.is(r.do("PUT /applications/"+app+"/guilds/1/commands", `[]`), "403 50001")
}

func describe(options []*discordgo.ApplicationCommandInteractionDataOption) (text string) {
	for _, o := range options {
		text += " " + o.Name
		if o.Value != nil {
			text += "=" + string(must(json.Marshal(o.Value)))
		}
		text += describe(o.Options)
	}
	return text
}

func TestCommandLines(t *testing.T) {
	r := frozen(t)
	for line, want := range map[string]string{
		"/cups 8 5 3": `cups s="8 5 3"`,
		" /cups private:True  s: 12:30 http://x ": `cups private=true s="12:30 http://x"`,
		"/倒水　８　５　私密:false":                        `cups s="８　５" private=false`,
		"/match start":                            `match start`,
		"/match start positions:1 5 9 level:hard": `match start positions="1 5 9" level="hard"`,
		"/match start level:very hard":            `match start level="hard"`,
		"/match start level:困难":                   `match start level="hard"`,
		"/challenge opponent:@ann minutes:30":     fmt.Sprintf(`challenge opponent="%d" minutes=30`, r.ann.ID),
		"/challenge <@" + id(r.ann.ID) + ">":      fmt.Sprintf(`challenge opponent="%d"`, r.ann.ID),
	} {
		data := r.hear(r.Command(r.bob.ID, r.channel.ID, line)).event.ApplicationCommandData()
		r.is(data.Name+describe(data.Options), want)
	}
	for line, want := range map[string]string{
		"cups":                        "starts with /",
		"/nope":                       "no command /nope",
		"/倒水 8":                       "no command",
		"/help me":                    "takes no options",
		"/ban":                        "lacks the permission",
		"/cups":                       "needs the option s",
		"/cups s:":                    "give it a value",
		"/cups 8 s:9":                 "given twice",
		"/cups 8 privat:true":         "no option privat; it has: s, private",
		"/cups 8 private:yes":         "neither true nor false",
		"/cups " + long(21):           "0 to 20 characters",
		"/match":                      "needs one of: start",
		"/match start level:easy":     "not one of: hard",
		"/challenge minutes:31":       "from 1 to 30",
		"/challenge minutes:1.5":      "whole number",
		"/challenge opponent:@nobody": "no user @nobody",
	} {
		r.fails(want)(r.Command(r.ann.ID, r.channel.ID, line))
	}
	r.fails("only in a server")(r.Command(r.ann.ID, r.DM(r.ann.ID).ID, "/challenge"))
	r.fails("someone else's direct message")(r.Command(r.bob.ID, r.DM(r.ann.ID).ID, "/help"))
}

func TestEventSaysWhoAndWhere(t *testing.T) {
	r := frozen(t)
	moderator := discordsim.DefaultMember | discordsim.ManageMessages
	r.SetMemberPermissions(r.guild.ID, r.bob.ID, moderator)
	r.SetBotPermissions(r.channel.ID, discordsim.ViewChannel)
	thread := r.AddThread(r.channel.ID, "homework")
	r.hear(r.Command(r.bob.ID, thread.ID, "/ban"))
	e := r.hear(r.Command(r.bob.ID, thread.ID, "/challenge @abbot")).event
	r.is([]any{e.GuildID, e.ChannelID, e.User == nil, e.Member.User.Username, e.Member.Permissions, e.AppPermissions, string(e.Locale)},
		[]any{r.guild.ID, thread.ID, true, "bob", moderator, discordsim.ViewChannel, "zh-CN"})
	resolved, bot := e.ApplicationCommandData().Resolved, id(r.Bot().ID)
	r.is([]any{resolved.Users[bot].Bot, resolved.Members[bot].Permissions}, []any{true, discordsim.DefaultMember})
	r.is(must(discordgo.SnowflakeTimestamp(e.ID)).Sub(r.Now()).Abs() < time.Second, true)

	r.ok(r.SetLocale(r.ann.ID, "ja"))
	e = r.hear(r.Command(r.ann.ID, r.DM(r.ann.ID).ID, "/help")).event
	r.is([]any{e.GuildID, e.Member == nil, e.User.ID, string(e.Locale), discordsim.Permissions(e.AppPermissions).Has(discordsim.SendMessages)},
		[]any{"", true, r.ann.ID, "ja", false})
	r.is(r.SetLocale(r.ann.ID, "zh") != nil, true)
}

func FuzzCommandLine(f *testing.F) {
	r := start(f, discordsim.Options{Frozen: true, Keep: 8}).register()
	for _, line := range []string{"/cups 8 5 3 private:true", "/match start level:hard", "/challenge <@1> minutes:5", "/倒水 私密:\xff"} {
		f.Add(line)
	}
	f.Fuzz(func(t *testing.T, line string) {
		i, err := r.Command(r.bob.ID, r.channel.ID, line)
		if (i == nil) == (err == nil) || err == nil && !strings.HasPrefix(strings.TrimSpace(line), "/") {
			t.Errorf("%q gave %v and %v", line, i, err)
		}
	})
}
