package draw

import "math"

type point struct{ x, y float64 }

func at(x, y int) point { return point{float64(x), float64(y)} }

func (p point) plus(q point) point    { return point{p.x + q.x, p.y + q.y} }
func (p point) minus(q point) point   { return point{p.x - q.x, p.y - q.y} }
func (p point) times(k float64) point { return point{p.x * k, p.y * k} }
func (p point) dot(q point) float64   { return p.x*q.x + p.y*q.y }
func (p point) length() float64       { return math.Sqrt(p.dot(p)) }

// from is the distance from p to the line between a and b.
func (p point) from(a, b point) float64 {
	p, b = p.minus(a), b.minus(a)
	return p.minus(b.times(max(0, min(1, p.dot(b)/(b.dot(b)+1e-9))))).length()
}

// A shape has bounds, and tells how far outside it a point lies (negative: inside).
type shape struct {
	min, max point
	outside  func(point) float64
}

func disc(x, y, r float64) shape {
	centre := point{x, y}
	return shape{centre, centre, func(p point) float64 { return p.minus(centre).length() }}.grown(r)
}

// stroke is a line with round ends, r to either side of the points.
func stroke(r float64, points ...point) shape {
	s := shape{points[0], points[0], func(p point) float64 {
		d := p.from(points[0], points[1])
		for i := 2; i < len(points); i++ {
			d = min(d, p.from(points[i-1], points[i]))
		}
		return d
	}}
	for _, p := range points {
		s.min, s.max = point{min(s.min.x, p.x), min(s.min.y, p.y)}, point{max(s.max.x, p.x), max(s.max.y, p.y)}
	}
	return s.grown(r)
}

func polygon(corners ...point) shape {
	corners = append(corners, corners[0])
	edge := stroke(0, corners...)
	return shape{edge.min, edge.max, func(p point) float64 {
		d := edge.outside(p)
		for i, b := range corners[1:] {
			if a := corners[i]; (a.y > p.y) != (b.y > p.y) && p.x < a.x+(p.y-a.y)/(b.y-a.y)*(b.x-a.x) {
				d = -d
			}
		}
		return d
	}}
}

// box is a rectangle with corners of radius r.
func box(x0, y0, x1, y1, r float64) shape {
	lo, hi := point{x0 + r, y0 + r}, point{x1 - r, y1 - r}
	return shape{lo, hi, func(p point) float64 {
		dx, dy := max(lo.x-p.x, p.x-hi.x), max(lo.y-p.y, p.y-hi.y)
		if dx > 0 && dy > 0 {
			return point{dx, dy}.length()
		}
		return max(dx, dy)
	}}.grown(r)
}

func (s shape) grown(r float64) shape {
	return shape{s.min.minus(point{r, r}), s.max.plus(point{r, r}), func(p point) float64 { return s.outside(p) - r }}
}

func (s shape) scaled(k float64) shape {
	return shape{s.min.times(k), s.max.times(k), func(p point) float64 { return s.outside(p.times(1/k)) * k }}
}

func (s shape) within(t shape) shape {
	return shape{s.min, s.max, func(p point) float64 { return max(s.outside(p), t.outside(p)) }}
}

// A mask is a rasterised shape: runs of pixels that are covered alike.
type mask []run

type run struct {
	x, y, n int16
	cover   uint8
}

// trace appends the shape's runs to m, from the top. A pixel far from the edge speaks for its
// neighbours, so the cost follows the outline and not the area.
func (s shape) trace(m mask) mask {
	left, right := int(math.Floor(s.min.x)), int(math.Ceil(s.max.x))
	for y := int(math.Floor(s.min.y)); float64(y) < s.max.y; y++ {
		for x := left; x < right; {
			d := s.outside(point{float64(x) + 0.5, float64(y) + 0.5})
			n := min(max(1, int(math.Abs(d)+0.5)), right-x)
			m = m.add(x, y, n, 0.5-d)
			x += n
		}
	}
	return m
}

func coverOf(share float64) uint8 { return uint8(max(0, min(1, share))*opaque + 0.5) }

func (m mask) add(x, y, n int, share float64) mask {
	cover := coverOf(share)
	if cover == 0 {
		return m
	}
	if i := len(m) - 1; i >= 0 && m[i].cover == cover && int(m[i].y) == y && int(m[i].x+m[i].n) == x {
		m[i].n += int16(n)
		return m
	}
	return append(m, run{int16(x), int16(y), int16(n), cover})
}

// curve returns points about 4 pixels apart on the Bézier curve from a to d.
func curve(a, b, c, d point) []point {
	const fine = 256
	points := append(make([]point, 0, 64), a)
	for i := 1; i < fine; i++ {
		t := float64(i) / fine
		u := 1 - t
		p := a.times(u * u * u).plus(b.times(3 * u * u * t)).plus(c.times(3 * u * t * t)).plus(d.times(t * t * t))
		if p.minus(points[len(points)-1]).length() >= 3.5 {
			points = append(points, p)
		}
	}
	return append(points, d)
}

// arrow follows a curve with a line of half-width r, and ends in a head.
func (c *canvas) arrow(path []point, r float64, k ink, dashed bool) {
	tip, neck, head := path[len(path)-1], len(path)-2, 7+3*r
	for neck > 0 && tip.minus(path[neck]).length() < head-3 {
		neck--
	}
	if dashed {
		for i := neck - 1; i >= 2; i -= 4 {
			c.fill(stroke(r, path[i-2], path[i]), k)
		}
	} else {
		c.fill(disc(path[0].x, path[0].y, r), k)
		for i := range neck {
			c.joint(path[i], path[i+1], path[i+2], r, k)
		}
	}
	back := path[neck].minus(tip)
	back = back.times(head / (back.length() + 1e-9))
	base, side := tip.plus(back), point{-back.y, back.x}.times(0.5)
	c.fill(polygon(tip, base.plus(side), base.minus(side)).grown(0.7), k)
}

// joint inks a line from a to b, and leaves to the next line every pixel that it will ink:
// an edge that is inked twice looks ragged.
func (c *canvas) joint(a, b, next point, r float64, k ink) {
	along, onward := b.minus(a), next.minus(b)
	across := point{-along.y, along.x}.times(1 / (along.length() + 1e-9))
	for y := int(min(a.y, b.y) - r - 1); y <= int(max(a.y, b.y)+r+1); y++ {
		for x := int(min(a.x, b.x) - r - 1); x <= int(max(a.x, b.x)+r+1); x++ {
			p := at(x, y).plus(point{0.5, 0.5})
			share := r + 0.5 - math.Abs(p.minus(a).dot(across))
			if share > 0 && p.minus(a).dot(along) >= 0 && p.minus(b).dot(onward) < 0 {
				c.span(x, y, 1, k, coverOf(share))
			}
		}
	}
}
