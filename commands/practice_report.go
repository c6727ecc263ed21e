package commands

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"time"

	"github.com/abbot/abbot/bot"
	"github.com/abbot/abbot/internal/draw"
	"github.com/abbot/abbot/internal/locale"
	"github.com/abbot/abbot/internal/practice"
	"github.com/abbot/abbot/internal/store"
)

const (
	missedShown   = 5
	homeworkShown = 3
)

// A classReport is what a leader's students did in a period.
type classReport struct {
	answers  []store.Answer // newest first
	sets     map[int64]*setGame
	students map[int64]*student
	homework []int64 // newest first
	scores   map[int64][]store.Score
}

type student struct {
	id          int64
	name        string
	now, before practice.Tally
	homework    map[int64]practice.Tally
}

func (a *app) practiceReport(ctx context.Context, req bot.Request) (bot.Reply, error) {
	l, days := lang(req), req.Int("days", defaultDays)
	scope := store.Scope{Guild: req.Guild, Leader: req.User.ID, AnyLeader: req.Moderator}
	r, err := readClass(a.store.Read(ctx), scope, a.now(), time.Duration(days)*day)
	if err != nil {
		return bot.Reply{}, err
	}
	summary, bars := r.ideas(l)
	c := newCard(l.ReportTitle(days), l.ReportScope(scope.AnyLeader), summary)
	if len(bars) > 0 {
		c.picture(draw.Chart(bars), l.ChartAlt())
	}
	// A picture comes last in its embed, so the lists have their own.
	lists, students := newCard(""), r.ranked()
	lists.field(l.MostMissed(), shortList(chorus{l}, r.mostMissed(l)))
	lists.field(l.WhoImproved(slices.ContainsFunc(students, func(s *student) bool { return s.before.Total > 0 })),
		bothEnds(l, each(students, func(s *student) string { return s.line(l) })))
	for i, id := range r.homework[:min(len(r.homework), homeworkShown)] {
		set := r.sets[id].State
		lists.field(fmt.Sprintf("%d. %s · %s", len(r.homework)-i, l.HomeworkTitle(len(set.Questions)), writeIdeas(l, set)), r.whoFinished(l, r.sets[id]))
	}
	if len(students) > 0 {
		answers, kept := r.answersFile(l, maxAnswersFile)
		c.Files = append(c.Files, answers, r.studentsFile(l, students))
		lists.footer(lines(l.ReportFiles(), when(kept < len(r.answers), l.AnswersCut(kept))))
	}
	if len(lists.Embeds[0].Fields) > 0 {
		c.Embeds = append(c.Embeds, lists.Embeds...)
	}
	return bot.Reply{Note: c.Message}, nil
}

// bothEnds is shortList for a ranking whose foot matters as much as its head.
func bothEnds(l locale.Lang, all []string) string {
	size := 0
	for kept := range all {
		head, tail := (kept+1)/2, len(all)-kept/2
		next := all[head]
		if kept%2 == 1 {
			next = all[tail-1]
		}
		if size += lineSize(next); size > listSize {
			return lines(lines(all[:head]...), l.AndMore(len(all)-kept), lines(all[tail:]...))
		}
	}
	return lines(all...)
}

func readClass(db *store.Reader, scope store.Scope, now time.Time, period time.Duration) (*classReport, error) {
	r := &classReport{sets: map[int64]*setGame{}, students: map[int64]*student{}, scores: map[int64][]store.Score{}}
	since := now.Add(-period)
	answers, err := db.AnswersSince(scope, since.Add(-period))
	if err != nil {
		return nil, err
	}
	for _, a := range answers {
		if s := r.student(a.User, a.Name); a.At.After(since) {
			s.now.Add(a.Right)
			r.answers, r.sets[a.Game] = append(r.answers, a), nil
		} else {
			s.before.Add(a.Right)
		}
	}
	if r.homework, err = db.HomeworkSince(scope, since); err != nil {
		return nil, err
	}
	for _, id := range r.homework {
		r.sets[id] = nil
		if r.scores[id], err = db.Scores(id); err != nil {
			return nil, err
		}
		for _, score := range r.scores[id] {
			r.student(score.User, score.Name).homework[id] = score.Tally
		}
	}
	for id := range r.sets {
		if r.sets[id], err = readSet(db, id); err != nil {
			return nil, err
		}
	}
	return r, nil
}

