package deduce

import (
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"sudoku.example/sudoku.git/internal/logic"
	"sudoku.example/sudoku.git/internal/rule"
)

// Names is how steps speak of a board. Every word of English passes through Words.Say.
type Names struct {
	Words logic.Words
	// Cell names a cell, as in "r1c2".
	Cell func(cell int) string
	// House names a row, column or box by its place in the model, as in "box 4".
	House func(house int) string
	// Rules are those that the model's groups count in.
	Rules []rule.Rule
	// About, if set, states a kind of rule as the puzzle has it.
	About func(kind *rule.Kind) string
}

// A tutor words the deductions of a solver's position.
type tutor struct {
	*Solver
	names Names
	// brevity counts the times that a text came out too long. Each makes lists shorter.
	brevity int
}

// The most words of a step, and of a trial that a generated puzzle may need.
const (
	MostWords      = 60
	MostTrialWords = 120
)

// explain words a deduction as fully as fits.
func (t *tutor) explain(d *deduction) (text string) {
	const briefest = 3
	most := MostWords
	if d.proof != nil {
		most = MostTrialWords
	}
	for t.brevity = 0; ; t.brevity++ {
		if text = d.explain(t, d); len(strings.Fields(text)) <= most || t.brevity == briefest {
			return text
		}
	}
}

// An explainer says why a deduction holds, just before it is applied.
type explainer func(*tutor, *deduction) string

func (t *tutor) say(template string, args ...string) string {
	return t.names.Words.Say(template, args...)
}

// opening is say for a sentence that starts with the name of a house or rule.
func (t *tutor) opening(template string, args ...string) string {
	text := t.say(template, args...)
	first, width := utf8.DecodeRuneInString(text)
	if next, _ := utf8.DecodeRuneInString(text[width:]); unicode.IsDigit(next) {
		return text // a translation starts with a cell, such as r1c2
	}
	return string(unicode.ToUpper(first)) + text[width:]
}

// sentences joins those that are not empty.
func (t *tutor) sentences(all ...string) string {
	return t.names.Words.Sentences(slices.DeleteFunc(all, func(s string) bool { return s == "" })...)
}

func (t *tutor) and(items []string) string     { return t.names.Words.And(items) }
func (t *tutor) or(items []string) string      { return t.names.Words.Or(items) }
func (t *tutor) digits(digits uint32) string   { return t.names.Words.Digits(digits) }
func (t *tutor) anyDigit(digits uint32) string { return t.names.Words.AnyDigit(digits) }
func (t *tutor) cell(cell int) string          { return t.names.Cell(cell) }
func (t *tutor) cells(cells []int) string      { return t.and(t.someCells(cells)) }
func (t *tutor) anyCell(cells []int) string    { return t.or(t.someCells(cells)) }
func (t *tutor) houses(houses []int) string    { return t.and(each(houses, t.house)) }

// someCells names some cells, or where room is short the first few.
func (t *tutor) someCells(cells []int) []string {
	if most := 2 * t.mostListed(); t.brevity > 1 && len(cells) > most {
		return append(each(cells[:most-2], t.cell), t.say("%s more cells", t.counted(len(cells)-most+2)))
	}
	return each(cells, t.cell)
}

// rules names some rules. Where they are many, it names only their kinds.
func (t *tutor) rules(numbers []int) string {
	if len(numbers) == 1 || len(numbers) == 2 && t.brevity == 0 && t.rule(numbers[0]) != t.rule(numbers[1]) {
		return t.and(each(numbers, t.rule))
	}
	var kinds []string
	for _, number := range numbers {
		if kind := t.names.noun(number); !slices.Contains(kinds, kind) {
			kinds = append(kinds, kind)
		}
	}
	if len(kinds) == 0 || len(kinds) > t.mostListed() {
		return t.say("the rules here")
	}
	return t.say("each %s here", t.and(kinds))
}

