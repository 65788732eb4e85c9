import type { VNode } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { Flags, TreeNode } from "../engine/calls";
import { useCall } from "../engine/useCall";
import { pretty } from "../text/format";
import { words } from "../text/words";
import { Chips } from "../ui/cards";
import { Tick, Waiting } from "../ui/controls";
import { stepText } from "./steps";

interface Props {
  node: TreeNode;
  flags: Flags;
  winnersOnly: boolean;
}

/** A node's subtree is the tree of its own numbers, so each is asked for only when it is opened. */
function Opened({ node, flags, winnersOnly }: Props): VNode {
  const subtree = useCall("tree", { cards: node.numbers, flags: { ...flags, use: "all" }, depth: 1 });
  if (!subtree.value) return <Waiting on={subtree} />;
  return (
    <Level
      node={{ ...node, children: subtree.value.root.children }}
      flags={flags}
      winnersOnly={winnersOnly}
    />
  );
}

function caption({ numbers, leaves, wins }: TreeNode): string {
  if (numbers.length === 1) return wins ? words.learn.leafWins : words.learn.leafMisses;
  return words.learn.leaves(leaves, wins);
}

/** A branch, and how many like it equal cards give. */
interface Branch {
  child: TreeNode;
  count: number;
}

/** The branches that differ, in a row for each two values that they join. */
function byPair(children: TreeNode[], keepsOrder?: boolean): Branch[][] {
  const rows = new Map<string, Map<string, Branch>>();
  for (const child of children) {
    const pair = [child.step?.left, child.step?.right].sort().join();
    const kind = JSON.stringify([child.step, keepsOrder ? child.numbers : [...child.numbers].sort()]);
    const row = rows.get(pair) ?? new Map<string, Branch>();
    const branch = row.get(kind) ?? { child, count: 0 };
    branch.count += 1;
    rows.set(pair, row.set(kind, branch));
  }
  return [...rows.values()].map((row) => [...row.values()]);
}

function Level({ node, flags, winnersOnly }: Props): VNode {
  const [open, setOpen] = useState<TreeNode>();
  const level = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (node.step) level.current?.scrollIntoView({ block: "nearest" });
  }, []);
  const groups = byPair(
    node.children.filter(({ wins }) => wins || !winnersOnly),
    flags.keep_order,
  );
  return (
    <>
      <div class={node.wins ? "level lit" : "level"} ref={level}>
        <p class="position">
          <Chips numbers={node.numbers} newest={node.newest} />
          <span class="muted">{caption(node)}</span>
        </p>
        {groups.map((group, row) => (
          <div key={row} class="branches">
            {group.map(({ child, count }, place) => (
              <button
                key={place}
                class={child.wins ? "lit" : undefined}
                aria-pressed={child === open}
                onClick={() => setOpen(child === open ? undefined : child)}
              >
                {child.step ? stepText(child.step) : child.numbers.map(pretty).join(" ")}
                {count > 1 && <small>{words.learn.ways(count)}</small>}
                {child.wins > 0 && (
                  <span role="img" aria-label={words.learn.canWin}>
                    ★
                  </span>
                )}
              </button>
            ))}
          </div>
        ))}
      </div>
      {open && (
        <Opened key={node.children.indexOf(open)} node={open} flags={flags} winnersOnly={winnersOnly} />
      )}
    </>
  );
}

export function Tree({ root, flags }: { root: TreeNode; flags: Flags }): VNode {
  const [winnersOnly, setWinnersOnly] = useState(false);
  return (
    <>
      <Tick label={words.learn.winnersOnly} checked={winnersOnly} onChange={setWinnersOnly} />
      <div class="levels">
        <Level node={root} flags={flags} winnersOnly={winnersOnly} />
      </div>
    </>
  );
}
