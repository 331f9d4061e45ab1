package minlex

// The search for any grid picks the result's rows from the top, and keeps only
// those that tie with the best. It puts off ordering the columns: those that are
// blank so far are alike, so they stay free until a row tells them apart.

// unlabelled stands for a digit that no row above has. Such digits take the next
// labels from left to right, so rows compare the same before they are labelled.
const unlabelled = 15

// maxStacks is reached by boxes of 4×2.
const maxStacks = 4

// A prefix is the top rows of a result, and what they settle.
type prefix struct {
	rows, cols [MaxSize]uint8
	labels     [16]uint8
	nextLabel  uint8
	choices    uint8 // made on the way here
	usedRows   uint16
	free       [maxStacks]uint8 // columns that lead each stack and are blank so far
	freeStacks uint8            // stacks that lead the grid and are blank so far
}

type rowSearch struct {
	*search
	height, width, stacks int // of a box; across the grid
	transposed            int // 1 or 0, as an index of search.rows

	fork uint8 // choices that this path shares with the winner's
	tied bool  // this path gave the same result as the winner's
}

func (b *search) searchRows(boxRows, boxCols int) {
	s := rowSearch{search: b, height: boxRows, width: boxCols, stacks: boxRows}
	p := prefix{cols: [MaxSize]uint8{0, 1, 2, 3, 4, 5, 6, 7, 8}, nextLabel: 1, choices: 1, freeStacks: uint8(s.stacks)}
	for stack := range s.stacks {
		p.free[stack] = uint8(s.width)
	}
	for digit := range s.size {
		p.labels[digit+1] = unlabelled
	}
	orientations := 1
	if boxRows == boxCols {
		orientations = 2
	}
	// The grid and its transpose share one bound on the first row before either goes deeper.
	b.forgetFrom(0)
	var keys [2][MaxSize]key
	for s.transposed = range orientations {
		b.admit(0, s.nextRows(&p, 0, &keys[s.transposed]))
	}
	for s.transposed = range orientations {
		s.fork, s.tied = 0, false
		s.extend(&p, 0, &keys[s.transposed])
	}
}

// nextRows finds the smallest key of each row that can come next, and returns the least.
func (s *rowSearch) nextRows(p *prefix, depth int, keys *[MaxSize]key) key {
	first, end := 0, s.size
	if depth%s.height != 0 {
		first = int(p.rows[depth-1]) / s.height * s.height
		end = first + s.height
	}
	*keys = [MaxSize]key{noKey, noKey, noKey, noKey, noKey, noKey, noKey, noKey, noKey}
	least := noKey
	for r := first; r < end; r++ {
		if p.usedRows>>r&1 == 0 {
			keys[r] = s.rowKey(p, &s.rows[s.transposed][r])
			least = min(least, keys[r])
		}
	}
	return least
}

func (s *rowSearch) rowKey(p *prefix, cells *row) key {
	var stacks [maxStacks]key
	for stack := range s.stacks {
		k := s.stackKey(p, cells, stack)
		if stack < int(p.freeStacks) {
			for i := range stack {
				stacks[i], k = min(stacks[i], k), max(stacks[i], k)
			}
		}
		stacks[stack] = k
	}
	k := key(0)
	for _, part := range stacks[:s.stacks] {
		k = k<<(4*s.width&63) | part
	}
	return k
}

// stackKey is the key of a row's cells in one stack, with the free columns sorted.
func (s *rowSearch) stackKey(p *prefix, cells *row, stack int) (k key) {
	cols, free := p.cols[stack*s.width:][:s.width], p.free[stack]
	label := func(col uint8) key { return key(p.labels[cells[col&15]&15]) }
	if free > 0 {
		// A sorting network for up to four, with no branch to mispredict. Blanks pad it.
		var a, b, c, d key
		for _, col := range cols[:free] {
			a, b, c, d = b, c, d, label(col)
		}
		a, b, c, d = min(a, b), max(a, b), min(c, d), max(c, d)
		a, b, c, d = min(a, c), min(b, d), max(a, c), max(b, d)
		k = a<<12 | min(b, c)<<8 | max(b, c)<<4 | d
	}
	for _, col := range cols[free:] {
		k = k<<4 | label(col)
	}
	return k
}

