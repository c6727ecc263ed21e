package commands

import (
	"fmt"
	"math/big"
	"slices"
	"strings"
	"testing"

	"github.com/abbot/abbot/internal/locale"
	"github.com/abbot/abbot/solver/cups"
	"github.com/abbot/abbot/solver/monks"
)

func TestMexAndGrundy(t *testing.T) {
	for want, values := range [][]int64{nil, {2, 0, 0}, {3, 1, 0}, {2, 0, 1}} {
		if got := mex(values); got != int64(want) {
			t.Errorf("mex(%v) = %d, want %d", values, got, want)
		}
	}
	period := []int64{0, 1, 0, 1, 2, 3, 2} // of taking 1, 3 or 4
	for heap := range int64(15) {
		if got := grundy(heap); got != period[heap%7] {
			t.Errorf("grundy(%d) = %d, want %d", heap, got, period[heap%7])
		}
	}
}

// By induction from the boards with no move, this makes the XOR the Sprague–Grundy value.
func TestABoardsXORIsTheMexOfItsOptions(t *testing.T) {
	for set := 1; set < 1<<11; set++ {
		var steps, values []int64
		for step := range int64(11) {
			if set>>step&1 == 1 {
				steps = append(steps, step+1)
			}
		}
		board := must(monks.New(steps...))
		for move := range board.Moves() {
			values = append(values, must(board.Play(move)).XOR())
		}
		if mex(values) != board.XOR() {
			t.Fatalf("%v: the mex is %d, and the XOR %d", steps, mex(values), board.XOR())
		}
	}
}

func TestTheGCDLessonsRoutineIsShortest(t *testing.T) {
	for s := int64(2); s <= contestBottle; s++ {
		for m := int64(1); m <= s/2; m++ {
			p := cups.Puzzle{S: s, N: s - m, M: m}
			k := s / new(big.Int).GCD(nil, nil, big.NewInt(p.N), big.NewInt(m)).Int64()
			state, pours := p.Start(), int64(0)
			for ; !p.Halved(state) && pours <= 2*s; pours++ {
				pour := cups.Pour{From: cups.CupN, To: cups.CupM}
				if state[cups.CupM] == m {
					pour = cups.Pour{From: cups.CupM, To: cups.Bottle}
				} else if state[cups.CupN] == 0 {
					pour = cups.Pour{From: cups.Bottle, To: cups.CupN}
				}
				step, _ := p.Pour(state, pour)
				state = step.After
			}
			best, ok := p.Search(p.Start())
			if ok != (k%2 == 0) || ok && (pours != k-1 || pours != int64(len(best))) {
				t.Fatalf("%v: k = %d, the routine takes %d, and search %d", p, k, pours, len(best))
			}
		}
	}
}

// The sentences round an example claim things that the solvers cannot fill in.
func TestExamplesBearOutTheirSentences(t *testing.T) {
	dry, never := runsDry.Solve(), offTheGCD.Solve()
	last := stuckHighest.Pairs()[1]
	for claim, holds := range map[string]bool{
		"the bottle runs dry":               dry.Reason == cups.RunsDry,
		"half is not a multiple of the gcd": never.Reason == cups.NotMultiple,
		"the table is whole":                len(slices.Concat(tinyCups.Layers(tinyCups.Start())...)) == int((tinyCups.N+1)*(tinyCups.M+1)),
		"one win narrows, one widens":       slices.Equal(twoWins.WinningMoves(), []monks.Move{{From: 1, To: 3}, {From: 10, To: 12}}),
		"the first of two wins widens":      slices.Equal(widenFirst.WinningMoves(), []monks.Move{{From: 2, To: 3}, {From: 4, To: 5}}),
		"only the highest is kept from one": len(stuckHighest.WinningMoves()) == 1 && last.Gap^stuckHighest.XOR() > last.Gap,
	} {
		if !holds {
			t.Error("not so:", claim)
		}
	}
}

// Old messages keep their buttons, so each number must keep its lesson, and each
// question its page and its answer's place.
func TestLessonsKeepTheirNumbersAndAnswers(t *testing.T) {
	want := []string{
		"search 3:3=(4,4,4) 6:2=S→N", "memory 3:0=1", "gcd 5:2=3", "nim 5:1=5→4", "pairs 1:0=5 5:0=Yes", "widening 4:3=14→16",
		"cups-code 4:1=3", "monks-code 4:1=1 3", "brute-force 3:0=1 2 4 6", "impartial 3:2=Matches", "grundy 4:1=2", "stepping-down 3:2=It never ends",
	}
	for i, s := range lessons {
		got := []string{s.topic}
		for page, p := range s.pages(locale.English) {
			if q := p.dealt; q != nil {
				got = append(got, fmt.Sprintf("%d:%d=%s", page, q.Answer(), writeChoice(chorus{locale.English}, q.Choices[q.Answer()])))
			}
			for place, g := range p.guesses {
				if g.right {
					got = append(got, fmt.Sprintf("%d:%d=%s", page, place, g.label))
				}
			}
		}
		if strings.Join(got, " ") != want[i] {
			t.Errorf("lesson %d is %q, want %q", i, got, want[i])
		}
	}
}

func TestButtonsOutOfRangeStillShowAPage(t *testing.T) {
	for _, n := range []int64{-1, 0, 99} {
		if m := openLesson(locale.English, n, n).mark(n); m.Embeds[0].Description == "" {
			t.Errorf("nothing shown for %d", n)
		}
	}
}
