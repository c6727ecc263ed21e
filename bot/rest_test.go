package bot

import (
	"net/http"
	"net/http/httptest"
	"testing"
	"time"
)

func TestRateLimitThatIsNotJSONIsStillALimit(t *testing.T) {
	front := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		w.Header().Set("Retry-After", "600")
		http.Error(w, "<html>error 1015</html>", http.StatusTooManyRequests)
	}))
	defer front.Close()
	b, err := New(Config{Token: "token", APIURL: front.URL + "/api"}, App{})
	if err != nil {
		t.Fatal(err)
	}
	_, err = b.request(t.Context(), http.MethodGet, "gateway/bot", payload{})
	if failure := asRestError(err); failure.wait != 10*time.Minute || !failure.global || failure.unsure() {
		t.Errorf("got %+v", failure)
	}
}
