package cups

import "math/bits"

// mulAddDiv divides a·b + c by d in 128 bits. No argument may be negative, and
// the quotient must fit.
func mulAddDiv(a, b, c, d int64) (quotient, remainder int64) {
	high, low := bits.Mul64(uint64(a), uint64(b))
	low, carry := bits.Add64(low, uint64(c), 0)
	q, r := bits.Div64(high+carry, low, uint64(d))
	return int64(q), int64(r)
}

// gcdInverse returns gcd(a, m), and an x from 0 to m with x·a ≡ gcd (mod m).
func gcdInverse(a, m int64) (gcd, x int64) {
	gcd, nextX := m, int64(1)
	for a != 0 {
		q := gcd / a
		gcd, a = a, gcd-q*a
		x, nextX = nextX, x-q*nextX
	}
	if x < 0 {
		x += m
	}
	return gcd, x
}

// firstMultipleIn finds the least i with low ≤ i·a mod m ≤ high, given
// 0 ≤ a < m and 0 < low ≤ high < m. Like Euclid's method it takes O(log m) calls.
func firstMultipleIn(a, m, low, high int64) (int64, bool) {
	if a == 0 {
		return 0, false
	}
	if i := (low + a - 1) / a; i*a <= high {
		return i, true
	}
	// The range lies between two multiples of a. How many laps of m shift one
	// into it is the same question, modulo a.
	laps, ok := firstMultipleIn(m%a, a, a-high%a, a-low%a)
	if !ok {
		return 0, false
	}
	i, _ := mulAddDiv(laps, m, low+a-1, a)
	return i, true
}
