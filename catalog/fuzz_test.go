package catalog

import (
	"strings"
	"testing"
	"testing/fstest"
)

// FuzzTable holds that no line is dropped in silence, but for comments and one header.
func FuzzTable(f *testing.F) {
	f.Add("a.yaml\tHealthy\nb.yaml\tdegraded\t\"Disk \"\"a\"\"\"\t# why\r\n")
	f.Add("# note\nsample\tstatus\n\n a b \t\tno-rule # c\rd Healthy")
	f.Fuzz(func(t *testing.T, text string) {
		rows, faults := ParseTable("t", text)
		filled := 0
		for _, line := range lineEnd.Split(text, -1) {
			if line = strings.TrimSpace(line); line != "" && line[0] != '#' {
				filled++
			}
		}
		if dropped := filled - len(rows) - len(faults); dropped != 0 && dropped != 1 {
			t.Errorf("%d lines gave %d rows and %d faults", filled, len(rows), len(faults))
		}
		for _, row := range rows {
			if row.Sample == "" || row.Want.Outcome == "" {
				t.Errorf("the row %+v lacks its sample or its status", row)
			}
		}
	})
}

// FuzzTestList holds that health_test.yaml gives only cases whose fixture is in the tree.
func FuzzTestList(f *testing.F) {
	f.Add("tests:\n- healthStatus: {status: Healthy, message: ok}\n  inputPath: testdata/a.yaml\n")
	f.Add("tests:\n- inputPath: ../../../a.yaml\n- inputPath: /a\n- {}\n- healthStatus: 3\n")
	f.Fuzz(func(t *testing.T, text string) {
		folders, err := Tree{Files: fstest.MapFS{
			"g/K/health_test.yaml": {Data: []byte(text)}, "g/K/testdata/a.yaml": {Data: []byte("kind: K")},
		}}.Folders()
		if err != nil || len(folders) != 1 {
			t.Fatalf("%d folders, error %v", len(folders), err)
		}
		for _, tc := range folders[0].Cases {
			if tc.Manifest != "kind: K" && !strings.Contains(tc.Name, testFile) {
				t.Errorf("the case %q holds %q", tc.Name, tc.Manifest)
			}
		}
	})
}
