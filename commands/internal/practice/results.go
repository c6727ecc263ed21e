package practice

import (
	"context"
	"fmt"

	"github.com/abbot/abbot/bot"
	"github.com/abbot/abbot/commands/internal/chat"
	"github.com/abbot/abbot/commands/internal/homework"
	"github.com/abbot/abbot/internal/locale"
	"github.com/abbot/abbot/internal/prose"
)

// This file is what one student missed in a session or homework, and their
// second tries, which are not stored.

const missedPerPage = 10

func resultsButton(v locale.Langs, set, page int64) bot.Button {
	return chat.Button(v.Inline(homework.SayMyResults), "results", set, page)
}

func (h handlers) showResults(ctx context.Context, req bot.Request) (bot.Reply, error) {
	p, err := h.readPaper(ctx, req)
	if err != nil {
		return bot.Reply{}, err
	}
	if _, unfinished := p.next(); unfinished { // it was reopened
		return h.openHomework(ctx, req)
	}
	return chat.InPrivate(req, resultsCard(chat.Lang(req), p, req.Args[1])), nil
}

func resultsCard(l locale.Lang, p paper, page int64) *bot.Message {
	if p.State.Cancelled {
		return chat.Say(homework.Status(l, p.setGame))
	}
	if len(p.order) == 0 {
		return chat.Say(sayNothingAsked(l))
	}
	var missed []int
	for _, i := range p.order {
		if choice, answered := p.chosen[i]; !answered || !p.question(i).Choices[choice].Right {
			missed = append(missed, i)
		}
	}
	pages := int64(len(missed)+missedPerPage-1) / missedPerPage
	page = chat.Within(page, pages)
	var (
		written []string
		retries []bot.Button
	)
	for _, i := range missed[page*missedPerPage : min(int(page+1)*missedPerPage, len(missed))] {
		q, said := p.question(i), sayNotAnswered(l)
		if choice, answered := p.chosen[i]; answered {
			said = sayYouChose(l, writeChoice(locale.Langs{l}, q, q.Choices[choice]))
		}
		written = append(written, fmt.Sprintf("**%d.** %s · %s · %s", p.number(i), q.Idea.Name(l), q.Position.Label(l), said))
		retries = append(retries, chat.Button(sayRetryQuestion(l, p.number(i)), "results.retry", p.ID, int64(i), page))
	}
	c := chat.NewCard(homework.SayMyResults(l), sayYourScore(l, len(p.order)-len(missed), len(p.order)), prose.Lines(written...))
	c.Content = prose.When(p.homework && !p.Live, homework.Status(l, p.setGame))
	if pages > 1 {
		c.Footer(l.Page(page+1, pages))
	}
	c.Buttons(retries...)
	c.Buttons(chat.Pager(page, pages, "results", p.ID)...)
	return c.Message
}

// retryQuestion takes a button that holds the set, a question, the page of
// results to go back to and, once one is made, a choice.
func (h handlers) retryQuestion(ctx context.Context, req bot.Request) (bot.Reply, error) {
	p, err := h.readPaper(ctx, req)
	if err != nil {
		return bot.Reply{}, err
	}
	if _, unfinished := p.next(); unfinished || p.State.Cancelled {
		return h.openHomework(ctx, req)
	}
	l, i := chat.Lang(req), chat.Within(req.Args[1], len(p.order))
	q, back := p.question(i), resultsButton(locale.Langs{l}, p.ID, req.Args[2])
	var c chat.Card
	if len(req.Args) == 3 {
		c = QuestionCard(locale.Langs{l}, sayRetryQuestion(l, p.number(i)), q, "results.retry", req.Args...)
		c.Buttons(back)
	} else {
		c = FeedbackCard(l, sayRetryQuestion(l, p.number(i)), q, chat.Within(req.Args[3], len(q.Choices)))
		c.Buttons(chat.Primary(back), SoloButton(sayMoreLikeThis(l), q.Idea.ID, int64(q.Level)))
	}
	c.Footer(sayFirstTryStands(l))
	return bot.Reply{Update: c.Message}, nil
}
