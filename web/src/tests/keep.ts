import type { Store } from "../state/store";

/** Adds the chosen resource, or one of its probes, as a case that expects the answer that it has now. */
export async function keepCase(store: Store, probe?: number): Promise<void> {
  const reply = await store.engine.ask("keep", { ...store.question(), resource: store.selected.value, probe });
  if (reply.kind === "failure") {
    store.notice.value = { text: `Nothing was kept: ${reply.message}` };
    return;
  }
  const kept = reply.value;
  const known = store.tests.value.find(({ manifest }) => manifest === kept.manifest);
  if (known) store.notice.value = { text: `This resource is already the case “${known.name}”.` };
  else if (probe === undefined) store.change({ tests: [...store.tests.value, kept] });
  else store.replace({ tests: [...store.tests.value, kept] }, `Kept the case “${kept.name}”.`);
}
