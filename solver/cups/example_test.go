package cups_test

import (
	"fmt"

	"github.com/abbot/abbot/solver/cups"
)

func ExamplePuzzle_Solve() {
	plan := cups.Puzzle{S: 4, N: 1, M: 3}.Solve()
	fmt.Println(plan.Pours, "pours")
	for i := range plan.Pours {
		fmt.Println(plan.Step(i).After)
	}
	// Output:
	// 3 pours
	// [1 0 3]
	// [1 1 2]
	// [2 0 2]
}

func ExamplePuzzle_Solve_impossible() {
	plan := cups.Puzzle{S: 6, N: 4, M: 2}.Solve()
	if plan.Reason == cups.NotMultiple {
		fmt.Println("half is no multiple of", plan.Unit)
	}
	// Output: half is no multiple of 2
}

func ExamplePlan_Step() {
	plan := cups.Puzzle{S: cups.MaxCapacity, N: cups.MaxCapacity - 1, M: 1}.Solve()
	fmt.Println(plan.Pours)
	fmt.Println(plan.Step(plan.Pours - 1).After)
	// Output:
	// 999999999999999999
	// [500000000000000000 500000000000000000 0]
}

func ExamplePuzzle_Search() {
	puzzle := cups.Puzzle{S: 8, N: 5, M: 3}
	steps, _ := puzzle.Search(cups.State{1, 5, 2})
	for _, step := range steps {
		fmt.Println("pour", step.Amount, "to leave", step.After)
	}
	// Output:
	// pour 1 to leave [1 4 3]
	// pour 3 to leave [4 4 0]
}

func ExamplePuzzle_Layers() {
	puzzle := cups.Puzzle{S: 4, N: 3, M: 1}
	for _, layer := range puzzle.Layers(puzzle.Start()) {
		fmt.Println(layer)
	}
	// Output:
	// [[4 0 0]]
	// [[1 3 0] [3 0 1]]
	// [[0 3 1] [1 2 1] [3 1 0]]
	// [[2 2 0] [2 1 1]]
}
