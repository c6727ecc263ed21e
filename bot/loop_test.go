package bot

import (
	"testing"
	"time"
)

func TestProcessesShareDiscordsGlobalLimit(t *testing.T) {
	for _, split := range [][][]int{
		{nil},
		{{0, 1, 2, 3}, {4, 5, 6, 7}},
		{{0}, {1, 2, 3, 4, 5, 6, 7}},
		{{0}, {1}, {2}, {3}, {4}, {5}, {6}, {7}},
	} {
		start, sent := time.Now(), 0
		for _, ids := range split {
			c := newCourier(Config{ShardCount: 8, ShardIDs: ids})
			for ms := range time.Duration(1000) {
				if c.global.AllowN(start.Add(ms*time.Millisecond), 1) {
					sent++
				}
			}
		}
		if sent < 40 || sent > 50 {
			t.Errorf("shards %v send %d requests in a second, want 40 to 50", split, sent)
		}
	}
}
