package check

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/abbot/abbot/solver/cups"
)

// Mistake is a fault that students' programs often have.
type Mistake string

// The mistakes with cups, then those with monks.
const (
	OddBottle  Mistake = "odd-bottle"  // gives a count for an odd S
	OneHalf    Mistake = "one-half"    // stops when one vessel holds half
	StaleTable Mistake = "stale-table" // does not clear its table between cases

	EveryMove      Mistake = "every-move"      // prints every winning move
	MissedWidening Mistake = "missed-widening" // tries only the lower monk of each pair
	MovedHighest   Mistake = "moved-highest"   // lets the highest monk move
	PairedFromTop  Mistake = "paired-from-top" // pairs the monks from the top
	LaterMove      Mistake = "later-move"      // prints a winning move, but not the first
)

// outcome holds an answer for each case.
type outcome struct {
	cases   []testCase
	answers []string
}

// matches reports whether model gives every answer, the right ones included.
func (o outcome) matches(model func(testCase) string) bool {
	return slices.EqualFunc(o.cases, o.answers, func(c testCase, got string) bool { return model(c) == got })
}

func (o outcome) everyFailure(fits func(c testCase, got string) bool) bool {
	return slices.EqualFunc(o.cases, o.answers, func(c testCase, got string) bool { return got == c.want || fits(c, got) })
}

func diagnose(p Puzzle, o outcome) []Mistake {
	if p == Cups {
		return diagnoseCups(o)
	}
	return diagnoseMonks(o)
}

func diagnoseCups(o outcome) []Mistake {
	if o.everyFailure(func(c testCase, got string) bool { return c.cups().S%2 == 1 && count(got) >= 0 }) {
		return []Mistake{OddBottle}
	}
	// Which states a stale table hides depends on how it is laid out and filled.
	// Any such table changes its answer to a repeated case, and only loses ways.
	if o.changesItsMind() && o.everyFailure(func(c testCase, got string) bool {
		return c.want != "NO" && (got == "NO" || count(got) > count(c.want))
	}) {
		return []Mistake{StaleTable}
	}
	if o.matches(func(c testCase) string { return stopAtOneHalf(c.cups(), true) }) {
		return []Mistake{OneHalf}
	}
	if o.matches(func(c testCase) string { return stopAtOneHalf(c.cups(), false) }) {
		return []Mistake{OneHalf, OddBottle}
	}
	return nil
}

// count reads a number of pours, or gives -1.
func count(answer string) int {
	if n, err := strconv.Atoi(answer); err == nil {
		return n
	}
	return -1
}

func (o outcome) changesItsMind() bool {
	for i, c := range o.cases[1:] {
		if slices.Equal(c.numbers, o.cases[i].numbers) && o.answers[i] != o.answers[i+1] {
			return true
		}
	}
	return false
}

func stopAtOneHalf(p cups.Puzzle, refuseOdd bool) string {
	if refuseOdd && p.S%2 == 1 {
		return "NO"
	}
	for pours, layer := range p.Layers(p.Start()) {
		if slices.ContainsFunc(layer, func(s cups.State) bool { return slices.Contains(s[:], p.S/2) }) {
			return strconv.Itoa(pours)
		}
	}
	return "NO"
}

// monksProgram models a program that tries every move, with some mistakes in it.
type monksProgram struct {
	mistakes []Mistake
	ground   []int64 // a step that the lowest monk is paired with, if any
	ceiling  []int64 // a step that the highest monk is paired with, if any
	hopeful  bool    // looks for a move even when the XOR is 0
}

// monksPrograms lists the common forms of each mistake, alone and then with every move printed.
func monksPrograms() []monksProgram {
	programs := []monksProgram{
		{},
		{mistakes: []Mistake{MissedWidening}},
		{mistakes: []Mistake{MovedHighest}},
		{mistakes: []Mistake{MovedHighest}, ceiling: []int64{1000}},
		{mistakes: []Mistake{MovedHighest}, ceiling: []int64{1001}},
	}
	for _, mistakes := range [][]Mistake{{PairedFromTop}, {PairedFromTop, MissedWidening}} {
		for _, ground := range [][]int64{nil, {0}, {-1}} {
			programs = append(programs, monksProgram{mistakes, ground, nil, false}, monksProgram{mistakes, ground, nil, true})
		}
	}
	for _, p := range slices.Clone(programs) {
		p.mistakes = append([]Mistake{EveryMove}, p.mistakes...)
		programs = append(programs, p)
	}
	return programs
}

func diagnoseMonks(o outcome) []Mistake {
	for _, program := range monksPrograms() {
		if o.matches(program.answer) {
			return program.mistakes
		}
	}
	if o.everyFailure(func(c testCase, got string) bool {
		return strings.HasPrefix(got, fmt.Sprint(slices.Max(c.numbers), " "))
	}) {
		return []Mistake{MovedHighest}
	}
	if o.everyFailure(func(c testCase, got string) bool { return slices.Contains(winningMoves(c.numbers), got) }) {
		return []Mistake{LaterMove}
	}
	return nil
}

func (p monksProgram) makes(m Mistake) bool { return slices.Contains(p.mistakes, m) }

func (p monksProgram) answer(c testCase) string {
	steps := slices.Concat(p.ground, c.numbers, p.ceiling)
	first, movers := 0, len(c.numbers)-1
	if p.makes(PairedFromTop) {
		first = len(steps) % 2
	}
	if p.makes(MovedHighest) {
		movers++
	}
	xor := func() (x int64) {
		for i := first; i+1 < len(steps); i += 2 {
			x ^= steps[i+1] - steps[i] - 1
		}
		return x
	}
	if xor() == 0 && !p.hopeful {
		return "-1"
	}
	var moves []string
	for i := len(p.ground); i < len(p.ground)+movers; i++ {
		if p.makes(MissedWidening) && i%2 != first {
			continue
		}
		from, limit := steps[i], steps[i]+1024 // no XOR here asks for a longer climb
		if i+1 < len(steps) {
			limit = steps[i+1]
		}
		for steps[i]++; steps[i] < limit; steps[i]++ {
			if xor() == 0 {
				moves = append(moves, fmt.Sprint(from, steps[i]))
			}
		}
		steps[i] = from
	}
	if len(moves) == 0 || !p.makes(EveryMove) {
		return append(moves, "-1")[0]
	}
	return strings.Join(moves, "\n")
}
