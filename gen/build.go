package gen

import (
	"fmt"

	"github.com/spf13/cobra"

	"github.com/whygreen/whygreen/site"
	"github.com/whygreen/whygreen/web"
)

func buildCommand() *cobra.Command {
	var out string
	command := &cobra.Command{
		Use:   "build",
		Short: "Write the site to a folder, for any static host",
		Args:  cobra.NoArgs,
		RunE: func(command *cobra.Command, _ []string) error {
			files, err := site.Build(site.Options{Assets: web.Assets()})
			if err != nil {
				return err
			}
			if err := files.Write(out); err != nil {
				return err
			}
			fmt.Fprintf(command.OutOrStdout(), "Wrote %d files to %s\n", len(files), out)
			return nil
		},
	}
	command.Flags().StringVar(&out, "out", "dist", "`DIR` to write to")
	return command
}
