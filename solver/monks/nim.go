package monks

// Pair is the steps of two neighbouring monks and the number of free steps between them.
type Pair struct{ Lower, Upper, Gap int64 }

// Pairs pairs the monks from the bottom; an odd one out is in no pair. On a
// board with a top, an odd one out is paired with an unseen monk at top + 1.
func (b Board) Pairs() []Pair {
	pairs := make([]Pair, len(b.steps)/2)
	for i := range pairs {
		lower, upper := b.steps[2*i], b.steps[2*i+1]
		pairs[i] = Pair{Lower: lower, Upper: upper, Gap: upper - lower - 1}
	}
	return pairs
}

// XOR is the exclusive or of the pairs' gaps.
func (b Board) XOR() int64 {
	var xor int64
	for i := 0; i < len(b.steps)-1; i += 2 { // in this form, indexing needs no check
		xor ^= b.steps[i+1] - b.steps[i] - 1
	}
	return xor
}

// Winning reports whether the player to move wins against any defence.
func (b Board) Winning() bool { return b.XOR() != 0 }

// WinningMoves lists every move that leaves a lost board, lowest monk first.
// Its time depends on the number of monks alone, not on the height of the stairs.
func (b Board) WinningMoves() []Move {
	xor := b.XOR()
	if xor == 0 {
		return nil
	}
	moves := make([]Move, 64) // on the stack
	if pairs := len(b.steps) / 2; pairs > len(moves) {
		moves = make([]Move, pairs)
	}
	// Each pair offers one move at most. It is written before it is judged, so
	// that the loop compiles without branches that a processor would mispredict.
	found := 0
	for i, last := 0, len(b.steps)-1; i < last; i += 2 {
		lower, upper, ceiling := b.steps[i], b.steps[i+1], b.steps[min(i+2, last)]
		gap := (upper - lower - 1) ^ xor // as it must become
		from, to := upper, lower+1+gap
		var legal int
		if to < ceiling { // always so when the gap narrows
			legal = 1
		}
		if narrowed := upper - 1 - gap; to < upper {
			from, to = lower, narrowed
		}
		moves[found] = Move{from, to}
		found += legal
	}
	return append([]Move(nil), moves[:found]...)
}
