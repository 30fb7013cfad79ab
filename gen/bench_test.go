//go:build linux

package gen

import (
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"syscall"
	"testing"
	"time"

	"sigs.k8s.io/yaml"
)

// These run bin/whygreen as a user would. Each reports a median, beside its baseline from the same run.

func runCommand(b *testing.B, runs int, args ...string) (median time.Duration, peakMB float64) {
	b.Helper()
	times := make([]time.Duration, runs)
	for i := range times {
		command, start := exec.Command("../bin/whygreen", args...), time.Now()
		if err := command.Run(); err != nil {
			b.Fatalf("%v: %v (run make build first)", args, err)
		}
		times[i], peakMB = time.Since(start), max(peakMB, float64(command.ProcessState.SysUsage().(*syscall.Rusage).Maxrss)/1024)
	}
	slices.Sort(times)
	b.ReportMetric(0, "ns/op")
	return times[runs/2], peakMB
}

func BenchmarkEvalOne(b *testing.B) {
	idle, idleMB := runCommand(b, 21, "--version")
	took, peakMB := runCommand(b, 21, "eval", "--config", "testdata/bench/config.yaml", "testdata/bench/resource.yaml")
	b.ReportMetric(took.Seconds()*1000, "ms")
	b.ReportMetric(peakMB, "MB")
	b.ReportMetric(idle.Seconds()*1000, "ms(--version)")
	b.ReportMetric(idleMB, "MB(--version)")
}

func BenchmarkEvalMany(b *testing.B) {
	one, err := os.ReadFile("testdata/bench/resource.yaml")
	if err != nil {
		b.Fatal(err)
	}
	compact, _ := yaml.YAMLToJSON(one)
	asJSON, _ := json.MarshalIndent(json.RawMessage(compact), "", " ")
	asItem := "- " + strings.TrimSuffix(strings.ReplaceAll(string(one), "\n", "\n  "), "  ")
	for _, form := range []struct{ name, before, item, between, after string }{
		{"JSON", `{"kind": "List", "items": [`, string(asJSON), ",", "]}"},
		{"YAML-documents", "", string(one), "---\n", ""},
		{"YAML-List", "apiVersion: v1\nitems:\n", asItem, "", "kind: List\n"},
	} {
		b.Run(form.name, func(b *testing.B) {
			measure := func(count int) (time.Duration, float64) {
				items := make([]string, count)
				for i := range items {
					items[i] = strings.Replace(form.item, "orders", fmt.Sprint("orders-", i), 1)
				}
				path := filepath.Join(b.TempDir(), "many")
				if err := os.WriteFile(path, []byte(form.before+strings.Join(items, form.between)+form.after), 0o600); err != nil {
					b.Fatal(err)
				}
				return runCommand(b, 3, "eval", "--config", "testdata/bench/config.yaml", path)
			}
			few, _ := measure(1000)
			many, peakMB := measure(10_000)
			b.ReportMetric(many.Seconds(), "s(10,000)")
			b.ReportMetric(few.Seconds(), "s(1,000)")
			b.ReportMetric(many.Seconds()/few.Seconds(), "times")
			b.ReportMetric(peakMB, "MB")
		})
	}
}

func BenchmarkBuild(b *testing.B) {
	large, ownRules := b.TempDir(), b.TempDir()
	// Argo CD's folder ten times, and ours nine more, each copy under groups of its own.
	multiply(b, bundledDir(b), large, 0)
	multiply(b, "../catalog/rules", ownRules, 1)
	plain, _ := runCommand(b, 5, "build", "--out", b.TempDir())
	tenfold, _ := runCommand(b, 3, "build", "--out", b.TempDir(), "--bundled", large, "--rules", ownRules)
	b.ReportMetric(plain.Seconds(), "s")
	b.ReportMetric(tenfold.Seconds(), "s(tenfold)")
	b.ReportMetric(tenfold.Seconds()/plain.Seconds(), "times")
}

func multiply(b *testing.B, from, to string, first int) {
	paths, _ := filepath.Glob(from + "/*/*/health.lua")
	for n := first; n < 10; n++ {
		for _, path := range paths {
			dir := filepath.Dir(path)
			copied := filepath.Join(to, fmt.Sprint(filepath.Base(filepath.Dir(dir)), ".n", n), filepath.Base(dir))
			if err := os.CopyFS(copied, os.DirFS(dir)); err != nil {
				b.Fatal(err)
			}
			fixtures, _ := filepath.Glob(copied + "/testdata/*")
			variants, _ := filepath.Glob(copied + "/variants/*/testdata/*")
			for _, fixture := range append(fixtures, variants...) {
				text, _ := os.ReadFile(fixture)
				_ = os.WriteFile(fixture, ownGroup.ReplaceAll(text, fmt.Appendf(nil, "${1}.n%d/", n)), 0o600) // a folder stays as it is
			}
		}
	}
}

var ownGroup = regexp.MustCompile(`(?m)^(apiVersion: [^/\n]+)/`)
