package bot

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"strconv"
	"strings"
	"time"

	"github.com/bwmarrin/discordgo"
)

const (
	requestTimeout = 10 * time.Second
	maxTries       = 4
)

// A restError is a failed request. It never holds the URL, where an
// interaction's token would be.
type restError struct {
	status, code int           // 0 if Discord did not answer
	wait         time.Duration // asked for by a rate limit
	global       bool
	cause        string
}

func (e *restError) Error() string { return "Discord's API: " + e.cause }

// final reports whether trying again is of no use.
func (e *restError) final() bool {
	return e.status >= 400 && e.status < 500 && e.status != http.StatusTooManyRequests
}

// unsure reports whether Discord gave no answer, or failed: the request may
// have been carried out or not.
func (e *restError) unsure() bool { return e.cause != "" && (e.status == 0 || e.status >= 500) }

// outage reports whether other requests may be failing too.
func (e *restError) outage() bool { return e.unsure() || e.global }

// asRestError never returns nil, so that its fields can be read at once.
func asRestError(err error) *restError {
	if e, ok := errors.AsType[*restError](err); ok {
		return e
	}
	return &restError{}
}

// A response is the body of an answer, and how long its route must now rest.
type response struct {
	body []byte
	rest time.Duration
}

// id returns the ID of the object in the answer, or 0.
func (r response) id() int64 {
	var object struct {
		ID int64 `json:"id,string"`
	}
	_ = json.Unmarshal(r.body, &object)
	return object.ID
}

// request is the one way out to Discord's REST API. It makes a single attempt.
func (b *Bot) request(ctx context.Context, method, path string, p payload) (response, error) {
	if p.err != nil {
		return response{}, p.err
	}
	ctx, cancel := context.WithTimeout(ctx, requestTimeout)
	defer cancel()
	// A session's own limiter would keep a bucket for every token for ever, and
	// sleep through cancellation.
	limiter := discordgo.NewRatelimiter()
	bucket := limiter.LockBucket("")
	body, err := b.rest.RequestWithLockedBucket(method, discordgo.EndpointAPI+path, p.contentType, p.data, bucket, 0,
		discordgo.WithContext(ctx), discordgo.WithRetryOnRatelimit(false), discordgo.WithRestRetries(0))
	answer := response{body, limiter.GetWaitTime(bucket, 1)}
	if err == nil {
		b.api.answered.Store(b.config.Now().UnixMilli())
		return answer, nil
	}
	failure := &restError{cause: err.Error()}
	if e, ok := errors.AsType[*url.Error](err); ok {
		failure.cause = e.Err.Error()
	} else if e, ok := errors.AsType[*discordgo.RateLimitError](err); ok {
		var limit struct{ Global bool }
		_ = json.Unmarshal(body, &limit)
		failure = &restError{status: http.StatusTooManyRequests, wait: e.RetryAfter, global: limit.Global, cause: "rate limited"}
	} else if e, ok := errors.AsType[*discordgo.RESTError](err); ok {
		failure.status = e.Response.StatusCode
		if e.Message != nil {
			failure.code = e.Message.Code
		}
	}
	if failure.outage() {
		b.api.inDoubt.Store(true)
	}
	return answer, failure
}

// insist makes a request, and tries again a few times while that may help and
// the next try would start before the deadline.
func (b *Bot) insist(ctx context.Context, deadline time.Time, method, path string, p payload) (response, error) {
	for try := 1; ; try++ {
		answer, err := b.request(ctx, method, path, p)
		failure := asRestError(err)
		if err == nil || try > 1 && failure.code == discordgo.ErrCodeInteractionHasAlreadyBeenAcknowledged {
			return answer, nil // an earlier try got through after all
		}
		wait := max(failure.wait, 50*time.Millisecond<<try)
		if failure.final() || p.once && failure.unsure() || try == maxTries || time.Until(deadline) < wait || !sleep(ctx, wait) {
			return answer, err
		}
	}
}

// redirect sends what discordgo addresses to Discord to the configured API.
type redirect struct {
	api  *url.URL
	next *http.Transport
}

func newClient(api string) (*http.Client, error) {
	base, err := url.Parse(strings.TrimSuffix(api, "/"))
	if err != nil || base.Host == "" {
		return nil, fmt.Errorf("the API's address is not a URL such as %sapi", discordgo.EndpointDiscord)
	}
	transport := &http.Transport{
		Proxy: http.ProxyFromEnvironment, ForceAttemptHTTP2: true,
		MaxIdleConnsPerHost: 256, IdleConnTimeout: time.Minute,
	}
	return &http.Client{Transport: redirect{base, transport}, Timeout: requestTimeout}, nil
}

func (r redirect) RoundTrip(req *http.Request) (*http.Response, error) {
	req = req.Clone(req.Context())
	req.URL.Scheme, req.URL.Host, req.Host = r.api.Scheme, r.api.Host, r.api.Host
	req.URL.Path = r.api.Path + strings.TrimPrefix(req.URL.Path, "/api")
	resp, err := r.next.RoundTrip(req)
	// A limit set in front of the API has a page for a body, which discordgo takes for a broken answer.
	if err == nil && resp.StatusCode == http.StatusTooManyRequests && !strings.Contains(resp.Header.Get("Content-Type"), "json") {
		seconds, _ := strconv.Atoi(resp.Header.Get("Retry-After"))
		_ = resp.Body.Close()
		resp.Body = io.NopCloser(strings.NewReader(fmt.Sprintf(`{"retry_after":%d,"global":true}`, max(seconds, 1))))
	}
	return resp, err
}

func (r redirect) CloseIdleConnections() { r.next.CloseIdleConnections() }
