package practice_test

import (
	"testing"

	"github.com/abbot/abbot/bot"
	"github.com/abbot/abbot/internal/bottest"
)

func TestTopicsAreSuggestedAndMayBeTyped(t *testing.T) {
	t.Parallel()
	w := bottest.Start(t)
	ann, bo := w.User("ann"), w.ChineseUser("波")
	bottest.Equal(t, "first for homework", ann.Suggestions("/practice assign topic:")[0], bot.Suggestion{Name: "my own puzzles", Value: "own"})
	bottest.Equal(t, "first for ni", bo.Suggestions("/practice solo topic:NI")[0], bot.Suggestion{Name: "尼姆", Value: "nim"})
	bottest.Says(t, ann.Command("/practice solo topic:XOR of the gaps").Note(), "What is the XOR")
	bottest.Says(t, bo.Command("/practice solo topic:尼姆").Note(), "各堆石子")
	for _, typed := range []string{"Jugs · Fewest steps", "jugs fewest steps", "fewest steps", "量水 最少步数"} {
		bottest.Says(t, ann.Command("/practice solo topic:"+typed).Note(), "fewest number of steps")
	}
	ann.Command("/practice solo topic:**chess**").Refused(`\*\*chess\*\*`, "`nim`")
	ann.Command("/practice start topic:own").Refused("not a topic")
}
