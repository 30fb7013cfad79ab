package gen

import (
	"errors"
	"fmt"
	"io"
	"os"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/whygreen/whygreen/catalog"
	"github.com/whygreen/whygreen/wasm/engine"
)

// inputs reads the files of one run, which share one limit and one standard input.
type inputs struct {
	configPaths []string
	size        int
	stdinRead   bool
}

func (in *inputs) addConfigFlag(command *cobra.Command) {
	command.Flags().StringArrayVar(&in.configPaths, "config", nil, "`FILE` with health rules; repeat it to merge, the last winning (also --argocd-cm-path)")
	command.Flags().SetNormalizeFunc(func(_ *pflag.FlagSet, name string) pflag.NormalizedName {
		if name == "argocd-cm-path" {
			name = "config"
		}
		return pflag.NormalizedName(name)
	})
}

// unreadable is a file that could not be read, as the report tells it.
type unreadable struct{ engine.Refusal }

func (u *unreadable) Error() string { return u.File + ": " + u.Message }

func (in *inputs) request(manifestPaths []string) (request engine.Request, err error) {
	if request.Config, err = in.readAll(engine.Place{Input: "config"}, in.configPaths); err != nil {
		return request, err
	}
	request.Manifests, err = in.readAll(engine.Place{Input: "manifest"}, manifestPaths)
	return request, err
}

func (in *inputs) readAll(place engine.Place, paths []string) ([]engine.File, error) {
	var files []engine.File
	for _, path := range paths {
		text, err := in.read(path)
		if err != nil {
			var pathError *os.PathError
			if errors.As(err, &pathError) {
				err = pathError.Err
			}
			place.File = path
			return nil, &unreadable{engine.Refusal{Place: place, Message: err.Error()}}
		}
		files = append(files, engine.File{Name: path, Text: text})
	}
	return files, nil
}

func (in *inputs) read(path string) (string, error) {
	var source io.Reader = os.Stdin
	switch {
	case path == "-" && in.stdinRead:
		return "", errors.New("standard input can be read only once")
	case path == "-":
		in.stdinRead = true
	default:
		file, err := os.Open(path)
		if err != nil {
			return "", err
		}
		defer file.Close()
		source = file
	}
	text, err := catalog.ReadText(io.LimitReader(source, int64(engine.MaxInput-in.size)+1))
	if in.size += len(text); in.size > engine.MaxInput {
		return "", fmt.Errorf("the input is larger than the limit of %d MiB in all; split it over several runs", engine.MaxInput>>20)
	}
	return text, err
}