func (r *classReport) student(id int64, name string) *student {
	if r.students[id] == nil {
		r.students[id] = &student{id: id, name: name, homework: map[int64]practice.Tally{}}
	}
	return r.students[id]
}

func (r *classReport) question(a store.Answer) practice.Question {
	return r.sets[a.Game].State.Questions[a.Question]
}

// gain is the change in a student's share right or, with nothing to compare, 0.
func (s *student) gain() float64 {
	if s.now.Total == 0 || s.before.Total == 0 {
		return 0
	}
	return s.now.Share() - s.before.Share()
}

func (s *student) line(l locale.Lang) string {
	return writeName(l, s.name) + " · " + when(s.before.Total > 0, writeTally(s.before)+" → ") + writeTally(s.now) + when(s.gain() > 0, " 📈")
}

// ranked lists the students, most improved first.
func (r *classReport) ranked() []*student {
	return slices.SortedFunc(maps.Values(r.students), func(a, b *student) int {
		return cmp.Or(cmp.Compare(b.gain(), a.gain()), cmp.Compare(b.now.Right, a.now.Right), cmp.Compare(a.id, b.id))
	})
}

// ideas sums up the answers on each idea that was asked, in words and as bars.
func (r *classReport) ideas(l locale.Lang) (summary string, bars []draw.Bar) {
	if len(r.answers) == 0 {
		return l.ReportEmpty(), nil
	}
	tallies, active := map[practice.Idea]practice.Tally{}, map[int64]bool{}
	for _, a := range r.answers {
		t := tallies[a.Idea]
		t.Add(a.Right)
		tallies[a.Idea], active[a.User] = t, true
	}
	var legend []string
	weakest, least := "", 1.0
	for _, idea := range practice.Both.Ideas() {
		if t, asked := tallies[idea]; asked {
			bars = append(bars, draw.Bar{Label: strconv.Itoa(len(bars) + 1), Right: t.Right, Total: t.Total})
			legend = append(legend, fmt.Sprintf("**%d.** %s", len(bars), l.Labelled(l.Idea(idea), writeTally(t))))
			if t.Right < t.Total && t.Ceiling() < least {
				weakest, least = l.TeachNext(idea), t.Ceiling()
			}
		}
	}
	return paragraphs(lines(l.ReportTotals(len(r.answers), len(active)), weakest), lines(legend...)), bars
}

func (r *classReport) mostMissed(l locale.Lang) (written []string) {
	type key struct {
		game     int64
		question int
	}
	type misses struct {
		practice.Question
		wrong, total int
		byChoice     []int
	}
	var list []*misses
	found := map[key]*misses{}
	for _, a := range r.answers {
		k := key{a.Game, a.Question}
		if found[k] == nil {
			q := r.question(a)
			found[k] = &misses{Question: q, byChoice: make([]int, len(q.Choices))}
			list = append(list, found[k])
		}
		if found[k].total++; !a.Right {
			found[k].wrong++
			found[k].byChoice[a.Choice]++
		}
	}
	slices.SortStableFunc(list, func(a, b *misses) int { return cmp.Or(b.wrong-a.wrong, a.total-b.total) })
	for _, m := range list[:min(len(list), missedShown)] {
		if m.wrong > 0 {
			most, missed := slices.Max(m.byChoice), l.MissedBy(m.wrong, m.total)
			if usual := slices.Index(m.byChoice, most); most > 1 && !slices.Contains(m.byChoice[usual+1:], most) {
				missed += l.MostOften(writeChoice(chorus{l}, m.Choices[usual]))
			}
			written = append(written, lines("**"+l.Idea(m.Idea)+"** · "+writePuzzle(l, m.Question), missed))
		}
	}
	return written
}

func (r *classReport) whoFinished(l locale.Lang, g *setGame) string {
	var finished []string
	for _, s := range r.scores[g.ID] {
		if s.Total == len(g.State.Questions) {
			finished = append(finished, fmt.Sprintf("✅ %s · %d/%d", writeName(l, s.Name), s.Right, s.Total))
		}
	}
	heading := []string{link(g.Row), when(g.Live, l.HomeworkDue(g.Due)), l.FinishedHomework(len(finished), len(r.scores[g.ID]))}
	return shortList(chorus{l}, append(heading, finished...))
}
