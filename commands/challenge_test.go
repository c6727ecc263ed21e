package commands_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/abbot/abbot/internal/locale"
	"github.com/abbot/abbot/internal/parse"
)

// Challenge has p invite the rival, who accepts. It returns the game.
func (p person) Challenge(rival person, options string) message {
	p.w.t.Helper()
	return rival.Click(p.Command("/challenge opponent:"+rival.Mention()+" "+options).Post(), "Accept").Post()
}

// toAct is the one of two people whose clock a duel shows running.
func toAct(game message, a, b person) person {
	if strings.Contains(game.Text(), "⏳ "+a.Mention()) {
		return a
	}
	return b
}

// playLeg plays a leg in which the picker picks for winner, and both play their best.
func playLeg(t *testing.T, game message, winner, loser person) message {
	t.Helper()
	picker, pick := toAct(game, winner, loser), "Move second"
	if boardOf(t, game).Winning() == (picker.ID == winner.ID) {
		pick = "Move first"
	}
	for game = picker.Click(game, pick).Update(); strings.Contains(game.Text(), " to move."); {
		game = toAct(game, winner, loser).Click(game, bestMove(t, game)).Update()
	}
	return game
}

// beat has the winner win a quick duel, by the loser's resigning.
func beat(winner, loser person, options string) message {
	game := loser.Click(winner.Challenge(loser, options), "Move second").Update()
	game = winner.Click(game, game.Labels()[0]).Update()
	return loser.Resign(game)
}

// Resign resigns a challenge, and returns its message.
func (p person) Resign(game message) message {
	p.w.t.Helper()
	p.Click(p.Click(game, "Resign").Note(), "Yes, resign")
	p.w.Advance(time.Second) // a channel takes only so many edits
	return p.w.Fresh(game)
}

func runsOut(w *world, p person, in time.Duration) string {
	return p.Mention() + " runs out " + locale.Countdown(w.sim.Now().Add(in))
}

func pings(t *testing.T, m message, people ...int64) {
	t.Helper()
	if !slices.Equal(m.Pinged, people) {
		t.Fatalf("pinged %v, want %v, in:\n%s", m.Pinged, people, m.Text())
	}
}

func TestInvitation(t *testing.T) {
	t.Parallel()
	w := startBot(t)
	ann, bob, cy := w.User("ann"), w.User("bob"), w.User("cy")
	ann.Command("/challenge opponent:@ann").Refused("yourself")
	ann.Command(fmt.Sprintf("/challenge opponent:<@%d>", w.sim.Bot().ID)).Refused("Bots can't")
	if _, err := w.sim.Command(ann.ID, w.sim.DM(ann.ID).ID, "/challenge"); err == nil {
		t.Error("/challenge is offered in direct messages")
	}

	invitation := ann.Command("/challenge opponent:@bob").Post()
	pings(t, invitation, bob.ID)
	offers(t, invitation, "Accept", "Decline", "Withdraw")
	cy.Click(invitation, "Accept").Refused("not yours")
	cy.Click(invitation, "Decline").Refused("not yours")
	ann.Click(invitation, "Accept").Refused("yourself")
	bob.Click(invitation, "Withdraw").Refused("Only the challenger")
	bob.Command("/match show").Refused("no match here")
	bob.Challenge(cy, "") // being invited keeps him from nothing
	says(t, bob.Click(invitation, "Decline").Update(), "declined")
	says(t, bob.Click(invitation, "Accept").Note(), "no longer open")

	says(t, ann.Click(ann.Command("/challenge").Post(), "Withdraw").Update(), "withdrawn")

	ignored := ann.Command("/challenge").Post()
	pings(t, ignored)
	w.Advance(10*time.Minute - time.Second)
	offers(t, w.Fresh(ignored), "Accept", "Withdraw")
	w.Advance(time.Second)
	says(t, w.Fresh(ignored), "has lapsed")
	offers(t, w.Fresh(ignored))
}

func TestOnlyTheFirstToAcceptPlays(t *testing.T) {
	t.Parallel()
	w := startBot(t)
	ann := w.User("ann")
	invitation := ann.Command("/challenge").Post()
	takers := []person{w.User("bob"), w.User("cy"), w.User("di"), w.User("ed")}
	games := 0
	for i, a := range w.ClickAtOnce(invitation, func(int) string { return "Accept" }, takers...) {
		if !a.Messages[0].Private {
			games++
			pings(t, a.Post(), ann.ID)
			says(t, a.Post(), takers[i].Mention()+" picks")
			says(t, w.Fresh(invitation), takers[i].Mention()+" **accepted.**")
		}
	}
	equal(t, "games", games, 1)
}

