package draw

import (
	"image"
	"slices"
	"testing"
)

func TestBarsAreToScale(t *testing.T) {
	bars := []Bar{{"1", 30, 30}, {"2", 2, 3}, {"3", 0, 0}, {"4", 0, 7}, {"12", 12345, 123450}}
	c := paintChart(bars)
	checkTidy(t, c, bars)
	want := []string{"1", "100%", "30/30", "2", "67%", "2/3", "3", "–", "0/0", "4", "0%", "0/7", "12", "10%", "12345/123450"}
	if !slices.Equal(c.texts(), want) {
		t.Fatalf("labels = %v, want %v", c.texts(), want)
	}
	length := func(i int) int {
		y := c.labels[3*i].box.Min.Y + medium.height/2
		return c.count(green, image.Rect(0, y, width, y+1))
	}
	if length(0) < width/3 {
		t.Errorf("a full bar is %d pixels long", length(0))
	}
	for i, b := range bars {
		if got, want := length(i), length(0)*b.Right/max(1, b.Total); got < want-2 || got > want+2 {
			t.Errorf("%v is %d pixels long, want %d", b, got, want)
		}
	}
}
