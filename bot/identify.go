package bot

import (
	"context"
	"encoding/json"
	"net/http"
	"sync"
	"time"

	"github.com/bwmarrin/discordgo"
)

// identifyGap is Discord's 5 seconds, and some slack for the handshake.
const identifyGap = 5500 * time.Millisecond

// turns spaces out this process's identifies.
type turns struct {
	mu   sync.Mutex
	next map[int]time.Time // by bucket
}

// awaitTurn waits until a shard may identify, within both of Discord's limits.
func (b *Bot) awaitTurn(ctx context.Context, shard int) error {
	advice, err := b.askGateway(ctx)
	if err != nil {
		return err
	}
	limit, earliest := advice.SessionStartLimit, b.config.Now()
	if limit.Remaining <= advice.Shards {
		// The last few are left unused, since other shards may be about to take them.
		reset := time.Duration(limit.ResetAfter) * time.Millisecond
		b.config.Log.Error("the day's gateway logins are used up", "wait", reset)
		earliest = earliest.Add(reset)
	}
	bucket := shard % max(limit.MaxConcurrency, 1)
	b.turns.mu.Lock()
	turn := b.turns.next[bucket]
	if turn.Before(earliest) {
		turn = earliest
	}
	if b.config.ShardIDs != nil {
		turn, err = b.app.Turn(ctx, bucket, turn, identifyGap)
	}
	if err == nil {
		b.turns.next[bucket] = turn.Add(identifyGap)
	}
	b.turns.mu.Unlock()
	if err == nil && !b.pause(ctx, turn.Sub(b.config.Now())) {
		return ctx.Err()
	}
	return err
}

func (b *Bot) askGateway(ctx context.Context) (advice discordgo.GatewayBotResponse, err error) {
	if err := b.courier.global.Wait(ctx); err != nil {
		return advice, err
	}
	answer, err := b.request(ctx, http.MethodGet, "gateway/bot", payload{})
	if err != nil {
		return advice, err
	}
	err = json.Unmarshal(answer.body, &advice)
	return advice, err
}
