// Decides which scene is open, the user's draft or a link's, and keeps it across a reload.
import { batch, effect } from "@preact/signals";
import { linkDraft, ownDraft, type Shelf } from "./draft";
import { pack, unpack } from "./link";
import { emptyScene, readScene, type Scene, sameWork } from "./scene";
import { type Store, sceneOf } from "./store";

export interface Navigation {
  backToDraft(): void;
  keepAsDraft(): void;
}

const saveDelay = 250;
// Storing blocks the page, by about 30 ms a megabyte, so typing in a large text is stored on leaving, or after a minute.
const [largeText, largeSaveDelay] = [200_000, 60_000];
const sizeOf = ({ config, manifest }: Scene): number => config.length + manifest.length;
const ticked = "#rules=";

/** Turns the rules that were ticked in the catalog into a permalink, once the engine has written them. */
async function compose(store: Store, fragment: string): Promise<void> {
  const rules = new URLSearchParams(fragment.slice(1)).get("rules")?.split(",") ?? [];
  const reply = await store.engine.ask("compose", { rules });
  if (fragment !== location.hash) return;
  if (reply.kind === "answer") location.replace(await pack({ config: reply.value, manifest: "" }));
  else store.notice.value = { text: `The rules could not be opened: ${reply.message}` };
}

export async function followAddress(store: Store): Promise<Navigation> {
  // What is open in this tab, so that nothing is lost where the browser stores nothing.
  const visited = new Map<string, Scene>();
  let shelf: Shelf = ownDraft;
  let saved: Scene | undefined;
  // The shelf holds earlier edits of the open link, which only new edits may replace.
  let holdsEarlierEdits = false;

  const save = (): void => {
    const scene = store.scene.peek();
    if (saved === undefined || scene === saved) return;
    const edited = !sameWork(saved, scene);
    saved = scene;
    if (holdsEarlierEdits && !edited) return;
    holdsEarlierEdits = false;
    visited.set(store.link.peek(), scene);
    store.unsaved.value = !shelf.save(scene, edited || store.unsaved.peek());
  };

  const show = (link: string, untouched: Scene): void => {
    save();
    shelf = link ? linkDraft(link) : ownDraft;
    const kept = visited.get(link) ?? shelf.load();
    // A reload or Back returns to the edits. Following the link anew shows what was sent.
    const isAnew = link !== "" && !history.state?.opened;
    saved = isAnew ? untouched : (kept ?? untouched);
    if (link) history.replaceState({ opened: true }, "");
    holdsEarlierEdits = isAnew && kept !== undefined && !sameWork(kept, untouched);
    if (kept && holdsEarlierEdits) {
      const action = { label: "Bring those edits back", run: () => store.change(kept) };
      store.notice.value = { text: "You edited this link earlier.", action };
    }
    store.link.value = link;
    store.sent.value = link ? untouched : undefined;
    store.revealed.value = undefined;
    store.scene.value = saved;
  };

  const open = async (): Promise<void> => {
    const fragment = location.hash;
    const unpacked = await unpack(fragment);
    if (fragment !== location.hash) return open();
    let linked = unpacked.kind === "content" ? readScene(unpacked.content) : undefined;
    if (fragment.startsWith(ticked)) {
      linked = emptyScene;
      void compose(store, fragment);
    }
    batch(() => {
      store.notice.value = undefined;
      if (linked) return show(fragment, linked);
      show("", sceneOf(store.data.examples[0]));
      if (unpacked.kind === "none") return;
      const damaged = "This link is damaged: it does not hold a configuration and a manifest.";
      store.notice.value = { text: unpacked.kind === "unreadable" ? unpacked.message : damaged };
    });
  };

  const backToDraft = (): void => {
    history.pushState(null, "", location.pathname + location.search);
    void open();
  };

  await open();
  addEventListener("hashchange", open);
  addEventListener("pagehide", save);
  addEventListener("beforeunload", (event) => {
    save();
    if (store.unsaved.peek()) event.preventDefault();
  });
  document.addEventListener("visibilitychange", save);
  effect(() => {
    const size = sizeOf(store.scene.value);
    const isKeyInLargeText = size > largeText && saved !== undefined && Math.abs(size - sizeOf(saved)) < 1000;
    const timer = setTimeout(save, isKeyInLargeText ? largeSaveDelay : saveDelay);
    return () => clearTimeout(timer);
  });

  return {
    backToDraft,
    keepAsDraft() {
      const scene = store.scene.value;
      history.pushState(null, "", location.pathname + location.search);
      batch(() => {
        show("", sceneOf(store.data.examples[0]));
        store.replace(scene, "The link's content is now your draft.");
      });
    },
  };
}
