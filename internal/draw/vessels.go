package draw

import (
	"image"
	"math"

	"github.com/abbot/abbot/solver/cups"
)

const (
	maxPours = 8
	lip      = 2 // pixels of glass above a full vessel's liquid
)

var letters = [3]string{"S", "N", "M"}

// Vessels draws one state large, with an arrow for the pour that led to it, if any.
func Vessels(p cups.Puzzle, s cups.State, last *cups.Pour) []byte {
	return paintVessels(p, s, last).finish()
}

// Pours draws the state before and then up to 8 steps, which are numbered from first.
func Pours(p cups.Puzzle, before cups.State, first int64, steps []cups.Step) []byte {
	return paintPours(p, before, first, steps[:min(len(steps), maxPours)]).finish()
}

func paintVessels(p cups.Puzzle, s cups.State, last *cups.Pour) *canvas {
	const floor = 336
	sh := newShelf(p, width-2*margin, 200)
	listed := medium.width("S = "+digits(max(p.S, p.N, p.M))) > sh.pitch-12
	card := image.Rect(margin, margin, width-margin, floor+100)
	if listed {
		card.Max.Y += 20
	}
	c := newCanvas(width, card.Max.Y+margin)
	c.card(card, p.Halved(s))
	sh.paint(c, margin, floor, s, last)
	for v, amount := range s {
		x, capacity := margin+sh.middle(v), digits(p.Capacity(cups.Vessel(v)))
		if listed {
			c.write(medium, letters[v], x, floor+24, muted)
			c.writeFrom(small, letters[v]+"  "+digits(amount)+" / "+capacity, margin+sh.middle(0)-50, floor+52+24*v, dark)
			continue
		}
		c.amount(fitting(large, digits(p.S), sh.pitch-24), amount, x, floor+36, p.Halved(s))
		c.write(medium, letters[v]+" = "+capacity, x, floor+76, muted)
	}
	return c
}

func paintPours(p cups.Puzzle, before cups.State, first int64, steps []cups.Step) *canvas {
	const gap = 8
	across, tall := 3, 76
	if n := len(steps) + 1; n <= 2 || n == 4 {
		across, tall = 2, 110
	}
	w := (width-gap)/across - gap
	sh := newShelf(p, w, tall)
	listed := small.width(digits(p.S)) > sh.pitch-10
	floor := 22 + sh.headroom() + tall
	if first+int64(len(steps)) > 10 {
		floor += 16 // a longer number reaches over the bottle
	}
	h := floor + 66
	if listed {
		h += 38
	}
	legend := []string{"S = " + digits(p.S), "N = " + digits(p.N), "M = " + digits(p.M)}
	if line := legend[0] + "      " + legend[1] + "      " + legend[2]; medium.width(line) <= width-2*margin {
		legend = []string{line}
	}
	top := 22 + 28*len(legend)
	c := newCanvas(width, top+(len(steps)/across+1)*(h+gap))
	for i, line := range legend {
		c.write(medium, line, width/2, 26+28*i, dark)
	}
	for i := range len(steps) + 1 {
		x, y := gap+i%across*(w+gap), top+i/across*(h+gap)
		if len(steps) == 0 {
			x = (width - w) / 2
		}
		s, pour, pill := before, (*cups.Pour)(nil), muted
		if i > 0 {
			s, pour, pill = steps[i-1].After, &steps[i-1].Pour, blue
		}
		c.card(image.Rect(x, y, x+w, y+h), p.Halved(s))
		number := brief(first-1+int64(i), w-62)
		c.badge(small, number, x+8+max(14, small.width(number)/2+6), y+21, white, pill)
		sh.paint(c, x, y+floor, s, pour)
		for v, amount := range s {
			if listed {
				c.write(small, letters[v], x+sh.middle(v), y+floor+18, muted)
				c.writeFrom(small, letters[v], x+10, y+floor+43+22*v, muted)
				c.writeFrom(small, brief(amount, w-44), x+34, y+floor+43+22*v, dark)
				continue
			}
			c.amount(fitting(medium, digits(p.S), sh.pitch-14), amount, x+sh.middle(v), y+floor+23, p.Halved(s))
			c.write(small, letters[v], x+sh.middle(v), y+floor+51, muted)
		}
	}
	return c
}

// card is the ground of one state. The goal has a heavy border and a star.
func (c *canvas) card(b image.Rectangle, goal bool) {
	if !goal {
		c.framed(b, 14, 2, faint, white)
		return
	}
	c.framed(b, 14, 4, green, mint)
	c.place(prize(), b.Max.X-24, b.Min.Y+24)
}

func (c *canvas) amount(f face, amount int64, x, y int, goal bool) {
	if goal && amount > 0 {
		c.badge(f, digits(amount), x, y, white, green)
		return
	}
	c.write(f, digits(amount), x, y, dark)
}

// A shelf is a puzzle's vessels, rasterised once for all the states of a picture. They are
// equally wide, so that equal amounts stand equally high.
type shelf struct {
	puzzle      cups.Puzzle
	pitch, half int // from one vessel to the next; half a vessel's inner width
	wall, tall  int
	unit        float64 // pixels for an amount of 1
	vessels     [3]vessel
	neck        sprite
}

type vessel struct {
	outside, inside mask
	brim            int  // the level when full
	mouth           int  // the height of its top
	cut             bool // too large to show whole
}

