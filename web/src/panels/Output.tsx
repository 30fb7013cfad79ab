import type { VNode } from "preact";
import type { Store } from "../state/store";

export function Output({ store }: { store: Store }): VNode {
  const output = store.resource.value?.output;
  if (output) return <pre class="output">{output}</pre>;
  return (
    <p class="muted">
      Nothing was printed. What a script passes to <code>print(…)</code> shows here.
    </p>
  );
}
