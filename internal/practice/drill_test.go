package practice

import "testing"

func TestDrillMovesUpAfterARun(t *testing.T) {
	for answers, want := range map[string]Level{"++++": 1, "+++++": 2, "++++-++++": 1, "+++++-": 2, "+++++++++": 2, "++++++++++++++++": 3} {
		d := Drill{Topic: Both, Level: FirstLevel}
		for _, answer := range answers {
			d = d.After(answer == '+')
		}
		if d.Level != want {
			t.Errorf("%s: level %d, want %d", answers, d.Level, want)
		}
	}
}

func TestDrillLeansTowardMissedIdeas(t *testing.T) {
	tallies := map[Idea]Tally{GapXOR: {20, 20}, WhoWins: {2, 20}, WinningMove: {16, 20}}
	rng, n := seeded(1), map[Idea]int{}
	for range 2000 {
		n[pickIdea(rng, Monks.Ideas(), tallies)]++
	}
	if len(n) != 4 || n[GapXOR] >= n[WinningMove] || n[WinningMove] >= n[WideningWin] || n[WideningWin] >= n[WhoWins] {
		t.Errorf("got %v", n)
	}
}

func TestDrillNeverRunsOut(t *testing.T) {
	var asked []Question
	for rng := seeded(1); len(asked) < 200; {
		q, err := Drill{Topic: Topic(FewestPours), Level: FirstLevel}.Next(rng, nil, asked)
		if err != nil {
			t.Fatal(err)
		}
		for _, old := range asked[max(0, len(asked)-MaxQuestions):] {
			if old.Puzzle == q.Puzzle {
				t.Fatalf("%v came again", q.Puzzle)
			}
		}
		asked = append(asked, q)
	}
	if _, err := (Drill{Topic: Both}).Next(seeded(1), nil, nil); err == nil {
		t.Error("drilled with no level")
	}
}
