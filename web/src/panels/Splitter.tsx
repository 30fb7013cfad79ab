import type { VNode } from "preact";
import { useState } from "preact/hooks";

const [least, most, initial] = [20, 80, 52];

/** Shares the page's height between the editors and the results. */
export function Splitter(): VNode {
  const [share, setShare] = useState(initial);
  const resize = (wanted: number): void => {
    const percent = Math.round(Math.max(least, Math.min(wanted, most)));
    setShare(percent);
    document.body.style.setProperty("--editors-height", `${percent}%`);
  };
  const drag = (event: PointerEvent & { currentTarget: HTMLElement }): void => {
    const { currentTarget: bar, pointerId, clientY } = event;
    const editors = bar.previousElementSibling?.getBoundingClientRect();
    if (editors && bar.hasPointerCapture(pointerId)) resize((share * (clientY - editors.top)) / editors.height);
  };
  return (
    <hr
      class="splitter"
      aria-label="Height of the editors"
      aria-valuenow={share}
      aria-valuemin={least}
      aria-valuemax={most}
      tabIndex={0}
      onPointerDown={(event) => event.currentTarget.setPointerCapture(event.pointerId)}
      onPointerMove={drag}
      onKeyDown={({ key }) => resize(share + (key === "ArrowDown" ? 4 : 0) - (key === "ArrowUp" ? 4 : 0))}
    />
  );
}
