package match

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"github.com/abbot/abbot/solver/monks"
)

func seeded() *rand.Rand { return rand.New(rand.NewPCG(1, 2)) }

func TestEachLevelFindsTheWinAsOftenAsItSays(t *testing.T) {
	board, _ := monks.New(1, 5, 9) // one of six moves wins
	rng := seeded()
	for level, want := range map[Level]float64{Easy: 1.0 / 6, Normal: 0.5, Hard: 0.9, Perfect: 1} {
		const tries = 10_000
		chosen := map[monks.Move]float64{}
		for range tries {
			chosen[level.Choose(rng, board)] += 1.0 / tries
		}
		if got := chosen[monks.Move{From: 1, To: 4}]; math.Abs(got-want) > 0.015 {
			t.Errorf("%s plays the win %.3f of the time, want %.3f", level, got, want)
		}
		if level != Perfect && len(chosen) != 6 {
			t.Errorf("%s plays only %v", level, chosen)
		}
	}
}

// Every line of play is tried, from every board within 9 steps that the bot can win.
func TestPerfectNeverLosesAWonGame(t *testing.T) {
	rng, games := seeded(), 0
	var explore func(m Match)
	explore = func(m Match) {
		if !m.Live() {
			if games++; m.Result != Lost {
				t.Fatalf("the bot lost %v", m.Record)
			}
			return
		}
		for move := range m.Board().Moves() {
			next := m
			next.Moves = slices.Clone(m.Moves)
			if err := next.Play(rng, move); err != nil {
				t.Fatal(err)
			}
			explore(next)
		}
	}
	for set := 1; set < 1<<9; set++ {
		var steps []int64
		for step := range int64(9) {
			if set>>step&1 == 1 {
				steps = append(steps, step)
			}
		}
		board, _ := monks.New(steps...)
		if m, err := New(rng, board, Settings{Level: Perfect, BotFirst: board.Winning()}); err == nil {
			explore(m)
		}
	}
	if games < 1000 {
		t.Errorf("only %d games were played", games)
	}
}

func TestDealtBoardsAreSmallAndThePersonsToWin(t *testing.T) {
	rng := seeded()
	for i := range 2000 {
		settings := Settings{Level: Levels[i%4], BotFirst: i%8 < 4}
		board := Deal(rng, settings.Level, settings.BotFirst)
		m, err := New(rng, board, settings)
		if err != nil || !m.Live() || !m.Board().Winning() || board.MoveCount() > 12 {
			t.Fatalf("%v: dealt %v: %v", settings, board.Steps(), err)
		}
	}
}

func TestMarks(t *testing.T) {
	r := Record{Start: []int64{1, 5, 9}, Moves: []monks.Move{{From: 1, To: 2}, {From: 2, To: 4}, {From: 5, To: 7}, {From: 4, To: 5}}}
	if got, want := r.Marks(), []Mark{LostWin, KeptWin, FromLost, LostWin}; !slices.Equal(got, want) {
		t.Errorf("marks are %v, want %v", got, want)
	}
	if kept, chances := r.Kept(false); kept != 1 || chances != 2 {
		t.Errorf("the second player kept %d of %d, want 1 of 2", kept, chances)
	}
}

func TestDuelsAreDealtFairly(t *testing.T) {
	const duels = 4000
	rng, winning := seeded(), map[[2]bool]int{}
	for range duels {
		c := Invite(Terms{Contest: Duel, Limit: time.Minute}, time.Unix(0, 0))
		c.Accept(rng, time.Unix(0, 0))
		a, b := c.Legs[0].Board(), c.Legs[1].Board()
		if a.Len() != b.Len() || a.MoveCount() != b.MoveCount() || a.MoveCount() < 6 || a.MoveCount() > 20 {
			t.Fatalf("dealt %v and %v", a.Steps(), b.Steps())
		}
		if slices.Equal(a.Steps(), b.Steps()) {
			t.Fatalf("dealt %v twice", a.Steps())
		}
		winning[[2]bool{a.Winning(), b.Winning()}]++
	}
	for verdicts, n := range winning {
		if len(winning) != 4 || math.Abs(float64(n)/duels-0.25) > 0.03 {
			t.Errorf("%v came %d times in %d", verdicts, n, duels)
		}
	}
}

func TestRacesCanBeFinished(t *testing.T) {
	rng := seeded()
	for range 500 {
		p := dealRace(rng)
		if steps, ok := p.Search(p.Start()); !ok || len(steps) < 7 || len(steps) > 11 {
			t.Fatalf("%v takes %d pours", p, len(steps))
		}
	}
}

func TestSecondLegsClockStartsWhenTheFlagIsSeen(t *testing.T) {
	start := time.Unix(1e9, 0)
	c := Invite(Terms{Contest: Duel, Limit: time.Minute}, start)
	c.Accept(seeded(), start)
	c.Acted = [2]bool{true, true}
	if c.Expire(start.Add(time.Minute-1), start.Add(time.Hour)) {
		t.Fatal("a flag fell before the bot was known to be alive at its deadline")
	}
	if seen := start.Add(time.Hour); !c.Expire(seen, seen) || !c.Live() || !c.Deadline().Equal(seen.Add(time.Minute)) {
		t.Errorf("the duel is %s, with the deadline %v", c.Phase, c.Deadline())
	}
}