// briefly returns "2–5" or "1/2/4".
func (t *tutor) briefly(digits uint32) string {
	if lowest := digits & -digits; count(digits) > 2 && isSingle(digits+lowest) {
		return t.say("%s–%s", t.digits(lowest), t.digits((digits+lowest)/2))
	}
	return strings.Join(logic.Name(slices.Collect(logic.Members(digits)), t.names.Words.Digit), "/")
}

// fewDigits returns "1, 2 or 4", or where room is short "1/2/4".
func (t *tutor) fewDigits(digits uint32) string {
	if t.brevity > 0 {
		return t.briefly(digits)
	}
	return t.anyDigit(digits)
}

// asSet returns "{1,2,4}".
func (t *tutor) asSet(digits uint32) string {
	return "{" + strings.Join(logic.Name(slices.Collect(logic.Members(digits)), t.names.Words.Digit), ",") + "}"
}

// aDigit returns "a 7", or for several "a 7 and an 8".
func (t *tutor) aDigit(digits uint32) string {
	return t.and(each(slices.Collect(logic.Members(digits)), t.names.Words.ADigit))
}

func each[T any](items []T, name func(T) string) (names []string) {
	for _, item := range items {
		names = append(names, name(item))
	}
	return names
}

func number(n int) string { return strconv.Itoa(n) }

// counted spells a small number of things.
func (t *tutor) counted(n int) string {
	if words := [...]string{"one", "two", "three", "four", "five", "six", "seven", "eight", "nine"}; n >= 1 && n <= len(words) {
		return t.say(words[n-1])
	}
	return number(n)
}

func (t *tutor) house(house int) string { return t.names.HouseOf(t.model, house) }

func (t *tutor) rule(number int) string { return t.names.Rule(number) }

// HouseOf names any house of a model.
func (n Names) HouseOf(m *rule.Model, house int) string {
	if h := m.Houses[house]; h.Rule != rule.Basic {
		return n.group(h)
	}
	return n.House(house)
}

// group names the rule of some cells, and their place if that rule holds everywhere.
func (n Names) group(g rule.Group) string {
	if len(n.Rules[g.Rule].Cells) == 0 {
		return n.Words.Say("the %s at %s", n.noun(g.Rule), n.Cell(g.Cells[0]))
	}
	return n.Rule(g.Rule)
}

// Rule names a rule by its kind and where it starts, as in "the cage at r1c1".
func (n Names) Rule(number int) string {
	r, w, noun := n.Rules[number], n.Words, n.noun(number)
	if len(r.Cells) == 0 {
		return w.Say("the %s", noun)
	}
	kind, err := rule.KindNamed(r.Kind)
	if err == nil && kind.Inscription != nil {
		noun = w.Say("%s (%s)", noun, kind.Inscription(r))
	}
	if err == nil && kind.NamedAt != nil {
		return w.Say("the %s at %s", noun, n.Cell(kind.NamedAt(r)))
	}
	if len(r.Cells) == 2 {
		return w.Say("the %s at %s and %s", noun, n.Cell(r.Cells[0]), n.Cell(r.Cells[1]))
	}
	shared := 0
	for _, other := range n.Rules {
		if other.Kind == r.Kind && len(other.Cells) > 0 && other.Cells[0] == r.Cells[0] {
			shared++
		}
	}
	if last := r.Cells[len(r.Cells)-1]; shared > 1 && last != r.Cells[0] {
		return w.Say("the %s from %s to %s", noun, n.Cell(r.Cells[0]), n.Cell(last))
	}
	return w.Say("the %s at %s", noun, n.Cell(r.Cells[0]))
}

func (n Names) noun(number int) string {
	if kind, err := rule.KindNamed(n.Rules[number].Kind); err == nil {
		return n.Words.Say(kind.Noun)
	}
	return n.Rules[number].Kind
}

