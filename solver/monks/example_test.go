package monks_test

import (
	"fmt"
	"log"

	"github.com/abbot/abbot/solver/monks"
)

func ExampleBoard_WinningMoves() {
	board, err := monks.New(1, 5, 8, 10, 14)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(board.Pairs(), board.XOR())
	fmt.Println(board.WinningMoves())
	// Output:
	// [{1 5 3} {8 10 1}] 2
	// [{1 3} {10 12}]
}

func ExampleBoard_Play() {
	board, err := monks.New(1, 4, 8, 10)
	if err != nil {
		log.Fatal(err)
	}
	for _, move := range []monks.Move{{From: 1, To: 2}, {From: 10, To: 11}} {
		if after, err := board.Play(move); err != nil {
			fmt.Println(err)
		} else {
			fmt.Println(after.Steps(), after.Winning())
		}
	}
	// Output:
	// [2 4 8 10] false
	// the highest monk, on step 10, never moves: choose another
}

func ExampleBoard_WithTop() {
	board, err := monks.New(1, 4, 8, 10)
	if err == nil {
		board, err = board.WithTop(12)
	}
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(board.WinningMoves())
	// Output: [{1 2} {10 11}]
}
