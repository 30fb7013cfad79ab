// Package builtin holds the health checks that Argo CD v3.5 has in Go.
//
// Each check is a decision table: the first row that holds decides. A row
// carries its own wording, so the table that the catalog shows is the one that runs.
package builtin

import (
	"fmt"
	"regexp"
	"slices"

	"github.com/whygreen/whygreen/wasm/internal/health"
	"github.com/whygreen/whygreen/wasm/internal/manifest"
)

// Check judges one kind.
type Check struct {
	Groups []string
	Kind   string
	// Versions are those it accepts. Without any, it takes every version and reads a wrong type as absent.
	Versions []string
	Label    string // for the kind in errors, where that differs
	Table    func(object Field) []Row
}

// Row is one line of a decision table. In Message, {name} stands for a value.
type Row struct {
	When    string        `json:"when"`
	Status  health.Status `json:"status"`
	Message string        `json:"message"`

	holds  bool
	values []any
}

// When makes a row. The values fill the message's placeholders in order.
func When(holds bool, when string, status health.Status, message string, values ...any) Row {
	return Row{when, status, message, holds, values}
}

// Otherwise makes the last row.
func Otherwise(status health.Status, message string, values ...any) Row {
	return When(true, "otherwise", status, message, values...)
}

// Checks are Argo CD's twelve.
var Checks = []*Check{
	&Deployment, &ReplicaSet, &StatefulSet, &DaemonSet, &Service, &Ingress,
	&PersistentVolumeClaim, &Pod, &Job, &Autoscaler, &apiService, &workflow,
}

// Find returns the check for a group and kind, or nil.
func Find(checks []*Check, group, kind string) *Check {
	for _, check := range checks {
		if check.Kind == kind && slices.Contains(check.Groups, group) {
			return check
		}
	}
	return nil
}

// Decision is a check's verdict, with the row and the fields behind it.
type Decision struct {
	Verdict health.Verdict
	Row     int
	Reads   []manifest.Path
	Err     error
	// Faulty is the field that Err is about.
	Faulty manifest.Path
}

// Rows is the check's table, without any resource.
func (c *Check) Rows() []Row { return c.Table(Field{reading: &reading{}}) }

var placeholder = regexp.MustCompile(`\{[^}]*\}`)

// Decide judges a resource of the check's kind.
func (c *Check) Decide(resource manifest.Resource) Decision {
	label := c.Kind
	if c.Label != "" {
		label = c.Label
	}
	if c.Versions != nil && !slices.Contains(c.Versions, resource.Version) {
		err := fmt.Errorf("unsupported %s GVK: %s/%s, Kind=%s", label, resource.Group, resource.Version, resource.Kind)
		return Decision{Row: -1, Err: err, Faulty: manifest.Path{"apiVersion"}}
	}
	state := &reading{label: label, strict: c.Versions != nil}
	rows := c.Table(Field{value: resource.Value, reading: state})
	if state.err != nil {
		return Decision{Row: -1, Err: state.err, Faulty: state.faulty}
	}
	index := slices.IndexFunc(rows, func(row Row) bool { return row.holds })
	values := rows[index].values
	message := placeholder.ReplaceAllStringFunc(rows[index].Message, func(string) string {
		value := values[0]
		values = values[1:]
		return fmt.Sprint(value)
	})
	return Decision{Verdict: health.Verdict{Status: rows[index].Status, Message: message}, Row: index, Reads: state.reads}
}
