package catalog

import (
	"fmt"
	"strings"
	"testing"
)

func rowsOf(text string) string {
	rows, faults := ParseTable("t", text)
	var all []string
	for _, row := range rows {
		all = append(all, fmt.Sprintf("%s|%s|%s|%v", row.Sample, row.Want.Status, row.Want.Message, row.AnyMessage))
	}
	for _, fault := range faults {
		all = append(all, strings.Fields(fault.Error())[0])
	}
	return strings.Join(all, " ")
}

func TestATableAsPeopleTypeIt(t *testing.T) {
	const clean = `a b.yaml|Healthy||true c.yaml|Degraded|Disk "a" #1, full|false`
	for text, want := range map[string]string{
		"a b.yaml\tHealthy\nc.yaml\tDegraded\tDisk \"a\" #1, full\n":                                                   clean,
		"# note\r\n\r\nFile\tExpected status\tMessage\r\na b.yaml\tHEALTHY\t\r\nc.yaml\tdegraded\tDisk \"a\" #1, full": clean,
		"  a b.yaml \t\t Healthy # up\n\t\t\n\"c.yaml\"\tDegraded\t\"Disk \"\"a\"\" #1, full\"\t# down\n":              clean,
		"a\tExpected_health status\na b.yaml\tHealthy\t#up\nc.yaml\tDegraded\tDisk \"a\" #1, full # down":              clean,

		"a.yaml Healthy\nb.yaml,Healthy\n":       "t:1: t:2:",
		"a.yaml\tHealty\n":                       "t:1:",
		"a.yaml\tHealthy\nb.yaml\tstatus\n":      "a.yaml|Healthy||true t:2:",
		"a.yaml\tDegraded Disk full\n":           "t:1:",
		"a.yaml\tDegraded\tDisk\tfull\nb.yaml\t": "t:1: t:2:",
	} {
		if got := rowsOf(text); got != want {
			t.Errorf("%q:\ngot  %s\nwant %s", text, got, want)
		}
	}
}
