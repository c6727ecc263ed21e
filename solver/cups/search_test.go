package cups

import (
	"slices"
	"testing"
)

func eachPuzzleTo(limit int64, visit func(Puzzle)) {
	for s := int64(1); s <= limit; s++ {
		for n := int64(1); n <= s+1; n++ {
			for m := int64(1); m <= s+1; m++ {
				visit(Puzzle{s, n, m})
			}
		}
	}
}

func TestSearchAgreesWithSolve(t *testing.T) {
	eachPuzzleTo(30, func(p Puzzle) {
		steps, ok := p.Search(p.Start())
		if want := p.Solve().Pours; int64(len(steps)) != want || ok != (want > 0) {
			t.Fatalf("%v: got %v, %t, want %d pours", p, steps, ok, want)
		}
	})
}

// A way is shortest if it is one pour longer than the best way from a next state.
func TestSearchIsShortestFromEveryState(t *testing.T) {
	eachPuzzleTo(10, func(p Puzzle) {
		for n := range min(p.N, p.S) + 1 {
			for m := range min(p.M, p.S-n) + 1 {
				checkSearch(t, p, State{p.S - n - m, n, m})
			}
		}
	})
}

func checkSearch(t *testing.T, p Puzzle, from State) {
	want, solvable := 0, p.Halved(from)
	for _, next := range p.Steps(from) {
		if rest, ok := p.Search(next.After); ok && (!solvable || len(rest)+1 < want) {
			want, solvable = len(rest)+1, true
		}
	}
	steps, ok := p.Search(from)
	if ok != solvable || len(steps) != want {
		t.Fatalf("%v from %v: got %v, %t, want %d pours, %t", p, from, steps, ok, want, solvable)
	}
	layers, at := p.Layers(from), from
	for i, step := range steps {
		if !slices.Contains(p.Steps(at), step) || !slices.Contains(layers[i+1], step.After) {
			t.Fatalf("%v from %v: step %d of %v is no pour into its layer", p, from, i, steps)
		}
		at = step.After
	}
	if p.Halved(at) != ok || ok && len(layers) != len(steps)+1 {
		t.Fatalf("%v from %v: ends at %v, with layers %v", p, from, at, layers)
	}
}

func TestLayersOfAnImpossiblePuzzleHoldEachStateOnce(t *testing.T) {
	p := Puzzle{6, 4, 2}
	want := [][]State{{{6, 0, 0}}, {{2, 4, 0}, {4, 0, 2}}, {{0, 4, 2}, {2, 2, 2}, {4, 2, 0}}}
	if got := p.Layers(p.Start()); !slices.EqualFunc(got, want, slices.Equal) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestPourThatMovesNothing(t *testing.T) {
	for _, pour := range []Pour{{CupM, Bottle}, {Bottle, CupN}, {Bottle, Bottle}, {Bottle, 3}, {-1, CupM}} {
		if step, ok := (Puzzle{8, 5, 3}).Pour(State{3, 5, 0}, pour); ok {
			t.Errorf("%v gives %v", pour, step)
		}
	}
}
