package rule

// The names that callers still use. Each goes with its last caller.
const Candidates, Jigsaw, Killer = candidates, jigsaw, killer
