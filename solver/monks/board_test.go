package monks

import (
	"errors"
	"slices"
	"strings"
	"testing"
)

func mustBoard(t *testing.T, top int64, steps ...int64) Board {
	t.Helper()
	b, err := New(steps...)
	if err == nil && top != noTop {
		b, err = b.WithTop(top)
	}
	if err != nil {
		t.Fatal(err)
	}
	return b
}

func TestBadBoards(t *testing.T) {
	errOf := func(_ Board, err error) error { return err }
	for _, c := range []struct {
		err  error
		want BoardError
		says string
	}{
		{errOf(New()), BoardError{NoMonks, 0}, "no monks"},
		{errOf(Board{}.WithTop(3)), BoardError{NoMonks, 0}, "no monks"},
		{errOf(New(make([]int64, MaxMonks+1)...)), BoardError{TooManyMonks, 0}, "at most 1000000"},
		{errOf(New(4, -1)), BoardError{StepOutOfRange, -1}, "no step -1"},
		{errOf(New(MaxStep + 1)), BoardError{StepOutOfRange, MaxStep + 1}, "0 to 10^18"},
		{errOf(New(5, 1, 5)), BoardError{SharedStep, 5}, "two monks stand on step 5"},
		{errOf(mustBoard(t, noTop, 1, 9).WithTop(8)), BoardError{TopTooLow, 9}, "9 or more"},
		{errOf(mustBoard(t, noTop, 1).WithTop(MaxStep + 1)), BoardError{StepOutOfRange, MaxStep + 1}, "0 to 10^18"},
	} {
		var got *BoardError
		if !errors.As(c.err, &got) || *got != c.want || !strings.Contains(got.Error(), c.says) {
			t.Errorf("got %v, want %+v saying %q", c.err, c.want, c.says)
		}
	}
}

func TestIllegalMovesNameTheirRule(t *testing.T) {
	for _, c := range []struct {
		top  int64
		want MoveError
		says string
	}{
		{noTop, MoveError{NoMonkThere, Move{2, 3}, 0}, "no monk stands on step 2"},
		{12, MoveError{NoMonkThere, Move{13, 14}, 0}, "no monk stands on step 13"},
		{noTop, MoveError{NotUpward, Move{5, 5}, 0}, "above 5"},
		{noTop, MoveError{NotUpward, Move{5, 2}, 0}, "above 5"},
		{noTop, MoveError{HighestStays, Move{9, 10}, 0}, "step 9, never moves"},
		{noTop, MoveError{Blocked, Move{1, 5}, 5}, "step 5 is in the way"},
		{12, MoveError{Blocked, Move{5, 20}, 9}, "step 9 is in the way"},
		{12, MoveError{PastTop, Move{9, 13}, 12}, "end at step 12"},
	} {
		_, err := mustBoard(t, c.top, 1, 5, 9).Play(c.want.Move)
		var got *MoveError
		if !errors.As(err, &got) || *got != c.want || !strings.Contains(got.Error(), c.says) {
			t.Errorf("got %v, want %+v saying %q", err, c.want, c.says)
		}
	}
}

func TestBoardIsAValue(t *testing.T) {
	given := []int64{9, 1, 5}
	b := mustBoard(t, 12, given...)
	if !slices.Equal(given, []int64{9, 1, 5}) {
		t.Errorf("New reordered its argument: %v", given)
	}
	given[0], b.Steps()[0] = 0, 0
	_, playErr := b.Play(Move{1, 2})
	lowered, topErr := b.WithTop(10)
	if err := errors.Join(playErr, topErr); err != nil {
		t.Fatal(err)
	}
	for want, b := range map[int64]Board{12: b, 10: lowered} {
		if top, ok := b.Top(); !ok || top != want || b.Len() != 3 || !slices.Equal(b.Steps(), []int64{1, 5, 9}) {
			t.Errorf("got %v with top %d, want 1 5 9 with top %d", b.Steps(), top, want)
		}
	}
}

func TestZeroBoardHasNoMoves(t *testing.T) {
	var b Board
	if _, err := b.Play(Move{0, 1}); err == nil || b.MoveCount() != 0 || b.Winning() || len(slices.Collect(b.Moves())) > 0 {
		t.Error("the zero board has a move")
	}
}

func TestTallestStairs(t *testing.T) {
	b := mustBoard(t, MaxStep, 0)
	if got, want := b.Pairs(), []Pair{{0, MaxStep + 1, MaxStep}}; !slices.Equal(got, want) || b.MoveCount() != MaxStep {
		t.Errorf("got pairs %v and %d moves", got, b.MoveCount())
	}
	if got := b.WinningMoves(); !slices.Equal(got, []Move{{0, MaxStep}}) {
		t.Errorf("got %v", got)
	}
	for move := range b.Moves() {
		if move != (Move{0, 1}) {
			t.Errorf("the first move is %v", move)
		}
		break
	}
}
