// Package parse reads numbers, puzzles, boards and moves as people type them.
// Where a text has two readings it returns an error rather than guess.
package parse

import (
	"regexp"
	"strings"

	"github.com/abbot/abbot/solver/cups"
	"github.com/abbot/abbot/solver/monks"
)

// Numbers reads one or more whole numbers, each from 0 to 10^18.
func Numbers(text string) ([]int64, error) {
	numbers, _, err := readNumbers(text)
	return numbers, err
}

func readNumbers(text string) (numbers []int64, grouped bool, err error) {
	numbers, plain := appendPlain(numbers, text)
	var typed list
	if !plain {
		numbers, err = typed.read(numbers, text, true)
	}
	if err == nil && len(numbers) == 0 {
		return nil, false, refuse(Empty, text)
	}
	return numbers, typed.last.looksGrouped(), err
}

// exactly reads want numbers.
func exactly(want int, text string) ([]int64, error) {
	numbers, grouped, err := readNumbers(text)
	switch {
	case err != nil:
		return nil, err
	case len(numbers) == want:
		return numbers, nil
	case grouped:
		return nil, refuse(Grouped, text)
	}
	return nil, wrongCount(text, len(numbers), want)
}

// Number reads exactly one number.
func Number(text string) (int64, error) {
	numbers, err := exactly(1, text)
	if err != nil {
		return 0, err
	}
	return numbers[0], nil
}

// Puzzle reads S, N and M from boxes of text, however they are spread over
// them; a box may be empty. Labelled, as in "S=8 N=5 M=3", they may come in any order.
func Puzzle(texts ...string) (cups.Puzzle, error) {
	text := strings.Join(texts, " ")
	numbers, err := exactly(3, unlabel(text))
	if err != nil {
		return cups.Puzzle{}, err
	}
	puzzle := cups.Puzzle{S: numbers[0], N: numbers[1], M: numbers[2]}
	if puzzle.Check() != nil {
		return cups.Puzzle{}, refuse(ZeroCapacity, text)
	}
	return puzzle, nil
}

var label = regexp.MustCompile(`\b[SNMsnm]\s*[=:＝：]`)

// unlabel returns the values of "M=3 S=8 N=5" in the order S, N, M. Unless
// each label comes once, before one word, it returns the text as it is.
func unlabel(text string) string {
	labels := label.FindAllStringIndex(text, 4)
	if len(labels) != 3 {
		return text
	}
	if start, end := nextWord(text[:labels[0][0]], 0); start < end {
		return text
	}
	var values [3]string
	labels = append(labels, []int{len(text)})
	for i := range values {
		value := text[labels[i][1]:labels[i+1][0]]
		start, end := nextWord(value, 0)
		nextStart, nextEnd := nextWord(value, end)
		place := strings.IndexByte("SNMsnm", text[labels[i][0]]) % 3
		if start == end || nextStart < nextEnd || values[place] != "" {
			return text
		}
		values[place] = value[start:end]
	}
	return strings.Join(values[:], " ")
}

// Board reads the monks' steps, in any order. Its errors are *Error or *monks.BoardError.
func Board(text string) (monks.Board, error) {
	steps, err := Numbers(text)
	if err != nil {
		return monks.Board{}, err
	}
	return monks.New(steps...)
}

var arrow = regexp.MustCompile(`[-－—=]*[>＞》]|[→⇒⟶➡]\x{fe0f}?`)

// Move reads two steps, with a separator or an arrow between them.
func Move(text string) (monks.Move, error) {
	steps, err := exactly(2, arrow.ReplaceAllString(text, " "))
	if err != nil {
		return monks.Move{}, err
	}
	return monks.Move{From: steps[0], To: steps[1]}, nil
}
