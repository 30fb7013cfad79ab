import type { VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Store } from "../state/store";
import { Status, statusWord } from "./Status";

const rowHeight = 28;
// Only these rows exist at a time, so that a thousand resources cost no more than sixty.
const rowsAbove = 10;
const rowsShown = 60;

export function ResourceList({ store }: { store: Store }): VNode | null {
  const resources = store.report.value?.resources ?? [];
  const selected = store.selected.value;
  const list = useRef<HTMLDivElement>(null);
  const [topRow, setTopRow] = useState(0);

  useLayoutEffect(() => {
    const box = list.current;
    if (!box) return;
    const top = selected * rowHeight;
    box.scrollTop = Math.min(top, Math.max(box.scrollTop, top + rowHeight - box.clientHeight));
  }, [selected]);
  if (resources.length < 2) return null;

  const pick = (index: number): void => store.change({ resource: Math.max(0, Math.min(index, resources.length - 1)) });
  const move = (event: KeyboardEvent): void => {
    const targets: Record<string, number> = {
      ArrowDown: selected + 1,
      ArrowUp: selected - 1,
      PageDown: selected + 10,
      PageUp: selected - 10,
      Home: 0,
      End: resources.length,
    };
    const target = targets[event.key];
    if (target === undefined) return;
    event.preventDefault();
    pick(target);
  };
  const first = Math.max(0, Math.min(topRow - rowsAbove, resources.length - rowsShown));

  return (
    <div
      class="resources"
      role="listbox"
      aria-label="Resources"
      aria-activedescendant={selected >= first && selected < first + rowsShown ? `resource-${selected}` : undefined}
      tabIndex={0}
      ref={list}
      onKeyDown={move}
      onScroll={({ currentTarget }) => setTopRow(Math.floor(currentTarget.scrollTop / rowHeight))}
    >
      <div style={{ height: `${resources.length * rowHeight}px`, paddingTop: `${first * rowHeight}px` }}>
        {resources.slice(first, first + rowsShown).map((resource, offset) => (
          // biome-ignore lint/a11y/useKeyWithClickEvents lint/a11y/useFocusableInteractive: the list takes the focus and the keys
          <div
            key={first + offset}
            id={`resource-${first + offset}`}
            role="option"
            aria-selected={first + offset === selected}
            aria-posinset={first + offset + 1}
            aria-setsize={resources.length}
            title={`${resource.kind} ${[resource.namespace, resource.name].filter(Boolean).join("/")}`}
            onClick={() => pick(first + offset)}
          >
            <span class="resource-name">
              {resource.name} <span class="muted">{resource.kind}</span>
            </span>
            <Status word={statusWord(resource)} />
          </div>
        ))}
      </div>
    </div>
  );
}
