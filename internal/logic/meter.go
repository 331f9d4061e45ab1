package logic

// A meter counts work, so that a limit gives the same result on every machine.
// A unit is about one statement of a chain.
//
// Every amount that the ladder passes to spend is frozen, however rough: generators
// stop a search by the work counted, so the counts decide which puzzle a seed gives.
type meter struct {
	work     int64
	limit    int64 // 0 for none
	nextPoll int64
	stop     func() bool
	stopped  bool
}

// pollEvery keeps the cost of asking whether to stop small. It changes no result.
const pollEvery = 1 << 15

func (m *meter) start(budget int64, stop func() bool) {
	m.limit, m.stop, m.stopped, m.nextPoll = 0, stop, false, m.work+pollEvery
	if budget > 0 {
		m.limit = m.work + budget
	}
}

func (m *meter) spend(work int) { m.work += int64(work) }

// exhausted reports whether to give up. Once true it stays so, and whatever a
// search had found by then is void.
func (m *meter) exhausted() bool {
	if m.work >= m.nextPoll {
		m.nextPoll = m.work + pollEvery
		m.stopped = m.stopped || m.stop != nil && m.stop()
	}
	return m.stopped || m.limit > 0 && m.work > m.limit
}
