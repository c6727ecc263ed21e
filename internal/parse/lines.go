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

// lineFeeds turns CRLF and CR into LF, without waiting to see what follows a CR.
type lineFeeds struct {
	source  io.Reader
	afterCR bool
	failed  bool // the source broke off, so an unfinished line may lack digits
}

func (r *lineFeeds) Read(p []byte) (int, error) {
	n, err := r.source.Read(p)
	r.failed = err != nil && !errors.Is(err, io.EOF)
	if !r.afterCR && bytes.IndexByte(p[:n], '\r') < 0 {
		return n, err
	}
	kept := p[:0]
	for _, b := range p[:n] {
		if b == '\r' {
			kept = append(kept, '\n')
		} else if b != '\n' || !r.afterCR {
			kept = append(kept, b)
		}
		r.afterCR = b == '\r'
	}
	return len(kept), err
}

// lines scans a stream by lines, or by pieces of a long one that end where a word ends.
type lines struct {
	*bufio.Scanner
	text         lineFeeds
	number       int  // of the current line, from 1
	first, final bool // the current piece starts, and ends, its line
	typed        list
}

func newLines(r io.Reader) *lines {
	l := &lines{text: lineFeeds{source: NewReader(r)}, final: true}
	l.Scanner = bufio.NewScanner(&l.text)
	l.Buffer(make([]byte, pieceSize), pieceSize)
	l.Split(l.split)
	return l
}

func (l *lines) split(data []byte, atEOF bool) (advance int, piece []byte, err error) {
	switch end := bytes.IndexByte(data, '\n'); {
	case end >= 0:
		l.begin(true)
		return end + 1, data[:end], nil
	case atEOF && !l.text.failed && len(data) > 0:
		l.begin(true)
		return len(data), data, nil
	case len(data) < pieceSize:
		return 0, nil, nil
	}
	l.begin(false)
	piece = bytes.TrimRightFunc(data[:max(0, bytes.LastIndexFunc(data, isSeparator))], isFiller)
	if len(piece) == 0 {
		return 0, nil, l.blame(errNoBreak)
	}
	return len(piece), piece, nil
}

// begin notes that a new piece is current.
func (l *lines) begin(final bool) {
	if l.first = l.final; l.first {
		l.number++
	}
	l.final = final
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
