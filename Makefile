GOLANGCI_VERSION := v2.15.0
GOLANGCI := bin/golangci-lint-$(GOLANGCI_VERSION)
NODE_MODULES := web/node_modules/.package-lock.json
GO_FLAGS := -trimpath -ldflags='-s -w'

.PHONY: serve build assets site test test-go test-wasm test-browser lint format clean

serve: build
	bin/whygreen serve $(ARGS)

build: assets
	go build $(GO_FLAGS) -o bin/whygreen ./gen/whygreen

assets: $(NODE_MODULES)
	GOOS=js GOARCH=wasm go build $(GO_FLAGS) -o web/dist/engine.wasm ./wasm
	cd web && node build.mjs

site: build
	bin/whygreen build --out dist $(ARGS)

test: test-go test-wasm test-browser

test-go: assets
	go test -race ./...

# The reference cases and Argo CD's own, with the engine compiled to WebAssembly.
# Go's glue has little room for the environment, so it gets none.
test-wasm:
	GOOS=js GOARCH=wasm go test -exec="env -i $$(node -p process.execPath) $$(go env GOROOT)/lib/wasm/wasm_exec_node.js" \
		-run 'TestReferenceCases|TestBundledCases' ./wasm/engine ./catalog

test-browser: build
	cd web && chromium="$$(./find-chromium.sh)" && CHROMIUM="$$chromium" npx playwright test

lint: $(GOLANGCI) $(NODE_MODULES)
	$(GOLANGCI) run ./...
	GOOS=js GOARCH=wasm $(GOLANGCI) run ./wasm/...
	cd web && npx biome check --error-on-warnings . && npx tsc --noEmit

format: $(GOLANGCI) $(NODE_MODULES)
	$(GOLANGCI) fmt ./...
	cd web && npx biome check --write .

clean:
	rm -rf bin dist web/dist/* web/test-results

$(NODE_MODULES): web/package-lock.json
	cd web && npm ci
	touch $@

$(GOLANGCI):
	GOBIN="$(CURDIR)/bin" go install github.com/golangci/golangci-lint/v2/cmd/golangci-lint@$(GOLANGCI_VERSION)
	mv bin/golangci-lint $@
