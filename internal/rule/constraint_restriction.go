package rule

// Restriction leaves its one cell only some digits. A model's Candidates already
// obey it, so an engine needs it only to name its rule, or to switch that off.
type Restriction struct {
	Group
	Allowed uint32
}

// Restrict leaves a cell only some digits.
func (b *Builder) Restrict(cell int, allowed func(digit int) bool) {
	r := &Restriction{b.group(cell), digitsWhere(b.model.Size, allowed)}
	b.model.Candidates[cell] &= r.Allowed
	b.Add(r)
}

// CanHold reports whether the cell is blank, or has an allowed digit.
func (r *Restriction) CanHold(digits []uint8, _ int) bool {
	digit := digits[r.Cells[0]]
	return digit == 0 || r.Allowed>>(digit-1)&1 != 0
}

// Narrow keeps the allowed digits.
func (r *Restriction) Narrow(candidates []uint32) bool { return keepOnly(&candidates[0], r.Allowed) }
