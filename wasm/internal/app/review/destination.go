package review

import "github.com/whygreen/whygreen/wasm/internal/health"

func (s spec) checkDestination() []health.Finding {
	destination := s.At("destination")
	name, server := destination.At("name"), destination.At("server")
	switch {
	case name.String() != "" && server.String() != "":
		return []health.Finding{{
			Code: "app-destination-conflict", Severity: health.Error, Place: name.Place(),
			Message: "application destination can't have both name and server defined: " + spelt(name) + " " + spelt(server),
			Fix:     "Keep the one that names the cluster you mean, and remove the other.",
		}}
	case !s.namesCluster() && !s.isStub():
		return []health.Finding{{
			Code: "app-destination-missing", Severity: health.Error, Place: destination.Place(),
			Message: "The destination has neither server nor name, so it names no cluster.",
			Fix:     "Add one of them. The cluster that Argo CD runs in is server: https://kubernetes.default.svc.",
		}}
	}
	return nil
}
