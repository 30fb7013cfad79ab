// Command whygreen tells what health Argo CD gives a Kubernetes resource, and why.
package main

import (
	"os"

	"github.com/whygreen/whygreen/gen"
)

func main() { os.Exit(gen.Main()) }
