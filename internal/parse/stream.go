package parse

import (
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/abbot/abbot/solver/cups"
	"github.com/abbot/abbot/solver/monks"
)

// EachPuzzle visits the triples of r, however they fall on lines, up to an S of
// 0 or the end. It stops at the first error; one in the text names its line.
func EachPuzzle(r io.Reader, visit func(cups.Puzzle) error) error {
	var (
		in      = newLines(r)
		pending []int64 // numbers not yet in a puzzle
		line    int     // of the last of them
	)
	for in.nextBlock() {
		// Where nothing can go wrong, no line needs to be told from the next.
		if numbers, ok := in.appendPlainBlock(pending); ok && len(numbers)%3 == 0 && !slices.Contains(numbers, 0) {
			if _, err := visitTriples(numbers, visit); err != nil {
				return err
			}
			pending = numbers[:0]
			in.skipBlock()
		}
		for in.nextPiece() {
			numbers, err := appendCapacities(pending, in)
			if err != nil {
				return in.blame(err)
			}
			if len(numbers) > len(pending) {
				line = in.number
			}
			rest, err := visitTriples(numbers, visit)
			if err != nil || len(rest) > 0 && rest[0] == 0 {
				return err
			} else if len(rest) >= 3 {
				return in.blame(refuse(ZeroCapacity, spell(rest[:3])))
			}
			pending = append(numbers[:0], rest...)
		}
	}
	if in.blocks.Err() == nil && len(pending) > 0 {
		return atLine(line, wrongCount(spell(pending), len(pending), 3))
	}
	return in.blocks.Err()
}

// visitTriples stops at a triple that is incomplete or holds a 0.
func visitTriples(numbers []int64, visit func(cups.Puzzle) error) (rest []int64, err error) {
	for rest = numbers; err == nil && len(rest) >= 3 && min(rest[0], rest[1], rest[2]) > 0; rest = rest[3:] {
		err = visit(cups.Puzzle{S: rest[0], N: rest[1], M: rest[2]})
	}
	return rest, err
}

// appendCapacities reads the current piece. Only a line that starts a triple
// may have labels, and only whole triples may look like one grouped number.
func appendCapacities(pending []int64, in *lines) ([]int64, error) {
	if numbers, ok := in.appendPlain(pending); ok {
		return numbers, nil
	}
	text, whole := string(in.piece), in.first && in.final
	if whole && len(pending) == 0 {
		text = unlabel(text)
	}
	numbers, err := in.appendTyped(pending, text)
	if err == nil && whole && in.typed.last.looksGrouped() && (len(pending) > 0 || len(numbers)%3 != 0) {
		return nil, refuse(Grouped, in.typed.last.text)
	}
	return numbers, err
}

func spell(numbers []int64) string { return strings.Trim(fmt.Sprint(numbers), "[]") }

// EachBoard visits the board on each line of r that has numbers. It stops at
// the first error, and puts the line's number on it.
func EachBoard(r io.Reader, visit func(monks.Board) error) error {
	var steps []int64
	in := newLines(r)
	for in.nextPiece() || in.nextBlock() && in.nextPiece() {
		var plain bool
		var err error
		if steps, plain = in.appendPlain(steps); !plain {
			if steps, err = in.appendTyped(steps, string(in.piece)); err != nil {
				return in.blame(err)
			}
		}
		// Too many monks are refused without waiting for the end of their line.
		if len(steps) == 0 || !in.final && len(steps) <= monks.MaxMonks {
			continue
		}
		board, err := monks.New(steps...)
		if err == nil {
			err = visit(board)
		}
		if err != nil {
			return in.blame(err)
		}
		steps = steps[:0]
	}
	return in.blocks.Err()
}
