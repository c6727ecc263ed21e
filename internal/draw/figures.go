package draw

import (
	"math"
	"sync"
)

// A part is a shape in one ink. A figure lists its parts from the back, about its foot at 0, 0.
type part struct {
	shape shape
	ink   ink
}

// A sprite is a figure rasterised at one size.
type sprite []layer

type layer struct {
	mask mask
	ink  ink
}

func rasterise(scale float64, figure ...[]part) (s sprite) {
	for _, parts := range figure {
		for _, p := range parts {
			s = append(s, layer{p.shape.scaled(scale).trace(nil), p.ink})
		}
	}
	return s
}

func (c *canvas) place(s sprite, x, y int) {
	for _, l := range s {
		c.stamp(l.mask, x, y, l.ink)
	}
}

// flat gives shapes one ink.
func flat(k ink, shapes ...shape) (parts []part) {
	for _, s := range shapes {
		parts = append(parts, part{s, k})
	}
	return parts
}

// lined gives shapes one ink and one outline round them all.
func lined(k, edge ink, shapes ...shape) (parts []part) {
	for _, s := range shapes {
		parts = append(parts, part{s.grown(1.3), edge})
	}
	return append(parts, flat(k, shapes...)...)
}

// smile is a small arc that sags by depth.
func smile(x, y, half, depth float64) shape {
	return stroke(0.75, point{x - half, y}, point{x - half/2, y + depth*0.75}, point{x, y + depth},
		point{x + half/2, y + depth*0.75}, point{x + half, y})
}

func star(x, y, r float64) shape {
	var corners []point
	for i := range 10 {
		sin, cos := math.Sincos(float64(i) * math.Pi / 5)
		corners = append(corners, point{x, y}.plus(point{sin, -cos}.times(r/float64(1+i%2))))
	}
	return polygon(corners...)
}

// A cast is the figures of the stairs at one size.
type cast struct {
	monk, abbot, temple sprite
	gone, goal          sprite // where a monk stood, and where he should go
	height              int
}

// casts[i] suits steps that are 10·i pixels wide.
var casts = func() (all [9]func() cast) {
	for i := range all {
		all[i] = sync.OnceValue(func() cast { return newCast(float64(i)/4 + 0.04) })
	}
	return all
}()

func newCast(scale float64) cast {
	robe := polygon(point{-7, -34}, point{7, -34}, point{12, -7}, point{-12, -7}).grown(3)
	head := disc(0, -49, 13.5)
	seated := polygon(point{-7, -30}, point{7, -30}, point{12, -11}, point{-12, -11}).grown(3)
	return cast{
		height: int(66 * scale),
		monk: rasterise(scale,
			flat(dark, box(-10, -6, -1, 0, 2.5), box(2, -6, 11, 0, 2.5)),
			lined(saffron, dark, robe),
			flat(rust, stroke(3.6, point{-9, -36}, point{0, -20}, point{15, -9}).within(robe)),
			lined(saffron, dark, stroke(3.6, point{-12, -26}, point{-5, -22}), stroke(3.6, point{12, -26}, point{6, -22})),
			lined(skin, dark, stroke(2.2, point{0.5, -28}, point{0.5, -23})),
			lined(skin, dark, disc(-13.5, -47, 2.8), disc(13.5, -47, 2.8), head),
			flat(blush, disc(-7.5, -43.5, 2.6), disc(9, -43.5, 2.4)),
			flat(white, stroke(1.1, point{-8, -56}, point{-5, -58.5})),
			flat(dark, disc(-4, -48, 1.7), disc(6, -48, 1.7), smile(1, -43, 2.6, 1.6))),
		abbot: rasterise(scale,
			flat(gold, disc(0, -46, 19.5)),
			lined(gold, dark, box(-17, -6, 17, -1.3, 2.3)),
			lined(crimson, dark, seated, box(-17, -15, 17, -6, 4.5)),
			flat(gold, stroke(1.6, point{11, -30}, point{-9, -12}).within(seated)),
			lined(skin, dark, stroke(2.2, point{-3, -14}, point{3, -14})),
			lined(skin, dark, disc(-13.5, -42, 2.8), disc(13.5, -42, 2.8), disc(0, -44, 13.5)),
			lined(white, dark, polygon(point{-6, -35}, point{0, -37}, point{6, -35}, point{0, -23}).grown(1.5)),
			flat(white, stroke(1.5, point{-3, -49}, point{-7, -49}, point{-10, -46.5}), stroke(1.5, point{3, -49}, point{7, -49}, point{10, -46.5})),
			flat(dark, smile(-5.5, -44.5, 2.6, 1.5), smile(5.5, -44.5, 2.6, 1.5), smile(0, -34.5, 2, 1))),
		temple: rasterise(scale,
			lined(crimson, dark, box(-16, -40, 16, -1.3, 0), box(-9, -58, 9, -42, 0)),
			lined(gold, dark, box(-8, -28, 8, 9, 8).within(box(-9, -30, 9, -1.3, 0)), disc(0, -70, 2)),
			flat(dark, stroke(0.6, point{0, -28}, point{0, -1})),
			lined(muted, dark,
				polygon(point{-24, -43}, point{-16, -42}, point{-9, -47}, point{9, -47}, point{16, -42}, point{24, -43}, point{19, -36}, point{-19, -36}),
				polygon(point{-17, -60}, point{-9, -60}, point{0, -67}, point{9, -60}, point{17, -60}, point{13, -55}, point{-13, -55}))),
		gone: rasterise(scale, lined(paper, shade, robe, head)),
		goal: rasterise(scale, lined(mint, green, robe, head), flat(green, star(0, -19, 9))),
	}
}

// sky is a sun behind a cloud, for the corner that one flight of stairs leaves empty.
var sky = sync.OnceValue(func() sprite {
	return rasterise(1, flat(gold, disc(0, 0, 24)),
		flat(white, box(-8, 10, 76, 30, 10), disc(22, 12, 15), disc(46, 8, 19)))
})

var prize = sync.OnceValue(func() sprite { return rasterise(1, lined(gold, dark, star(0, 0, 13))) })