func TestDuelWonOnLegs(t *testing.T) {
	t.Parallel()
	w := startBot(t)
	ann, bob, cy := w.User("ann"), w.User("bob"), w.User("cy")
	game := ann.Challenge(bob, "")
	offers(t, game, "Move first", "Move second", "Resign")
	ann.Click(game, "Move first").Refused("opponent's turn")
	cy.Click(game, "Move first").Refused("not playing")
	cy.Click(game, "Resign").Refused("not playing")

	second := playLeg(t, game, ann, bob)
	says(t, second, "Leg 1 went to "+ann.Mention(), ann.Mention()+" picks")
	says(t, bob.Click(game, "Move first").Note(), "changed nothing")
	end := playLeg(t, second, ann, bob)
	says(t, end, "🏆 "+ann.Mention(), "rating 1500 → **1662** (+162)", "rating 1500 → **1338** (-162)")
	offers(t, end, "Rematch", "Review")

	review := cy.Click(end, "Review").Refused("Leg 1 · Review: move 1 of")
	says(t, cy.Click(review, "Leg 2").Update(), "Leg 2 · Review: move 1 of")
	says(t, ann.Command("/stats").Note(), "**1662?** · 1 won, 0 drawn, 0 lost", "Beat bob at monks", "(+162)", "(100%)")

	cy.Click(end, "Rematch").Refused("not playing")
	rematch := bob.Click(end, "Rematch").Post()
	pings(t, rematch, ann.ID)
	ann.Click(end, "Rematch").Refused("already on", fmt.Sprint(rematch.ID))
	says(t, ann.Click(rematch, "Accept").Post(), ann.Mention()+" picks")
}

func TestLevelDuelGoesToTheClock(t *testing.T) {
	t.Parallel()
	w := startBot(t)
	for thought, want := range map[time.Duration]string{5 * time.Second: "It is a draw", 6 * time.Second: "**wins!**"} {
		ann, bob := w.User("ann"), w.User("bob")
		game := ann.Challenge(bob, "")
		w.Advance(thought) // on bob's clock, as he picks
		end := playLeg(t, playLeg(t, game, bob, ann), ann, bob)
		says(t, end, want, fmt.Sprintf("%s used %.1f s", bob.Mention(), thought.Seconds()))
		omits(t, end, "🏆 "+bob.Mention())
	}
}

func TestBothClocks(t *testing.T) {
	t.Parallel()
	w := startBot(t)
	ann, bob := w.User("ann"), w.User("bob")
	game := ann.Challenge(bob, "minutes:1")
	says(t, game, runsOut(w, bob, time.Minute))
	w.Advance(20 * time.Second)
	game = bob.Click(game, "Move second").Update()
	says(t, game, runsOut(w, ann, time.Minute), bob.Mention()+" has 0:40")
	w.Advance(59 * time.Second)
	game = ann.Click(game, game.Labels()[0]).Update()
	says(t, game, runsOut(w, bob, 40*time.Second), ann.Mention()+" has 0:01")

	w.Advance(40 * time.Second)
	says(t, w.Last(), "Leg 1 went to "+ann.Mention()+": their opponent ran out", runsOut(w, ann, time.Minute))
	pings(t, w.Last(), ann.ID)
	offers(t, w.Fresh(game))
	says(t, bob.Click(game, game.Labels()[0]).Note(), "changed nothing")
	w.Advance(time.Minute)
	says(t, w.Last(), "Leg 2 went to "+bob.Mention()+": their opponent ran out", "🏆 "+bob.Mention())
}

func TestLeavingBeforeBothHaveActedAborts(t *testing.T) {
	t.Parallel()
	w := startBot(t)
	ann, bob := w.User("ann"), w.User("bob")
	resigned := bob.Click(ann.Challenge(bob, ""), "Move second").Update()
	ann.Resign(resigned)
	flagged := bob.Click(ann.Challenge(bob, ""), "Move second").Update()
	unopened := ann.Challenge(bob, "game:cups minutes:30")
	pourOut(t, ann, ann.Click(unopened, "Open my board").Note())
	w.Advance(10 * time.Minute)
	for _, game := range []message{resigned, flagged, unopened} {
		says(t, w.Fresh(game), "Aborted", "Unrated")
	}
	ann.Command("/stats").Refused("No finished games")
	says(t, beat(ann, bob, ""), "Rated") // they did not use up the day's three
}

