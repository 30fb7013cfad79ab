// Keeps a scene in the browser. The key and the JSON are a released format: see docs/permalinks.md.
import { readScene, type Scene } from "./scene";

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

export const ownDraft: Shelf = shelf(() => localStorage, "whygreen.draft.v1");

/** Edits to an opened link stay in the tab, away from the reader's own draft. */
export const linkDraft = (fragment: string): Shelf => shelf(() => sessionStorage, `whygreen.link.${fragment}`);
