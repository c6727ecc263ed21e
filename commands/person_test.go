package commands_test

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/abbot/abbot/internal/discordsim"
	"github.com/abbot/abbot/internal/parse"
	"github.com/abbot/abbot/solver/monks"
)

// A person uses the bot in one channel. Each action returns when the bot has
// sent all that it has to say. With the clock standing still, a person has 60
// actions before being told to slow down.
type person struct {
	discordsim.User
	w       *world
	channel int64
}

func (w *world) User(name string) person {
	return person{w.sim.AddUser(discordsim.User{Name: name}), w, w.channel}
}

func (w *world) ChineseUser(name string) person {
	return person{w.sim.AddUser(discordsim.User{Name: name, Locale: "zh-CN"}), w, w.channel}
}

func (w *world) Moderator(name string) person {
	p := w.User(name)
	w.sim.SetMemberPermissions(w.guild, p.ID, discordsim.DefaultMember|discordsim.ManageMessages)
	return p
}

// In is the same person in another channel.
func (p person) In(channel discordsim.Channel) person {
	p.channel = channel.ID
	return p
}

func (p person) Mention() string { return fmt.Sprintf("<@%d>", p.ID) }

func (p person) Command(line string) answer {
	p.w.t.Helper()
	return p.w.finish(p.w.sim.Command(p.ID, p.channel, line))
}

func (p person) Click(on message, label string) answer {
	p.w.t.Helper()
	return p.w.finish(p.w.sim.Click(p.ID, on, label))
}

// Submit fills in a form's first box.
func (p person) Submit(form *discordsim.Form, text string) answer {
	p.w.t.Helper()
	return p.w.finish(p.w.sim.Submit(p.ID, form, map[string]string{form.Inputs[0].CustomID: text}))
}

// ClickAtOnce has each person tap a button before any is answered.
func (w *world) ClickAtOnce(on message, label func(i int) string, people ...person) (answers []answer) {
	w.t.Helper()
	var started []*discordsim.Interaction
	for i, p := range people {
		interaction, err := w.sim.Click(p.ID, on, label(i))
		if err != nil {
			w.t.Fatal(err)
		}
		started = append(started, interaction)
	}
	for _, interaction := range started {
		answers = append(answers, w.finish(interaction, nil))
	}
	return answers
}

func (w *world) finish(i *discordsim.Interaction, err error) answer {
	w.t.Helper()
	if err != nil {
		w.t.Fatal(err)
	}
	w.await("an answer", func() bool { _, done := w.outcomes[i.ID()]; return done })
	return answer{w.t, i.Outcome()}
}

// An answer is all that came of one action. Its methods fail the test if the
// part that they return is missing.
type answer struct {
	t testing.TB
	discordsim.Outcome
}

func (a answer) String() string {
	var texts []string
	if a.Updated != nil {
		texts = append(texts, "update: "+a.Updated.Text())
	}
	for _, m := range a.Messages {
		texts = append(texts, fmt.Sprintf("new (private: %v): %s", m.Private, m.Text()))
	}
	return strings.Join(texts, "\n")
}

func (a answer) find(private bool) message {
	a.t.Helper()
	i := slices.IndexFunc(a.Messages, func(m message) bool { return m.Private == private })
	if i < 0 {
		a.t.Fatalf("no new message with private = %v in:\n%v", private, a)
	}
	return a.Messages[i]
}

// Post is the new message that everyone sees.
func (a answer) Post() message { a.t.Helper(); return a.find(false) }

// Note is the new private message.
func (a answer) Note() message { a.t.Helper(); return a.find(true) }

// Update is the clicked message, as the action left it.
func (a answer) Update() message {
	a.t.Helper()
	if a.Updated == nil {
		a.t.Fatalf("no update in:\n%v", a)
	}
	return *a.Updated
}

// Refused checks that the only answer is a private note that says these things.
func (a answer) Refused(parts ...string) message {
	a.t.Helper()
	if a.Updated != nil || len(a.Messages) != 1 {
		a.t.Fatalf("want only a private note, got:\n%v", a)
	}
	says(a.t, a.Note(), parts...)
	return a.Note()
}

func says(t testing.TB, m message, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if !strings.Contains(m.Text(), part) {
			t.Fatalf("want %q in:\n%s", part, m.Text())
		}
	}
}

func omits(t testing.TB, m message, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if strings.Contains(m.Text(), part) {
			t.Fatalf("want no %q in:\n%s", part, m.Text())
		}
	}
}

func offers(t testing.TB, m message, labels ...string) {
	t.Helper()
	if !slices.Equal(m.Labels(), labels) {
		t.Fatalf("buttons are %q, want %q, on:\n%s", m.Labels(), labels, m.Text())
	}
}

func equal[T comparable](t testing.TB, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Fatalf("%s: got %v, want %v", what, got, want)
	}
}

// capture returns the first group of a pattern in a message.
func capture(t testing.TB, m message, pattern string) string {
	t.Helper()
	found := regexp.MustCompile(pattern).FindStringSubmatch(m.Text())
	if found == nil {
		t.Fatalf("want %s in:\n%s", pattern, m.Text())
	}
	return found[1]
}

// boardOf reads the monks off a message, as a person would.
func boardOf(t testing.TB, m message) monks.Board {
	t.Helper()
	board, err := parse.Board(capture(t, m, `(?:Monks on steps|和尚在台阶) \*\*([\d ]+)\*\*`))
	if err != nil {
		t.Fatal(err)
	}
	return board
}

func moveLabel(m monks.Move) string { return fmt.Sprintf("%d→%d", m.From, m.To) }

// bestMove is the label of a winning move or, if there is none, of the first move.
func bestMove(t testing.TB, m message) string {
	t.Helper()
	if wins := boardOf(t, m).WinningMoves(); len(wins) > 0 {
		return moveLabel(wins[0])
	}
	return m.Labels()[0]
}

// PlayOut plays a match to its end as well as can be done.
func (p person) PlayOut(board message) message {
	p.w.t.Helper()
	for slices.Contains(board.Labels(), "Resign") || slices.Contains(board.Labels(), "认输") {
		board = p.Click(board, bestMove(p.w.t, board)).Update()
	}
	return board
}
