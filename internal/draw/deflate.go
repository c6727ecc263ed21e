package draw

import (
	"encoding/binary"
	"math/bits"
)

// This file packs a picture's rows as a zlib stream (RFC 1950 and 1951). Most pixels repeat the
// row above, so looking there first is much quicker than a general deflate: BenchmarkDeflate
// measures it. The stream is one block in the format's fixed codes, which need no second pass.

const (
	shortestMatch, longestMatch = 4, 258
	window                      = 32768 // how far back a match may lie
	endOfBlock                  = 256
	scatter                     = 0x9e3779b185ebca87 // a large odd multiplier, for hashing
)

// A code is bits in the order in which they are written, the first lowest.
type code struct{ bits, length uint32 }

func (c code) then(next code) code { return code{c.bits | next.bits<<c.length, c.length + next.length} }

func reversed(value, length uint32) code { return code{bits.Reverse32(value) >> (32 - length), length} }

// symbolCode is the fixed code of a byte, of the end, or from 257 on of a length.
func symbolCode(s uint32) code {
	switch {
	case s < 144:
		return reversed(0x30+s, 8)
	case s < 256:
		return reversed(0x190+s-144, 9)
	case s < 280:
		return reversed(s-256, 7)
	}
	return reversed(0xc0+s-280, 8)
}

// bucket splits n as deflate does: a symbol for its top few bits, and the rest as they are.
func bucket(n uint32, top int) (symbol uint32, rest code) {
	extra := uint32(max(0, bits.Len32(n)-top))
	return extra<<(top-1) + n>>extra, code{n & (1<<extra - 1), extra}
}

var literalCodes, lengthCodes = func() (literals [256]code, lengths [longestMatch + 1]code) {
	for b := range literals {
		literals[b] = symbolCode(uint32(b))
	}
	for n := 3; n < longestMatch; n++ {
		symbol, rest := bucket(uint32(n-3), 3)
		lengths[n] = symbolCode(257 + symbol).then(rest)
	}
	lengths[longestMatch] = symbolCode(285)
	return literals, lengths
}()

type bitWriter struct {
	written []byte
	waiting uint64
	length  uint32 // of waiting
}

func (w *bitWriter) write(c code) {
	w.waiting |= uint64(c.bits) << (w.length & 63)
	if w.length += c.length; w.length >= 32 {
		w.written = binary.LittleEndian.AppendUint32(w.written, uint32(w.waiting))
		w.waiting, w.length = w.waiting>>32, w.length-32
	}
}

// finish fills the last byte with zeros.
func (w *bitWriter) finish() []byte {
	return binary.LittleEndian.AppendUint32(w.written, uint32(w.waiting))[:len(w.written)+int(w.length+7)/8]
}

// appendDeflated appends the stream for rows that are each stride bytes long.
func appendDeflated(to, rows []byte, stride int) []byte {
	var lastSeen [1 << 12]int32                           // where each hash of five bytes was last met
	w, i := bitWriter{written: append(to, 0x78, 0x01)}, 0 // zlib's heading
	w.write(code{0b011, 3})                               // the last block, in fixed codes
	for i+8 <= len(rows) {
		next, from := binary.LittleEndian.Uint64(rows[i:]), i-stride
		if from < 0 || stride > window || binary.LittleEndian.Uint32(rows[from:]) != uint32(next) {
			hash := ((next << 24) * scatter) >> 52 // five bytes, mixed down to 12 bits
			from, lastSeen[hash] = int(lastSeen[hash]), int32(i)
			if i == 0 || i-from > window || binary.LittleEndian.Uint32(rows[from:]) != uint32(next) {
				w.write(literalCodes[byte(next)])
				i++
				continue
			}
		}
		symbol, rest := bucket(uint32(i-from-1), 2)
		distance := reversed(symbol, 5).then(rest)
		for n := commonLength(rows[i:], rows[from:]); n >= shortestMatch; n -= longestMatch {
			w.write(lengthCodes[min(n, longestMatch)].then(distance))
			i += min(n, longestMatch)
		}
	}
	for _, b := range rows[i:] {
		w.write(literalCodes[b])
	}
	w.write(symbolCode(endOfBlock))
	return binary.BigEndian.AppendUint32(w.finish(), checksum(rows))
}

// commonLength counts the bytes with which a and the longer b begin alike. It may miss the last seven of a.
func commonLength(a, b []byte) (n int) {
	b = b[:len(a)]
	for ; n < len(a)-7; n += 8 {
		if differ := binary.LittleEndian.Uint64(a[n:n+8]) ^ binary.LittleEndian.Uint64(b[n:n+8]); differ != 0 {
			return n + bits.TrailingZeros64(differ)/8
		}
	}
	return n
}

// checksum is Adler-32, for up to 300 MB, in half the time of hash/adler32. It takes 32 bytes at
// a time, which weigh 32, 31 … 1 in the sum of sums, and adds them side by side in the four 16-bit
// lanes of a word. A product then adds the lanes into the top one. No lane passes 40,800.
func checksum(data []byte) uint32 {
	const (
		low     = 0x00ff_00ff_00ff_00ff // the first byte of each lane
		evenly  = 0x0001_0001_0001_0001
		falling = 0x0008_0006_0004_0002 // weighs a word's lanes 8, 6, 4 and 2
		modulus = 65521
	)
	sum, sumOfSums := uint64(1), uint64(0)
	for ; len(data) > 32; data = data[32:] {
		a, b := binary.LittleEndian.Uint64(data), binary.LittleEndian.Uint64(data[8:])
		c, d := binary.LittleEndian.Uint64(data[16:]), binary.LittleEndian.Uint64(data[24:])
		seconds := a>>8&low + b>>8&low + c>>8&low + d>>8&low
		a, b, c, d = a&low+a>>8&low, b&low+b>>8&low, c&low+c>>8&low, d&low+d>>8&low // each lane's two bytes, added
		all := a + b + c + d
		byWord := 8 * (((3*a + 2*b + c) * evenly) >> 48) // a byte weighs 8 for each word after its own
		inWord := (all*falling - seconds*evenly) >> 48   // and 8 to 1 in its word: a lane's second, 1 less than its first
		sumOfSums += 32*sum + byWord + inWord
		sum += (all * evenly) >> 48
	}
	for _, b := range data {
		sum += uint64(b)
		sumOfSums += sum
	}
	return uint32(sumOfSums%modulus<<16 | sum%modulus)
}
