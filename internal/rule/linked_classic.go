//go:build classic

package rule

// Linked is false: this build has no variants.
const Linked = false
