package practice_test

import (
	"testing"

	"github.com/abbot/abbot/internal/bottest"
)

func TestEachRefusedFormKeepsItsOwnLines(t *testing.T) {
	t.Parallel()
	lead := bottest.Start(t).User("lead")
	refuse := func(typed, why string) bottest.Message {
		return lead.Submit(lead.Command("/practice custom").Form, typed).Refused(why)
	}
	first, second := refuse("cups 8 5", "Line 1"), refuse("monks 1 1", "Line 1")
	bottest.Equal(t, "the first's lines", lead.Click(first, "Edit").Form.Inputs[0].Value, "cups 8 5")
	lead.Submit(lead.Click(first, "Edit").Form, "cups 8 5 3")
	bottest.Equal(t, "the second's lines", lead.Click(second, "Edit").Form.Inputs[0].Value, "monks 1 1")
}

func TestNothingYetIsSaidPlainly(t *testing.T) {
	t.Parallel()
	lead := bottest.Start(t).User("lead")
	bottest.Omits(t, lead.Submit(lead.Command("/practice custom").Form, "   ").Refused("The form was empty. Write each"), "Line 1")
	post := lead.Command("/practice assign").Post()
	bottest.Says(t, lead.Command("/practice report").Note(), "Nobody has started it yet.")
	lead.Click(lead.Click(post, "Manage").Note(), "Close now")
	bottest.Says(t, lead.Command("/practice report").Note(), "Nobody did it.")
	lead.Try(lead.Command("/practice solo").Note(), true)
	bottest.Omits(t, lead.Command("/stats").Note(), "No finished games")
}
