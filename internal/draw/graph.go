package draw

import (
	"image"
	"slices"
)

const corner = 18 // the radius of a node's corners

// A Node has a cell of the grid to itself, counted from 0. Its Note is a small badge.
type Node struct {
	Label, Note string
	Column, Row int
	Marked      bool
}

// An Edge is an arrow between two different nodes, named by their indexes.
type Edge struct {
	From, To int
	Marked   bool
}

// Graph draws a directed graph of about 12 nodes at most. What is marked is drawn heavier.
func Graph(nodes []Node, edges []Edge) []byte { return paintGraph(nodes, edges).finish() }

func paintGraph(nodes []Node, edges []Edge) *canvas {
	boxes, f, w := placeNodes(nodes)
	paths, top, bottom := make([][]point, len(edges)), 0, 0
	for _, b := range boxes {
		bottom = max(bottom, b.Max.Y)
	}
	for i, e := range edges {
		twoWay := slices.ContainsFunc(edges, func(o Edge) bool { return o.From == e.To && o.To == e.From })
		paths[i] = route(nodes, boxes, e, twoWay, w)
		for _, p := range paths[i] {
			top, bottom = min(top, int(p.y)), max(bottom, int(p.y))
		}
	}
	shift := 2*margin - top
	c := newCanvas(w, bottom+shift+2*margin)
	for _, marked := range []bool{false, true} { // marked edges lie on top
		for i, path := range paths {
			if edges[i].Marked != marked || len(path) < 2 {
				continue
			}
			for j := range path {
				path[j].y += float64(shift)
			}
			if marked {
				c.arrow(path, 3, green, false)
			} else {
				c.arrow(path, 1.4, muted, false)
			}
		}
	}
	for i, n := range nodes {
		b := boxes[i].Add(image.Pt(0, shift))
		if n.Marked {
			c.framed(b, corner, 5, green, mint)
		} else {
			c.framed(b, corner, 2, muted, white)
		}
		x := (b.Min.X + b.Max.X) / 2
		c.write(f, n.Label, x, b.Min.Y+26, dark)
		if n.Note != "" {
			c.badge(small, n.Note, x, b.Max.Y-22, dark, gold)
		}
	}
	return c
}

// placeNodes returns each node's box, the face of the labels and the picture's width.
func placeNodes(nodes []Node) ([]image.Rectangle, face, int) {
	const between = 50 // room for an arrow, and for a box's padding
	columns, widest, note, pitchY := 1, "", 0, 100
	for _, n := range nodes {
		columns, note = max(columns, n.Column+1), max(note, small.width(n.Note)+12)
		if small.width(n.Label) > small.width(widest) {
			widest = n.Label
		}
		if n.Note != "" {
			pitchY = 128
		}
	}
	pitchX := (width - margin) / columns
	f := fitting(large, widest, pitchX-between-20)
	inner := max(f.width(widest), note, 30)
	pitchX = max(pitchX, inner+between)
	boxes := make([]image.Rectangle, len(nodes))
	for i, n := range nodes {
		x, y := margin/2+pitchX*n.Column+pitchX/2, pitchY*n.Row
		boxes[i] = image.Rect(x-inner/2-11, y, x+inner/2+11, y+52)
		if n.Note != "" {
			boxes[i].Max.Y += 28
		}
	}
	return boxes, f, max(width, pitchX*columns+margin)
}

// route returns the least bent path for an edge that stays clear of the other nodes, or else
// the one that touches them least.
func route(nodes []Node, boxes []image.Rectangle, e Edge, twoWay bool, w int) (best []point) {
	centre := func(b image.Rectangle) point { return at(b.Min.X+b.Max.X, b.Min.Y+b.Max.Y).times(0.5) }
	from, to := centre(boxes[e.From]), centre(boxes[e.To])
	along := to.minus(from)
	side := point{along.y, -along.x}.times(1 / (along.length() + 1e-9))
	// Odd and even skips try opposite sides first, so that they cross less.
	if a, b := nodes[e.From], nodes[e.To]; (a.Column+a.Row+b.Column+b.Row)%2 != 0 {
		side = side.times(-1)
	}
	fewest := 1 << 30
	for try := 0; try < 24 && fewest > 0; try++ {
		if try == 0 && twoWay {
			continue
		}
		bend := side.times(float64((try + 1) / 2 * 20 * (try%2*2 - 1)))
		path := curve(from, from.plus(along.times(0.04)).plus(bend), to.minus(along.times(0.04)).plus(bend), to)
		path = slices.DeleteFunc(path, func(p point) bool { return p.near(boxes[e.From], 1) || p.near(boxes[e.To], 1) })
		touches := 0
		for _, p := range path {
			for i, b := range boxes {
				if i != e.From && i != e.To && p.near(b, 22) || p.x < margin || p.x > float64(w-margin) {
					touches++
				}
			}
		}
		if touches < fewest {
			best, fewest = path, touches
		}
	}
	return best
}

func (p point) near(b image.Rectangle, by float64) bool {
	return box(float64(b.Min.X), float64(b.Min.Y), float64(b.Max.X), float64(b.Max.Y), corner).outside(p) < by
}
