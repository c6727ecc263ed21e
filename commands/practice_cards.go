package commands

import (
	"fmt"
	"strings"
	"unicode/utf16"

	"github.com/abbot/abbot/bot"
	"github.com/abbot/abbot/internal/locale"
	"github.com/abbot/abbot/internal/practice"
	"github.com/abbot/abbot/internal/store"
)

// This file is a session's shared messages.

const (
	bothLanguages = "both" // stored as a session's language
	topScores     = 10
)

func sessionChorus(g *sessionGame) chorus {
	if g.Lang == bothLanguages {
		return chorus{locale.English, locale.Chinese}
	}
	return chorus{sharedLang(g.Row)}
}

// sessionView gathers what the message of the current phase shows.
func sessionView(db *store.Reader, g *sessionGame) (view, error) {
	if g.State.Phase == practice.Ended {
		scores, err := db.Scores(g.ID)
		return func() *bot.Message { return endCard(g, scores) }, err
	}
	spread, err := db.Spread(g.ID, g.State.Index)
	if g.State.Phase == practice.Asking {
		return func() *bot.Message { return askingCard(g, countAnswers(spread)) }, err
	}
	return func() *bot.Message { return revealedCard(g, spread) }, err
}

// pastView shows a phase of question i once it is over, without buttons.
func pastView(db *store.Reader, g *sessionGame, phase practice.Phase, i int) (view, error) {
	if phase == practice.Asking {
		return func() *bot.Message { return closedCard(g, i) }, nil
	}
	spread, err := db.Spread(g.ID, i)
	return func() *bot.Message { return revealCard(g, i, spread).Message }, err
}

func countAnswers(spread map[int]int) (n int) {
	for _, chose := range spread {
		n += chose
	}
	return n
}

func sessionTitle(g *sessionGame, i int, title func(locale.Lang, int, int) string) string {
	return sessionChorus(g).inline(func(l locale.Lang) string { return title(l, i+1, len(g.State.Questions)) })
}

func askingCard(g *sessionGame, answered int) *bot.Message {
	v, i := sessionChorus(g), g.State.Index
	c := questionCard(v, sessionTitle(g, i, locale.Lang.QuestionTitle), g.State.Questions[i], "session.answer", g.ID, int64(i))
	c.Embeds[0].Description += "\n\n" + v.lines(func(l locale.Lang) string {
		return l.AnsweredSoFar(answered) + when(!g.Due.IsZero(), " · "+l.RevealsAt(g.Due))
	})
	if i == 0 {
		c.Content = v.lines(func(l locale.Lang) string { return lines(l.LedBy(l.Player(g.Owner)), l.HowToJoin()) })
	}
	c.footnote(v.inline(locale.Lang.LeaderSees))
	c.buttons(button(v.inline(locale.Lang.Reveal), "session.reveal", g.ID, int64(i)))
	return c.Message
}

// closedCard has no picture, so that a crowd of late taps draws none.
func closedCard(g *sessionGame, i int) *bot.Message {
	v := sessionChorus(g)
	if i < 0 || i >= len(g.State.Questions) { // the session was stopped before anyone answered it
		return say(v.inline(locale.Lang.QuestionClosed))
	}
	return newCard(sessionTitle(g, i, locale.Lang.QuestionTitle), writeQuestion(v, g.State.Questions[i]), v.inline(locale.Lang.QuestionClosed)).Message
}

func revealedCard(g *sessionGame, spread map[int]int) *bot.Message {
	v, s, next, nextAt := sessionChorus(g), &g.State, locale.Lang.NextQuestion, locale.Lang.NextQuestionAt
	if s.AtLastReveal() {
		next, nextAt = locale.Lang.FinishSession, locale.Lang.ScoresAt
	}
	c := revealCard(g, s.Index, spread)
	c.Content = v.lines(func(l locale.Lang) string {
		return when(s.Waiting(), l.TimerWaits()) + when(!g.Due.IsZero(), nextAt(l, g.Due))
	})
	c.buttons(primary(button(v.inline(next), "session.next", g.ID, int64(s.Index))))
	return c.Message
}

// revealCard explains the answer to question i, and each wrong choice that was made.
func revealCard(g *sessionGame, i int, spread map[int]int) card {
	v, q, total := sessionChorus(g), g.State.Questions[i], max(countAnswers(spread), 1)
	var bars []string
	for j, choice := range q.Choices {
		mark, label := "❌", writeChoice(v, choice)
		if choice.Right {
			mark, label = "✅", "**"+label+"**"
		}
		bar := strings.Repeat("█", (8*spread[j]+total-1)/total)
		bars = append(bars, fmt.Sprintf("%s %s · %s×%d", mark, label, when(bar != "", bar+" "), spread[j]))
	}
	c := newCard(sessionTitle(g, i, locale.Lang.RevealTitle), writeQuestion(v, q), lines(bars...), explainAnswer(v, q))
	var mistakes []string
	labels := map[string][]string{} // choices may share a mistake
	for j, choice := range q.Choices {
		if !choice.Right && spread[j] > 0 {
			why := v.lines(func(l locale.Lang) string { return explainMistake(l, q, choice) })
			if labels[why] = append(labels[why], "❌ "+writeChoice(v, choice)); len(labels[why]) == 1 {
				mistakes = append(mistakes, why)
			}
		}
	}
	for _, why := range mistakes {
		c.field(strings.Join(labels[why], " "), why)
	}
	c.solution(v[0], q)
	return c
}

func endCard(g *sessionGame, scores []store.Score) *bot.Message {
	v, place := sessionChorus(g), 0
	var top []string
	for i, s := range scores {
		if i == 0 || s.Right < scores[i-1].Right {
			place = i + 1
		}
		if place <= topScores && s.Right > 0 {
			top = append(top, fmt.Sprintf("**%d.** %s · %d/%d", place, writeName(v[0], s.Name), s.Right, len(g.State.Questions)))
		}
	}
	c := newCard(v.inline(locale.Lang.SessionOver), v.lines(func(l locale.Lang) string { return l.TookPart(len(scores)) }))
	c.field(v.inline(locale.Lang.TopScores), shortList(v, top))
	c.buttons(primary(resultsButton(v, g.ID, 0)))
	return c.Message
}

// listSize lets five lists fit in a message.
const listSize = 800

func lineSize(line string) int { return len(utf16.Encode([]rune(line))) + 1 }

// shortList gives as many lines as fit, and counts the rest.
func shortList(v chorus, all []string) string {
	size := 0
	for i, line := range all {
		if size += lineSize(line); size > listSize {
			return lines(lines(all[:i]...), v.inline(func(l locale.Lang) string { return l.AndMore(len(all) - i) }))
		}
	}
	return lines(all...)
}

// lateNote tells someone that their tap came too late, and where to go instead.
func lateNote(l locale.Lang, g *sessionGame, why string) *bot.Message {
	m := say(why, when(g.Live, l.SessionIsAt(link(g.Row))))
	if !g.Live {
		m.Rows = [][]bot.Button{{resultsButton(chorus{l}, g.ID, 0)}}
	}
	return m
}