func TestMoveThatRacesTheDeadlineHasOneOutcome(t *testing.T) {
	t.Parallel()
	w := startBot(t)
	for range 10 {
		ann, bob := w.User("ann"), w.User("bob")
		game := bob.Click(ann.Challenge(bob, "minutes:1"), "Move second").Update()
		game = ann.Click(game, game.Labels()[0]).Update()
		w.Advance(59 * time.Second)
		click, err := w.sim.Click(bob.ID, game, game.Labels()[0])
		w.sim.Advance(time.Second)
		late := len(w.finish(click, err).Messages) > 0
		w.settle()
		now := w.Last().Text()
		equal(t, "lost on time", strings.Contains(now, "ran out of time"), late)
		equal(t, "moved", strings.Contains(now, bob.Mention()+" played"), !late)
		ann.Resign(w.Last())
	}
}

// pourOut finishes a race's private board by a shortest plan.
func pourOut(t *testing.T, p person, board message) message {
	t.Helper()
	puzzle, err := parse.Puzzle(capture(t, board, `Cups (\d+ \d+ \d+)`))
	if err != nil {
		t.Fatal(err)
	}
	steps, _ := puzzle.Search(puzzle.Start())
	for _, step := range steps {
		board = p.Click(board, locale.Pour(step.Pour)).Update()
	}
	return board
}

func TestRaceWonOnPours(t *testing.T) {
	t.Parallel()
	w := startBot(t)
	ann, bob := w.User("ann"), w.User("bob")
	race := ann.Challenge(bob, "game:cups")
	w.User("cy").Click(race, "Open my board").Refused("not playing")
	anns := ann.Click(race, "Open my board").Note()
	offers(t, anns, "S→N", "S→M")
	wasted := ann.Click(ann.Click(anns, "S→N").Update(), "N→S").Update()
	says(t, ann.Click(anns, "S→M").Note(), "changed nothing")
	pourOut(t, ann, wasted)
	w.Advance(9 * time.Minute)
	says(t, w.Fresh(race), ann.Mention()+" has finished", bob.Mention()+" has not finished")
	omits(t, w.Fresh(race), "→", capture(t, anns, `Cups (\d+ \d+ \d+)`))
	equal(t, "pictures before the end", len(w.Fresh(race).Files), 0)

	bob.Click(race, "Open my board")
	w.Advance(4 * time.Minute)
	reopened := bob.Click(race, "Open my board").Note()
	says(t, reopened, runsOut(w, bob, time.Minute))
	says(t, pourOut(t, bob, reopened), "in 240.0 s", "🏆 "+bob.Mention())
	w.settle()
	end := w.Fresh(race)
	says(t, end, "🏆 "+bob.Mention(), "S→N · N→S · ", "A shortest plan")

	page := ann.Click(end, "Review").Refused("move 1 of", ann.Mention()+" poured **S→N**")
	says(t, ann.Click(page, "▶").Update(), "**N→S**", "❌ It cost")
	says(t, ann.Click(page, "Other player").Update(), bob.Mention()+" poured", "on a shortest way")
}

func TestRaceTieBreaks(t *testing.T) {
	t.Parallel()
	w := startBot(t)
	for _, finishers := range []int{2, 1, 0} {
		ann, bob := w.User("ann"), w.User("bob")
		race := ann.Challenge(bob, "game:cups")
		people, boards := []person{bob, ann}, []message{bob.Click(race, "Open my board").Note(), ann.Click(race, "Open my board").Note()}
		for i := range finishers {
			w.Advance(time.Second)
			pourOut(t, people[i], boards[i])
		}
		w.Advance(5 * time.Minute)
		if finishers == 0 {
			says(t, w.Fresh(race), "It is a draw", "(+0)")
			says(t, ann.Click(boards[1], "S→N").Update(), "Your time ran out")
		} else {
			says(t, w.Fresh(race), "🏆 "+bob.Mention())
		}
	}
}

