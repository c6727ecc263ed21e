package playground_test

import (
	"fmt"
	"net/http"
	"strings"
	"testing"

	"github.com/abbot/abbot/internal/discordsim"
	"github.com/abbot/abbot/internal/playground"
)

func (p *puppet) act(body string) string {
	_, _, result := fetch(must(http.NewRequest(http.MethodPost, p.url+"/act", strings.NewReader(body))))
	return result
}

func TestOnlyLoopbackAddresses(t *testing.T) {
	for addr, ok := range map[string]bool{
		"127.0.0.1:0": true, "localhost:8080": true, "[::1]:8080": true,
		":8080": false, "0.0.0.0:8080": false, "[::]:8080": false, "192.0.2.1:80": false, "localhost.invalid:80": false,
		"": false, "8080": false, "127.0.0.1": false, "127.0.0.1:": false, "127.0.0.1:70000": false,
	} {
		equal(t, addr, playground.CheckAddr(addr) == nil, ok)
	}
}

func TestForeignHostOrOriginIsRefused(t *testing.T) {
	p := startPuppet(t)
	p.post(p.channel(0), `{}`, picture("a.png"))
	file := p.watch("")().Messages[0].Files[0].URL
	own := strings.TrimPrefix(p.url, "http://")
	for _, route := range []string{"GET /", "GET /main.js", "GET /events", "GET " + file, "POST /act"} {
		for _, c := range []struct {
			host, origin string
			refused      bool
		}{
			{own, "", false}, {own, p.url, false}, {"localhost:9", "http://localhost:9", false},
			{"site.invalid", "", true}, {"site.invalid", "http://site.invalid", true}, {"127.0.0.1.invalid", "", true},
			{own, "http://site.invalid", true}, {own, "null", true}, {own, "http://127.0.0.1:9", true},
		} {
			method, path, _ := strings.Cut(route, " ")
			req := must(http.NewRequest(method, p.url+path, nil))
			req.Host = c.host // only a header: every request goes to the test's own server
			req.Header.Set("Origin", c.origin)
			status, header, _ := fetch(req)
			equal(t, fmt.Sprint(route, c), status == http.StatusForbidden, c.refused)
			holds(t, header.Get("Content-Security-Policy"), "default-src 'none'", "frame-ancestors 'none'")
		}
	}
}

func TestUploadsAreNeverPages(t *testing.T) {
	p := startPuppet(t)
	uploads := []upload{picture("a.html"), {"b.png", "<html><h1>hi</h1>"}, {"c.svg", `<svg xmlns="http://www.w3.org/2000/svg"/>`}, {"成绩.csv", "a,b\n"}}
	p.post(p.channel(0), `{}`, uploads...)
	files := p.watch("")().Messages[0].Files
	for i, want := range []string{"image/png", "application/octet-stream", "application/octet-stream", "application/octet-stream"} {
		_, header, body := fetch(must(http.NewRequest(http.MethodGet, p.url+files[i].URL, nil)))
		equal(t, uploads[i].name, header.Get("Content-Type"), want)
		equal(t, "a download", strings.HasPrefix(header.Get("Content-Disposition"), "attachment"), i > 0)
		equal(t, "sniffing", header.Get("X-Content-Type-Options"), "nosniff")
		equal(t, "content", body, uploads[i].data)
	}
	status, _, _ := fetch(must(http.NewRequest(http.MethodGet, p.url+"/files/1/x", nil)))
	equal(t, "an unknown file", status, http.StatusNotFound)
}

func TestOnlyRegisteredExamplesAreOffered(t *testing.T) {
	equal(t, "examples", fmt.Sprint(startPuppet(t).watch("")().Scene.Examples), "[{/ping  } {/tea spill  }]")
}

func TestFramesHoldOnlyWhatChangedForThatPerson(t *testing.T) {
	p := startPuppet(t)
	leader, student := p.watch("Leader"), p.watch("Student 1")
	general := leader().Scene.Channels[0].ID
	student()

	done := make(chan string)
	go func() {
		done <- p.act(`{"kind":"command","person":"Leader","text":"/ping","target":"` + general + `"}`)
	}()
	p.answer(p.hear(), discordsim.Reply, `{"content":"secret","flags":64}`)
	holds(t, <-done, `{"interaction":`)
	secret := leader().Messages[0]
	equal(t, "the private reply", secret.Content, "secret")

	id := p.post(general, `{"content":"one"}`)
	for _, next := range []func() frame{leader, student} {
		equal(t, "after a post", fmt.Sprint(next().Messages), "[{"+id+" one []}]")
	}
	p.rest("PATCH", "/channels/"+general+"/messages/"+id, `{"content":"two"}`)
	equal(t, "after an edit", fmt.Sprint(leader().Messages), "[{"+id+" two []}]")

	holds(t, p.act(`{"kind":"dismiss","person":"Student 1","target":"`+secret.ID+`"}`), "Student 1 cannot dismiss")
	holds(t, p.act(`{"kind":"dismiss","person":"Leader","target":"`+id+`"}`), "Leader cannot dismiss")
	p.act(`{"kind":"dismiss","person":"Leader","target":"` + secret.ID + `"}`)
	equal(t, "gone", fmt.Sprint(leader().Gone), "["+secret.ID+"]")
}

func TestBadActionsAreRefusedWithTheCause(t *testing.T) {
	p := startPuppet(t)
	for body, want := range map[string]string{
		`{`:                                   "unexpected EOF",
		`{"kind":"command","person":"abbot"}`: "there is no person",
		`{"kind":"command","person":"Leader","target":"5"}`:  "there is no channel",
		`{"kind":"click","person":"Leader","target":"5"}`:    "has been deleted",
		`{"kind":"submit","person":"Leader","target":"5"}`:   "not open",
		`{"kind":"locale","person":"Leader","text":"xx-YY"}`: "not one of Discord's locales",
		`{"text":"` + strings.Repeat("1 ", 140_000) + `"}`:   "too long",
	} {
		holds(t, p.act(body), `"refusal"`, want)
	}
}
