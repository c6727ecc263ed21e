package commands

import (
	"bytes"
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"
	"time"

	"github.com/abbot/abbot/bot"
	"github.com/abbot/abbot/internal/locale"
	"github.com/abbot/abbot/internal/practice"
	"github.com/abbot/abbot/internal/store"
	"github.com/abbot/abbot/internal/store/storetest"
	"github.com/abbot/abbot/solver/cups"
	"github.com/abbot/abbot/solver/monks"
)

func TestExplanationsUseTheQuestionsNumbers(t *testing.T) {
	type c = practice.Choice
	pouring := func(idea practice.Idea, s, n, m int64, state cups.State) practice.Question {
		return practice.Question{Idea: idea, Puzzle: cups.Puzzle{S: s, N: n, M: m}, State: state}
	}
	climbing := func(idea practice.Idea, steps ...int64) practice.Question {
		board, _ := monks.New(steps...)
		return practice.Question{Idea: idea, Board: board}
	}
	state := func(mistake practice.Mistake, s cups.State) c {
		return c{Kind: practice.KindState, State: s, Mistake: mistake, Right: mistake == ""}
	}
	number := func(mistake practice.Mistake, n int64) c {
		return c{Kind: practice.KindNumber, Number: n, Mistake: mistake}
	}
	move := func(mistake practice.Mistake, from, to int64) c {
		return c{Kind: practice.KindMove, Move: monks.Move{From: from, To: to}, Mistake: mistake}
	}
	right := func(choice c) c { choice.Right = true; return choice }
	onePour, fewest := pouring(practice.OnePour, 8, 5, 3, cups.State{8, 0, 0}), pouring(practice.FewestPours, 8, 5, 3, cups.State{8, 0, 0})
	next, xor, win := pouring(practice.NextPour, 8, 5, 3, cups.State{1, 5, 2}), climbing(practice.GapXOR, 1, 5, 8, 10, 15), climbing(practice.WinningMove, 1, 4, 8, 10)
	best := c{Kind: practice.KindPour, Pour: cups.Pour{From: cups.CupN, To: cups.CupM}, Right: true}
	for _, test := range []struct {
		q      practice.Question
		choice c
		want   string
	}{
		{onePour, state("", cups.State{3, 5, 0}), "S holds 8 and N has room for 5, so the smaller amount, 5, moves"},
		{onePour, state(practice.Overfilled, cups.State{0, 0, 8}), "M can hold only 3, not 8"},
		{onePour, state(practice.Spilt, cups.State{0, 5, 0}), "add up to 5, not 8"},
		{onePour, state(practice.StoppedEarly, cups.State{6, 0, 2}), "until S is empty or M is full"},
		{onePour, state(practice.TwoPours, cups.State{5, 3, 0}), "S→M, then M→N"},
		{fewest, right(number("", 7)), "8 ÷ gcd(5, 3) = 8, which is even.\nSo it can be halved, in 8 − 1 = **7 pours**:\n(8,0,0) → (3,5,0)"},
		{fewest, number(practice.OneHalf, 6), "After 6 pours, (1,4,3) has 4 in just one vessel"},
		{fewest, number(practice.PoursPlusOne, 8), "forgets the − 1"},
		{pouring(practice.FewestPours, 12, 9, 3, cups.State{12, 0, 0}), number(practice.ForgotGCD, 11), "only when gcd(N, M) is 1, and here it is 3"},
		{fewest, number("", 9), "2 pours more"},
		{fewest, number("", 5), "No state within 5 pours"},
		{fewest, c{Kind: practice.KindImpossible}, "can be done in 7 pours"},
		{pouring(practice.Halvable, 7, 4, 3, cups.State{7, 0, 0}), c{Kind: practice.KindYes, Mistake: practice.RoundedHalf}, "Half of 7 is 3.5"},
		{pouring(practice.Halvable, 10, 6, 4, cups.State{10, 0, 0}), c{Kind: practice.KindNo, Right: true}, "10 ÷ gcd(6, 4) = 5, which is odd.\n**NO**"},
		{next, best, "only 1 pour to finish, and no other pour does better:\n(1,5,2) → (1,4,3) → (4,4,0)"},
		{next, c{Kind: practice.KindPour, Pour: cups.Pour{From: cups.CupN, To: cups.Bottle}}, "(6,0,2), which takes 3 pours to finish, not 1"},
		{xor, right(number("", 2)), "10 − 8 − 1 = **1**\nThe monk on 15 has no partner.\n**3 XOR 1 = 2** (in binary 11 XOR 01 = 10)"},
		{climbing(practice.WideningWin, 1, 2, 4, 6), right(move("", 2, 3)), "**0 XOR 1 = 1**\n"},
		{xor, number(practice.AllGaps, 4), "between pairs too gives 3 XOR 2 XOR 1 XOR 4 = 4"},
		{xor, number(practice.GapsPlusOne, 6), "− 1 gives 4 XOR 2 = 6"},
		{xor, number(practice.FromTop, 6), "top gives 2 XOR 4 = 6"},
		{xor, number(practice.AddedGaps, 4), "3 + 1 = 4"},
		{xor, number("", 0), "column worth 2 is wrong"},
		{win, right(move("", 1, 2)), "The only way: turn the gap of the pair (1, 4) into 2 XOR 3 = 1, so the lower monk narrows it: **1 → 2**"},
		{climbing(practice.WinningMove, 1, 3, 4, 6, 7, 9), right(move("", 4, 5)),
			"One way: turn the gap of the pair (4, 6) into 1 XOR 1 = 0, so the lower monk narrows it: **4 → 5**.\nAlso winning: 1 → 2, 7 → 8"},
		{win, move(practice.MovedHighest, 10, 11), "the monk on 10 is the highest"},
		{win, move("", 8, 9), "leaves 2 XOR 0 = 2, not 0"},
		{climbing(practice.WideningWin, 1, 2, 4, 6), right(move("", 2, 3)), "0 XOR 1 = 1, so the upper monk widens it"},
	} {
		test.q.Choices = []c{test.choice, best}
		got := explainAnswer(chorus{locale.English}, test.q)
		if !test.choice.Right {
			got = explainMistake(locale.English, test.q, test.choice)
		}
		if !strings.Contains(got, test.want) {
			t.Errorf("want %q in:\n%s", test.want, got)
		}
	}
}

