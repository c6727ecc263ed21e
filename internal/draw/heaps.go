package draw

import (
	"image"
	"sync"
)

var pebble = sync.OnceValue(func() sprite {
	return rasterise(1, lined(shade, dark, box(-14, -9, 14, 9, 9)), flat(white, stroke(1.3, point{-8, -3}, point{-3, -5})))
})

// Heaps draws up to 4 Nim heaps of 0 to 15 stones, each with its size in binary, and their XOR
// beneath. Columns with an odd number of ones are framed.
func Heaps(sizes []int64) []byte { return paintHeaps(sizes).finish() }

func paintHeaps(sizes []int64) *canvas {
	const top, pitch, sizeX, bitsX, bitPitch = 58, 76, 290, 392, 64
	var xor int64
	for _, size := range sizes {
		xor ^= size
	}
	rule := top + pitch*len(sizes) + 4
	c := newCanvas(width, rule+pitch+margin)
	for i := range 4 {
		x, bit := bitsX+bitPitch*i, int64(8>>i)
		if xor&bit != 0 {
			c.framed(image.Rect(x-29, top-4, x+29, rule+pitch-4), 14, 3, rust, white)
		}
		c.write(medium, digits(bit), x, 32, muted)
	}
	row := func(n int64, y int, one ink) {
		c.write(large, digits(n), sizeX, y, dark)
		c.write(medium, "=", sizeX+48, y, muted)
		for i := range 4 {
			if x := bitsX + bitPitch*i; n&(8>>i) != 0 {
				c.badge(large, "1", x, y, white, one)
			} else {
				c.write(large, "0", x, y, muted)
			}
		}
	}
	for i, size := range sizes {
		y := top + pitch*i + pitch/2
		c.plate(margin+8, y+29, 244, y+33, 2, faint)
		// Six stones lie on the ground, five on them, and four on those.
		for tier, left := 0, int(size); tier < 3; tier, left = tier+1, left-(6-tier) {
			for n := range min(left, 6-tier) {
				c.place(pebble(), 52+33*n+33*tier/2, y+19-20*tier)
			}
		}
		row(size, y, teal)
	}
	c.plate(margin+8, rule, width-margin, rule+3, 1, dark)
	y := rule + pitch/2
	c.fill(disc(216, float64(y), 17), dark) // the font has no ⊕
	c.fill(disc(216, float64(y), 13.5), paper)
	c.rect(201, y-2, 231, y+2, dark)
	c.rect(214, y-15, 218, y+15, dark)
	row(xor, y, rust)
	return c
}
