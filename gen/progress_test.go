package gen

import (
	"strings"
	"testing"
	"testing/synctest"
	"time"
)

func TestProgressAppearsAfterASecondAndIsErased(t *testing.T) {
	for took, want := range map[time.Duration]string{
		990 * time.Millisecond:  "",
		1050 * time.Millisecond: "\rJudging 3 of 40\r               \r",
	} {
		synctest.Test(t, func(t *testing.T) {
			var line progress
			var terminal strings.Builder
			erase := line.show(&terminal)
			line.update("Judging", 3, 40)
			time.Sleep(took)
			if erase(); terminal.String() != want {
				t.Errorf("after %v: got %q, want %q", took, terminal.String(), want)
			}
		})
	}
}
