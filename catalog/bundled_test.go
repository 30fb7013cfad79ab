package catalog

import (
	"os"
	"strings"
	"testing"
	"time"

	"github.com/whygreen/whygreen/wasm/engine"
)

func TestBundledCases(t *testing.T) {
	files, _ := Sources{}.bundled()
	folders, err := Tree{Files: files}.Folders()
	if err != nil {
		t.Fatal(err)
	}
	request := engine.TestRequest{Now: time.Now()}
	for _, folder := range folders {
		if folder.Faults != nil {
			t.Error(folder.Faults)
		}
		request.Suites = append(request.Suites, folder.Suite())
	}
	cases, deleting, foreign := 0, 0, 0
	for i, suite := range engine.New(engine.Pack{}).Test(request).Suites {
		for j, result := range suite.Cases {
			if tc := folders[i].Cases[j]; !result.Passed {
				t.Fatalf("%s/%s: got %q %s, want %q", folders[i].Key, tc.Name, result.Got, result.Problem, tc.Want)
			}
			cases++
			if result.Deleting {
				deleting++
			}
			if result.Rule.Key != folders[i].Key {
				foreign++
			}
		}
	}
	if got, want := [4]int{len(folders), cases, deleting, foreign}, [4]int{238, 1144, 25, 3}; got != want {
		t.Errorf("scripts, cases, fixtures being deleted, fixtures of another script = %v, want %v", got, want)
	}
}

func TestArgoCDVersionIsTheOneRequired(t *testing.T) {
	module, err := os.ReadFile("../go.mod")
	if err != nil {
		t.Fatal(err)
	}
	if !strings.Contains(string(module), "github.com/argoproj/argo-cd/v3 "+ArgoCDVersion+"\n") {
		t.Errorf("go.mod does not require Argo CD %s", ArgoCDVersion)
	}
}
