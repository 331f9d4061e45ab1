package rule_test

import "testing"

func TestNabner(t *testing.T) {
	checkKind(t, "nabner", nil,
		example{4, "~nabner@r1c2r2c3"},
		example{6, "~nabner@r1c2r2c3r3c4~nabner@r5c5r6c6"},
		example{9, "~nabner@r3c3r4c4r5c4r6c3r7c2"},
	)
}