func TestEveryDealtChoiceIsExplained(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 2))
	names := map[practice.Mistake]string{
		practice.Overfilled: "can hold only", practice.Spilt: "spilt", practice.StoppedEarly: "stops after", practice.TwoPours: "two pours",
		practice.OneHalf: "just one vessel", practice.RoundedHalf: "rounds", practice.PoursPlusOne: "forgets the − 1", practice.ForgotGCD: "forgets the gcd", practice.AllGaps: "between pairs",
		practice.GapsPlusOne: "Forgetting", practice.FromTop: "from the top", practice.AddedGaps: "Adding", practice.MovedHighest: "highest",
	}
	for i := range 30 {
		questions, _ := practice.Deal(rng, practice.Both, practice.Level(i%3+1), practice.MaxQuestions)
		for _, q := range questions {
			for _, c := range q.Choices {
				said := chorus{locale.English, locale.Chinese}.lines(func(l locale.Lang) string {
					if c.Right {
						return explainAnswer(chorus{l}, q)
					}
					return explainMistake(l, q, c)
				})
				if said == "" || strings.Contains(said, "%!") || !strings.Contains(said, names[c.Mistake]) {
					t.Fatalf("%+v of %+v: %q", c, q, said)
				}
			}
		}
	}
}

func TestSpreadsheetsReadNamesAsText(t *testing.T) {
	for _, name := range []string{"=1+1", "+x", "-x", "@x", "\tx", "\rx", " =x", "\u3000＝x", "＋x", "－x", "＠x", "007", "1/2", "1e5", "20230101123456789",
		"TRUE", "false", "May 1", "1-Jan", "March 2020", "3 PM", "3:05am", "#N/A", "#DIV/0!", "#NAME?", "5月1日", "￥5"} {
		if got := textCell(name); got != "'"+name {
			t.Errorf("%q became %q", name, got)
		}
	}
	for _, name := range []string{"", "小明", "a=b", "2pac", "Lee", "May", "Trueman", "Maya 1", "#one", "Sam"} {
		if got := textCell(name); got != name {
			t.Errorf("%q became %q", name, got)
		}
	}
}

