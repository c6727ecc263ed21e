package commands

import (
	"context"
	"slices"
	"time"

	"github.com/abbot/abbot/bot"
	"github.com/abbot/abbot/internal/locale"
	"github.com/abbot/abbot/internal/practice"
	"github.com/abbot/abbot/internal/store"
)

// Homework has no clock of its own: its row's Due is its date.
const homework = store.Kind[practice.Set](store.Homework)

type setGame = store.Game[practice.Set]

func formIfOwn(req bot.Request) bot.Answer {
	if chosenTopic(req) == ownPuzzles {
		return bot.WithForm
	}
	return bot.Publicly
}

func (a *app) assign(ctx context.Context, req bot.Request) (bot.Reply, error) {
	days := req.Int("days", defaultDays)
	if chosenTopic(req) == ownPuzzles {
		if req.Int("level", 0)+req.Int("questions", 0) > 0 {
			return bot.Reply{}, refusal(locale.Lang.OwnPuzzlesTakeNoLevel)
		}
		return puzzlesForm(lang(req), "", int64(days), 0, 0), nil
	}
	questions, err := a.dealQuestions(req)
	if err != nil {
		return bot.Reply{}, err
	}
	return a.setHomework(ctx, req, questions, days)
}

func (a *app) setHomework(ctx context.Context, req bot.Request, questions []practice.Question, days int) (bot.Reply, error) {
	g := &setGame{State: practice.Set{Questions: questions}}
	err := a.write(ctx, req, func(tx *store.Tx, now time.Time) error {
		g.Row = newRow(req, req.ID, false, now)
		g.Due = now.Add(time.Duration(days) * day)
		return homework.Insert(tx, g)
	})
	return bot.Reply{Post: a.track(g.Row, homeworkCard(g))}, err
}

func homeworkCard(g *setGame) *bot.Message {
	l := sharedLang(g.Row)
	status, next := l.HomeworkClosed(), resultsButton(chorus{l}, g.ID, 0)
	if g.Live {
		status, next = paragraphs(l.HomeworkDue(g.Due), lines(l.HomeworkRules(), l.LeaderSees())), button(l.StartHomework(), "homework", g.ID)
	}
	c := newCard(l.HomeworkTitle(len(g.State.Questions)), writeIdeas(l, g.State), lines(l.LedBy(l.Player(g.Owner)), status))
	c.buttons(primary(next))
	return c.Message
}

func writeIdeas(l locale.Lang, set practice.Set) string {
	return l.List(each(slices.DeleteFunc(practice.Both.Ideas(), func(idea practice.Idea) bool {
		return !slices.ContainsFunc(set.Questions, func(q practice.Question) bool { return q.Idea == idea })
	}), l.Idea))
}

// lockHomework locks homework, and first closes it if its date has come.
func lockHomework(tx *store.Tx, id int64, now time.Time) (*setGame, error) {
	g, err := homework.Lock(tx, id)
	if err != nil || !g.Live || now.Before(g.Due) {
		return g, err
	}
	return g, closeHomework(tx, g, g.Due)
}

func closeHomework(tx *store.Tx, g *setGame, at time.Time) error {
	g.Live, g.Touched, g.Due = false, at, time.Time{}
	g.Redraw(at)
	return homework.Save(tx, g)
}

func advanceHomework(tx *store.Tx, id int64, at bot.Times) (*store.Row, view, error) {
	g, err := lockHomework(tx, id, at.Now)
	if err != nil {
		return nil, nil, err
	}
	return &g.Row, func() *bot.Message { return homeworkCard(g) }, nil
}

func leaveHomework(tx *store.Tx, id, _ int64, now time.Time) error {
	g, err := homework.Lock(tx, id)
	if err != nil || !g.Live {
		return err
	}
	return closeHomework(tx, g, now)
}

// openHomework shows a person their first unanswered question, or else their results.
func (a *app) openHomework(ctx context.Context, req bot.Request) (bot.Reply, error) {
	g, chosen, err := readChoices(a.store.Read(ctx), req)
	if err != nil {
		return bot.Reply{}, err
	}
	l, questions := lang(req), g.State.Questions
	for i, q := range questions {
		if _, answered := chosen[i]; g.Live && !answered {
			c := questionCard(chorus{l}, l.QuestionTitle(i+1, len(questions)), q, "homework.answer", g.ID, int64(i))
			c.footnote(l.FirstTryStands(), l.LeaderSees())
			return inPrivate(req, c.Message), nil
		}
	}
	results := resultsCard(l, g, chosen, 0)
	results.Content = when(!g.Live, l.HomeworkClosed())
	if !g.Live && !req.OnPrivate { // the shared message still offered Start
		return bot.Reply{Update: homeworkCard(g), Note: results}, nil
	}
	return inPrivate(req, results), nil
}

func (a *app) answerHomework(ctx context.Context, req bot.Request) (bot.Reply, error) {
	var (
		g      *setGame
		tried  store.Answer
		first  bool
		chosen map[int]int
	)
	err := a.write(ctx, req, func(tx *store.Tx, now time.Time) (err error) {
		if g, err = lockHomework(tx, req.Args[0], now); err != nil || !g.Live {
			return err
		}
		if tried, first, err = saveAnswer(tx, req, g.State, now); err != nil {
			return err
		}
		if chosen, err = tx.Choices(g.ID, req.User.ID); err != nil {
			return err
		}
		return tx.SettleAnswers(g.ID, tried.Question)
	})
	if err != nil {
		return bot.Reply{}, err
	}
	if !g.Live {
		return a.openHomework(ctx, req)
	}
	l, i, questions := lang(req), tried.Question, g.State.Questions
	c := feedbackCard(l, l.QuestionTitle(i+1, len(questions)), questions[i], chosen[i])
	c.Content = when(!first, l.FirstTryStands())
	next := l.NextQuestion()
	if len(chosen) == len(questions) {
		next = l.MyResults()
	}
	c.buttons(primary(button(next, "homework", g.ID)))
	return bot.Reply{Update: c.Message}, nil
}
