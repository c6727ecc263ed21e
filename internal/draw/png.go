package draw

import (
	"bytes"
	"compress/zlib"
	"encoding/binary"
	"hash/crc32"
	"image"
	"sync"
)

// This file writes a canvas as a PNG, since image/png cannot be given another deflate.

const (
	largeFile = 30_000 // bytes; the rare picture that would be larger is packed again, slowly and well
	framing   = 1000   // more bytes than a file holds beside its packed rows
)

var paletteChunk = sync.OnceValue(func() []byte {
	colours, _ := palette()
	var data []byte
	for _, c := range colours {
		r, g, b, _ := c.RGBA()
		data = append(data, byte(r>>8), byte(g>>8), byte(b>>8))
	}
	return appendChunk(nil, "PLTE", data)
})

func appendChunk(file []byte, name string, data []byte) []byte {
	file = binary.BigEndian.AppendUint32(file, uint32(len(data)))
	start := len(file)
	file = append(append(file, name...), data...)
	return binary.BigEndian.AppendUint32(file, crc32.ChecksumIEEE(file[start:]))
}

// pack gives the zlib stream of a picture's rows, in scratch if that has room.
func pack(scratch, rows []byte, stride int) []byte {
	if packed := appendDeflated(scratch[:0], rows, stride); len(packed)+framing < largeFile {
		return packed
	}
	packed := bytes.NewBuffer(scratch[:0])
	w := zlib.NewWriter(packed)
	_, _ = w.Write(rows) // a buffer takes everything
	_ = w.Close()
	return packed.Bytes()
}

func pngFile(packed []byte, size image.Point) []byte {
	header := binary.BigEndian.AppendUint32(binary.BigEndian.AppendUint32(nil, uint32(size.X)), uint32(size.Y))
	file := append(make([]byte, 0, len(packed)+framing), "\x89PNG\r\n\x1a\n"...)
	file = append(appendChunk(file, "IHDR", append(header, 8, 3, 0, 0, 0)), paletteChunk()...) // 8 bits a pixel, paletted
	return appendChunk(appendChunk(file, "IDAT", packed), "IEND", nil)
}