// lines names a run of lines, or any two houses.
func (t *tutor) lines(houses []int) string {
	if len(houses) < 3 {
		return t.houses(houses)
	}
	return t.say("%s to %s", t.house(houses[0]), t.house(houses[len(houses)-1]))
}

// inTurn fills a template with some cells and then the digits of each.
func (t *tutor) inTurn(cells []int, digitsOf func(cell int) uint32, template string) string {
	if t.brevity > 2 && len(cells) > 2*t.mostListed() {
		return t.say("%s have only the candidates that are left", t.cells(cells))
	}
	return t.say(template, t.and(each(cells, t.cell)), t.and(each(cells, func(cell int) string { return t.briefly(digitsOf(cell)) })))
}

// so states a deduction's conclusions as a sentence.
func (t *tutor) so(d *deduction) string { return t.say("So %s.", t.outcome(d)) }

// outcome states a deduction's conclusions as a clause, with together the cells of which the same is said.
func (t *tutor) outcome(d *deduction) string {
	switch c := d.conclusions[0]; {
	case c.place != 0 && c.keep == c.place:
		return t.say("%s is %s", t.cell(c.cell), t.digits(c.place))
	case c.place != 0 && 2*count(c.keep) > t.size:
		return t.say("%s cannot be %s, which leaves only the %s", t.cell(c.cell), t.fewDigits(t.all&^c.keep), t.digits(c.place))
	case c.place != 0:
		return t.say("%s is %s, and only the %s fits there", t.cell(c.cell), t.anyDigit(c.keep), t.digits(c.place))
	}
	var lost uint32
	removals := t.removals(d)
	for _, gone := range removals {
		lost |= gone.Digits
	}
	if d.rung.units == eachRelation {
		along := t.relations[d.unit].Cells
		slices.SortFunc(removals, func(p, q Marks) int { return slices.Index(along, p.Cell) - slices.Index(along, q.Cell) })
	}
	var remarks []remark
	cells, struck := map[remark][]int{}, map[remark]uint32{}
	for _, gone := range removals {
		f := t.remarkOn(d, gone.Cell, lost)
		if cells[f] == nil {
			remarks = append(remarks, f)
		}
		cells[f] = append(cells[f], gone.Cell)
		struck[f] |= gone.Digits
	}
	if len(remarks) > 2 || len(remarks) > 1 && t.brevity > 0 {
		return t.listLeft(d, removals)
	}
	return t.names.Words.Join("%s; %s", each(remarks, func(f remark) string {
		if f.template == "" {
			return t.say("%s must be from %s to %s", t.cells(cells[f]), t.digits(f.digits&-f.digits), t.digits(1<<(greatest(f.digits)-1)))
		}
		if f.template == cannotBe { // not the digits that only the other remark's cells lose
			return t.say(cannotBe, t.cells(cells[f]), t.fewDigits(struck[f]))
		}
		return t.say(f.template, t.cells(cells[f]), t.fewDigits(f.digits))
	}))
}

// listLeft says what a deduction leaves each of its cells. A range that it allows is given whole.
func (t *tutor) listLeft(d *deduction, removals []Marks) string {
	var cells []int
	for _, gone := range removals {
		cells = append(cells, gone.Cell)
	}
	if t.brevity > 2 {
		return t.say("%s lose the candidates that are struck out", t.cells(cells))
	}
	return t.inTurn(cells, func(cell int) uint32 {
		if keep := t.kept(d, cell); d.rung.units == eachRelation && isSingle(keep+keep&-keep) {
			return keep
		}
		return t.kept(d, cell) & t.candidates[cell]
	}, "%s must in turn be %s")
}

// kept returns the digits that a deduction allows a cell.
func (t *tutor) kept(d *deduction, cell int) uint32 {
	keep := t.all
	for _, c := range d.conclusions {
		if c.cell == cell {
			keep &= c.keep
		}
	}
	return keep
}

// A remark is what a step says of a cell.
type remark struct {
	template string // "" for a range
	digits   uint32
}

