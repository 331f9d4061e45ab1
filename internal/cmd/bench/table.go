package main

import (
	"cmp"
	"fmt"
	"math"
	"os"
	"regexp"
	"runtime"
	"slices"
	"strconv"
	"strings"
)

// tables returns the results as Markdown.
func (b *bench) tables(results []result) string {
	var peers, builds, scaling [][]string
	for _, r := range results {
		if r.base != "" {
			ours, base := r.ours[0].each(), r.others[0].each()
			scaling = append(scaling, []string{
				r.title, r.metric.String(), r.metric.format(ours), r.metric.format(base), fmt.Sprintf("%.2f", ours/base),
			})
			continue
		}
		cells := make([]string, len(b.kernels))
		copy(cells, r.ourCells())
		peers = append(peers, slices.Concat([]string{r.title}, cells, []string{r.peerCell()}))
		if len(r.otherBuild) > 0 {
			cells = make([]string, len(b.kernels))
			copy(cells, r.buildCells())
			builds = append(builds, append([]string{r.title}, cells...))
		}
	}
	return fmt.Sprintf("%s, %s, %s/%s. Means of %d interleaved rounds.\n",
		cpuName(), runtime.Version(), runtime.GOOS, runtime.GOARCH, b.rounds) +
		table("CPU time for one item on one thread, and the speed as a multiple of the fastest peer's.",
			slices.Concat([]string{"Job"}, b.kernels, []string{"Peers"}), peers) +
		table("The other build's time, and our speed as a multiple of its speed with the same kernel.",
			append([]string{"Job"}, b.kernels...), builds) +
		table("Whole runs, with the "+b.kernels[0]+" kernel.", []string{"Job", "Measure", "First", "Second", "Ratio"}, scaling)
}

func table(caption string, header []string, rows [][]string) string {
	if len(rows) == 0 {
		return ""
	}
	text := "\n" + caption + "\n\n"
	for _, cells := range slices.Concat([][]string{header, slices.Repeat([]string{"---"}, len(header))}, rows) {
		text += "| " + strings.Join(cells, " | ") + " |\n"
	}
	return text
}

func (r result) ourCells() (cells []string) {
	for _, c := range r.ours {
		cell := r.metric.format(c.each())
		if len(r.others) > 0 {
			fastest := slices.MinFunc(r.others, func(a, b contender) int { return cmp.Compare(a.each(), b.each()) })
			cell += ", **" + rounded(fastest.each()/c.each(), 2) + "×**"
		}
		cells = append(cells, cell)
	}
	return cells
}

func (r result) buildCells() (cells []string) {
	for i, c := range r.otherBuild {
		cells = append(cells, r.metric.format(c.each())+", **"+rounded(c.each()/r.ours[i].each(), 2)+"×**")
	}
	return cells
}

func (r result) peerCell() string {
	var parts []string
	for _, c := range r.others {
		part := c.name + " " + r.metric.format(c.each())
		if c.remark != "" {
			part += " (" + c.remark + ")"
		}
		parts = append(parts, part)
	}
	return strings.Join(parts, ", ")
}

// String is the line of the log.
func (r result) String() string {
	cells := append(r.ourCells(), r.peerCell())
	for _, cell := range r.buildCells() {
		cells = append(cells, "other build "+cell)
	}
	return strings.ReplaceAll(strings.Join(cells, " | "), "**", "")
}

func (m metric) String() string {
	return [...]string{cpuTime: "CPU time", wallTime: "wall time", peakMemory: "peak memory"}[m]
}

func (m metric) format(value float64) string {
	switch {
	case m == peakMemory:
		return rounded(value/1e6, 3) + " MB"
	case value < 1e-3:
		return rounded(value*1e6, 3) + " µs"
	case value < 1:
		return rounded(value*1e3, 3) + " ms"
	}
	return rounded(value, 3) + " s"
}

// rounded keeps that many significant digits, and all before the point.
func rounded(value float64, digits int) string {
	decimals := digits - 1 - int(math.Floor(math.Log10(max(value, 1e-9))))
	return strconv.FormatFloat(value, 'f', max(0, decimals), 64)
}

func cpuName() string {
	info, _ := os.ReadFile("/proc/cpuinfo")
	if name := regexp.MustCompile(`model name\s*: (.+)`).FindSubmatch(info); name != nil {
		return string(name[1])
	}
	return "An unnamed CPU"
}
