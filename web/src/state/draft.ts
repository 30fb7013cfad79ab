// Keeps a scene in the browser. The key and the JSON are a released format: see docs/permalinks.md.
import { readScene, type Scene, sameWork } from "./scene";

export interface Shelf {
  load(): Scene | undefined;
  /** False when the browser's storage is full or blocked. */
  save(scene: Scene): boolean;
}

function shelf(storage: () => Storage, key: string): Shelf {
  return {
    load() {
      try {
        return readScene(JSON.parse(storage().getItem(key) ?? "null"));
      } catch {
        return undefined;
      }
    },
    save(scene) {
      try {
        storage().setItem(key, JSON.stringify(scene));
        return true;
      } catch {
        return false;
      }
    },
  };
}

const draftKey = "whygreen.draft.v1";
const shared = shelf(() => localStorage, draftKey);
const inTab = shelf(() => sessionStorage, draftKey);

/** All tabs start from the draft that was edited last. One that another tab has overtaken keeps its own beside that. */
export const ownDraft: Shelf = {
  load: () => inTab.load() ?? shared.load(),
  save(scene) {
    const own = inTab.load();
    if (!own) return shared.save(scene);
    return inTab.save(scene) && (sameWork(own, scene) || shared.save(scene));
  },
};

export function keepApartIfOvertaken({ key }: StorageEvent, scene: Scene): void {
  const newest = key === draftKey && shared.load();
  if (newest && !sameWork(newest, scene)) inTab.save(scene);
}

/** Edits to an opened link stay in the tab, away from the reader's own draft. */
export const linkDraft = (fragment: string): Shelf => shelf(() => sessionStorage, `whygreen.link.${fragment}`);
