// Keeps the verdict in step with the texts.
import { effect } from "@preact/signals";
import { latestOnly } from "../engine/latest";
import type { Question } from "../engine/protocol";
import type { Store } from "./store";

/** Returns a function that asks again, for when the engine could not be loaded. */
export function followEdits(store: Store): () => void {
  const evaluate = latestOnly(async (question: Question) => {
    const reply = await store.engine.ask("evaluate", question);
    store.evaluated.value = { question, reply };
    if (store.isCurrent(store.evaluated.value)) document.body.dataset.engine = store.engine.state.value.kind;
  });
  effect(() => evaluate(store.question()));
  return () => evaluate(store.question());
}
