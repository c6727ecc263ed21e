package parse

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"io"
)

// pieceSize is the most text held at once. A longer line comes in pieces.
const pieceSize = 64 << 10

var errNoBreak = errors.New("64 KiB of text holds no complete number: write plain digits, with spaces between numbers")

// lines cuts a stream at LF, CRLF or CR, without waiting to see what follows a CR.
type lines struct {
	*bufio.Scanner
	source       io.Reader
	failed       bool // the source broke off, so an unfinished line may lack digits
	number       int  // of the current line, from 1
	first, final bool // the current piece starts, and ends, its line
	afterCR      bool
	typed        list
}

func newLines(r io.Reader) *lines {
	l := &lines{source: NewReader(r), final: true}
	l.Scanner = bufio.NewScanner(l)
	l.Buffer(make([]byte, pieceSize), pieceSize)
	l.Split(l.split)
	return l
}

// Read feeds the scanner, which itself takes any error for the end of the input.
func (l *lines) Read(p []byte) (int, error) {
	n, err := l.source.Read(p)
	l.failed = err != nil && !errors.Is(err, io.EOF)
	return n, err
}

func (l *lines) split(data []byte, atEOF bool) (advance int, piece []byte, err error) {
	start := 0
	if l.afterCR && len(data) > 0 && data[0] == '\n' {
		start = 1
	}
	end := start
	for end < len(data) && data[end] != '\n' && data[end] != '\r' {
		end++
	}
	switch {
	case end < len(data):
		l.begin(true, data[end] == '\r')
		return end + 1, data[start:end], nil
	case atEOF && !l.failed && end > start:
		l.begin(true, false)
		return end, data[start:], nil
	case len(data) < pieceSize:
		return 0, nil, nil
	}
	l.begin(false, false)
	end = len(bytes.TrimRightFunc(data[:max(0, bytes.LastIndexFunc(data, isSeparator))], isFiller))
	if end <= start {
		return 0, nil, l.blame(errNoBreak)
	}
	return end, data[start:end], nil
}

// begin notes that a new piece is current.
func (l *lines) begin(final, afterCR bool) {
	if l.first = l.final; l.first {
		l.number++
	}
	l.final, l.afterCR = final, afterCR
}

// appendPlain is the fast path, for a line that came whole.
func (l *lines) appendPlain(numbers []int64) ([]int64, bool) {
	if !l.first || !l.final {
		return numbers, false
	}
	return appendPlain(numbers, l.Bytes())
}

// appendTyped appends the numbers of text, which stands for the current piece.
func (l *lines) appendTyped(numbers []int64, text string) ([]int64, error) {
	if l.first {
		l.typed = list{}
	}
	return l.typed.read(numbers, text, l.final)
}

func (l *lines) blame(err error) error { return atLine(l.number, err) }

func atLine(number int, err error) error { return fmt.Errorf("line %d: %w", number, err) }
