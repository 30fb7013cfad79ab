package gen

import (
	"fmt"
	"net"
	"net/http"
	"time"

	"github.com/spf13/cobra"

	"github.com/whygreen/whygreen/site"
	"github.com/whygreen/whygreen/web"
)

func serveCommand() *cobra.Command {
	var address string
	command := &cobra.Command{
		Use:   "serve",
		Short: "Serve the playground on this machine",
		Args:  cobra.NoArgs,
		RunE: func(command *cobra.Command, _ []string) error {
			files, err := site.Build(site.Options{Assets: web.Assets()})
			if err != nil {
				return err
			}
			listener, err := net.Listen("tcp", address)
			if err != nil {
				return fmt.Errorf("%w; choose another address with --addr", err)
			}
			fmt.Fprintf(command.OutOrStdout(), "Serving whygreen at http://%s/\n", listener.Addr())
			server := &http.Server{Handler: files.Handler(), ReadHeaderTimeout: 10 * time.Second}
			return server.Serve(listener)
		},
	}
	command.Flags().StringVar(&address, "addr", "127.0.0.1:8080", "`HOST:PORT` to listen on")
	return command
}