func TestRestartInEveryPhaseCostsNoTime(t *testing.T) {
	t.Parallel()
	w := startBot(t)
	ann, bob := w.User("ann"), w.User("bob")
	invitation := ann.Command("/challenge minutes:1").Post()
	w.Restart(time.Hour)
	game := bob.Click(invitation, "Accept").Post()
	w.Advance(10 * time.Second)
	w.Restart(time.Hour)
	says(t, w.Fresh(game), runsOut(w, bob, 50*time.Second))
	game = bob.Click(game, "Move second").Update()
	w.Restart(time.Hour)
	game = ann.Click(game, game.Labels()[0]).Update()
	says(t, game, ann.Mention()+" has 1:00", runsOut(w, bob, 50*time.Second))
	w.Advance(50 * time.Second)
	w.Restart(time.Hour)
	end := playLeg(t, w.Last(), ann, bob)
	w.Restart(time.Hour)
	says(t, ann.Click(end, "Review").Note(), "move 1 of")

	race := ann.Challenge(bob, "game:cups minutes:1")
	w.Restart(time.Hour)
	anns, bobs := ann.Click(race, "Open my board").Note(), bob.Click(race, "Open my board").Note()
	w.Advance(10 * time.Second)
	w.Restart(time.Hour)
	says(t, pourOut(t, ann, anns), "in 10.0 s")
	w.Restart(time.Hour)
	w.Advance(time.Second)
	says(t, pourOut(t, bob, bobs), "in 11.0 s", "🏆 "+ann.Mention())
	says(t, ann.Command("/stats").Note(), "Monks duel\n**1662?** · 1 won", "Cups race\n**1662?** · 1 won")
}

func TestDeletedChallengeComesBack(t *testing.T) {
	t.Parallel()
	w := startBot(t)
	ann, bob := w.User("ann"), w.User("bob")
	ann.Command("/match start")
	w.sim.DeleteMessage(ann.Challenge(bob, "").ID)
	shown := bob.Command("/match show")
	says(t, shown.Note(), "channel's match")
	pings(t, shown.Post(), ann.ID)
	bob.Click(shown.Post(), "Move second")

	other := w.sim.AddChannel(w.guild, "other")
	w.sim.DeleteChannel(w.channel)
	game := ann.In(other).Command("/match show").Post()
	pings(t, game, bob.ID)
	ann.Click(game, game.Labels()[0])
	w.sim.DeleteMessage(game.ID)
	w.Advance(5 * time.Minute)
	says(t, w.sim.Messages(other.ID, 0)[0], "Leg 1 went to "+ann.Mention())
}

func TestChallengeOutlastsTheTokenWhereTheBotMayNotPost(t *testing.T) {
	t.Parallel()
	w := startBot(t)
	w.sim.SetBotPermissions(w.channel, 0)
	ann, bob := w.User("ann"), w.User("bob")
	game := bob.Click(ann.Challenge(bob, "minutes:30"), "Move second").Update()
	w.Advance(20 * time.Minute)
	game = ann.Click(game, game.Labels()[0]).Update()
	w.Advance(39 * time.Minute)
	equal(t, "the message that could not be edited", w.Fresh(game).Text(), game.Text())
	second := ann.Click(game, game.Labels()[0]).Update()
	says(t, second, "Leg 1 went to "+ann.Mention(), runsOut(w, ann, 30*time.Minute))
	says(t, playLeg(t, second, ann, bob), "🏆 "+ann.Mention())

	race := ann.Challenge(bob, "game:cups")
	pourOut(t, ann, ann.Click(race, "Open my board").Note())
	pourOut(t, bob, bob.Click(race, "Open my board").Note())
	says(t, w.Last(), "A shortest plan")
}

func TestAClassPlaysFifteenChallengesInOneChannel(t *testing.T) {
	t.Parallel()
	w := startBot(t)
	leader := w.User("leader")
	board := leader.Command("/match start").Post()
	var games []message
	for i := range 15 {
		ann, bob := w.User(fmt.Sprint("ann", i)), w.User(fmt.Sprint("bob", i))
		games = append(games, bob.Click(ann.Challenge(bob, ""), "Move first").Update())
	}
	w.Advance(5 * time.Minute)
	for range 3 { // five edits in five seconds
		w.Advance(5 * time.Second)
	}
	for _, game := range games {
		says(t, w.Fresh(game), "Aborted")
	}
	says(t, leader.PlayOut(board), "**wins!**")
}

