// Package draw turns a position into a paletted PNG. Pictures hold digits and symbols but no
// words, are opaque, and are meant to stay legible at half their size. Every function is
// deterministic and safe for concurrent use.
package draw

import (
	"bytes"
	"image"
	"image/png"
	"slices"
	"sync"
)

const (
	width     = 640 // of every picture but a very wide graph
	margin    = 16
	largeFile = 30_000 // bytes; the rare picture that is larger is packed again, harder
)

// A canvas is painted in palette indexes, so there is nothing to convert before encoding.
type canvas struct {
	image.Paletted
	blend  *blends
	labels []label // what has been written, and where

	// Scratch space that outlives the picture.
	runs    mask
	file    bytes.Buffer
	encoder *png.EncoderBuffer
}

var canvases = sync.Pool{New: func() any { return new(canvas) }}

// newCanvas returns an empty card.
func newCanvas(w, h int) *canvas {
	c := canvases.Get().(*canvas)
	c.Palette, c.blend = palette()
	c.Pix, c.Stride, c.Rect = slices.Grow(c.Pix[:0], w*h)[:w*h], w, image.Rect(0, 0, w, h)
	c.labels = c.labels[:0]
	clear(c.Pix)
	c.rect(0, 0, w, 2, faint)
	c.rect(0, h-2, w, h, faint)
	c.rect(0, 0, 2, h, faint)
	c.rect(w-2, 0, w, h, faint)
	return c
}

// Get and Put make a canvas its own png.EncoderBufferPool.
func (c *canvas) Get() *png.EncoderBuffer  { return c.encoder }
func (c *canvas) Put(b *png.EncoderBuffer) { c.encoder = b }

// finish encodes the picture and gives up the canvas.
func (c *canvas) finish() []byte {
	defer canvases.Put(c)
	c.encode(png.BestSpeed)
	if c.file.Len() >= largeFile {
		c.encode(png.DefaultCompression)
	}
	return bytes.Clone(c.file.Bytes())
}

func (c *canvas) encode(level png.CompressionLevel) {
	c.file.Reset()
	encoder := png.Encoder{CompressionLevel: level, BufferPool: c}
	if err := encoder.Encode(&c.file, &c.Paletted); err != nil {
		panic(err) // only an empty image or a failing writer can cause it
	}
}

// span inks n pixels of a row, as far as they lie on the canvas.
func (c *canvas) span(x, y, n int, k ink, cover uint8) {
	from, to := max(x, 0), min(x+n, c.Stride)
	if from >= to || y < 0 || y >= c.Rect.Max.Y {
		return
	}
	row := c.Pix[y*c.Stride+from : y*c.Stride+to]
	if cover == opaque && len(row) > 4 {
		for len(row) > 0 {
			row = row[copy(row, c.blend[k][opaque][:]):]
		}
		return
	}
	over := &c.blend[k][cover]
	for i, under := range row {
		row[i] = over[under]
	}
}

func (c *canvas) rect(x0, y0, x1, y1 int, k ink) {
	r := image.Rectangle{image.Pt(x0, y0), image.Pt(x1, y1)}.Intersect(c.Rect)
	c.span(r.Min.X, r.Min.Y, r.Dx(), k, opaque)
	first := c.Pix[c.PixOffset(r.Min.X, r.Min.Y):][:r.Dx()]
	for y := r.Min.Y + 1; y < r.Max.Y; y++ {
		copy(c.Pix[y*c.Stride+r.Min.X:], first)
	}
}

func (c *canvas) stamp(m mask, x, y int, k ink) {
	for _, r := range m {
		c.span(x+int(r.x), y+int(r.y), int(r.n), k, r.cover)
	}
}

func (c *canvas) fill(s shape, k ink) {
	c.runs = s.trace(c.runs[:0])
	c.stamp(c.runs, 0, 0, k)
}

// plate fills a rectangle with corners of radius r, tracing only the corners.
func (c *canvas) plate(x0, y0, x1, y1, r int, k ink) {
	r = min(r, (x1-x0)/2, (y1-y0)/2)
	c.rect(x0, y0+r, x1, y1-r, k)
	c.rect(x0+r, y0, x1-r, y0+r, k)
	c.rect(x0+r, y1-r, x1-r, y1, k)
	quarter := disc(0, 0, float64(r))
	quarter.min = point{}
	c.runs = quarter.trace(c.runs[:0])
	for _, run := range c.runs {
		x, n := int(run.x), int(run.n)
		for _, y := range [2]int{y0 + r - 1 - int(run.y), y1 - r + int(run.y)} {
			c.span(x0+r-x-n, y, n, k, run.cover)
			c.span(x1-r+x, y, n, k, run.cover)
		}
	}
}

// framed is a plate with a border inside its edge.
func (c *canvas) framed(b image.Rectangle, r, border int, edge, inside ink) {
	c.plate(b.Min.X, b.Min.Y, b.Max.X, b.Max.Y, r, edge)
	b = b.Inset(border)
	c.plate(b.Min.X, b.Min.Y, b.Max.X, b.Max.Y, r-border, inside)
}
