import type { VNode } from "preact";
import type { Finding } from "../engine/protocol";
import type { Store } from "../state/store";

export function FixButton({ store, finding }: { store: Store; finding: Finding | undefined }): VNode | null {
  const { input, edits, action = "Apply the fix" } = finding ?? {};
  if (finding?.code === "inputs-swapped") {
    const swap = (): void =>
      store.replace({ config: store.manifest.value, manifest: store.config.value }, "The panes were swapped.");
    return (
      <button type="button" class="small" onClick={swap}>
        Swap the panes
      </button>
    );
  }
  if (!input || !edits) return null;
  return (
    <button
      type="button"
      class="small"
      onClick={() => store.edit(store.findings.value, input, edits, "The text was changed.")}
    >
      {action}
    </button>
  );
}
