package parse

import (
	"strings"
	"unicode/utf8"
)

// appendPlain is the fast path: it appends the numbers of a text made only of
// ASCII spaces and of short numbers with no leading zero. For any other text
// it returns numbers as they were, and false.
func appendPlain[T string | []byte](numbers []int64, text T) ([]int64, bool) {
	before := len(numbers)
	for i := 0; i < len(text); i++ {
		if text[i] == ' ' || text[i] == '\t' {
			continue
		}
		start, value := i, int64(0)
		for ; i < len(text) && text[i]-'0' <= 9; i++ {
			value = value*10 + int64(text[i]-'0')
		}
		if i < len(text) && text[i] != ' ' && text[i] != '\t' || i-start >= maxDigits || i-start > 1 && text[start] == '0' {
			return numbers[:before], false
		}
		numbers = append(numbers, value)
	}
	return numbers, true
}

// A run is numbers joined by marks that also group digits, such as 1,100,200.
type run struct {
	start, end int  // its place in the text
	count      int  // of numbers
	thousands  bool // its digits fall as those of one grouped number would
	zeroLed    bool // a later number has a leading zero, as only a group would
}

func (r run) looksGrouped() bool { return r.count > 1 && r.thousands }

// isGroupMark reports whether the text between two numbers is a comma, or a
// non-breaking or thin space, and nothing more.
func isGroupMark(between string) bool {
	switch between {
	case ",", "，", "\u00a0", "\u2009", "\u202f":
		return true
	}
	return false
}

// appendTyped appends the numbers of any text. It also reports whether the
// whole text could be one grouped number, which only its caller can settle.
func appendTyped(numbers []int64, text string) (_ []int64, grouped bool, _ error) {
	var (
		last   run
		runs   int
		padded bool // the first number has a leading zero, so others may
	)
	text = trimFullStop(text)
	for at := 0; ; {
		start, end := nextWord(text, at)
		joined := runs > 0 && start < end && isGroupMark(text[at:start])
		if !joined && (last.zeroLed || last.looksGrouped() && (runs > 1 || start < end)) {
			return nil, false, refuse(Grouped, text[last.start:last.end])
		}
		if start == end {
			return numbers, last.looksGrouped(), nil
		}
		value, digits, err := readWord(text[start:end])
		if err != nil {
			return nil, false, err
		}
		zeroLed := len(digits) > 1 && digits[0] == '0'
		if runs == 0 {
			padded = zeroLed
		}
		zeroLed = zeroLed && !padded
		// A plain space groups digits too, but only a leading zero gives that away.
		if joined || zeroLed && len(digits) >= 3 && text[at:start] == " " {
			last.end = end
			last.count++
			last.thousands = last.thousands && len(digits) == 3
			last.zeroLed = last.zeroLed || zeroLed
		} else {
			last = run{start: start, end: end, count: 1, thousands: len(digits) <= 3 && digits[0] != '0'}
			runs++
		}
		numbers = append(numbers, value)
		at = end
	}
}

// nextWord finds the first word from offset at, without its padding. When none
// is left, start equals end.
func nextWord(text string, at int) (start, end int) {
	rest := strings.TrimLeftFunc(text[at:], func(r rune) bool { return isSeparator(r) || isPadding(r) })
	start = len(text) - len(rest)
	if i := strings.IndexFunc(rest, isSeparator); i >= 0 {
		rest = rest[:i]
	}
	return start, start + len(strings.TrimRightFunc(rest, isPadding))
}

// trimFullStop drops one full stop from the end of a text.
func trimFullStop(text string) string {
	text = strings.TrimSpace(text)
	if r, size := utf8.DecodeLastRuneInString(text); fold(r) == '.' {
		return text[:len(text)-size]
	}
	return text
}
