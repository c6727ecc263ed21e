package draw

import "fmt"

// A Bar is how many answers on one idea were right. Its Label is a digit or two.
type Bar struct {
	Label        string
	Right, Total int
}

// Chart draws the share right for up to 8 ideas, with percentages and counts.
func Chart(bars []Bar) []byte { return paintChart(bars).finish() }

func paintChart(bars []Bar) *canvas {
	const pitch, left = 52, 76
	counts, widest := make([]string, len(bars)), 0
	for i, b := range bars {
		counts[i] = fmt.Sprintf("%d/%d", b.Right, b.Total)
		widest = max(widest, small.width(counts[i]))
	}
	right := width - margin - widest - 104
	c := newCanvas(width, 2*margin+pitch*max(1, len(bars)))
	for i, b := range bars {
		y := margin + pitch*i + pitch/2
		c.badge(medium, b.Label, 42, y, white, dark)
		c.plate(left, y-15, right, y+15, 6, faint)
		share, k := "–", muted
		if b.Total > 0 {
			share, k = fmt.Sprintf("%d%%", (200*b.Right+b.Total)/(2*b.Total)), dark
		}
		if b.Total > 0 && b.Right > 0 {
			c.plate(left, y-15, left+max(2, (right-left)*b.Right/b.Total), y+15, 6, green)
		}
		for quarter := 1; quarter < 4; quarter++ {
			x := left + (right-left)*quarter/4
			c.rect(x-1, y-15, x+1, y+15, paper)
		}
		c.writeFrom(medium, share, right+80-medium.width(share), y, k)
		c.writeFrom(small, counts[i], width-margin-6-small.width(counts[i]), y, muted)
	}
	return c
}
