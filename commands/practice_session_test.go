package commands_test

import (
	"fmt"
	"net/http"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/abbot/abbot/internal/discordsim"
	"github.com/abbot/abbot/internal/practice"
	"github.com/abbot/abbot/internal/store"
)

// key looks up the question that a message asks, and returns the labels of its
// right choice and of a wrong one.
func (p person) key(m message) (right, wrong string) {
	t := p.w.t
	t.Helper()
	path := strings.Split(m.Components()[0].CustomID, "/")
	var q practice.Question
	err := p.w.db.Write(t.Context(), func(tx *store.Tx) error {
		if path[0] == "solo.answer" {
			solo, err := tx.LockSolo(p.ID)
			q = solo.Current()
			return err
		}
		id, _ := strconv.ParseInt(path[1], 10, 64)
		i, _ := strconv.Atoi(path[2])
		kind, _ := tx.KindOf(id)
		g, err := store.Kind[practice.Set](kind).Get(tx.Reader, id)
		q = g.State.Questions[i]
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	return m.Labels()[q.Answer()], m.Labels()[(q.Answer()+1)%len(q.Choices)]
}

// Try answers a question, rightly or wrongly.
func (p person) Try(m message, rightly bool) answer {
	p.w.t.Helper()
	right, wrong := p.key(m)
	if rightly {
		return p.Click(m, right)
	}
	return p.Click(m, wrong)
}

// Pace taps a message's last button: Reveal, Next or Finish.
func (p person) Pace(m message) message {
	p.w.t.Helper()
	a := p.Click(m, m.Labels()[len(m.Labels())-1])
	offers(p.w.t, a.Update())
	return a.Post()
}

// crowd makes students whose names are as long, once escaped, as any can be.
func (w *world) crowd(n int) (people []person) {
	for i := range n {
		people = append(people, w.User(fmt.Sprintf("%s%03d", strings.Repeat("*", 29), i)))
	}
	return people
}

func TestLeaderPacesASession(t *testing.T) {
	t.Parallel()
	w := startBot(t)
	lead, ann, bob := w.User("lead"), w.User("ann"), w.ChineseUser("小明")
	lead.Command("/match start").Post()
	first := lead.Command("/practice start questions:2").Post()
	says(t, first, "Question 1 of 2", "see your answers", lead.Mention())
	says(t, ann.Try(first, false).Note(), "you chose")
	ann.Try(first, true)
	says(t, bob.Try(first, false).Note(), "你选了")
	ann.Click(first, "Reveal").Refused("Only the leader")
	omits(t, ann.Command("/stats").Note(), "1/1")
	says(t, lead.Command("/practice report").Note(), "No answers")
	w.Advance(time.Second)
	says(t, w.Fresh(first), "Answered: **0**")
	w.Advance(time.Second)
	says(t, w.Fresh(first), "Answered: **2**")

	reveal := lead.Pace(first)
	right, wrong := ann.key(first)
	says(t, reveal, "✅ **"+right+"** · ████ ×1", "❌ "+wrong+" · ████ ×1", "❌ "+wrong+"\n")
	omits(t, reveal, "  ×0")
	omits(t, reveal, "小明", bob.Mention())
	second := w.Moderator("mod").Pace(reveal)

	late := bob.Try(first, true)
	says(t, late.Note(), "晚了一步")
	says(t, late.Update(), "Question 1 of 2", "closed")
	offers(t, late.Update())
	twice := lead.Click(reveal, "Next")
	says(t, twice.Note(), "changed nothing")
	equal(t, "the healed reveal", twice.Update().Text(), reveal.Text())

	ann.Try(second, true)
	end := lead.Pace(lead.Pace(second))
	says(t, end, "Took part: **2**", "**1.** ann · 2/2")
	omits(t, end, "小明")
	offers(t, ann.Click(end, "My results").Note())
	results := bob.Click(end, "My results").Note()
	says(t, results, "答对了 **0** 题", "你选了", "未作答")
	retried := bob.Try(bob.Click(results, "重做第 1 题").Update(), true).Update()
	says(t, retried, "答对了")
	equal(t, "results after a retry", bob.Click(retried, "我的成绩").Update().Text(), results.Text())
	says(t, bob.Click(retried, "再练几道同类题").Note(), "个人练习")
}

func TestTwoHundredAnswerAtOnce(t *testing.T) {
	t.Parallel()
	w := startWith(t, setup{sim: discordsim.Options{ChannelWrites: 5}})
	lead, students := w.User("lead"), w.crowd(200)
	question := lead.Command("/practice start questions:1").Post()
	right, _ := lead.key(question)
	for _, a := range w.ClickAtOnce(question, func(int) string { return right }, students...) {
		a.Refused("you chose")
	}
	w.Advance(2 * time.Second)
	says(t, w.Fresh(question), "Answered: **200**")
	equal(t, "edits", w.Fresh(question).Edits, 1)
	reveal := lead.Pace(question)
	says(t, reveal, "×200")
	says(t, lead.Pace(reveal), "Took part: **200**", `\*000 · 1/1`, "more")
	report := lead.Command("/practice report").Note()
	says(t, report, "200 answers from 200 students")
	equal(t, "rows of answers", len(readSheet(t, report, "answers.csv")), 201)
	equal(t, "rows of students", len(readSheet(t, report, "students.csv")), 201)
}

func TestTwoHundredAnswerOverTenSeconds(t *testing.T) {
	t.Parallel()
	w := startWith(t, setup{sim: discordsim.Options{ChannelWrites: 5}})
	lead := w.User("lead")
	question := lead.Command("/practice start questions:1").Post()
	right, _ := lead.key(question)
	for some := range slices.Chunk(w.crowd(200), 5) {
		w.ClickAtOnce(question, func(int) string { return right }, some...)
		w.Advance(250 * time.Millisecond)
	}
	w.Advance(2 * time.Second)
	says(t, w.Fresh(question), "Answered: **200**")
	var edits []time.Time
	for _, r := range w.sim.Requests() {
		if r.Status == http.StatusTooManyRequests {
			t.Error("rate limited:", r.Route)
		}
		if strings.HasPrefix(r.Route, "PATCH /channels/") {
			if n := len(edits); n > 0 && r.Time.Sub(edits[n-1]) < 2*time.Second {
				t.Errorf("edit %d came %v after the last", n+1, r.Time.Sub(edits[n-1]))
			}
			edits = append(edits, r.Time)
		}
	}
	equal(t, "edits", len(edits), 5)
}

func TestAnswerThatRacesTheRevealIsCountedOrLate(t *testing.T) {
	t.Parallel()
	w := startBot(t)
	lead := w.User("lead")
	question := lead.Command("/practice start").Post()
	right, _ := lead.key(question)
	early := w.User("early").Click(question, right) // so that both outcomes are seen, whoever wins the race
	answers := w.ClickAtOnce(question, func(i int) string {
		if i == 15 {
			return "Reveal"
		}
		return right
	}, slices.Insert(w.crowd(30), 15, lead)...)
	reveal, counted, late := answers[15].Post(), 0, w.User("late").Click(question, right)
	early.Refused("you chose")
	says(t, late.Note(), "Too late")
	for _, a := range append(slices.Delete(answers, 15, 16), early, late) {
		if a.Updated == nil {
			a.Refused("you chose")
			counted++
		} else {
			says(t, a.Note(), "Too late")
		}
	}
	equal(t, "answers in the reveal", capture(t, reveal, `✅.*×(\d+)`), strconv.Itoa(counted))
	says(t, lead.Command("/practice stop").Post(), fmt.Sprintf("Took part: **%d**", counted))
}

func TestTimedSessionOutlivesARestartInEveryPhase(t *testing.T) {
	t.Parallel()
	w := startBot(t)
	ann := w.User("ann")
	question := w.User("lead").Command("/practice start questions:2 seconds:30").Post()
	for _, phase := range []struct {
		title string
		lasts time.Duration
	}{{"Question 1", 30 * time.Second}, {"Answer 1", 20 * time.Second}, {"Question 2", 30 * time.Second}, {"Answer 2", 20 * time.Second}} {
		w.Advance(10 * time.Second)
		if strings.HasPrefix(phase.title, "Question") {
			ann.Try(w.Last(), true).Refused("you chose")
		}
		w.Restart(time.Hour)
		says(t, w.Last(), fmt.Sprintf("<t:%d:R>", w.sim.Now().Add(phase.lasts-10*time.Second).Unix()))
		w.Advance(phase.lasts - 11*time.Second)
		says(t, w.Last(), phase.title)
		w.Advance(time.Second)
	}
	w.Restart(time.Hour)
	equal(t, "messages", len(w.Public()), 5)
	says(t, ann.Click(w.Last(), "My results").Note(), "**2 of 2**")
	offers(t, ann.Try(question, false).Note(), "My results")
}

func TestUnansweredSessionWaitsAndCanBeReplaced(t *testing.T) {
	t.Parallel()
	w := startBot(t)
	lead, ann := w.User("lead"), w.User("ann")
	lead.Command("/practice start seconds:10")
	for range 5 {
		w.Advance(time.Minute)
	}
	waiting := w.Last()
	says(t, waiting, "Answer 2", "timer has stopped")
	w.Advance(27 * time.Minute)
	ann.Command("/practice start").Refused("already has a session")
	ann.Command("/practice custom").Refused("already has a session")
	ann.Command("/practice stop").Refused("Only the leader")
	w.Advance(time.Minute)
	says(t, ann.Command("/practice start").Post(), ann.Mention())
	w.settle()
	says(t, w.Fresh(waiting), "Answer 2")
	offers(t, w.Fresh(waiting))
	equal(t, "closing messages", len(slices.DeleteFunc(w.Public(), func(m message) bool { return !slices.Contains(m.Labels(), "My results") })), 1)
}

func TestAnyoneMayFinishEvenAfterARestart(t *testing.T) {
	t.Parallel()
	w := startBot(t)
	lead, ann := w.User("lead"), w.User("ann")
	question := lead.Command("/practice start questions:2").Post()
	ann.Try(question, true)
	reveal := lead.Pace(question)
	w.Restart(time.Hour)
	equal(t, "the reveal after a restart", w.Last().Text(), reveal.Text())
	ann.Click(reveal, "Next").Refused("Only the leader")
	last := lead.Pace(reveal)
	ann.Click(last, "Reveal").Refused("Only the leader")
	says(t, ann.Click(ann.Pace(lead.Pace(last)), "My results").Note(), "**1 of 2**")
}

func TestTimedRevealSaysWhatComesAndWhen(t *testing.T) {
	t.Parallel()
	w := startBot(t)
	lead := w.User("lead")
	reveal := lead.Pace(lead.Command("/practice start questions:2 seconds:120 language:both").Post())
	at := fmt.Sprintf("<t:%d:R>", w.sim.Now().Add(90*time.Second).Unix())
	says(t, reveal, "Next question "+at, "下一题："+at)
	says(t, lead.Pace(lead.Pace(reveal)), "The scores come "+at)
}

func TestShowAndStop(t *testing.T) {
	t.Parallel()
	w := startBot(t)
	lead, ann := w.User("lead"), w.User("ann")
	ann.Command("/practice show").Refused("no session")
	ann.In(w.sim.DM(ann.ID)).Command("/practice start").Refused("only in a server")
	first := lead.Command("/practice start").Post()
	again := ann.Command("/practice show").Post()
	equal(t, "the question shown again", again.Text(), first.Text())
	ann.Try(first, true)
	w.Restart(time.Minute)
	says(t, w.Fresh(again), "Answered: **1**")
	second := lead.Pace(lead.Pace(again))
	says(t, w.Moderator("mod").Command("/practice stop").Post(), "ann · 1/1")
	says(t, ann.Click(second, second.Labels()[0]).Update(), "closed")

	lead.Command("/practice start")
	says(t, ann.Click(lead.Command("/practice stop").Post(), "My results").Note(), "**0 of 0**")
}

func TestSessionWhereTheBotMayNotPost(t *testing.T) {
	t.Parallel()
	w := startBot(t)
	w.sim.SetBotPermissions(w.channel, discordsim.ViewChannel|discordsim.EmbedLinks)
	lead := w.User("lead")
	lead.Command("/practice start seconds:30").Refused("**Send Messages, Attach Files**")
	lead.Command("/practice custom seconds:30").Refused("Send Messages")
	question := lead.Command("/practice start").Post()
	says(t, w.User("ann").Try(question, true).Update(), "Answered: **1**")
	w.User("bob").Try(question, true).Refused("you chose")
	w.Advance(2 * time.Second)
	says(t, w.User("cy").Try(question, true).Update(), "Answered: **3**")
	says(t, lead.Pace(question), "×3")
	equal(t, "denied requests", len(w.sim.Denials()), 0)
}

func TestEveryIdeaAtEveryLevelInEveryLanguage(t *testing.T) {
	t.Parallel()
	w := startBot(t)
	for _, idea := range practice.Both.Ideas() {
		students := append(w.crowd(4), w.ChineseUser("小明"))
		for level := 1; level <= 3; level++ {
			for _, language := range []string{"en", "zh", "both"} {
				lead := w.User("lead")
				question := lead.Command(fmt.Sprintf("/practice start topic:%s level:%d questions:1 language:%s", idea, level, language)).Post()
				choices := len(question.Labels()) - 1
				w.ClickAtOnce(question, func(i int) string { return question.Labels()[i] }, students[:choices]...)
				reveal := lead.Pace(question)
				equal(t, "wrong choices, in the spread and explained", strings.Count(reveal.Text(), "❌"), 2*(choices-1))
				for _, m := range []message{question, reveal} {
					equal(t, "pictures", len(m.Files), 1)
					equal(t, "English", strings.Contains(m.Text(), "1 of 1"), language != "zh")
					equal(t, "Chinese", strings.Contains(m.Text(), "第 1 题"), language != "en")
					omits(t, m, "%!")
				}
				lead.Pace(reveal)
			}
		}
	}
}

func TestOwnPuzzles(t *testing.T) {
	t.Parallel()
	w := startBot(t)
	lead, ann := w.User("lead"), w.User("ann")
	form := lead.Command("/practice custom language:both").Form
	for typed, why := range map[string]string{
		"cups 8 5 3\n\n**x**": `Line 3, “\*\*x\*\*”: Write each`, "cups 8 5": "exactly 3", "monks 1 1": "Two monks",
		"cups 2000 5 3": "up to 1000", "monks 1 2": "no legal move", strings.Repeat("monks 1 5 9\n", 333): "same puzzle",
	} {
		note := lead.Submit(form, typed).Refused(why)
		w.Restart(time.Minute)
		equal(t, "the text in the form", lead.Click(note, "Edit").Form.Inputs[0].Value, typed)
	}
	edit := lead.Click(lead.Submit(form, "cup").Note(), "Edit").Form
	question := lead.Submit(edit, "cups 7 4 3\nmonks 1 2 9").Post()
	offers(t, lead.Submit(form, "cups 8 5 3").Refused("already has a session"), "Edit")
	ann.Click(question, "NO")
	question = lead.Pace(lead.Pace(question))
	ann.Click(question, "No winning move / 没有必胜走法")
	says(t, lead.Pace(lead.Pace(question)), "ann · 2/2")
}

func TestLargestOwnPuzzlesFit(t *testing.T) {
	t.Parallel()
	w := startBot(t)
	lead, students := w.User("lead"), w.crowd(5)
	typed := "cups 1000 999 1\n"
	for i := range 29 {
		typed += fmt.Sprintln("monks", i, "140 190 230 270 330 370 420 480 510 560 600 660 710 750 800 860 900 950 1000")
	}
	m := lead.Submit(lead.Command("/practice custom language:both").Form, typed).Post()
	for i := range 30 {
		if i < 6 {
			w.ClickAtOnce(m, func(i int) string { return m.Labels()[i] }, students...)
		}
		m = lead.Pace(lead.Pace(m))
		w.sim.Advance(time.Second)
	}
	ann := w.User("ann")
	says(t, ann.Click(ann.Click(m, "My results / 我的成绩").Note(), "⏭").Update(), "**0 of 30**", "**30.**", "Page 3 of 3")
	report := lead.Command("/practice report").Note()
	says(t, report, "Missed by 4 of 5")
	omits(t, report, "most often") // each chose differently
}

func TestTimeDownIsNotIdle(t *testing.T) {
	t.Parallel()
	for _, options := range []string{"", " seconds:600"} {
		w := startBot(t)
		ann := w.User("ann")
		w.User("lead").Command("/practice start" + options).Post()
		w.Advance(time.Minute)
		w.Restart(31 * time.Minute)
		ann.Command("/practice start").Refused(fmt.Sprintf("after <t:%d:t>", w.sim.Now().Add(29*time.Minute).Unix()))
	}
}

func TestBothLanguagesShareThePositionAndTheArithmetic(t *testing.T) {
	t.Parallel()
	w := startBot(t)
	lead := w.User("lead")
	m := lead.Submit(lead.Command("/practice custom language:both").Form, "cups 8 5 3\nmonks 1 4 8 10").Post()
	for _, once := range [][]string{
		{"S = 8, N = 5, M = 3", "A pour goes on until", "每次都要倒到"},
		{"S = 8, N = 5, M = 3", "8 ÷ gcd(5, 3)", "(8,0,0) → (3,5,0)", "NO · ×0", "因此能平分"},
		{"**1 4 8 10**", "The highest stays", "最高的不动"},
		{"**1 4 8 10**", "4 − 1 − 1", "2 XOR 1 = 3", "唯一的走法"},
	} {
		for _, part := range once {
			equal(t, "times that it says "+part, strings.Count(m.Text(), part), 1)
		}
		m = lead.Pace(m)
	}
}