func TestAnswersFileStopsAtItsLimit(t *testing.T) {
	questions, _ := practice.Deal(rand.New(rand.NewPCG(1, 2)), practice.Both, 1, 1)
	r := classReport{answers: make([]store.Answer, 1000), sets: map[int64]*setGame{0: {State: practice.Set{Questions: questions}}}}
	file, kept := r.answersFile(locale.English, 5000)
	if len(file.Data) > 5200 || kept < 10 || bytes.Count(file.Data, []byte("\r\n")) != kept+1 {
		t.Errorf("%d answers in %d bytes", kept, len(file.Data))
	}
}

func TestLeavingEndsPracticeAndItStillShowsWithoutALeader(t *testing.T) {
	db, err := store.Open(t.Context(), storetest.Location(t))
	if err != nil {
		t.Fatal(err)
	}
	defer db.Close()
	questions, _ := practice.Deal(rand.New(rand.NewPCG(1, 2)), practice.Both, 1, 2)
	now, hosts := time.Unix(1000, 0), (&app{}).practiceFeature().games
	for kind, want := range map[string]string{store.Session: "The session is over", store.Homework: "closed"} {
		err := db.Write(t.Context(), func(tx *store.Tx) error {
			g := &sessionGame{Row: store.Row{ID: int64(len(kind)), Live: true, Due: now.Add(day)}, State: practice.NewSession(questions, 0, now)}
			if err := store.Kind[practice.Session](kind).Insert(tx, g); err != nil {
				return err
			}
			if err := hosts[kind].leave(tx, g.ID, 0, now); err != nil {
				return err
			}
			row, show, err := hosts[kind].advance(tx, g.ID, bot.Times{Now: now, Alive: now})
			if err != nil {
				return err
			}
			owed, err := tx.Claim(row, now)
			if e := show().Embeds[0]; row.Live || !row.Due.IsZero() || !owed || !strings.Contains(e.Title+e.Description, want) || strings.Contains(e.Description, "<@0>") {
				t.Errorf("%s: %+v shows %+v", kind, row, e)
			}
			return err
		})
		if err != nil {
			t.Fatal(err)
		}
	}
}

func TestThinEvidenceIsNotTheWeakestIdea(t *testing.T) {
	for _, c := range [][2]practice.Tally{ // the weaker comes second
		{{Total: 1}, {Total: 3}}, {{Total: 1}, {Right: 30, Total: 60}}, {{Right: 40, Total: 60}, {Right: 30, Total: 60}}, {{Right: 1, Total: 1}, {Right: 59, Total: 60}},
	} {
		var r classReport
		for i, idea := range []practice.Idea{practice.GapXOR, practice.WhoWins} {
			for n := range c[i].Total {
				r.answers = append(r.answers, store.Answer{Idea: idea, Right: n < c[i].Right})
			}
		}
		if got, _ := r.ideas(locale.English); !strings.Contains(got, "Weakest idea: **Who wins**") {
			t.Errorf("%v: %s", c, got)
		}
	}
}

func TestLongClassListKeepsWhoRoseAndWhoFell(t *testing.T) {
	r := classReport{students: map[int64]*student{}}
	for i := range 30 {
		s := r.student(int64(i), fmt.Sprint("student ", i))
		s.now, s.before = practice.Tally{Right: i, Total: 30}, practice.Tally{Right: 15, Total: 30}
		r.student(int64(100+i), "new").now = s.now
	}
	got := strings.Split(bothEnds(locale.English, each(r.ranked(), func(s *student) string { return s.line(locale.English) })), "\n")
	n := len(got)
	if got[0] != "student 29 · 15/30 (50%) → 29/30 (97%) 📈" || got[n/2] != locale.English.AndMore(61-n) || got[n-1] != "student 0 · 15/30 (50%) → 0/30 (0%)" {
		t.Errorf("got %q", got)
	}
	if line := r.students[103].line(locale.English); line != "new · 3/30 (10%)" {
		t.Errorf("with no period before: %q", line)
	}
}
