package playground

import (
	"fmt"
	"net"
	"net/http"
	"net/url"
	"strconv"
	"strings"
)

const policy = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; " +
	"base-uri 'none'; form-action 'none'; frame-ancestors 'none'; require-trusted-types-for 'script'"

// CheckAddr refuses an address to listen on that other machines could reach.
func CheckAddr(addr string) error {
	host, port, err := net.SplitHostPort(addr)
	if _, badPort := strconv.ParseUint(port, 10, 16); err != nil || badPort != nil {
		return fmt.Errorf("%q is not a host and a port, such as 127.0.0.1:8080", addr)
	}
	if !loopback(host) {
		return fmt.Errorf("%q is not a loopback address, and the playground has no login: use 127.0.0.1:%s", addr, port)
	}
	return nil
}

// loopback looks no name up, since another site can point its own at 127.0.0.1.
func loopback(host string) bool {
	return strings.EqualFold(host, "localhost") || net.ParseIP(host).IsLoopback()
}

// guard keeps other sites that are open in the same browser away from next.
func guard(next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		h := w.Header()
		h.Set("Content-Security-Policy", policy)
		h.Set("Cross-Origin-Resource-Policy", "same-origin")
		h.Set("X-Content-Type-Options", "nosniff")
		origin := r.Header.Get("Origin")
		if !loopback((&url.URL{Host: r.Host}).Hostname()) || origin != "" && origin != "http://"+r.Host {
			http.Error(w, "The playground answers only its own page. Open the address that it printed.", http.StatusForbidden)
			return
		}
		next.ServeHTTP(w, r)
	})
}
