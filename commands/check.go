package commands

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/abbot/abbot/bot"
	"github.com/abbot/abbot/internal/check"
	"github.com/abbot/abbot/internal/locale"
	"github.com/abbot/abbot/internal/practice"
)

// checkedPuzzles are held in IDs by their places in this list.
var checkedPuzzles = []check.Puzzle{check.Cups, check.Monks}

// shownOutput is how many characters of a wrong answer are quoted.
const shownOutput = 80

func checkFeature() feature {
	name := func(l locale.Lang, p check.Puzzle) string { return l.Topic(practice.Topic(p)) }
	return feature{
		command: command("check", locale.Lang.CheckCommand, required(textOption("puzzle", locale.Lang.CheckOption, choices(name, checkedPuzzles...)...))),
		help:    locale.Lang.CheckHelp,
		routes: routes{
			"/check":      {Handle: typeCheck, Answer: privately},
			"check":       onChecked(offerCheck, privately),
			"check.paste": onChecked(askForOutput, withForm),
			"check.judge": onChecked(judgeOutput, privately),
		},
	}
}

func checkButton(label, route string, p check.Puzzle) bot.Button {
	return button(label, route, int64(slices.Index(checkedPuzzles, p)))
}

// onChecked is the route of a checkButton, or of the form that it opens.
func onChecked(handle func(bot.Request, check.Puzzle) bot.Reply, how func(bot.Request) bot.Answer) bot.Route {
	return bot.Route{Args: 1, Answer: how, Handle: func(_ context.Context, req bot.Request) (bot.Reply, error) {
		return handle(req, checkedPuzzles[within(req.Args[0], len(checkedPuzzles))]), nil
	}}
}

func typeCheck(_ context.Context, req bot.Request) (bot.Reply, error) {
	return offerCheck(req, check.Puzzle(req.String("puzzle"))), nil
}

func offerCheck(req bot.Request, p check.Puzzle) bot.Reply {
	l, shell, powerShell := lang(req), check.ShellLoop, check.PowerShellLoop
	if p == check.Cups {
		shell, powerShell = "./a.out < cups.txt", `Get-Content cups.txt | .\a.exe`
	}
	c := newCard(l.CheckTitle(p), l.CheckSteps(p),
		lines(l.InShell(), codeBlock("bash", shell), l.InPowerShell(), codeBlock("powershell", powerShell), l.WithoutShell(p)), l.ThenPaste())
	c.Files = []bot.File{{Name: string(p) + ".txt", Data: []byte(p.Input())}}
	c.buttons(primary(checkButton(l.PasteOutput(), "check.paste", p)))
	return bot.Reply{Note: c.Message}
}

func askForOutput(req bot.Request, p check.Puzzle) bot.Reply {
	l := lang(req)
	return bot.Reply{Form: &bot.Form{
		Title: l.CheckTitle(p), Path: bot.Path("check.judge", req.Args[0]),
		Fields: []bot.Field{{Name: "output", Label: l.OutputLabel(), MaxLength: 4000, Paragraph: true}},
	}}
}

// judgeOutput answers in a new message, so that the input file stays at hand.
func judgeOutput(req bot.Request, p check.Puzzle) bot.Reply {
	l, r := lang(req), p.Judge(req.String("output"))
	c := newCard(l.CheckTitle(p), l.PassedCases(r), when(r.Answers != r.Total, l.AnswerCount(p, r)),
		when(r.LeftOver && len(r.Mistakes) == 0, l.LeftOver()))
	if f := r.Smallest; f != nil {
		c.field(l.SmallestFailure(), l.FailedCase(f, quoteOutput(l, f.Got)))
	}
	c.field(l.LikelyCause(), lines(each(r.Mistakes, l.Mend)...))
	c.buttons(primary(checkButton(l.PasteAgain(), "check.paste", p)))
	return bot.Reply{Note: c.Message}
}

// quoteOutput puts a student's answer on one short line, as plain text.
func quoteOutput(l locale.Lang, got string) string {
	if got == "" {
		return l.NoOutput()
	}
	got = strings.ReplaceAll(got, "\n", " ⏎ ")
	cut := fmt.Sprintf("%.*s", shownOutput, got)
	return locale.Escape(cut) + when(cut != got, "…")
}
