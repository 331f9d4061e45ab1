package main

import (
	"math"
	"slices"

	"sudoku.example/sudoku.git"
	"sudoku.example/sudoku.git/internal/effort"
)

const folds = 10

// crossValidate predicts each sample by weights that were fitted without its fold.
func crossValidate(samples []sample) []float64 {
	predicted := make([]float64, len(samples))
	for fold := range folds {
		var training []sample
		for i, s := range samples {
			if i%folds != fold {
				training = append(training, s)
			}
		}
		all := predict(fit(training), samples)
		for i := fold; i < len(samples); i += folds {
			predicted[i] = all[i]
		}
	}
	return predicted
}

// fit starts from round numbers, so that the weights in use tell it nothing. It brings the times near
// people's. Hard puzzles are too few to move that much, so their order then has a say in their own weight.
func fit(samples []sample) effort.Weights {
	const orderShare = 0.1
	w := effort.Weights{Write: 5000, Search: 10_000, Marks: 100_000, Line: 5000, Luck: 1000}
	minimize(func() float64 { return meanError(predict(w, samples), samples) }, &w.Write, &w.Search, &w.Marks, &w.Line, &w.Luck)
	best, least := w, math.Inf(1)
	for w.Marks = 10_000; w.Marks <= 300_000; w.Marks += 10_000 { // all of them, since ranks move by jumps
		predicted := predict(w, samples)
		if loss := meanError(predicted, samples) - orderShare*rankCorrelation(ofLevel(sudoku.Hard, samples, predicted)); loss < least {
			best, least = w, loss
		}
	}
	return best
}

// minimize is the pattern search of Hooke and Jeeves, on the weights' logarithms.
func minimize(loss func() float64, weights ...*int64) {
	least := loss()
	// try multiplies each weight by a factor, and keeps the result if it is better.
	try := func(factors []float64) bool {
		old := make([]int64, len(weights))
		for i, weight := range weights {
			old[i], *weight = *weight, max(int64(math.Round(float64(*weight)*factors[i])), 1)
		}
		if l := loss(); l < least-1e-8 {
			least = l
			return true
		}
		for i, weight := range weights {
			*weight = old[i]
		}
		return false
	}
	none := slices.Repeat([]float64{1}, len(weights))
	for step := 2.0; step > 1.002; {
		all := slices.Clone(none)
		for i := range weights {
			one := slices.Clone(none)
			for _, one[i] = range []float64{step, 1 / step} {
				for try(one) {
					all[i] *= one[i]
				}
			}
		}
		if slices.Equal(all, none) {
			step = math.Sqrt(step)
		}
		for try(all) { // along a valley
		}
	}
}

// meanError compares logarithms, in such a way that a few very slow players count for little.
func meanError(predicted []float64, samples []sample) float64 {
	const smallError = 0.2
	sum := 0.0
	for i, s := range samples {
		sum += math.Hypot(math.Log(predicted[i]/s.seconds), smallError)
	}
	return sum / float64(len(samples))
}

func predict(w effort.Weights, samples []sample) []float64 {
	seconds := make([]float64, len(samples))
	for i, s := range samples {
		seconds[i] = float64(w.Milliseconds(s.tally)) / 1000
	}
	return seconds
}

// ofLevel returns the predicted and the measured times of one level, or of all for 0.
func ofLevel(level sudoku.Level, samples []sample, predicted []float64) (ours, theirs []float64) {
	for i, s := range samples {
		if level == 0 || s.level == level {
			ours, theirs = append(ours, predicted[i]), append(theirs, s.seconds)
		}
	}
	return ours, theirs
}

// rankCorrelation is Spearman's, or 0 where one side has no order.
func rankCorrelation(a, b []float64) float64 {
	a, b = centredRanks(a), centredRanks(b)
	var ab, aa, bb float64
	for i := range a {
		ab, aa, bb = ab+a[i]*b[i], aa+a[i]*a[i], bb+b[i]*b[i]
	}
	if aa*bb == 0 {
		return 0
	}
	return ab / math.Sqrt(aa*bb)
}

// centredRanks gives equal values their mean rank, and has a mean of 0.
func centredRanks(values []float64) []float64 {
	sorted, ranks := slices.Sorted(slices.Values(values)), make([]float64, len(values))
	for i, v := range values {
		below, _ := slices.BinarySearch(sorted, v)
		upTo, _ := slices.BinarySearch(sorted, math.Nextafter(v, math.Inf(1)))
		ranks[i] = float64(below+upTo-len(values)) / 2
	}
	return ranks
}

func medianRatio(a, b []float64) float64 {
	ratios := make([]float64, len(a))
	for i := range a {
		ratios[i] = a[i] / b[i]
	}
	slices.Sort(ratios)
	return ratios[len(ratios)/2]
}