func newShelf(p cups.Puzzle, w, tall int) shelf {
	sh := shelf{puzzle: p, pitch: (w - 24) * 10 / 31, wall: 2 + tall/100, tall: tall}
	sh.half = sh.pitch * 3 / 10
	// A cup far larger than the bottle is cut short, or it would leave nothing else to see.
	shown := min(max(p.S, p.N, p.M), p.S+p.S/2+1)
	sh.unit = float64(tall) / float64(shown)
	for i := range sh.vessels {
		v, capacity := &sh.vessels[i], p.Capacity(cups.Vessel(i))
		v.brim, v.cut = max(4, int(math.Round(float64(min(capacity, shown))*sh.unit))), capacity > shown
		v.mouth = v.brim + lip
		v.outside, v.inside = tumbler(sh.half, v.mouth, sh.wall), tumbler(sh.half, v.mouth, 0)
	}
	sh.vessels[cups.Bottle].mouth += sh.half*115/100 + sh.wall
	sh.neck = shoulders(float64(sh.half), float64(sh.wall))
	return sh
}

// tumbler is an open glass with a rounded foot, grown by wall at its sides and foot.
func tumbler(half, height, wall int) mask {
	round := min(half/4, height)
	m := make(mask, 0, height+8*(round+wall))
	for y := -height; y < -round; y++ {
		m = m.add(-half-wall, y, 2*(half+wall), 1)
	}
	foot := box(float64(-half), -99, float64(half), 0, float64(round)).grown(float64(wall))
	foot.min.y = float64(-round)
	return foot.trace(m)
}

// shoulders is the top of the bottle, to stand on its tumbler.
func shoulders(half, wall float64) sprite {
	neck, top := half*0.32, -half*1.15
	shoulder, throat := box(-half, -half*0.7, half, 99, half*0.7), box(-neck, top, neck, -wall, 0)
	rim := shoulder.grown(wall)
	rim.max.y, shoulder.max.y = 0, 0
	return rasterise(1, flat(dark, rim, throat.grown(wall)), flat(ice, shoulder, throat),
		flat(crimson, box(-neck-2*wall, top-wall, neck+2*wall, top+1.5*wall, wall)))
}

func (sh shelf) middle(v int) int { return 22 + sh.pitch/2 + sh.pitch*v }

// arch is how far an arrow rises above what it clears.
func (sh shelf) arch() int { return 12 + sh.tall/16 }

// headroom is what the bottle's neck and the arrow need above the tallest brim.
func (sh shelf) headroom() int { return sh.half*115/100 + sh.wall + 6 + sh.arch() }

// level is the height of an amount in a vessel. A drop always shows, and so does room for one.
func (sh shelf) level(v cups.Vessel, amount int64) int {
	switch amount {
	case 0:
		return 0
	case sh.puzzle.Capacity(v):
		return sh.vessels[v].brim
	}
	return min(max(2, int(math.Round(float64(amount)*sh.unit))), sh.vessels[v].brim-1)
}

func (sh shelf) paint(c *canvas, left, floor int, s cups.State, pour *cups.Pour) {
	start, end := left+sh.middle(0)-sh.half-8, left+sh.middle(2)+sh.half+8
	c.plate(start, floor+sh.wall, end, floor+2*sh.wall+1, 2, shade)
	c.place(sh.neck, left+sh.middle(0), floor-sh.vessels[cups.Bottle].brim-lip)
	for i, v := range sh.vessels {
		x, level := left+sh.middle(i), sh.level(cups.Vessel(i), s[i])
		c.stamp(v.outside, x, floor, dark)
		c.stamp(v.inside, x, floor, ice)
		for _, r := range v.inside {
			if depth := int(r.y) + level; depth >= 0 {
				k := cola
				if depth < sh.wall && level > 2*sh.wall {
					k = saffron // froth
				}
				c.span(x+int(r.x), floor+int(r.y), int(r.n), k, r.cover)
			}
		}
		if shine := x - sh.half*7/10; level > 7*sh.wall {
			c.plate(shine, floor-level+3*sh.wall, shine+sh.wall+1, floor-3*sh.wall, 2, rust)
		}
		for n := 1; sh.unit >= 10 && sh.tall > 150 && float64(n)*sh.unit < float64(v.brim-2); n++ {
			y, k := int(math.Round(float64(n)*sh.unit)), dark
			if y < level {
				k = gold
			}
			c.rect(x+sh.half*7/10, floor-y-1, x+sh.half, floor-y+1, k)
		}
		for n := 1; v.cut && n <= 2; n++ { // its walls go on, in dots
			y := floor - v.mouth - 5*n
			c.rect(x-sh.half-sh.wall, y, x-sh.half, y+2, dark)
			c.rect(x+sh.half, y, x+sh.half+sh.wall, y+2, dark)
		}
	}
	mark := floor - int(math.Round(float64(sh.puzzle.S)*sh.unit/2))
	for x := start + 2; x+6 <= end; x += 11 {
		c.rect(x-1, mark-2, x+7, mark+2, white)
		c.rect(x, mark-1, x+6, mark+1, green)
	}
	f := fitting(large, "½", start-left-12)
	c.writeFrom(f, "½", start-f.width("½")-1, mark, green)
	if pour == nil {
		return
	}
	from := at(left+sh.middle(int(pour.From)), floor-sh.vessels[pour.From].mouth-6)
	to := at(left+sh.middle(int(pour.To)), floor-sh.vessels[pour.To].mouth-4)
	// The curve clears both ends and any cup between. Its handles stand above its crest by an
	// amount that depends on where they stand, so a few rounds settle them.
	crest := min(from.y, to.y, float64(floor-sh.vessels[cups.CupN].mouth-4)) - float64(sh.arch())
	peak := crest
	for range 4 {
		a, b := from.y-peak, to.y-peak
		peak = crest - a*b/(a+b+2*math.Sqrt(a*b))
	}
	c.arrow(curve(from, point{from.x, peak}, point{to.x, peak}, to), float64(sh.wall)*0.5+0.9, blue, false)
}
