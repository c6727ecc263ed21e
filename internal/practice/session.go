package practice

import (
	"time"

	"github.com/abbot/abbot/internal/game"
)

const (
	// minReading is the least time that a timed session stays on a reveal.
	minReading = 20 * time.Second
	// CountEvery is the least time between two updates of how many have answered.
	CountEvery = 2 * time.Second
	// IdleAfter is how long an untouched session is safe from being replaced.
	IdleAfter = 30 * time.Minute
	// maxSilent is how many unanswered questions in a row stop a session's timer.
	maxSilent = 2
)

// A Set is the questions that a group is given, in a session or as homework.
type Set struct {
	Questions Questions `json:"questions"`
}

// Phase is where a session stands. Its values are stored.
type Phase string

// The phases.
const (
	Asking   Phase = "asking"
	Revealed Phase = "revealed"
	Ended    Phase = "ended"
)

// A Session takes a group through a set, one question at a time.
type Session struct {
	Set
	Limit     time.Duration `json:"limit"`              // to answer in; 0 leaves the pace to the leader
	Bilingual bool          `json:"bilingual,omitzero"` // so there is more to read
	Follows   bool          `json:"follows,omitzero"`   // no language was asked for, so it is in the leader's
	Index     int           `json:"index"`
	Phase     Phase         `json:"phase"`
	Deadline  time.Time     `json:"deadline,omitzero"`  // of the phase
	Unseen    time.Time     `json:"unseen,omitzero"`    // since when the timer has waited for the phase's message to arrive
	CutShort  bool          `json:"cut_short,omitzero"` // it ended at an open question, whose reveal has no message of its own
	Silent    int           `json:"silent"`             // unanswered questions in a row
	Counted   time.Time     `json:"counted,omitzero"`   // when Recount last agreed
}

// NewSession asks the first question.
func NewSession(questions []game.Question, limit time.Duration, now time.Time) Session {
	s := Session{Set: Set{questions}, Limit: limit}
	s.enter(Asking, now, limit)
	return s
}

func (s *Session) enter(phase Phase, now time.Time, lasts time.Duration) {
	s.Phase, s.Deadline = phase, time.Time{}
	if s.Limit > 0 && lasts > 0 {
		s.Deadline = now.Add(lasts)
	}
}

// readingTime grows with the limit, since harder questions have longer answers.
func (s *Session) readingTime() time.Duration {
	reading := max(minReading, s.Limit/2)
	if s.Bilingual {
		reading += reading / 2
	}
	return reading
}

// AtLastReveal reports whether nothing is left but to finish.
func (s *Session) AtLastReveal() bool { return s.At(Revealed, len(s.Questions)-1) }

// At reports whether the session is in this phase of this question.
func (s *Session) At(phase Phase, index int) bool { return s.Phase == phase && s.Index == index }

// Overdue reports whether the timer calls for a Step.
func (s *Session) Overdue(now time.Time) bool { return !s.Due().IsZero() && !now.Before(s.Due()) }

// Due is the deadline while the timer runs, and otherwise zero.
func (s *Session) Due() time.Time {
	if !s.Unseen.IsZero() {
		return time.Time{}
	}
	return s.Deadline
}

// Hold stops the timer of a phase that has just begun, until Seen.
func (s *Session) Hold(now time.Time) {
	if s.Unseen = (time.Time{}); !s.Deadline.IsZero() {
		s.Unseen = now
	}
}

// Seen starts a timer that was held, and returns by how much that put off its deadline.
func (s *Session) Seen(now time.Time) (delay time.Duration) {
	if !s.Unseen.IsZero() && !s.Deadline.IsZero() {
		delay = max(now.Sub(s.Unseen), 0)
		s.Deadline = s.Deadline.Add(delay)
	}
	s.Unseen = time.Time{}
	return delay
}

// Waiting reports whether a timed session has stopped for want of answers.
func (s *Session) Waiting() bool { return s.Limit > 0 && s.Phase == Revealed && s.Deadline.IsZero() }

// Step goes from a question to its reveal, and from there to the next question
// or the end. answered says whether anyone answered the current question.
func (s *Session) Step(now time.Time, answered bool) {
	last := s.Index+1 >= len(s.Questions)
	switch {
	case s.Phase == Asking:
		if s.Silent++; answered {
			s.Silent = 0
		}
		reading := s.readingTime()
		if s.Silent >= maxSilent && !last {
			reading = 0
		}
		s.enter(Revealed, now, reading)
	case s.Phase == Revealed && !last:
		s.Index++
		s.enter(Asking, now, s.Limit)
	default:
		s.Stop(answered)
	}
}

// Previous returns the phase and the question that a Step has just left.
func (s *Session) Previous() (Phase, int) {
	switch s.Phase {
	case Revealed:
		return Asking, s.Index
	case Asking:
		return Revealed, s.Index - 1
	}
	return Revealed, s.Index
}

// Stop ends the session, and keeps only the questions that were put to the
// group. One that is still open is kept if anyone has answered it.
func (s *Session) Stop(answered bool) {
	switch {
	case s.Phase == Asking && !answered:
		s.Questions = s.Questions[:s.Index]
	case s.Phase != Ended:
		s.Questions, s.CutShort = s.Questions[:s.Index+1], s.Phase == Asking
	}
	s.Phase, s.Deadline = Ended, time.Time{}
}

// Recount reports whether the number of answers may be shown again, and if so
// notes that it was.
func (s *Session) Recount(now time.Time) bool {
	if now.Sub(s.Counted) < CountEvery {
		return false
	}
	s.Counted = now
	return true
}

// MayPace reports whether someone may reveal, move on or stop.
func MayPace(leader, user int64, moderator bool) bool { return moderator || user == leader }

// Idle reports whether anyone may replace a session last touched at that time.
func Idle(touched, now time.Time) bool { return now.Sub(touched) >= IdleAfter }
