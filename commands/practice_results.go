package commands

import (
	"context"
	"fmt"

	"github.com/abbot/abbot/bot"
	"github.com/abbot/abbot/internal/locale"
	"github.com/abbot/abbot/internal/store"
)

// This file is what one student missed in a session or homework, and their
// second tries, which are not stored.

const missedPerPage = 10

func resultsButton(v chorus, game, page int64) bot.Button {
	return button(v.inline(locale.Lang.MyResults), "results", game, page)
}

// readChoices reads the set that a button names, and what the person chose in it.
func readChoices(db *store.Reader, req bot.Request) (*setGame, map[int]int, error) {
	g, err := readSet(db, req.Args[0])
	if err != nil {
		return nil, nil, err
	}
	chosen, err := db.Choices(g.ID, req.User.ID)
	return g, chosen, err
}

func (a *app) showResults(ctx context.Context, req bot.Request) (bot.Reply, error) {
	g, chosen, err := readChoices(a.store.Read(ctx), req)
	if err != nil {
		return bot.Reply{}, err
	}
	return inPrivate(req, resultsCard(lang(req), g, chosen, req.Args[1])), nil
}

func resultsCard(l locale.Lang, g *setGame, chosen map[int]int, page int64) *bot.Message {
	questions := g.State.Questions
	var missed []int
	for i, q := range questions {
		if choice, answered := chosen[i]; !answered || !q.Choices[choice].Right {
			missed = append(missed, i)
		}
	}
	pages := int64(len(missed)+missedPerPage-1) / missedPerPage
	page = within(page, pages)
	var (
		written []string
		retries []bot.Button
	)
	for _, i := range missed[page*missedPerPage : min(int(page+1)*missedPerPage, len(missed))] {
		q, said := questions[i], l.NotAnswered()
		if choice, answered := chosen[i]; answered {
			said = l.YouChose(writeChoice(chorus{l}, q.Choices[choice]))
		}
		written = append(written, fmt.Sprintf("**%d.** %s · %s · %s", i+1, l.Idea(q.Idea), writePuzzle(l, q), said))
		retries = append(retries, button(l.RetryQuestion(i+1), "results.retry", g.ID, int64(i), page))
	}
	c := newCard(l.MyResults(), l.YourScore(len(questions)-len(missed), len(questions)), lines(written...))
	if pages > 1 {
		c.footer(l.Page(page+1, pages))
	}
	c.buttons(retries...)
	c.buttons(pager(page, pages, "results", g.ID)...)
	return c.Message
}

// retryQuestion takes a button that holds the set, a question, the page of
// results to go back to and, once one is made, a choice.
func (a *app) retryQuestion(ctx context.Context, req bot.Request) (bot.Reply, error) {
	g, err := readSet(a.store.Read(ctx), req.Args[0])
	if err != nil {
		return bot.Reply{}, err
	}
	l, i := lang(req), within(req.Args[1], len(g.State.Questions))
	q, back := g.State.Questions[i], resultsButton(chorus{l}, g.ID, req.Args[2])
	var c card
	if len(req.Args) == 3 {
		c = questionCard(chorus{l}, l.RetryQuestion(i+1), q, "results.retry", req.Args...)
		c.buttons(back)
	} else {
		c = feedbackCard(l, l.RetryQuestion(i+1), q, within(req.Args[3], len(q.Choices)))
		c.buttons(primary(back), soloButton(l.MoreLikeThis(), q.Idea, int64(q.Level)))
	}
	c.footnote(l.FirstTryStands())
	return bot.Reply{Update: c.Message}, nil
}
