package draw

import (
	"bytes"
	"compress/zlib"
	"image"
	"image/png"
	"io"
	"math/rand/v2"
	"testing"
	"time"
)

// checkDeflate has the standard library unpack the stream, which checks its checksum too.
func checkDeflate(t *testing.T, rows []byte, stride int) (size int) {
	t.Helper()
	stream := bytes.NewReader(appendDeflated(nil, rows, stride))
	r, err := zlib.NewReader(stream)
	if err != nil {
		t.Fatal(err)
	}
	if got, err := io.ReadAll(r); err != nil || !bytes.Equal(got, rows) || stream.Len() > 0 {
		t.Fatalf("%d bytes in rows of %d unpack to %d others, with %d left over: %v", len(rows), stride, len(got), stream.Len(), err)
	}
	return int(stream.Size())
}

func noise(seed byte, n int) []byte {
	data := make([]byte, n)
	_, _ = rand.NewChaCha8([32]byte{seed}).Read(data)
	return data
}

func TestDeflateKeepsAMatchOfEveryLength(t *testing.T) {
	row, tail := noise(1, 600), noise(2, 40)
	for n := range row {
		checkDeflate(t, bytes.Join([][]byte{row, row[:n], tail[:n%len(tail)]}, nil), len(row))
	}
}

func TestDeflateReachesBackAWindowAndNoFurther(t *testing.T) {
	for power := 1; power <= window; power *= 2 {
		for _, distance := range []int{max(1, power-1), power, power + 1, power + power/2} {
			row := noise(3, distance)
			if size := checkDeflate(t, bytes.Repeat(row, 3), len(row)); distance <= window && size > 40+len(row)*5/4 {
				t.Errorf("three equal rows of %d bytes take %d", len(row), size)
			}
			word := noise(4, 16) // found by its hash, since it is not in the row above
			checkDeflate(t, bytes.Join([][]byte{word, word}, make([]byte, max(0, distance-len(word)))), 7)
		}
	}
}

func TestDeflateChecksumOfTheLargestBytes(t *testing.T) {
	checkDeflate(t, bytes.Repeat([]byte{255}, 5_000_000), 641)
}

func FuzzDeflate(f *testing.F) {
	f.Add([]byte{}, uint16(0), uint8(0))
	f.Add([]byte("abcabcabcdabcabcabce\xff\xff\xff\xff\xff\xff"), uint16(9), uint8(30))
	f.Fuzz(func(t *testing.T, data []byte, stride uint16, times uint8) {
		checkDeflate(t, bytes.Repeat(data, 1+int(times)), 1+int(stride))
	})
}

func TestFileHoldsTheCanvasHoweverItIsPacked(t *testing.T) {
	for _, discs := range []int{5, 3000} {
		c, r := NewCanvas(Width, 300), rand.New(rand.NewPCG(1, 2))
		for range discs { // some lie over the edges
			c.Fill(Disc(r.Float64()*Width, r.Float64()*300, 12), Ink(r.IntN(int(inks))))
		}
		want := image.NewPaletted(c.Rect, c.Palette)
		for y := range c.Rect.Dy() {
			copy(want.Pix[y*Width:], c.Pix[c.PixOffset(0, y):][:Width])
		}
		file := c.Finish()
		if got, err := png.Decode(bytes.NewReader(file)); err != nil || !bytes.Equal(got.(*image.Paletted).Pix, want.Pix) {
			t.Errorf("%d discs decode to another picture: %v", discs, err)
		}
		if len(file) > largeFile != (discs > 5) {
			t.Errorf("%d discs take %d bytes, so one way of packing is untried", discs, len(file))
		}
	}
}

// BenchmarkDeflate packs a picture of heaps, beside compress/zlib at its best speed.
func BenchmarkDeflate(b *testing.B) {
	c := paintBinary([]int64{3, 4, 5, 21, 30})
	var (
		packed   []byte
		standard bytes.Buffer
		took     time.Duration
	)
	w, _ := zlib.NewWriterLevel(nil, zlib.BestSpeed)
	for b.Loop() {
		packed = appendDeflated(packed[:0], c.rows, c.Stride)
		b.StopTimer()
		began := time.Now()
		standard.Reset()
		w.Reset(&standard)
		_, _ = w.Write(c.rows)
		_ = w.Close()
		took += time.Since(began)
		b.StartTimer()
	}
	b.ReportMetric(float64(b.Elapsed())/float64(took), "x-zlib-time")
	b.ReportMetric(float64(len(packed))/float64(standard.Len()), "x-zlib-size")
}
