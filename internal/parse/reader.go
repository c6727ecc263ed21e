package parse

import (
	"bufio"
	"bytes"
	"errors"
	"io"

	"golang.org/x/text/encoding/unicode"
)

// NewReader returns the text of r as UTF-8. It drops a byte order mark, and
// decodes UTF-16 with or without one. It reads nothing until it is read.
func NewReader(r io.Reader) io.Reader { return &decoder{source: r} }

type decoder struct {
	source, text io.Reader
}

func (d *decoder) Read(p []byte) (int, error) {
	if d.text == nil {
		text, err := decode(d.source)
		if err != nil {
			return 0, err
		}
		d.text = text
	}
	return d.text.Read(p)
}

// decode picks the encoding from the first bytes to arrive. It waits for no
// more than the shortest line holds, so that a typist is answered at once.
func decode(source io.Reader) (io.Reader, error) {
	const utf8Mark = "\ufeff"
	r := bufio.NewReader(source)
	head, err := r.Peek(2)
	if string(head) == utf8Mark[:2] {
		if head, err = r.Peek(3); string(head) == utf8Mark {
			_, err = r.Discard(3)
			return r, err
		}
	}
	if errors.Is(err, io.EOF) {
		return bytes.NewReader(head), nil
	} else if err != nil {
		return nil, err
	}
	head, _ = r.Peek(r.Buffered())
	if order, ok := utf16Order(head); ok {
		return unicode.UTF16(order, unicode.UseBOM).NewDecoder().Reader(r), nil
	}
	return r, nil
}

// utf16Order recognises UTF-16 by its mark, or by its high bytes: 0x00 for
// ASCII and 0xFF for full-width forms, neither of which is in UTF-8 text.
func utf16Order(head []byte) (order unicode.Endianness, ok bool) {
	if mark := string(head[:2]); mark == "\xff\xfe" || mark == "\xfe\xff" {
		return unicode.BigEndian, true // the decoder obeys the mark
	}
	var high [2]int // at even and at odd offsets
	for i, b := range head {
		if b == 0x00 || b == 0xff {
			high[i%2]++
		}
	}
	if high[1] > high[0] {
		return unicode.LittleEndian, 4*high[1] >= len(head)
	}
	return unicode.BigEndian, 4*high[0] >= len(head)
}
