package monks

import (
	"fmt"
	"math/rand/v2"
	"os"
	"slices"
	"strings"
	"testing"
)

const noTop = -1

func stepsOf(set int) (steps []int64) {
	for step := int64(0); set>>step != 0; step++ {
		if set>>step&1 == 1 {
			steps = append(steps, step)
		}
	}
	return steps
}

// Each board is a set of bits. A move makes the set a larger number, so going
// down from the largest plays out every game, with no theory of Nim.
func TestEveryBoardWithin14StepsAgreesWithPlay(t *testing.T) {
	const highest = 14
	for top := int64(noTop); top <= highest; top++ {
		sets := 2 << highest
		if top != noTop {
			sets = 2 << top
		}
		won := make([]bool, sets)
		for set := sets - 1; set > 0; set-- {
			steps := stepsOf(set)
			b, limit := mustBoard(t, top, steps...), max(top, steps[len(steps)-1])
			var legal, winning []Move
			for _, from := range steps {
				for to := from + 1; to <= limit && set>>to&1 == 0; to++ {
					move, next := Move{from, to}, set^1<<from^1<<to
					legal = append(legal, move)
					if !won[next] {
						winning = append(winning, move)
					}
					if after, err := b.Play(move); err != nil || !slices.Equal(after.Steps(), stepsOf(next)) || after.Winning() != won[next] {
						t.Fatalf("%v, top %d: %v gives %v, %v", steps, top, move, after, err)
					}
				}
			}
			won[set] = len(winning) > 0
			if got := slices.Collect(b.Moves()); !slices.Equal(got, legal) || b.MoveCount() != int64(len(legal)) {
				t.Fatalf("%v, top %d: %d moves %v, want %v", steps, top, b.MoveCount(), got, legal)
			}
			if got := b.WinningMoves(); !slices.Equal(got, winning) || b.Winning() != won[set] {
				t.Fatalf("%v, top %d: winning moves %v, want %v", steps, top, got, winning)
			}
		}
	}
}

func TestPlayAllowsOnlyTheListedMoves(t *testing.T) {
	for set := 1; set < 1<<7; set++ {
		for _, top := range []int64{noTop, 6, 8} {
			b := mustBoard(t, top, stepsOf(set)...)
			legal := slices.Collect(b.Moves())
			for from := int64(-1); from <= 10; from++ {
				for to := int64(-1); to <= 10; to++ {
					if _, err := b.Play(Move{from, to}); (err == nil) != slices.Contains(legal, Move{from, to}) {
						t.Fatalf("%v, top %d: %d to %d gives %v", b.Steps(), top, from, to, err)
					}
				}
			}
		}
	}
}

func TestCases(t *testing.T) {
	file, err := os.ReadFile("testdata/cases.tsv")
	if err != nil {
		t.Fatal(err)
	}
	for _, line := range strings.Split(strings.TrimSpace(string(file)), "\n")[1:] {
		columns := strings.Split(line, "\t")
		words := strings.Fields(columns[0])
		steps := make([]int64, len(words))
		for i, word := range words {
			if _, err := fmt.Sscan(word, &steps[i]); err != nil {
				t.Fatal(err)
			}
		}
		var got []string
		for _, move := range mustBoard(t, noTop, steps...).WinningMoves() {
			got = append(got, fmt.Sprint(move.From, move.To))
		}
		if got == nil {
			got = []string{"-1"}
		}
		if strings.Join(got, ", ") != columns[1] {
			t.Errorf("%s: got %q", line, got)
		}
	}
}

func TestWinningMovesOnHugeStairsLeaveLostBoards(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for i := range 500 {
		steps := make([]int64, 2+random.IntN(200))
		for j := range steps {
			steps[j] = random.Int64N(MaxStep + 1)
		}
		b := mustBoard(t, []int64{noTop, MaxStep}[i%2], steps...)
		moves := b.WinningMoves()
		if b.Winning() != (len(moves) > 0) {
			t.Fatalf("%v: winning is %t, with moves %v", steps, b.Winning(), moves)
		}
		for _, move := range moves {
			if after, err := b.Play(move); err != nil || after.Winning() {
				t.Fatalf("%v: %v does not win: %v", steps, move, err)
			}
		}
	}
}
