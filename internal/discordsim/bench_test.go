package discordsim_test

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"runtime"
	"strings"
	"testing"
	"time"

	"github.com/abbot/abbot/internal/discordsim"
)

// BenchmarkClick times a click, its event as discordgo decodes it, and an update
// with an upload, against the same upload to a server that does nothing. It also
// compares the live heap after all the clicks with that after a tenth of them.
func BenchmarkClick(b *testing.B) {
	r := start(b, discordsim.Options{Keep: 1000}).connect()
	r.ctx = b.Context()
	board := r.board(0)
	update := fmt.Sprintf(`{"type":7,"data":{"embeds":[{"description":%q,"image":{"url":"attachment://a.png"}}],%s,"attachments":[{"id":"0"}]}}`, long(500), buttons)
	heap := func() float64 {
		var stats runtime.MemStats
		runtime.GC()
		runtime.ReadMemStats(&stats)
		return float64(stats.HeapAlloc)
	}
	var early float64
	b.ResetTimer()
	for n := range b.N {
		if n == b.N/10 {
			early = heap()
		}
		click := r.hear(r.Click(r.ann.ID, board, "1→4"))
		r.is(r.do(click.callback(), update, "a.png"), "204")
		board = *must(click.Wait(r.ctx)).Updated
	}
	b.StopTimer()
	b.ReportMetric(heap()/early, "heap-growth")

	idle := httptest.NewServer(http.HandlerFunc(func(http.ResponseWriter, *http.Request) {}))
	defer idle.Close()
	r.session.Client = &http.Client{Transport: toSim{strings.TrimPrefix(idle.URL, "http://"), &http.Transport{}}}
	const rounds = 2000
	began := time.Now()
	for range rounds {
		r.do("POST /", update, "a.png")
	}
	b.ReportMetric(float64(b.Elapsed())/float64(b.N)/(float64(time.Since(began))/rounds), "x-bare-request")
}
