import type { VNode } from "preact";
import type { Place } from "../engine/protocol";
import type { Store } from "../state/store";

/** Takes the reader to a line of either text. */
export function PlaceLink({ store, place: { input, line } }: { store: Store; place: Place }): VNode | null {
  if (!input || !line) return null;
  return (
    <button type="button" class="link place" onClick={() => store.reveal(input, line)}>
      {input === "config" ? "Configuration" : "Manifest"}, line {line}
    </button>
  );
}
