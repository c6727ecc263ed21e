package monks

import (
	"math/rand/v2"
	"slices"
	"testing"
)

func TestSortedAgreesWithTheStandardSort(t *testing.T) {
	random := rand.New(rand.NewPCG(2, 2))
	for bits := range 61 {
		steps := make([]int64, 4000+random.IntN(1000))
		for i := range steps {
			steps[i] = random.Int64N(1 << bits)
		}
		given := slices.Clone(steps)
		if !slices.Equal(sorted(steps), slices.Sorted(slices.Values(given))) || !slices.Equal(steps, given) {
			t.Fatalf("%d steps of %d bits are sorted wrongly, or in place", len(steps), bits)
		}
	}
}
