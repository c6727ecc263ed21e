package draw

import (
	"bytes"
	"image"
	"image/png"
	"slices"
	"sync"
	"testing"
	"time"

	"github.com/abbot/abbot/solver/cups"
)

// count is the number of pixels in r that are wholly of one ink.
func (c *canvas) count(k ink, r image.Rectangle) (n int) {
	r = r.Intersect(c.Rect)
	for y := r.Min.Y; y < r.Max.Y; y++ {
		n += bytes.Count(c.Pix[c.PixOffset(r.Min.X, y):][:r.Dx()], []byte{byte(k)})
	}
	return n
}

func (c *canvas) texts() (texts []string) {
	for _, l := range c.labels {
		texts = append(texts, l.text)
	}
	return texts
}

// checkTidy fails if labels touch, or if anything reaches the card's border.
func checkTidy[T Stairs | cups.Puzzle | []Bar | []int64 | []Node](t *testing.T, c *canvas, of T) {
	t.Helper()
	outer, inner := c.Rect.Inset(2), c.Rect.Inset(5)
	area := func(r image.Rectangle) int { return r.Dx() * r.Dy() }
	if c.count(paper, outer)-c.count(paper, inner) != area(outer)-area(inner) {
		t.Fatalf("%+v: ink reaches the border", of)
	}
	for i, a := range c.labels {
		if !a.box.In(inner) {
			t.Fatalf("%+v: %v leaves the canvas", of, a)
		}
		for _, b := range c.labels[:i] {
			if a.box.Inset(-2).Overlaps(b.box) {
				t.Fatalf("%+v: %v touches %v", of, a, b)
			}
		}
	}
}

func TestPicturesAreOpaquePalettedAndTheSameFromAnyGoroutine(t *testing.T) {
	p, stairs := cups.Puzzle{S: 8, N: 5, M: 3}, matchBoard(t)
	pictures := []func() []byte{
		func() []byte { file, _ := stairs.PNG(); return file },
		func() []byte { return Pours(p, p.Start(), 1, firstSteps(p)) },
		func() []byte { return Pours(p, p.Start(), 1, nil) },
		func() []byte { return Vessels(p, p.Start(), nil) },
		func() []byte { return Chart([]Bar{{"1", 2, 3}}) },
		func() []byte { return Chart(nil) },
		func() []byte { return Heaps([]int64{3, 4, 5}) },
		func() []byte { return Graph(chain(5)) },
		func() []byte { return Graph(nil, nil) },
	}
	files := make([][]byte, 4*len(pictures))
	var wg sync.WaitGroup
	for i := range files {
		wg.Go(func() { files[i] = pictures[i%len(pictures)]() })
	}
	wg.Wait()
	for i, file := range files {
		if !slices.Equal(file, files[i%len(pictures)]) {
			t.Errorf("picture %d differs between calls", i%len(pictures))
		}
	}
	for i, file := range files[:len(pictures)] {
		decoded, err := png.Decode(bytes.NewReader(file))
		if err != nil {
			t.Fatal(err)
		}
		if paletted, ok := decoded.(*image.Paletted); !ok || !paletted.Opaque() {
			t.Errorf("picture %d is not an opaque paletted image", i)
		}
	}
}

func TestEdgesAreSmooth(t *testing.T) {
	c := newCanvas(100, 100)
	c.fill(disc(50, 50, 30), dark)
	// Summing each pixel's share of ink gives the disc's area only if edges are shaded in proportion.
	red := func(i uint8) float64 { r, _, _, _ := c.Palette[i].RGBA(); return float64(r) }
	area, shades := 0.0, map[uint8]bool{}
	for y := 10; y < 90; y++ {
		for _, i := range c.Pix[c.PixOffset(10, y):][:80] {
			area += (red(uint8(paper)) - red(i)) / (red(uint8(paper)) - red(uint8(dark)))
			shades[i] = true
		}
	}
	if area < 2817 || area > 2837 || len(shades) <= opaque {
		t.Errorf("a disc of area 2827 has area %.0f, in %d shades", area, len(shades))
	}
}

func TestBriefKeepsBothEnds(t *testing.T) {
	for n, want := range map[int64]string{0: "0", 123456789: "123456789", 123456789012345678: "123…5678"} {
		if got := brief(n, small.width("123456789")); got != want {
			t.Errorf("brief(%d) = %q, want %q", n, got, want)
		}
	}
}

// benchmarkPicture reports drawing and encoding as a ratio to the encoding alone.
func benchmarkPicture(b *testing.B, paint func() *canvas) {
	file := paint().finish()
	var encoding time.Duration
	for b.Loop() {
		c := paint()
		start := time.Now()
		file = c.finish()
		encoding += time.Since(start)
	}
	b.ReportMetric(float64(b.Elapsed())/float64(encoding), "x-paletted")
	b.ReportMetric(float64(len(file)), "file-bytes")
}
