package order

import (
	"runtime"
	"testing"
)

func TestOnlyTheNewestEditIsWorthSending(t *testing.T) {
	var all Edits
	first, third := all.Begin(7, Revision{1, 1}), all.Begin(7, Revision{1, 3})
	if first.Await() || !third.MustWait() || all.Begin(8, Revision{1, 4}).MustWait() {
		t.Error("an edit must give way to a newer one of its message, which alone waits for it")
	}
	first.Done()
	if !third.Await() {
		t.Error("the newest edit was dropped")
	}
	third.Done()
	if all.Begin(7, Revision{1, 2}).Await() {
		t.Error("an older edit may follow one that has landed")
	}
}

func TestEditsOfNewMessagesTakeNoMoreMemory(t *testing.T) {
	var all Edits
	heapAfter := func(from, to int64) uint64 {
		for message := from; message < to; message++ {
			all.Begin(message, Revision{message, 1}).Done()
		}
		var stats runtime.MemStats
		runtime.GC()
		runtime.ReadMemStats(&stats)
		return stats.HeapAlloc
	}
	if early, late := heapAfter(1, 10), heapAfter(10, 4*Generation); late > early+100_000 {
		t.Errorf("the heap grew from %d bytes to %d", early, late)
	}
	runtime.KeepAlive(&all)
}
