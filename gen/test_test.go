package gen

import (
	"bytes"
	"os/exec"
	"strings"
	"testing"
)

func bundledDir(t testing.TB) string {
	dir, err := exec.Command("go", "list", "-f", "{{.Dir}}", "github.com/argoproj/argo-cd/v3/resource_customizations").Output()
	if err != nil {
		t.Fatal(err)
	}
	return strings.TrimSpace(string(dir))
}

func TestArgoCDsOwnFolderPassesUnchanged(t *testing.T) {
	var stdout, stderr bytes.Buffer
	command := testCommand()
	command.SetOut(&stdout)
	command.SetErr(&stderr)
	command.SetArgs([]string{bundledDir(t)})
	if err := command.Execute(); err != nil || !strings.HasSuffix(stdout.String(), "Total: 1144, passed: 1144, failed: 0\n") {
		t.Errorf("error %v, ending in %q, with\n%s", err, stdout.String()[max(stdout.Len()-200, 0):], &stderr)
	}
}
