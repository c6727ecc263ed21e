package practice_test

import (
	"testing"
	"time"

	"github.com/abbot/abbot/internal/bottest"
)

func TestNoCountdownIsLeftOnAnOldMessage(t *testing.T) {
	t.Parallel()
	w := bottest.Start(t)
	lead := w.User("lead")
	first := lead.Command("/practice start questions:2 seconds:10").Post()
	question := lead.Command("/practice show").Post()
	bottest.Omits(t, w.Fresh(first), "<t:")
	lead.Try(question, true)
	w.Advance(10 * time.Second)
	reveal := w.Last()
	bottest.Says(t, w.Fresh(question), "This question is closed")
	bottest.Omits(t, w.Fresh(question), "<t:")
	w.Advance(20 * time.Second)
	bottest.Says(t, w.Fresh(reveal), "Answer 1 of 2", "✅")
	bottest.Omits(t, w.Fresh(reveal), "<t:")
	bottest.Offers(t, w.Fresh(reveal))
}

func TestStoppingRevealsAnAnsweredQuestion(t *testing.T) {
	t.Parallel()
	w := bottest.Start(t)
	lead := w.User("lead")
	for _, answered := range []bool{true, false} {
		question, want := lead.Command("/practice start").Post(), "This question is closed"
		if answered {
			lead.Try(question, true)
			want = "×1"
		}
		bottest.Says(t, lead.Command("/practice stop").Post(), "The session is over")
		for _, late := range []string{"", question.Labels()[0], "Reveal"} { // taps from screens that still show the question
			if late != "" {
				w.User("bob").Click(question, late).Note()
			}
			bottest.Says(t, w.Fresh(question), want)
			bottest.Offers(t, w.Fresh(question))
		}
	}
}

func TestALateTapDoesNotRepeatTheLastReveal(t *testing.T) {
	t.Parallel()
	w := bottest.Start(t)
	lead := w.User("lead")
	for _, end := range []func(reveal bottest.Message){
		func(reveal bottest.Message) { lead.Click(reveal, "Finish") },
		func(bottest.Message) { lead.Command("/practice stop") },
	} {
		question := lead.Command("/practice start questions:1").Post()
		lead.Try(question, true)
		end(lead.Click(question, "Reveal").Post())
		bottest.Says(t, w.User("bob").Click(question, question.Labels()[0]).Update(), "This question is closed")
	}
}

func TestShowingASessionKeepsIt(t *testing.T) {
	t.Parallel()
	w := bottest.Start(t)
	lead, other := w.User("lead"), w.User("other")
	lead.Command("/practice start")
	w.Advance(31 * time.Minute)
	lead.Command("/practice show")
	other.Command("/practice start").Refused("already has a session")
	w.Advance(31 * time.Minute)
	other.Command("/practice show") // it is not theirs to keep
	bottest.Says(t, other.Command("/practice start").Post(), "Leader: "+other.Mention())
}

func TestReplacingASessionRevealsItsAnsweredQuestion(t *testing.T) {
	t.Parallel()
	w := bottest.Start(t)
	lead := w.User("lead")
	question := lead.Command("/practice start").Post()
	lead.Try(question, true)
	w.Advance(31 * time.Minute)
	w.User("other").Command("/practice start").Post()
	bottest.Says(t, w.Fresh(question), "✅", "×1")
	bottest.Offers(t, w.Fresh(question))
}

func TestAForgottenLeaderLeavesNoCountdown(t *testing.T) {
	t.Parallel()
	w := bottest.Start(t)
	lead := w.User("lead")
	question := lead.Command("/practice start seconds:60").Post()
	w.User("ann").Try(question, true)
	lead.Click(lead.Command("/forget").Note(), "Erase my data")
	w.Settle()
	bottest.Omits(t, w.Fresh(question), "<t:")
	for _, late := range []string{"", question.Labels()[0], "Reveal"} { // taps from screens that still show the question
		if late != "" {
			w.User("bob").Click(question, late).Note()
		}
		bottest.Says(t, w.Fresh(question), "The session is over", "ann · 1/1")
		bottest.Offers(t, w.Fresh(question), "My results")
	}
}

func TestASessionFollowsItsLeadersLanguageUnlessOneWasAskedFor(t *testing.T) {
	t.Parallel()
	for options, want := range map[string][]string{"": {"答案", "练习结束"}, " language:English": {"Answer 1", "The session is over"}} {
		w := bottest.Start(t)
		lead := w.User("lead")
		question := lead.Command("/practice start" + options).Post()
		lead.Command("/language 中文")
		bottest.Says(t, lead.Click(question, "Reveal").Post(), want[0])

		lead.Command("/language English")
		lead.Command("/practice show")
		lead.Command("/language 中文")
		bottest.Says(t, lead.Command("/practice stop").Post(), want[1])
	}
}
