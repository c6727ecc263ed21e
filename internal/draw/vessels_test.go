package draw

import (
	"image"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/abbot/abbot/solver/cups"
)

func firstSteps(p cups.Puzzle) (steps []cups.Step) {
	plan := p.Solve()
	for i := range min(plan.Pours, maxPours) {
		steps = append(steps, plan.Step(i))
	}
	return steps
}

func TestLiquidStandsToScale(t *testing.T) {
	for p, s := range map[cups.Puzzle]cups.State{
		{S: 8, N: 5, M: 3}:          {5, 2, 1},
		{S: 100, N: 70, M: 45}:      {55, 0, 45},
		{S: 10, N: 1e18, M: 3}:      {1, 7, 2},
		{S: 1e18, N: 7e17, M: 3e17}: {6e17, 4e17 - 1, 1},
	} {
		// The state with a full bottle gives the scale.
		sh := newShelf(p, width-2*margin, 200)
		height := func(s cups.State, v int) float64 {
			c, x := paintVessels(p, s, nil), margin+sh.middle(v)
			var wet []int
			for y := range c.Rect.Max.Y {
				if row := image.Rect(x-10, y, x+10, y+1); c.count(cola, row)+c.count(saffron, row) > 0 {
					wet = append(wet, y)
				}
			}
			if len(wet) == 0 {
				return 0
			}
			return float64(wet[len(wet)-1] - wet[0] + 1)
		}
		full := height(p.Start(), 0)
		if full < 100 {
			t.Errorf("%v: the bottle is only %v pixels high", p, full)
		}
		for v, amount := range s {
			got, want := height(s, v), full*float64(amount)/float64(p.S)
			if math.Abs(got-want) > 2 || (got == 0) != (amount == 0) {
				t.Errorf("%v: %d stands %v pixels high, want %.1f", p, amount, got, want)
			}
		}
	}
}

func TestPoursShowEachStateAndMarkOnlyTheGoal(t *testing.T) {
	p := cups.Puzzle{S: 4, N: 1, M: 3}
	steps := []cups.Step{
		{Pour: cups.Pour{From: cups.Bottle, To: cups.CupM}, After: cups.State{1, 0, 3}},
		{Pour: cups.Pour{From: cups.CupM, To: cups.CupN}, After: cups.State{1, 1, 2}},
		{Pour: cups.Pour{From: cups.CupN, To: cups.Bottle}, After: cups.State{2, 0, 2}},
	}
	c := paintPours(p, p.Start(), 1, steps)
	got := slices.DeleteFunc(c.texts()[1:], func(text string) bool { return text[0] > '9' })
	want := []string{"0", "4", "0", "0", "1", "1", "0", "3", "2", "1", "1", "2", "3", "2", "0", "2"}
	if !slices.Equal(got, want) {
		t.Errorf("numbers = %v, want %v", got, want)
	}
	last := image.Rectangle{c.Rect.Max.Div(2), c.Rect.Max}
	if stars := c.count(gold, c.Rect); stars == 0 || c.count(gold, last) != stars {
		t.Error("the star is not on the last state alone")
	}
}

func TestEveryPuzzleIsTidy(t *testing.T) {
	r := rand.New(rand.NewPCG(7, 8))
	size := func() int64 { return 1 + r.Int64N(int64(math.Pow10([]int{1, 1, 2, 3, 4, 5, 9, 18}[r.IntN(8)]))) }
	for range 100 {
		p := cups.Puzzle{S: size(), N: size(), M: size()}
		var steps []cups.Step
		for s := p.Start(); len(steps) < maxPours; s = steps[len(steps)-1].After {
			next := p.Steps(s)
			steps = append(steps, next[r.IntN(len(next))])
		}
		steps = steps[:1+r.IntN(maxPours)]
		last := steps[len(steps)-1]
		for _, c := range []*canvas{paintPours(p, p.Start(), size(), steps), paintVessels(p, last.After, &last.Pour)} {
			checkTidy(t, c, p)
			canvases.Put(c)
		}
	}
}

func BenchmarkPours(b *testing.B) {
	p := cups.Puzzle{S: 8, N: 5, M: 3}
	steps := firstSteps(p)
	benchmarkPicture(b, func() *canvas { return paintPours(p, p.Start(), 1, steps) })
}

func BenchmarkVessels(b *testing.B) {
	p := cups.Puzzle{S: 8, N: 5, M: 3}
	step := firstSteps(p)[1]
	benchmarkPicture(b, func() *canvas { return paintVessels(p, step.After, &step.Pour) })
}