const cannotBe = "%s cannot be %s"

// remarkOn finds the shortest thing to say of a cell, in a step whose cells lose some digits.
func (t *tutor) remarkOn(d *deduction, cell int, lost uint32) remark {
	keep := t.kept(d, cell)
	hasBounds := d.rung.units == eachRelation || d.rung.units == eachOther || d.rung.technique == "sum-bounds"
	asBounds := hasBounds && count(keep) > 2 && count(lost&^keep) > 1
	switch lowest, highest := keep&-keep, uint32(1)<<(greatest(keep)-1); {
	case asBounds && keep == 2*highest-1:
		return remark{"%s must be at most %s", highest}
	case asBounds && keep == t.all&^(lowest-1):
		return remark{"%s must be at least %s", lowest}
	case asBounds && keep == 2*highest-lowest:
		return remark{"", keep}
	case count(keep) <= max(count(lost&^keep), 3):
		return remark{"%s must be %s", keep}
	}
	return remark{cannotBe, lost &^ keep}
}

// soRequired states what follows from a digit being in one of a deduction's cells.
func (t *tutor) soRequired(d *deduction) string {
	if !isSingle(d.digits) && t.brevity > 1 {
		return t.so(d)
	}
	if !isSingle(d.digits) {
		return t.say("A cell that sees every place of such a digit cannot hold it, so %s.", t.outcome(d))
	}
	if len(d.cells) == 1 {
		return t.say("Only %s can hold it.", t.cell(d.cells[0]))
	}
	if t.brevity > 1 {
		return t.say("It lies in %s, so %s.", t.anyCell(d.cells), t.outcome(d))
	}
	return t.sentences(t.say("It lies in %s.", t.anyCell(d.cells)), t.soSeen(d, d.cells))
}

// soSeen says that a digit leaves the cells that see all of some others, and by which rules they do.
func (t *tutor) soSeen(d *deduction, others []int) string {
	var targets, rules []int
	for _, gone := range t.removals(d) {
		targets = append(targets, gone.Cell)
		for _, other := range others {
			if r := t.seesBy(gone.Cell, other); r != rule.Basic && !slices.Contains(rules, r) {
				rules = append(rules, r)
			}
		}
	}
	text := t.say("No cell that sees each of them can be %s, which rules it out of %s.", t.digits(d.digits), t.cells(targets))
	if len(rules) > 0 && t.brevity < 2 {
		text = t.sentences(text, t.say("Cells see each other here by %s too.", t.rules(rules)))
	}
	return text
}

// seesBy returns the rule that makes two peers differ, which is Basic if a row, column or box does.
func (t *tutor) seesBy(p, q int) int {
	for _, g := range t.model.DistinctGroups() {
		if slices.Contains(g.Cells, p) && slices.Contains(g.Cells, q) {
			return g.Rule
		}
	}
	return rule.Basic
}

// source names what a deduction follows from.
func (t *tutor) source(d *deduction) string {
	switch class := d.rung.units; {
	case d.rung.cite != nil:
		return d.rung.cite(t, d)
	case class == eachCell:
		return t.say("its last candidate")
	case class == eachHouse || class == eachGroup && d.houses != nil:
		return t.house(d.unit)
	case class == eachDerivedSum:
		return t.say("the total of %s", t.lines(t.derived[d.unit].houses))
	case class == eachCombinedSum:
		return t.say("the total of %s", t.rules(t.combined[d.unit].rules))
	case class == eachLeftover:
		return t.say("the leftovers of %s", t.lines(t.leftovers[d.unit].lines))
	case class == eachOther:
		return t.names.group(t.others[d.unit].Scope())
	default:
		return t.rule(t.index(class).units[d.unit].Rule)
	}
}

// mostListed is the most combinations, ways or placings that a sentence spells out.
func (t *tutor) mostListed() int { return [...]int{6, 4, 3, 2}[t.brevity] }
