// Package check finds the smallest case that a student's program gets wrong,
// and the known mistake behind it.
package check

import (
	"cmp"
	"fmt"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"

	"github.com/abbot/abbot/solver/cups"
	"github.com/abbot/abbot/solver/monks"
)

// Puzzle is one of the two contest problems.
type Puzzle string

// The puzzles, named as on the command line.
const (
	Cups  Puzzle = "cups"
	Monks Puzzle = "monks"
)

// Loops that run a program once for each line of monks.txt, and print the
// separator on a line of its own after each run.
const (
	separator      = "==="
	ShellLoop      = `while read -r b; do echo "$b" | ./a.out; echo; echo '==='; done < monks.txt`
	PowerShellLoop = `Get-Content monks.txt | ForEach-Object { $_ | .\a.exe; '===' }`
)

// testCase is S, N and M, or a sorted board, with the judge's answer.
type testCase struct {
	numbers []int64
	want    string
}

func (c testCase) input() string { return strings.Trim(fmt.Sprint(c.numbers), "[]") }

func (c testCase) cups() cups.Puzzle {
	return cups.Puzzle{S: c.numbers[0], N: c.numbers[1], M: c.numbers[2]}
}

// Input is the file to run a program on: every case, a line each, smallest first.
func (p Puzzle) Input() string { return p.input(p.cases()) }

func (p Puzzle) input(cases []testCase) string {
	var text strings.Builder
	for _, c := range cases {
		text.WriteString(c.input() + "\n")
	}
	if p == Cups {
		text.WriteString("0 0 0\n")
	}
	return text.String()
}

// cases are the same at every call, so that an output can be judged long after
// its input was handed out.
func (p Puzzle) cases() []testCase {
	rng := rand.New(rand.NewPCG(1495, 1))
	if p == Cups {
		return cupsCases(rng)
	}
	return monksCases(rng)
}

func cupsCases(rng *rand.Rand) (cases []testCase) {
	pairs := [][2]int64{{99, 1}, {1, 99}, {50, 50}, {51, 49}, {98, 2}, {96, 4}, {98, 1}, {49, 50}, {64, 32}}
	for s := int64(2); s <= 100; s++ {
		for n := int64(1); n < s; n++ {
			pair := [2]int64{n, s - n}
			if s <= 16 || s%2 == 0 && rng.IntN(20) == 0 && !slices.Contains(pairs, pair) {
				pairs = append(pairs, pair)
			}
			if s == 2 || s == 4 { // asked twice, to show up a table that is not cleared
				pairs = append(pairs, pair)
			}
		}
	}
	for _, pair := range pairs {
		c := testCase{numbers: []int64{pair[0] + pair[1], pair[0], pair[1]}, want: "NO"}
		if pours := c.cups().Solve().Pours; pours > 0 {
			c.want = strconv.FormatInt(pours, 10)
		}
		cases = append(cases, c)
	}
	slices.SortFunc(cases, func(a, b testCase) int { return slices.Compare(a.numbers, b.numbers) })
	return cases
}

func monksCases(rng *rand.Rand) (cases []testCase) {
	boards := [][]int64{
		{1, 2}, {1, 3}, {1, 999}, {998, 999}, {1, 2, 3}, {1, 2, 4}, {1, 3, 4}, {1, 5, 9}, {1, 2, 999},
		{1, 2, 4, 6}, {1, 3, 5, 7}, {1, 2, 3, 5}, {1, 4, 8, 10}, {1, 5, 8, 10}, {1, 2, 485, 999}, {1, 5, 8, 10, 14},
	}
	sizes := []struct{ monks, steps, boards int }{
		{3, 9, 4}, {4, 12, 12}, {5, 14, 12}, {6, 20, 10}, {7, 30, 8}, {12, 200, 4}, {33, 999, 2}, {98, 999, 2}, {99, 999, 2},
	}
	for _, size := range sizes {
		for i := 0; i < size.boards; {
			var steps []int64
			for _, step := range rng.Perm(size.steps)[:size.monks] {
				steps = append(steps, int64(step+1))
			}
			slices.Sort(steps)
			// Random boards are seldom lost, so every fourth is made to be.
			if (i%4 == 1) == (len(winningMoves(steps)) == 0) {
				boards = append(boards, steps)
				i++
			}
		}
	}
	slices.SortFunc(boards, func(a, b []int64) int {
		return cmp.Or(cmp.Compare(len(a), len(b)), cmp.Compare(a[len(a)-1], b[len(b)-1]), slices.Compare(a, b))
	})
	for _, steps := range slices.CompactFunc(boards, slices.Equal) {
		cases = append(cases, testCase{steps, append(winningMoves(steps), "-1")[0]})
	}
	return cases
}

func winningMoves(steps []int64) (lines []string) {
	board, err := monks.New(steps...)
	if err != nil {
		panic(err) // the boards are our own
	}
	for _, m := range board.WinningMoves() {
		lines = append(lines, fmt.Sprint(m.From, m.To))
	}
	return lines
}