func TestOnlyThreeGamesADayAreRated(t *testing.T) {
	t.Parallel()
	w := startBot(t)
	ann, bob := w.User("ann"), w.User("bob")
	omits(t, beat(ann, bob, "rated:false"), "rating")
	dayEnds := w.sim.Now().Add(24 * time.Hour)
	beat(ann, bob, "")
	w.Advance(time.Hour)
	beat(bob, ann, "")
	third, fourth := ann.Challenge(bob, "game:cups"), bob.Challenge(ann, "")
	says(t, third, "Rated")
	says(t, fourth, "three rated games")
	omits(t, beat(ann, bob, ""), "rating")
	says(t, beat(ann, w.User("cy"), ""), "rating")
	ann.Click(third, "Open my board")
	bob.Click(third, "Open my board")
	w.Advance(dayEnds.Sub(w.sim.Now()) - time.Second)
	says(t, ann.Challenge(bob, ""), "three rated games")
	w.Advance(time.Second)
	says(t, ann.Challenge(bob, ""), "Rated")
}

func TestResultIsCountedOnce(t *testing.T) {
	t.Parallel()
	w := startBot(t)
	ann, bob := w.User("ann"), w.User("bob")
	game := bob.Click(ann.Challenge(bob, ""), "Move second").Update()
	ann.Click(game, game.Labels()[0]).Update()
	question := bob.Command("/match resign").Refused("resign the whole game?")
	w.ClickAtOnce(question, func(int) string { return "Yes, resign" }, slices.Repeat([]person{bob}, 8)...)
	w.Restart(time.Hour)
	says(t, ann.Command("/stats user:@bob").Note(), "**1338?** · 0 won, 0 drawn, 1 lost")
}

func TestLeaderboard(t *testing.T) {
	t.Parallel()
	w := startBot(t)
	ann := w.User("**ann** <@1>")
	says(t, ann.Command("/leaderboard").Post(), "Nobody here has a rating")
	var first person
	for i := range 11 {
		rival := w.User(fmt.Sprint("rival", i))
		if beat(ann, rival, ""); i == 0 {
			first = rival
		}
	}
	page := first.Command("/leaderboard").Post()
	says(t, page, `**1.** \*\*ann\*\* \<\@1\> `, "11 won", "**10.**", first.Mention()+" is number 12 of 12, at **1338?**", "provisional", "Page 1 of 2")
	ann.Click(page, "▶").Refused("**12.** rival0", ann.Mention()+" is number 1 of 12")
	says(t, first.Click(page, "▶").Update(), "Page 2 of 2")
	says(t, ann.Command("/leaderboard game:cups").Post(), "Nobody")

	elsewhere := ann.In(w.sim.AddChannel(w.sim.AddGuild("Another").ID, "general"))
	says(t, elsewhere.Command("/leaderboard").Post(), "Nobody")
	elsewhere.Command("/stats").Refused("No finished games")
}

func TestStatsAgainstTheBot(t *testing.T) {
	t.Parallel()
	w := startBot(t)
	ann := w.User("ann")
	ann.PlayOut(ann.Command("/match start positions:1 4 level:hard").Post())
	ann.PlayOut(ann.Click(ann.Command("/match start positions:1 4 level:hard private:true").Note(), "1→2").Update())
	ann.Click(ann.Command("/match start").Post(), "Resign")
	ann.PlayOut(ann.Command("/match start open:true").Post()) // anyone could have won that
	says(t, w.User("bob").Command("/stats user:@ann").Refused(), "easy: 0 won, 1 lost\nhard: 1 won, 1 lost", "Kept the win on 1 of 2 winning boards (50%)")
	ann.In(w.sim.DM(ann.ID)).Command(fmt.Sprintf("/stats user:<@%d>", w.sim.Bot().ID)).Refused("only in a server")
}

func TestChallengeInChinese(t *testing.T) {
	t.Parallel()
	w := startBot(t)
	bo, ann := w.ChineseUser("小波"), w.User("ann")
	race := ann.Click(bo.Command("/challenge game:倒水").Post(), "接受").Post()
	says(t, bo.Click(race, "打开我的题目").Note(), "瓶子 S 装有")
	pourOut(t, ann, ann.Click(race, "打开我的题目").Note())
	says(t, bo.Click(bo.Click(race, "认输").Note(), "确定认输").Update(), "获胜", "等级分 1500 → **1662**")
	bo.Command("/stats").Refused("负于 ann（倒水）")
}
