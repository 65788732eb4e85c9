import type { VNode } from "preact";

/** A few numbers side by side, each over its name. */
export function Figures({ of }: { of: [name: string, value: string | number][] }): VNode {
  return (
    <dl class="figures">
      {of.map(([name, value]) => (
        <div key={name}>
          <dt>{name}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}
