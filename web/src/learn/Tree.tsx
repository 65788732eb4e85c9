import type { VNode } from "preact";
import type { Hand, TreeNode } from "../engine/calls";
import { useCall } from "../engine/useCall";
import type { Kept } from "../state/kept";
import { pretty } from "../text/format";
import { words } from "../text/words";
import { Chips } from "../ui/cards";
import { Tick, Waiting } from "../ui/controls";
import { useReveal } from "../ui/useReveal";
import type { Place } from "./place";
import { stepText } from "./steps";

interface Props {
  node: TreeNode;
  depth: number;
  hand: Hand;
  state: Kept<Place>;
}

/** A node's children are asked for only when it is opened. */
function Opened({ node, ...props }: Props): VNode {
  const subtree = useCall("tree", { ...props.hand, path: props.state.get().path.slice(0, props.depth) });
  if (!subtree.value) return <Waiting on={subtree} />;
  return <Level {...props} node={{ ...node, children: subtree.value.root.children }} />;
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

function Level({ node, depth, hand, state }: Props): VNode {
  const { path, winnersOnly } = state.get();
  const open = node.children[path[depth] ?? -1];
  const toggle = (child: TreeNode): void =>
    state.set({ path: [...path.slice(0, depth), ...(child === open ? [] : [node.children.indexOf(child)])] });
  const level = useReveal<HTMLDivElement>(depth > 0);
  const groups = byPair(
    node.children.filter(({ wins }) => wins || !winnersOnly),
    hand.flags.keep_order,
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
                onClick={() => toggle(child)}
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
      {open && <Opened key={path[depth]} node={open} depth={depth + 1} hand={hand} state={state} />}
    </>
  );
}

export function Tree({ root, hand, state }: { root: TreeNode; hand: Hand; state: Kept<Place> }): VNode {
  return (
    <>
      <Tick
        label={words.learn.winnersOnly}
        checked={state.get().winnersOnly}
        onChange={(winnersOnly) => state.set({ winnersOnly })}
      />
      <div class="levels">
        <Level node={root} depth={0} hand={hand} state={state} />
      </div>
    </>
  );
}
