package draw

import (
	"image"
	"strconv"
	"sync"

	"golang.org/x/image/font/gofont/gobold"
	"golang.org/x/image/font/opentype"
	"golang.org/x/image/math/fixed"
)

// A face is the font at one size, rasterised when first used.
type face struct {
	height int // of a digit
	glyphs func() map[rune]glyph
}

type glyph struct {
	mask    mask
	advance int
}

type label struct {
	text string
	box  image.Rectangle
}

// The smallest face is 10 pixels on a phone.
var small, medium, large = newFace(20), newFace(25), newFace(36)

func newFace(size float64) face {
	return face{int(size*0.74 + 0.5), sync.OnceValue(func() map[rune]glyph {
		bold, err := opentype.Parse(gobold.TTF)
		if err != nil {
			panic(err) // the font is part of the program
		}
		f, err := opentype.NewFace(bold, &opentype.FaceOptions{Size: size, DPI: 72})
		if err != nil {
			panic(err)
		}
		runes := []rune("…½→×–−≠")
		for r := ' '; r <= '~'; r++ {
			runes = append(runes, r)
		}
		glyphs := map[rune]glyph{}
		for _, r := range runes {
			b, pixels, origin, advance, _ := f.Glyph(fixed.Point26_6{}, r)
			glyphs[r] = glyph{maskOf(b, pixels, origin), advance.Round()}
		}
		return glyphs
	})}
}

func maskOf(b image.Rectangle, pixels image.Image, origin image.Point) (m mask) {
	for y := range b.Dy() {
		for x := range b.Dx() {
			_, _, _, alpha := pixels.At(origin.X+x, origin.Y+y).RGBA()
			m = m.add(b.Min.X+x, b.Min.Y+y, 1, float64(alpha)/0xffff)
		}
	}
	return m
}

func (f face) width(text string) (w int) {
	glyphs := f.glyphs()
	for _, r := range text {
		w += glyphs[r].advance
	}
	return w
}

// fitting returns the largest face, up to limit, in which text is no wider than room.
func fitting(limit face, text string, room int) face {
	for _, f := range []face{large, medium} {
		if f.height <= limit.height && f.width(text) <= room {
			return f
		}
	}
	return small
}

// write centres text on x, y.
func (c *canvas) write(f face, text string, x, y int, k ink) {
	c.writeFrom(f, text, x-f.width(text)/2, y, k)
}

// writeFrom starts text at x, centred on y.
func (c *canvas) writeFrom(f face, text string, x, y int, k ink) {
	left, base, glyphs := x, y+f.height/2, f.glyphs()
	for _, r := range text {
		c.stamp(glyphs[r].mask, x, base, k)
		x += glyphs[r].advance
	}
	c.labels = append(c.labels, label{text, image.Rect(left, base-f.height, x, base)})
}

// writeDown runs text down from y, centred on x, as on the spine of a book.
func (c *canvas) writeDown(f face, text string, x, y int, k ink) {
	top, base, glyphs := y, x-f.height/2, f.glyphs()
	for _, r := range text {
		for _, run := range glyphs[r].mask {
			for i := range int(run.n) {
				c.span(base-1-int(run.y), y+int(run.x)+i, 1, k, run.cover)
			}
		}
		y += glyphs[r].advance
	}
	c.labels = append(c.labels, label{text, image.Rect(base, top, base+f.height, y)})
}

// badge centres text on a pill.
func (c *canvas) badge(f face, text string, x, y int, k, pill ink) {
	h := f.height/2 + 7
	w := max(h, f.width(text)/2+6)
	c.plate(x-w, y-h, x+w, y+h, h, pill)
	c.write(f, text, x, y, k)
}

func digits(n int64) string { return strconv.FormatInt(n, 10) }

// brief is n in the small face's room: in full, or with its middle left out. Both ends stay,
// since huge numbers that are shown together often differ only in their last digits.
func brief(n int64, room int) string {
	full := digits(n)
	text := full
	for keep := len(full) - 2; keep >= 2 && small.width(text) > room; keep-- {
		text = full[:keep/2] + "…" + full[len(full)-(keep+1)/2:]
	}
	return text
}
