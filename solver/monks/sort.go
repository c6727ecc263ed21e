package monks

import "slices"

// sorted returns steps in ascending order, in a slice of its own. None may be
// negative. Many steps are sorted by radix, which keeps a board's cost linear.
func sorted(steps []int64) []int64 {
	const digitBits, many = 8, 512
	steps = slices.Clone(steps)
	if len(steps) < many {
		slices.Sort(steps)
	}
	if slices.IsSorted(steps) {
		return steps
	}
	spare := make([]int64, len(steps))
	for shift, highest := uint(0), slices.Max(steps); highest>>shift > 0; shift += digitBits {
		var places [1 << digitBits]int
		for _, step := range steps {
			places[uint8(step>>shift)]++
		}
		total := 0
		for digit, count := range places {
			places[digit], total = total, total+count
		}
		for _, step := range steps {
			digit := uint8(step >> shift)
			spare[places[digit]] = step
			places[digit]++
		}
		steps, spare = spare, steps
	}
	return steps
}
