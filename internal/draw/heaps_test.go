package draw

import (
	"image"
	"strings"
	"testing"
)

func TestHeapsShowStonesBitsAndXOR(t *testing.T) {
	sizes := []int64{3, 15, 0, 9}
	c := paintHeaps(sizes)
	checkTidy(t, c, sizes)
	if got, want := strings.Join(c.texts(), ""), "8421"+"3=0011"+"15=1111"+"0=0000"+"9=1001"+"5=0101"; got != want {
		t.Errorf("labels = %s, want %s", got, want)
	}
	// Each stone has one glint.
	glints := func(n int64) int { return paintHeaps([]int64{n}).count(white, image.Rect(0, 0, 250, 130)) }
	for n := range int64(16) {
		if glints(1) == 0 || glints(n) != int(n)*glints(1) {
			t.Errorf("a heap of %d has %d pixels of glint, and one stone %d", n, glints(n), glints(1))
		}
	}
}
