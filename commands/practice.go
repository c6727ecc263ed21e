package commands

import (
	"cmp"
	"context"
	"time"

	"github.com/abbot/abbot/bot"
	"github.com/abbot/abbot/internal/locale"
	"github.com/abbot/abbot/internal/practice"
	"github.com/abbot/abbot/internal/store"
)

const (
	day         = 24 * time.Hour
	defaultDays = 7

	// ownPuzzles is the topic of homework that the leader types in.
	ownPuzzles = "own"
)

func (a *app) practiceFeature() feature {
	topics := []practice.Topic{practice.Both, practice.Cups, practice.Monks}
	for _, idea := range practice.Both.Ideas() {
		topics = append(topics, practice.Topic(idea))
	}
	topic := func(more ...*choice) *option {
		return textOption("topic", locale.Lang.TopicOption, append(more, choices(locale.Lang.Topic, topics...)...)...)
	}
	level := func(about text) *option {
		return intOption("level", about, int(practice.FirstLevel), int(practice.TopLevel))
	}
	questions := intOption("questions", locale.Lang.QuestionsOption, 1, practice.MaxQuestions)
	seconds := intOption("seconds", locale.Lang.SecondsOption, 10, 600)
	language := textOption("language", locale.Lang.SessionLanguageOption,
		append(choices(languageName, locale.English, locale.Chinese), newChoice(bothLanguages, locale.Lang.BothLanguages))...)
	return feature{
		command: command("practice", locale.Lang.PracticeCommand,
			subcommand("start", locale.Lang.PracticeStart, topic(), level(locale.Lang.HardnessOption), questions, seconds, language),
			subcommand("custom", locale.Lang.PracticeCustom, seconds, language),
			subcommand("show", locale.Lang.PracticeShow),
			subcommand("stop", locale.Lang.PracticeStop),
			subcommand("assign", locale.Lang.PracticeAssign, topic(newChoice(ownPuzzles, locale.Lang.OwnPuzzles)),
				level(locale.Lang.HardnessOption), questions, intOption("days", locale.Lang.DueOption, 1, 90)),
			subcommand("report", locale.Lang.PracticeReport, intOption("days", locale.Lang.PeriodOption, 1, 180)),
			subcommand("solo", locale.Lang.PracticeSolo, topic(), level(locale.Lang.SoloLevelOption))),
		help: locale.Lang.PracticeHelp,
		routes: routes{
			"/practice start":  forGroups(bot.Route{Handle: a.startSession}),
			"/practice custom": forGroups(bot.Route{Handle: a.customSession, Answer: withForm}),
			"/practice show":   forGroups(bot.Route{Handle: a.showSession}),
			"/practice stop":   forGroups(bot.Route{Handle: a.stopSession}),
			"/practice assign": forGroups(bot.Route{Handle: a.assign, Answer: formIfOwn}),
			"/practice report": forGroups(bot.Route{Handle: a.practiceReport, Answer: privately}),
			"/practice solo":   {Handle: a.typeSolo, Answer: privately},
			"session.answer":   {Handle: a.answerSession, Args: 3},
			"session.reveal":   {Handle: a.pace(practice.Asking), Args: 2},
			"session.next":     {Handle: a.pace(practice.Revealed), Args: 2},
			"puzzles":          {Handle: a.takePuzzles, Args: 3},
			"puzzles.edit":     {Handle: a.editPuzzles, Args: 3, Answer: withForm},
			"homework":         {Handle: a.openHomework, Args: 1},
			"homework.answer":  {Handle: a.answerHomework, Args: 3},
			"results":          {Handle: a.showResults, Args: 2},
			"results.retry":    {Handle: a.retryQuestion, Args: 3},
			"solo":             {Handle: a.tapSolo, Args: 1},
			"solo.answer":      {Handle: a.answerSolo, Args: 2},
			"solo.next":        {Handle: a.nextSolo, Args: 1},
		},
		games: map[string]host{
			store.Session:  {advance: advanceSession, leave: leaveSession},
			store.Homework: {advance: advanceHomework, leave: leaveHomework},
		},
	}
}

// forGroups keeps a subcommand out of direct messages, which Discord can do only
// for a whole command.
func forGroups(route bot.Route) bot.Route {
	handle := route.Handle
	route.Handle = func(ctx context.Context, req bot.Request) (bot.Reply, error) {
		if req.Guild == 0 {
			return bot.Reply{}, refusal(locale.Lang.ServersOnly)
		}
		return handle(ctx, req)
	}
	return route
}

func chosenTopic(req bot.Request) practice.Topic {
	return cmp.Or(practice.Topic(req.String("topic")), practice.Both)
}

func (a *app) dealQuestions(req bot.Request) ([]practice.Question, error) {
	return practice.Deal(a.rng(), chosenTopic(req), practice.Level(req.Int("level", int(practice.FirstLevel))), req.Int("questions", 8))
}

// saveAnswer stores the answer in a button that holds a game, a question and a
// choice. It reports whether it is the person's first to that question.
func saveAnswer(tx *store.Tx, req bot.Request, set practice.Set, now time.Time) (saved store.Answer, first bool, err error) {
	i := within(req.Args[1], len(set.Questions))
	q := set.Questions[i]
	choice := within(req.Args[2], len(q.Choices))
	saved = store.Answer{Game: req.Args[0], User: req.User.ID, Question: i, Choice: choice, Idea: q.Idea, Right: q.Choices[choice].Right, At: now}
	if err = tx.SetName(req.Guild, req.User.ID, req.User.Name); err == nil {
		first, err = tx.SaveAnswer(req.Guild, saved)
	}
	return saved, first, err
}

// readSet reads a session or homework, for its questions alone.
func readSet(db *store.Reader, id int64) (*setGame, error) {
	kind, err := db.KindOf(id)
	if err != nil {
		return nil, err
	}
	return store.Kind[practice.Set](kind).Get(db, id)
}

// inPrivate shows a message in place of the private one that was tapped, or else
// as a new private one.
func inPrivate(req bot.Request, m *bot.Message) bot.Reply {
	if req.OnPrivate {
		return bot.Reply{Update: m}
	}
	return bot.Reply{Note: m}
}

func writeTally(t practice.Tally) string { return locale.Share(t.Right, t.Total) }
