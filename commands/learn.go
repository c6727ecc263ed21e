package commands

import (
	"context"
	"fmt"
	"slices"
	"strconv"

	"github.com/abbot/abbot/bot"
	"github.com/abbot/abbot/internal/check"
	"github.com/abbot/abbot/internal/locale"
	"github.com/abbot/abbot/internal/practice"
)

type lesson struct {
	topic  string
	title  text
	pages  func(locale.Lang) []lessonPage
	idea   practice.Idea // to practise afterwards
	checks check.Puzzle  // to check a program for afterwards, or ""
}

// Buttons hold a lesson's place in this list, so a new lesson goes at the end.
var lessons = []lesson{
	{"search", locale.Lang.SearchLesson, searchPages, practice.NextPour, ""},
	{"memory", locale.Lang.MemoryLesson, memoryPages, practice.OnePour, ""},
	{"gcd", locale.Lang.GCDLesson, gcdPages, practice.FewestPours, ""},
	{"nim", locale.Lang.NimLesson, nimPages, practice.GapXOR, ""},
	{"pairs", locale.Lang.PairsLesson, pairsPages, practice.WhoWins, ""},
	{"widening", locale.Lang.WideningLesson, wideningPages, practice.WideningWin, ""},
	{"cups-code", locale.Lang.CupsCodeLesson, cupsCodePages, practice.FewestPours, check.Cups},
	{"monks-code", locale.Lang.MonksCodeLesson, monksCodePages, practice.WinningMove, check.Monks},
	{"brute-force", locale.Lang.BruteForceLesson, bruteForcePages, practice.WideningWin, check.Monks},
	{"impartial", locale.Lang.ImpartialLesson, impartialPages, practice.WhoWins, ""},
	{"grundy", locale.Lang.GrundyLesson, grundyPages, practice.GapXOR, ""},
	{"stepping-down", locale.Lang.SteppingDownLesson, steppingDownPages, practice.WinningMove, ""},
}

// A lessonPage tells something, asks a question of its own, or asks one from practice.
type lessonPage struct {
	words   string
	figure  figure // may be nil
	guesses []guess
	dealt   *practice.Question
}

// A guess is a choice in a lesson's own question. Guesses stand in an order that
// owes nothing to which is right, such as by size.
type guess struct {
	label string
	right bool
	why   string
}

func tell(words string, f figure) lessonPage { return lessonPage{words: words, figure: f} }

// askNumber offers the right number among some wrong ones.
func askNumber(words string, f figure, why string, right int64, wrong ...int64) lessonPage {
	p := tell(words, f)
	for _, n := range slices.Compact(slices.Sorted(slices.Values(append(wrong, right)))) {
		p.guesses = append(p.guesses, guess{strconv.FormatInt(n, 10), n == right, why})
	}
	return p
}

// must is for the lessons' examples, which are fixed.
func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func learnFeature() feature {
	topic := textOption("topic", locale.Lang.LessonOption)
	for _, s := range lessons {
		topic.Choices = append(topic.Choices, newChoice(s.topic, s.title))
	}
	return feature{
		command: command("learn", locale.Lang.LearnCommand, topic, boolOption("share", locale.Lang.ShareOption)),
		help:    locale.Lang.LearnHelp,
		routes: routes{
			"/learn":       {Handle: learn, Answer: privateUnlessShared},
			"learn.menu":   {Handle: showLessons},
			"learn":        {Handle: pageLesson, Args: 2},
			"learn.answer": {Handle: answerLesson, Args: 3},
		},
	}
}

func privateUnlessShared(req bot.Request) bot.Answer {
	if req.Bool("share", false) {
		return bot.Publicly
	}
	return bot.Privately
}

func learn(_ context.Context, req bot.Request) (bot.Reply, error) {
	m := lessonMenu(lang(req))
	if i := slices.IndexFunc(lessons, func(s lesson) bool { return s.topic == req.String("topic") }); i >= 0 {
		m = openLesson(lang(req), int64(i), 0).show()
	}
	return answer(m, privateUnlessShared(req)), nil
}

