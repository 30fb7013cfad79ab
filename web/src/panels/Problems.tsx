import type { VNode } from "preact";
import type { Finding } from "../engine/protocol";
import type { Store } from "../state/store";
import { FixButton } from "./FixButton";
import { PlaceLink } from "./PlaceLink";

const mostShown = 200;

function Problem({ store, finding }: { store: Store; finding: Finding }): VNode {
  return (
    <li class="problem" data-severity={finding.severity}>
      <span class="severity">{finding.severity}</span>
      <div>
        <p class="problem-message">{finding.message}</p>
        {finding.fix && <p class="muted">{finding.fix}</p>}
        <FixButton store={store} finding={finding} />
      </div>
      <PlaceLink store={store} place={finding} />
    </li>
  );
}

export function Problems({ store }: { store: Store }): VNode {
  const findings = store.report.value?.findings ?? [];
  if (findings.length === 0) return <p class="muted">No problems found.</p>;
  return (
    <ul class="problems">
      {findings.slice(0, mostShown).map((finding, index) => (
        <Problem key={index} store={store} finding={finding} />
      ))}
      {findings.length > mostShown && <li class="muted">{findings.length - mostShown} more are not shown.</li>}
    </ul>
  );
}
