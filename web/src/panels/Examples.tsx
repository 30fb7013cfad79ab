import { useComputed } from "@preact/signals";
import type { VNode } from "preact";
import { type Store, sceneOf } from "../state/store";

export function Examples({ store }: { store: Store }): VNode {
  const { examples } = store.data;
  const shown = useComputed(() =>
    examples.findIndex(({ config, manifest }) => config === store.config.value && manifest === store.manifest.value),
  ).value;
  const open = (index: number): void => {
    const example = examples[index];
    if (!example) return;
    if (shown < 0 || store.tests.value.length > 0) {
      store.replace(sceneOf(example), "The example replaced your texts.");
      return;
    }
    // From one example to the next, Undo still leads back to the user's own work.
    const notice = store.notice.value;
    store.change(sceneOf(example));
    store.notice.value = notice;
  };
  return (
    <select aria-label="Examples" value={shown} onChange={({ currentTarget }) => open(Number(currentTarget.value))}>
      <option value={-1} disabled>
        Examples…
      </option>
      {examples.map((example, index) => (
        <option key={example.title} value={index}>
          {example.title}
        </option>
      ))}
    </select>
  );
}
