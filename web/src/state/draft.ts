// Keeps a scene in the browser. The key and the JSON are a released format: see docs/permalinks.md.
import { readScene, type Scene, sameWork } from "./scene";

export interface Shelf {
  load(): Scene | undefined;
  /** False when the browser's storage is full or blocked. A scene that is not edited differs only in what is chosen. */
  save(scene: Scene, edited: boolean): boolean;
}

function shelf(storage: () => Storage, key: string): Shelf & { clear(): void } {
  const attempt = <T>(action: () => T): T | undefined => {
    try {
      return action();
    } catch {
      return undefined;
    }
  };
  return {
    load: () => attempt(() => readScene(JSON.parse(storage().getItem(key) ?? "null"))),
    save: (scene) =>
      attempt(() => {
        storage().setItem(key, JSON.stringify(scene));
        return true;
      }) ?? false,
    clear: () => attempt(() => storage().removeItem(key)),
  };
}

const draftKey = "whygreen.draft.v1";
const shared = shelf(() => localStorage, draftKey);
const inTab = shelf(() => sessionStorage, draftKey);

/** A new tab starts from the draft that was edited last, and from then on keeps its own. */
export const ownDraft: Shelf = {
  load: () => inTab.load() ?? shared.load(),
  save(scene, edited) {
    if (!inTab.save(scene, edited)) inTab.clear(); // or an older copy would hide the shared one
    const isOvertaken = !edited && !sameWork(shared.load() ?? scene, scene);
    return isOvertaken || shared.save(scene, edited);
  },
};

/** Edits to an opened link stay in the tab, away from the reader's own draft. */
export const linkDraft = (fragment: string): Shelf => shelf(() => sessionStorage, `whygreen.link.${fragment}`);