func showLessons(_ context.Context, req bot.Request) (bot.Reply, error) {
	return turnPage(req, lessonMenu(lang(req))), nil
}

func pageLesson(_ context.Context, req bot.Request) (bot.Reply, error) {
	return turnPage(req, openLesson(lang(req), req.Args[0], req.Args[1]).show()), nil
}

func answerLesson(_ context.Context, req bot.Request) (bot.Reply, error) {
	return inPrivate(req, openLesson(lang(req), req.Args[0], req.Args[1]).mark(req.Args[2])), nil
}

func lessonName(l locale.Lang, i int64) string {
	return fmt.Sprintf("%d. %s", i+1, lessons[i].title(l))
}

func lessonMenu(l locale.Lang) *bot.Message {
	c := newCard(l.AllLessons(), l.LessonsIntro())
	var all []bot.Button
	for i := range int64(len(lessons)) {
		all = append(all, button(lessonName(l, i), "learn", i, 0))
	}
	all[0] = primary(all[0])
	c.Rows = slices.Collect(slices.Chunk(all, 3))
	return c.Message
}

// A reading is a lesson, open at one page.
type reading struct {
	lessonPage
	l                   locale.Lang
	lesson, page, pages int64
}

func openLesson(l locale.Lang, lesson, page int64) reading {
	lesson = within(lesson, int64(len(lessons)))
	pages := lessons[lesson].pages(l)
	page = within(page, int64(len(pages)))
	return reading{pages[page], l, lesson, page, int64(len(pages))}
}

func (r reading) show() *bot.Message {
	if r.dealt != nil {
		return r.finish(questionCard(chorus{r.l}, lessonName(r.l, r.lesson), *r.dealt, "learn.answer", r.lesson, r.page))
	}
	c := r.card()
	var row []bot.Button
	for i, g := range r.guesses {
		row = append(row, primary(button(g.label, "learn.answer", r.lesson, r.page, int64(i))))
	}
	c.buttons(row...)
	return r.finish(c)
}

// mark shows the page with the feedback on a choice.
func (r reading) mark(choice int64) *bot.Message {
	if r.dealt != nil {
		return r.finish(feedbackCard(r.l, lessonName(r.l, r.lesson), *r.dealt, within(choice, len(r.dealt.Choices))))
	}
	right := slices.IndexFunc(r.guesses, func(g guess) bool { return g.right })
	if right < 0 { // the button is older than the page
		return r.show()
	}
	chosen, best := r.guesses[within(choice, len(r.guesses))], r.guesses[right]
	if chosen.right {
		return r.finish(r.card(r.l.ChoseRight(chosen.label), chosen.why))
	}
	return r.finish(r.card(r.l.ChoseWrong(chosen.label, best.label), when(chosen.why != best.why, chosen.why), best.why))
}

func (r reading) card(feedback ...string) card {
	c := newCard(lessonName(r.l, r.lesson), r.words, paragraphs(feedback...))
	if r.figure != nil {
		r.figure(r.l, c)
	}
	return c
}

// finish adds the ways on from a page.
func (r reading) finish(c card) *bot.Message {
	l, s := r.l, lessons[r.lesson]
	c.footer(l.Page(r.page+1, r.pages))
	back, next := button("◀", "learn", r.lesson, r.page-1), button("▶", "learn", r.lesson, r.page+1)
	back.Disabled, next.Disabled = r.page == 0, r.page == r.pages-1
	c.buttons(back, next, button(l.AllLessons(), "learn.menu"))
	if next.Disabled {
		row := []bot.Button{soloButton(l.PractiseIdea(s.idea), s.idea)}
		if s.checks != "" {
			row = append(row, checkButton(l.CheckMyProgram(), "check", s.checks))
		}
		if r.lesson+1 < int64(len(lessons)) {
			row = append(row, button(l.NextLesson(), "learn", r.lesson+1, 0))
		}
		c.buttons(row...)
	}
	return c.Message
}