// extend goes on with each row whose key is the best at its depth.
func (s *rowSearch) extend(p *prefix, depth int, keys *[MaxSize]key) {
	var next prefix
	for r, k := range keys[:s.size] {
		if k != s.best[depth] {
			continue
		}
		next = *p
		next.choices++
		next.rows[depth] = uint8(r)
		next.usedRows |= 1 << r
		if s.placeStack(&next, depth, s.stacks-1); s.endBranch(p) {
			return
		}
	}
}

// endBranch ends one branch of a choice, and reports whether to skip the others. Two
// paths to the same result show a symmetry of the grid, which makes all that lies
// under their fork a copy of what was already searched.
func (s *rowSearch) endBranch(p *prefix) bool {
	s.tied = s.tied && p.choices > s.fork
	s.fork = min(s.fork, p.choices)
	return s.tied
}

// placeStack and placeColumn try every order of the free stacks and columns that
// gives the new row the best key. They work from the right, so that what is
// still blank is left at the front, and free.
func (s *rowSearch) placeStack(p *prefix, depth, stack int) {
	var next prefix
	for ; stack >= 0; stack-- {
		want := s.best[depth] >> (4 * s.width * (s.stacks - 1 - stack)) & (1<<(4*s.width) - 1)
		if want == 0 || p.free[stack] == 0 {
			continue
		}
		if stack >= int(p.freeStacks) {
			s.placeColumn(p, depth, stack)
			return
		}
		for other := range stack + 1 {
			if s.stackKey(p, &s.rows[s.transposed][p.rows[depth]], other) != want {
				continue
			}
			next = *p
			next.choices++
			for i := range s.width {
				next.cols[stack*s.width+i], next.cols[other*s.width+i] = p.cols[other*s.width+i], p.cols[stack*s.width+i]
			}
			next.freeStacks = uint8(stack)
			if s.placeColumn(&next, depth, stack); s.endBranch(p) {
				return
			}
		}
		return
	}
	s.descend(p, depth)
}

func (s *rowSearch) placeColumn(p *prefix, depth, stack int) {
	first := stack * s.width
	last := first + int(p.free[stack]) - 1
	want := uint8(s.best[depth] >> (4 * (s.size - 1 - last)) & 15)
	if last <= first || want == 0 {
		s.placeStack(p, depth, stack-1)
		return
	}
	cells := &s.rows[s.transposed][p.rows[depth]]
	var next prefix
	for i := first; i <= last; i++ {
		if p.labels[cells[p.cols[i]]] == want {
			next = *p
			next.choices++
			next.cols[i], next.cols[last] = p.cols[last], p.cols[i]
			if next.free[stack]--; next.free[stack] == 1 {
				next.free[stack] = 0 // one column alone has no choice
			}
			if s.placeColumn(&next, depth, stack); s.endBranch(p) {
				return
			}
		}
	}
}

// descend labels the new row's digits, and goes on to the row below.
func (s *rowSearch) descend(p *prefix, depth int) {
	if int(p.nextLabel) <= s.size {
		cells := &s.rows[s.transposed][p.rows[depth]]
		for _, col := range p.cols[:s.size] {
			p.label(cells[col&15])
		}
	}
	if depth++; depth < s.size {
		var keys [MaxSize]key
		if s.admit(depth, s.nextRows(p, depth, &keys)) {
			s.extend(p, depth, &keys)
		}
		return
	}
	for digit := range uint8(s.size) {
		p.label(digit + 1)
	}
	if s.improved {
		s.fork = p.choices
	} else {
		s.tied = s.puzzle == nil // a puzzle to carry needs every symmetry
	}
	s.finish(&Arrangement{s.transposed == 1, p.rows, p.cols, [MaxSize + 1]uint8(p.labels[:])})
}

func (p *prefix) label(digit uint8) {
	if p.labels[digit&15] == unlabelled {
		p.labels[digit&15] = p.nextLabel
		p.nextLabel++
	}
}
