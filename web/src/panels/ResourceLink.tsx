import type { VNode } from "preact";
import type { Store } from "../state/store";

/** Names a resource, and chooses it. */
export function ResourceLink({ store, index, short }: { store: Store; index: number; short?: boolean }): VNode | null {
  const resource = store.report.value?.resources?.[index];
  if (!resource) return null;
  return (
    <button type="button" class="link resource-link" onClick={() => store.change({ resource: index })}>
      {(short && resource.name) || `${resource.kind} ${resource.name}`}
    </button>
  );
}
