package order

const (
	kWidth = 2
	kPat   = 64
	kLimit = 8
	kTie   = 1
	kAsk   = 6
	kFresh = 256
	kMax   = 256
	kSol   = 0
	kTries = 2
)
