package maker

import (
	"context"
	"fmt"
	"strings"
	"testing"
)

func TestAWorkersPanicReachesTheCaller(t *testing.T) {
	defer func() {
		if fault := fmt.Sprint(recover()); !strings.HasPrefix(fault, "broken maker") {
			t.Errorf("recovered %s", fault)
		}
	}()
	broken := Producer[int]{BatchSize: 1, Fill: func(context.Context, uint64, []int) (int, error) { panic("broken maker") }}
	for _, err := range broken.Stream(t.Context(), 0, 8, 4) {
		t.Errorf("it made an item, or the error %v", err)
	}
}
