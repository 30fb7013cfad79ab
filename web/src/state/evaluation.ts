// Keeps what the engine derives in step with the scene.
import { effect } from "@preact/signals";
import { latestOnly } from "../engine/latest";
import type { CarriedScript, Question } from "../engine/protocol";
import type { Store } from "./store";

/** Returns a function that asks again, for when the engine could not be loaded. */
export function followEdits(store: Store): () => void {
  const evaluate = latestOnly(async (question: Question) => {
    const reply = await store.engine.ask("evaluate", question);
    store.evaluated.value = { question, reply };
    if (store.isCurrent(store.evaluated.value)) document.body.dataset.engine = store.engine.state.value.kind;
  });
  effect(() => evaluate(store.question()));
  compareScripts(store);
  return () => evaluate(store.question());
}

/** Where a link's script is not this site's, asks what the one that is not in use would answer. */
function compareScripts(store: Store): void {
  const compare = latestOnly(async ({ question, bundled }: { question: Question; bundled: CarriedScript[] }) => {
    const resourcesWith = async (scripts: CarriedScript[]) => {
      const reply = await store.engine.ask("evaluate", { ...question, bundled: scripts });
      return reply.kind === "answer" ? (reply.value.resources ?? []) : [];
    };
    store.comparison.value =
      bundled.length > 0 ? { carried: await resourcesWith(bundled), own: await resourcesWith([]) } : undefined;
  });
  effect(() => {
    const question = store.evaluated.value?.question;
    const { bundled = [], ownScripts } = store.scene.peek();
    const differs = ownScripts || store.report.value?.resources?.some(({ rule }) => rule?.source === "link");
    if (question) compare({ question, bundled: differs ? bundled : [] });
  });
}
